schema: 1
title: CSES 3218 Knight Moves Queries
piece: knight
board: 1000000000x1000000000
coordinates: xy1
header: "{cases}"
case: "{from}"
to: 1 1
limits: {cases: 1..10^5}
