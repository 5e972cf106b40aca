schema: 1
title: TopCoder CaptureThemAll
piece: knight
coordinates: letters
case: "{from} {collect:2}"
between: {squares: " "}
promises: distinct
