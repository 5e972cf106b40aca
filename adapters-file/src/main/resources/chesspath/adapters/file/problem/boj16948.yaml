schema: 1
title: Baekjoon 16948, Death Knight
piece: vNsD
coordinates: rc
case: |
  {side}
  {from} {to}
limits: {side: 5..200}
