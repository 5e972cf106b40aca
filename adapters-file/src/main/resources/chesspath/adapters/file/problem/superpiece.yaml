schema: 1
title: EGOI 2022 Superpiece (Luogu P9322)
piece: "{p}"
pieces: {Q: queen, R: rook, B: bishop, N: knight, K: king, P: "moves(1,0)"}
board: infinite
header: "{cases}"
case: |
  {p:pieces}
  {from} {to}
limits: {cases: 1..1000, p: 1..6, from: -10^8..10^8, to: -10^8..10^8}
promises: distinct
