schema: 1
title: AtCoder ABC 184 C, Super Ryuma
piece: BWDHN
board: infinite
coordinates: rc1
case: |
  {from}
  {to}
limits: {from: 1..10^9, to: 1..10^9}
