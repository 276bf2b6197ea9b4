### What a grown-up reads about the tablet.

tablet-pair = Um ein Tablet zu koppeln, scanne diesen Code mit seiner Kamera oder öffne die Adresse. Sie gilt einmal, für { $minutes } Minuten.
tablet-certificate = Der Browser warnt einmal vor dem Zertifikat. Sein SHA-256-Fingerabdruck ist { $fingerprint }
tablet-address = Schon gekoppelte Tablets öffnen { $address }
tablet-how-to-pair = Um ein Tablet zu koppeln, führe `rollalong tablets pair` aus.
tablet-not-paired = Dieses Gerät ist nicht gekoppelt, oder die Adresse zum Koppeln ist verbraucht. Führe am Computer `rollalong tablets pair` aus und scanne den neuen Code.
