schema: 1
title: Luogu P1443, a knight's distances
piece: knight
coordinates: rc1
case: "{height} {width} {from}"
solved: "{distances}"
limits: {height: 1..400, width: 1..400}
