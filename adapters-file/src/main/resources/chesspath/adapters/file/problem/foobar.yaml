schema: 1
title: Don't Get Volunteered, Google Foobar
piece: knight
coordinates: index
case: "{from} {to}"
