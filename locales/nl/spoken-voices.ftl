### Voice messages between a child and her relatives. The English file explains each message.

say-message = { NAME($child, form: "call") }, hier is een berichtje van { NAME($who) }!
    .b = { NAME($child, form: "call") }, luister! Het is { NAME($who) }!
say-message-cheer = En hier is { NAME($who) }!
    .b = Luister maar naar { NAME($who) }!

intent-relatives =
    .button = Spraakberichten
    .hear = hallo oma, hallo opa, hoi oma, hoi opa, berichtje, bericht, hallo
intent-hello =
    .hear = hallo { NAME($who, form: "call") }, hoi { NAME($who, form: "call") }
answer-relative = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($who, form: "call") }
say-ask-whom = Wie bedoel je: { $options }?
say-ask-who-speaks = Wie praat er: { $options }?

say-ask-message = Wil je { $options }?
answer-hear-again = het nog een keer horen
    .button = Nog een keer horen
    .hear = nog een keer, horen, luisteren, nog eens
answer-hear-message = het berichtje van { NAME($who) } horen
    .button = Het berichtje horen
    .hear = horen, berichtje, luisteren
answer-talk = iets tegen { NAME($who) } zeggen
    .button = Iets tegen { NAME($who) } zeggen
    .hear = zeggen, praten, antwoorden, hallo, tegen { NAME($who, form: "call") }, hallo { NAME($who, form: "call") }, { $name }
parent-names = mama, mam, mamma, papa, pap, pappa
answer-play-on = spelen
    .button = Spelen
    .hear = spelen, verder, spelletje

say-message-record = { NAME($child, form: "call") }, als de bel gaat, zeg je iets tegen { NAME($who) }!
say-message-nothing = Ik heb niets gehoord.
say-message-listen = Luister, dat ben jij!
say-ask-send = Zal ik dat naar { NAME($who) } sturen? Ja, of nee?
retry-ask-send = Mag { NAME($who) } dat horen? Zeg ja, of nee.
retry-ask-send-touch = Mag { NAME($who) } dat horen? Tik op een plaatje.
answer-send =
    .hear = sturen, versturen
answer-retake =
    .hear = opnieuw, overdoen
say-message-sent = Daar gaat het, naar { NAME($who) }!
say-message-unsent = Goed. Niemand anders hoort het.
say-message-not-now = We zeggen een andere keer iets tegen { NAME($who) }.
