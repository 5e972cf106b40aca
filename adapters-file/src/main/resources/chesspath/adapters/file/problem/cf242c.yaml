schema: 1
title: Codeforces 242C King's Path
piece: king
board: 1000000000x1000000000
coordinates: rc1
case: |
  {from} {to}
  {n}
  {repeat n}
    {open.1} {open.2} {open.2.last}
  {end}
limits: {n: 1..10^5, open: 1..10^5}
promises: distinct open-target
