schema: 1
title: AtCoder ABC 272 D, Root M Leaper
piece: root({m})
coordinates: rc1
case: "{side} {m}"
from: top-left
solved: "{distances}"
limits: {side: 1..400, m: 1..10^6}
