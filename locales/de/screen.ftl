### What a grown-up reads about the tablet.

tablet-pair = Um ein Tablet zu koppeln, scanne diesen Code mit seiner Kamera oder öffne die Adresse. Sie gilt einmal, für { $minutes } Minuten.
tablet-certificate = Der Browser warnt einmal vor dem Zertifikat. Sein SHA-256-Fingerabdruck ist { $fingerprint }
tablet-address = Schon gekoppelte Tablets öffnen { $address }
tablet-how-to-pair = Um ein Tablet zu koppeln, führe `rollalong tablets pair` aus.
tablet-short-code = Sagt das Tablet, es sei nicht gekoppelt, gib dort { $code } ein. Seine Seite ist { $address }
tablet-not-paired = Dieses Gerät ist nicht gekoppelt. Gib den kurzen Code ein. Du bekommst ihn auf der Seite für Erwachsene unter „Geräte“ oder mit `rollalong tablets pair`.
tablet-wrong-code = Dieser Code ist falsch, verbraucht oder zu alt. Versuch es noch einmal, oder hol dir einen neuen: auf der Seite für Erwachsene unter „Geräte“ oder mit `rollalong tablets pair`.
tablet-code = Kurzer Code
tablet-send = Dieses Gerät koppeln
screen-too-old = Dieser Browser ist zu alt für Rollalong, das mindestens iOS 14.5 oder Chrome 85 braucht.

## What `rollalong home` prints

grownup-pair = Scanne diesen Code mit der Kamera deines Handys oder öffne die Adresse. Sie führt zur Seite für Erwachsene, öffne sie also nicht auf dem Tablet deines Kindes. Sie gilt einmal, für { $minutes } Minuten.
grownup-short-code = Sagt das Handy, es sei nicht gekoppelt, gib dort { $code } ein. Seine Seite ist { $address }
grownup-address = Schon gekoppelte Handys von Erwachsenen öffnen { $address }
grownup-how-to-pair = Um ein Handy für Erwachsene zu koppeln, führe `rollalong home --pair` aus.
grownup-running = Rollalong läuft bereits.
