### What a grown-up reads about the tablet.

tablet-pair = Um ein Tablet zu koppeln, scanne diesen Code mit seiner Kamera oder öffne die Adresse. Sie gilt einmal, für { $minutes } Minuten.
tablet-certificate = Der Browser warnt einmal vor dem Zertifikat. Sein SHA-256-Fingerabdruck ist { $fingerprint }
tablet-address = Schon gekoppelte Tablets öffnen { $address }
tablet-how-to-pair = Um ein Tablet zu koppeln, führe `rollalong tablets pair` aus.
tablet-short-code = Sagt das Tablet, es sei nicht gekoppelt, gib dort { $code } ein. Seine Seite ist { $address }
tablet-not-paired = Dieses Gerät ist nicht gekoppelt. Gib den kurzen Code ein, den der Computer zeigt. Einen neuen bekommst du dort mit `rollalong tablets pair`.
tablet-wrong-code = Dieser Code ist falsch, verbraucht oder zu alt. Versuch es noch einmal, oder hol dir am Computer mit `rollalong tablets pair` einen neuen.
tablet-code = Kurzer Code
tablet-send = Dieses Gerät koppeln
screen-too-old = Dieser Browser ist zu alt für Rollalong, das mindestens iOS 14.5 oder Chrome 85 braucht.
