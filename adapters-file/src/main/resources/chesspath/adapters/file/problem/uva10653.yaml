schema: 1
title: UVa 10653 Bombs! NO they are Mines!!
piece: wazir
coordinates: rc
case: |
  {height} {width}
  {rows}
  {repeat rows}
    {wall.1} {bombs} {repeat bombs}{wall.2} {end}
  {end}
  {from}
  {to}
until: "0 0"
limits:
  cases: 1..5 # a guess
  height: 1..1000
  width: 1..1000
  rows: 0..height
  bombs: 1..width # a guess
promises:
  - walls * 100 <= height * width * 40
  - reachable distinct-walls # a guess
