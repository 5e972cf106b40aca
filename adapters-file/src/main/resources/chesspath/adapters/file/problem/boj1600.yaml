schema: 1
title: Baekjoon 1600, The monkey who wants to be a horse
piece: wazir+times({k},knight)
coordinates: rc1
case: |
  {k}
  {width} {height}
  {grid}
legend: {open: "0", wall: "1"}
from: top-left
to: bottom-right
between: {grid: " "}
limits: {k: 0..30, width: 1..200, height: 1..200}
promises: open-target
