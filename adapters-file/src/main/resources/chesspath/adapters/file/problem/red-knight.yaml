schema: 1
title: Red Knight's Shortest Path, HackerRank
piece: vNsD
coordinates: rc
case: |
  {side}
  {from} {to}
solved: |
  {moves}
  {steps}
unreachable: Impossible
steps: {UL: "-1,2", UR: "1,2", R: "2,0", LR: "1,-2", LL: "-1,-2", L: "-2,0"}
order: UL UR R LR LL L
limits: {side: 5..200}
promises: distinct
