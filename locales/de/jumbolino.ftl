### German: Jumbolino, its things, and the game in writing.

jumbolino = Zirkus
    .title = Jumbolino
    .button = 🎪 Jumbolino
    .hear = zirkus, clown, clowns
    .rules =
        Baut Zirkusfiguren, Teil für Teil und der Reihe nach: 1 Kopf, 2 Bauch, 3 rechter Arm, 4 linker Arm, 5 rechtes Bein, 6 linkes Bein. Wer den Kopf nimmt, dem gehört die Figur.
        Wirf zwei Würfel. Für das Teil, das du als Nächstes brauchst, zählt jede der beiden Zahlen, ihre Summe oder ihre Differenz. Ein Wurf bringt ein Teil. Bei einem Pasch kann die Zahl zweimal zählen, und du würfelst noch einmal.
        Die letzte Figur ist fertig, sobald sie Kopf und Bauch hat. Wer die meisten Figuren hat, gewinnt.

## The artists. `.acc` is the accusative where it differs, `.of` the genitive, and `.my` is
## how the computer speaks of its own.

clown = der Clown
    .button = 🤡 Clown
    .hear = clown
    .acc = den Clown
    .of = des Clowns
    .my = mein Clown
juggler = der Jongleur
    .button = 🤹 Jongleur
    .hear = jongleur, jonglieren, bälle
    .acc = den Jongleur
    .of = des Jongleurs
    .my = mein Jongleur
acrobat = die Akrobatin
    .button = 🤸 Akrobatin
    .hear = akrobatin, akrobat, turnerin
    .of = der Akrobatin
    .my = meine Akrobatin
magician = der Zauberer
    .button = 🎩 Zauberer
    .hear = zauberer, zaubern, magier
    .acc = den Zauberer
    .of = des Zauberers
    .my = mein Zauberer
strongman = der starke Mann
    .button = 🏋️ Starker Mann
    .hear = mann, starke, starken, starker
    .acc = den starken Mann
    .of = des starken Mannes
    .my = mein starker Mann
dancer = die Tänzerin
    .button = 💃 Tänzerin
    .hear = tänzerin, ballerina, tanzen
    .of = der Tänzerin
    .my = meine Tänzerin

## Their pieces, with the article. `.a` and `.a-acc` are indefinite, in the nominative and the
## accusative.

head = Kopf
    .nom = der Kopf
    .a = ein Kopf
    .a-acc = einen Kopf
    .hear = kopf
belly = Bauch
    .nom = der Bauch
    .a = ein Bauch
    .a-acc = einen Bauch
    .hear = bauch
right-arm = rechter Arm
    .nom = der rechte Arm
    .a = ein Arm
    .a-acc = einen Arm
    .hear = arm
left-arm = linker Arm
    .nom = der linke Arm
    .a = ein Arm
    .a-acc = einen Arm
    .hear = arm
right-leg = rechtes Bein
    .nom = das rechte Bein
    .a = ein Bein
    .a-acc = ein Bein
    .hear = bein
left-leg = linkes Bein
    .nom = das linke Bein
    .a = ein Bein
    .a-acc = ein Bein
    .hear = bein

## House rules

jumbolino-rule-jackpot = Ein Sechserpasch bringt eine ganze freie Figur. Ist keine frei, bringt er eine fertige von jemand anderem.
    .button = Jackpot
jumbolino-rule-steal = Ist keine Figur frei, darfst du mit einem Einserpasch eine mit höchstens vier Teilen stibitzen. Nur ihr Kopf kommt mit.
    .button = Stibitzen
jumbolino-rule-artists = { $value } Figuren treten auf.
    .button = Figuren: { $value }
jumbolino-rule-heads = Alle beginnen mit einem Kopf.
    .button = Start mit Kopf
jumbolino-rule-goal =
    { $value ->
        [0] Gespielt wird, bis alle Figuren fertig sind.
        [one] Wer zuerst eine Figur fertig hat, gewinnt.
       *[other] Wer zuerst { $value } Figuren fertig hat, gewinnt.
    }
    .button =
        { $value ->
            [0] Ziel: die meisten
            [one] Ziel: 1 Figur
           *[other] Ziel: { $value } Figuren
        }
jumbolino-rule-sums = Die Summe der Würfel zählt.
    .button = Plusrechnen
jumbolino-rule-differences = Die Differenz der Würfel zählt.
    .button = Minusrechnen

## Questions and their options

jumbolino-ask-head = { $name }, ein neuer Kopf! Welcher?
jumbolino-ask-piece = { $name }, welches Teil?
jumbolino-ask-jackpot = { $name }, Jackpot! Welche Figur?
jumbolino-ask-steal = { $name }, du darfst stibitzen! Welche Figur?
jumbolino-take-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: { NAME($piece) }
    .hear = { NAME($artist, form: "hear") }
    .hear-also = { NAME($piece, form: "hear") }
jumbolino-jackpot-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: Jackpot
    .hear = { NAME($artist, form: "hear") }
jumbolino-steal-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: stibitzen
    .hear = { NAME($artist, form: "hear") }

## Events

jumbolino-begins-with = { $name } beginnt mit dem Kopf { NAME($artist, form: "of") }.
jumbolino-rolled = { $name } würfelt { $a } und { $b }.
jumbolino-nothing = Kein Teil.
jumbolino-took =
    { $how ->
        [sum] { $high } + { $low } = { $number }:
        [difference] { $high } − { $low } = { $number }:
       *[face] Eine { $number }:
    } { NAME($piece, form: "nom") } für { NAME($artist, form: "acc") }.
jumbolino-double = Pasch, gleich noch einmal!
jumbolino-built = 🎉 Fertig: { NAME($artist) }!
jumbolino-last = 🎉 { $name } baut die letzte Figur fertig: { NAME($artist, form: "acc") }!
jumbolino-jackpot = 🎉 Jackpot: { NAME($artist) }, auf einen Schlag!
jumbolino-jackpot-from = 😮 Jackpot: { $other } muss { NAME($artist, form: "acc") } hergeben!
jumbolino-stole = 😮 Stibitzt: { $other } verliert { NAME($artist, form: "acc") }, nur der Kopf kommt mit!
jumbolino-passed = { $name } hat nichts mehr zu bauen und setzt aus.
jumbolino-has =
    { $name }: { NAME($artists) }, { $count ->
        [one] 1 Teil
       *[other] { $count } Teile
    }.
jumbolino-has-nothing = { $name }: keine Figur.
