### Voice messages between a child and her relatives. The English file explains each message.

say-message = { NAME($child, form: "call") }, hier ist eine Nachricht { NAME($who, form: "from") }!
    .b = { NAME($child, form: "call") }, hör mal! Das ist { NAME($who) }!
say-message-cheer = Und hier ist { NAME($who) }!
    .b = Hör mal, was { NAME($who) } sagt!

intent-relatives =
    .button = Sprachnachrichten
    .hear = hallo oma, hallo opa, hallo omi, hallo opi, nachricht, sprachnachricht, hallo
intent-hello =
    .hear = hallo { NAME($who, form: "call") }, huhu { NAME($who, form: "call") }
answer-relative = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($who, form: "call") }
say-ask-whom = Wer soll es sein: { $options }?
say-ask-who-speaks = Wer spricht da: { $options }?

say-ask-message = Willst du { $options }?
answer-hear-again = das nochmal hören
    .button = Nochmal hören
    .hear = nochmal, hören, noch mal, anhören
answer-hear-message = die Nachricht { NAME($who, form: "from") } hören
    .button = Nachricht hören
    .hear = hören, nachricht, anhören, nochmal
answer-talk = etwas { NAME($who, form: "to") } sagen
    .button = Etwas { NAME($who, form: "to") } sagen
    .hear = sagen, sprechen, reden, antworten, hallo, zu { NAME($who, form: "call") }, mit { NAME($who, form: "call") }, hallo { NAME($who, form: "call") }, { $name }
parent-names = mama, mami, mutti, papa, papi, vati
answer-play-on = spielen
    .button = Spielen
    .hear = spielen, weiterspielen, weiter, spiel

say-message-record = { NAME($child, form: "call") }, wenn es klingelt, sag etwas { NAME($who, form: "to") }!
say-message-nothing = Ich habe gar nichts gehört.
say-message-listen = Hör mal, das bist du!
say-ask-send = Soll ich das { NAME($who, form: "to") } schicken? Ja oder nein?
retry-ask-send = Soll { NAME($who) } das hören? Sag ja oder nein.
retry-ask-send-touch = Soll { NAME($who) } das hören? Tipp auf ein Bild.
answer-send =
    .hear = schicken, abschicken
answer-retake =
    .hear = neu machen, von vorne
say-message-sent = Ab die Post { NAME($who, form: "to") }!
say-message-unsent = Gut. Das hört niemand sonst.
say-message-not-now = Ein andermal können wir etwas { NAME($who, form: "to") } sagen.
