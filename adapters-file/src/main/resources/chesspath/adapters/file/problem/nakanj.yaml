schema: 1
title: SPOJ NAKANJ, Minimum Knight Moves
piece: knight
coordinates: letters
header: "{cases}"
case: "{from} {to}"
limits: {cases: 1..4096}
