schema: 1
title: AtCoder ABC 239 C Knight Fork
piece: knight
board: infinite
case: "{from} {to}"
solved: "{if(moves == 2, 'Yes', 'No')}"
limits: {from: -10^9..10^9, to: -10^9..10^9}
promises: distinct
