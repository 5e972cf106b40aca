schema: 1
title: CSES 3217 Knight Moves Grid
piece: knight
coordinates: rc1
case: "{side}"
from: top-left
solved: "{distances}"
limits: {side: 4..1000}
