schema: 1
title: CSES 1193 Labyrinth
piece: wazir
coordinates: rc1
case: |
  {height} {width}
  {grid}
legend: {".": open, "#": wall, A: from, B: to}
solved: |
  YES
  {moves}
  {steps}
unreachable: "NO"
between: {steps: ""}
limits: {height: 1..1000, width: 1..1000}
promises: distinct
