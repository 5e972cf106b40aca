schema: 1
title: CodeChef ADAKNG Ada King
piece: king
coordinates: rc1
header: "{cases}"
case: "{from} {k}"
solved: "{within(k)}"
limits: {cases: 1..512, k: 1..8}
