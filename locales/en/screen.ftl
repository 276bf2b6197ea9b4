### What a grown-up reads about the tablet.

tablet-pair = To pair a tablet, scan this code with its camera, or open the address. It works once, within { $minutes } minutes.
tablet-certificate = The browser will warn you about the certificate once. Its SHA-256 fingerprint is { $fingerprint }
tablet-address = Tablets that are paired already can open { $address }
tablet-how-to-pair = To pair a tablet, run `rollalong tablets pair`.
tablet-not-paired = This device is not paired, or the pairing address is used up. On the computer, run `rollalong tablets pair`, and scan the new code.
