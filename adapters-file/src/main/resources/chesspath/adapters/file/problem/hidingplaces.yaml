schema: 1
title: Kattis Hiding Places
piece: knight
coordinates: letters
header: "{cases}"
case: "{from}"
solved: "{farthest} {farthestSquares}"
limits: {cases: 1..64}
