schema: 1
title: USACO Laserphones (Luogu P2937)
piece: rook
coordinates: rc1
case: |
  {width} {height}
  {grid}
legend: {".": open, "*": wall, C: from to}
solved: "{moves - 1}"
limits: {width: 1..100, height: 1..100}
promises: distinct reachable
