### The bot's messages about voice messages. The English file explains each one.

voices = 🎤 Sprachnachrichten mit { $name }
    .button = ⚙️ Sprachnachrichten mit { $name }
voices-choose = Schalte eine Richtung oder beide ein und hake die Erwachsenen an, die mit { $name } sprechen dürfen. Wer fehlt, schickt /family und erscheint dann hier.
voices-private = Was { $name } schickt, können alle in diesem Chat anhören. Es bleibt hier, bis jemand es löscht.
voices-hears = { $name } hört ihre Nachrichten
voices-answers = { $name } darf Nachrichten schicken
voices-parent-only = Das entscheidet der Elternteil, der dieses Kind verbunden hat. Es geht auch auf Rollalongs Seite für Erwachsene.
voices-open = 🎤 { $names }: Ab jetzt gehen Sprachnachrichten an { $name }. Sie werden zu Hause abgespielt, mit der eigenen Stimme.

voice-message-ask = 🎤 { $relative }: Antworte hierauf mit einer Sprachnachricht für { $name }, höchstens { $seconds } Sekunden lang. Halte beim Sprechen das Mikrofon gedrückt.
    .button = 🎤 Sag etwas zu { $name }
voice-cheer-ask = 🎉 { $relative }: Antworte hierauf mit einer Sprachnachricht von höchstens { $seconds } Sekunden, etwa „Toll gemacht, mein Schatz!“ Sie kommt immer, wenn { $name } etwas geschafft hat.
    .button = 🎉 Ein Lob für { $name } aufnehmen
voice-too-long = { $relative }: Das war länger als { $seconds } Sekunden, darum hört { $name } es nicht. Antworte hierauf mit einer kürzeren Nachricht.
voice-silent = { $relative }: In dieser Nachricht höre ich nichts, und { $name } ginge es genauso. Antworte hierauf mit einer neuen.
voice-lost = { $relative }: Ich bin nicht an den Ton dieser Nachricht gekommen, darum hört { $name } sie nicht. Antworte hierauf mit einer neuen.
voice-wrong-kind = { $relative }: Nur eine Sprachnachricht erreicht { $name }. Antworte hierauf und halte beim Sprechen das Mikrofon gedrückt. Siehst du dort eine Kamera, tippe sie vorher einmal an.
toast-voice-asked = Ich habe dich gerade um eine Sprachnachricht gebeten. Antworte auf diese Bitte.

voice-off = Sprachnachrichten an { $name } sind ausgeschaltet. Ein Elternteil kann sie in /family einschalten.
voice-not-named = Mit { $name } sprechen nur Erwachsene, die ein Elternteil angehakt hat. Bitte darum, in /family angehakt zu werden.
voice-too-many = { $name } hat noch { $most } Aufnahmen von dir vor sich. Danach kannst du wieder eine schicken.
voice-no-child = Dieses Kind spielt nicht mehr von zu Hause mit diesem Chat, darum kann ich das nicht weitergeben.
refused-not-at-home = Dieses Kind spielt nicht mehr von zu Hause mit diesem Chat.

voice-message-waiting = 📬 Deine Nachricht wartet auf { $name }. Ich sage hier Bescheid, wenn sie gehört wurde.
voice-message-heard = ✅ { $name } hat deine Nachricht gehört.
voice-message-dropped = 🗑 Diese Nachricht wurde gelöscht, bevor { $name } sie gehört hat.
voice-void = 🗑 Diese Aufnahme wurde gelöscht, bevor sie gehört wurde.
voice-cheer-waiting = 🎉 Ich spiele dein Lob ab, sooft { $name } etwas geschafft hat. Ein neues ersetzt es.
voice-cheer-heard = ✅ { $name } hat etwas geschafft und dein Lob gehört.
voice-cheer-dropped = 🗑 Dieses Lob wurde ersetzt oder gelöscht, bevor { $name } es gehört hat.

voice-answer = 🎤 Von { $name }, für { $relative }
voice-forbidden = { $name } hat eine Nachricht aufgenommen, aber in diesem Chat darf ich keine Sprachnachrichten senden. Erlaubt ein Admin sie binnen einer Woche, kommt sie noch.
