schema: 1
title: UVa 11643 Knight Tour
piece: knight
coordinates: rc1
header: "{cases}"
case: |
  {side} {k}
  {from}
  {collect:k-1}
to: from
solved: "Case {case}: {moves}"
limits:
  cases: 1..10 # a guess
  side: 4..1000
  k: 1..16
promises: distinct-goal # a guess
