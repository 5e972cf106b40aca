schema: 1
title: Codeforces 793B Igor and his way to work
piece: rook
coordinates: rc1
case: |
  {height} {width}
  {grid}
legend: {open: ".", wall: "*", from: S, to: T}
solved: "{if(moves <= 3, 'YES', 'NO')}"
unreachable: "NO"
limits: {height: 1..1000, width: 1..1000}
promises: distinct
