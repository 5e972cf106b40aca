schema: 1
title: UVa 11352 Crazy King
piece: king
coordinates: rc1
header: "{cases}"
case: |
  {height} {width}
  {grid}
legend: {open: ".", wall: "", knight: Z, from: A, to: B}
safe: on-the-way
solved: Minimal possible length of a trip is {moves}
unreachable: King Peter, you can't go now!
limits: {cases: 1..100, height: 1..100, width: 1..100}
promises: distinct
