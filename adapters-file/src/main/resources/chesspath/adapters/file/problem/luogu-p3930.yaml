schema: 1
title: Luogu P3930 Knight
piece: knight
coordinates: rc1
case: |
  {side}
  {grid}
until: end
legend: {".": open, wall: "", O: from, X: king to, C: rook, K: knight, B: bishop, Q: queen, P: pawn}
safe: on-the-way
captures: "yes"
solved: "{if(from.attacked, -1, moves)}"
limits: {cases: 1..5, side: 1..50, queen: 0..1, rook: 0..2, bishop: 0..2, knight: 0..2, pawn: 0..8}
promises: distinct
