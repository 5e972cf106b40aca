schema: 1
title: Codeforces 370A Rook, Bishop and King
piece: [rook, bishop, king]
coordinates: rc1
case: "{from} {to}"
unreachable: "0"
between: {answers: " "}
promises: distinct
