schema: 1
title: Yandex training, Fleas
piece: knight
coordinates: rc1
case: |
  {height} {width} {to} {q}
  {from:q}
output: "{if(min(moves) < 0, -1, sum(moves))}"
limits: {height: 2..250, width: 2..250, q: 0..10000}
promises: distinct-starts
