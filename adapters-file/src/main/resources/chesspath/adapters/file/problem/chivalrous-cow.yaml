schema: 1
title: The Chivalrous Cow, USACO
piece: knight
coordinates: xy1
case: |
  {width} {height}
  {grid}
legend: {".": open, "*": wall, K: from, H: to}
limits: {width: 1..150, height: 1..150}
promises: distinct reachable
