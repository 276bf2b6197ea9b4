### The bot's messages about a child who plays from home. $names is one name or several.

link-how = Um ein Kind zu verbinden, führe zu Hause „rollalong children link NAME“ aus und schick mir den angezeigten Befehl.
link-wrong = Dieser Code ist falsch, benutzt oder zu alt; hol dir zu Hause mit „rollalong children link“ einen neuen.
link-stale = Dieser Link ist schon benutzt oder zu alt. Öffne Rollalongs Seite für Erwachsene noch einmal und tippe unter Telegram auf den Link.
link-wait = Es wurden zu viele Codes probiert. Versuch es in einer Viertelstunde mit einem neuen.
linked = 🏠 { $names } kann jetzt von zu Hause mit diesem Chat spielen. Namen und Züge werden dort vorgelesen. /unlink beendet das.
unlinked = { $names } spielt nicht mehr von zu Hause mit diesem Chat.
unlink-nobody = Ein solches Kind ist mit diesem Chat nicht verbunden.
unlink-which = Es sind mehrere Kinder verbunden. Gib den Namen an, etwa /unlink Mia.
invitation = 🏠 Wer spielt jetzt gleich mit { $names }? Das Spiel beginnt in wenigen Sekunden, und man kann auch später noch einsteigen.
invitation-joined = ✅ { $names } spielt mit.
invitation-joined-several = ✅ { $names } spielen mit.
invitation-call = { $names }: Tippe auf „Ich auch“ und spiel mit!
invitation-call-several = { $names }: Tippt auf „Ich auch“ und spielt mit!
alert-invitation = 🏠 Komm in die Gruppe und spiel jetzt gleich mit { $names }!
child-gone = 🏠 { $names }: erst einmal weg. Das Spiel bleibt erhalten und geht über Tage weiter.
toast-quicker = Das Spiel war einen Moment schneller. Gleich bist du wieder dran!
toast-cheer = Das richte ich aus.
toast-cheer-later = Das richte ich beim nächsten Besuch aus.
toast-cheer-wait = Gerade habe ich schon etwas ausgerichtet. Warte ein paar Sekunden.
