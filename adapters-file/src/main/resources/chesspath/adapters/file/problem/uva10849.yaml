schema: 1
title: UVa 10849 Move the bishop
piece: bishop
coordinates: rc1
header: "{cases}"
case: |

  {t}
  {side}
  {repeat t}
    {from} {to}
  {end}
unreachable: no move
limits:
  cases: 1..20 # a guess
  t: 1..100
  side: 1..10^8
