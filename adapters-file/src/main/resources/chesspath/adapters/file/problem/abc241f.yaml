schema: 1
title: AtCoder ABC 241 F Skate
piece: slide(rook)
# No edge stops a skater, so the rink is a part of the infinite board.
board: infinite
coordinates: rc1
case: |
  {h} {w} {n}
  {from}
  {to}
  {walls:n}
limits:
  h: 1..10^9
  w: 1..10^9
  n: 1..10^5
  from.1: 1..h
  from.2: 1..w
  to.1: 1..h
  to.2: 1..w
  wall.1: 1..h
  wall.2: 1..w
promises: distinct open-target distinct-walls
