schema: 1
title: Castle on the Grid, HackerRank
piece: rook
coordinates: rc
case: |
  {side}
  {grid}
  {from} {to}
legend: {".": open, X: wall}
limits: {side: 1..100}
promises: reachable
