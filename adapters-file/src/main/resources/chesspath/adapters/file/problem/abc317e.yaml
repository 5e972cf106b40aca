schema: 1
title: AtCoder ABC 317 E Avoid Eye Contact
piece: wazir
coordinates: rc1
case: |
  {height} {width}
  {grid}
legend: {".": open, "#": wall, S: from, G: to, ">": rR, "<": lR, "^": fR, v: bR}
safe: "yes"
limits: {height: 2..2000, width: 2..2000}
promises: distinct unattacked
