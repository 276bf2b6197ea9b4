### What a grown-up reads about the tablet.

tablet-pair = To pair a tablet, scan this code with its camera, or open the address. It works once, within { $minutes } minutes.
tablet-certificate = The browser will warn you about the certificate once. Its SHA-256 fingerprint is { $fingerprint }
tablet-address = Tablets that are paired already can open { $address }
tablet-how-to-pair = To pair a tablet, run `rollalong tablets pair`.
tablet-short-code = If the tablet says that it is not paired, enter { $code } there. Its page is { $address }
tablet-not-paired = This device is not paired. Enter the short code from the grown-ups’ page, under Devices, or from `rollalong tablets pair`.
tablet-wrong-code = That code is wrong, used or too old. Try again, or get a new one on the grown-ups’ page, under Devices, or with `rollalong tablets pair`.
tablet-code = Short code
tablet-send = Pair this device
screen-too-old = This browser is too old for Rollalong, which needs iOS 14.5 or Chrome 85, or anything later.

## What `rollalong home` prints.

grownup-pair = Scan this code with your phone’s camera, or open the address. It leads to the grown-ups’ page, so keep it off your child’s tablet. It works once, within { $minutes } minutes.
grownup-short-code = If the phone says that it is not paired, enter { $code } there. Its page is { $address }
grownup-address = Grown-ups’ phones that are paired already can open { $address }
grownup-how-to-pair = To pair a grown-up’s phone, run `rollalong home --pair`.
grownup-running = Rollalong is running already.
