### What a grown-up reads about the tablet.

tablet-pair = To pair a tablet, scan this code with its camera, or open the address. It works once, within { $minutes } minutes.
tablet-certificate = The browser will warn you about the certificate once. Its SHA-256 fingerprint is { $fingerprint }
tablet-address = Tablets that are paired already can open { $address }
tablet-how-to-pair = To pair a tablet, run `rollalong tablets pair`.
tablet-short-code = If the tablet says that it is not paired, enter { $code } there. Its page is { $address }
tablet-not-paired = This device is not paired. Enter the short code that the computer shows. For a new one, run `rollalong tablets pair` there.
tablet-wrong-code = That code is wrong, used or too old. Try again, or run `rollalong tablets pair` on the computer for a new one.
tablet-code = Short code
tablet-send = Pair this device
screen-too-old = This browser is too old for Rollalong, which needs iOS 14.5 or Chrome 85, or anything later.
