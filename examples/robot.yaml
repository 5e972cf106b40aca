schema: 1
title: Robot in a warehouse
piece: wazir
coordinates: rc1
header: "{cases}"
case: |
  {height} {width}
  {grid}
legend: {".": open, "#": wall, R: from, X: to}
solved: "Case {case}: {moves}"
unreachable: "Case {case}: stuck"
limits: {cases: 1..20, height: 1..50, width: 1..50}
