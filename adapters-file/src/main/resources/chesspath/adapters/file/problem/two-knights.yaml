schema: 1
title: acmp.ru, Two knights
piece: knight
coordinates: letters
case: "{from} {to}"
solved: "{if(moves % 2 == 0, moves / 2, -1)}"
