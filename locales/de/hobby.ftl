### German: the hobby game and practice, their things, and the games in writing.

hobby = Hobbys
    .title = Das Hobbyspiel
    .button = 🧩 Hobbyspiel
    .hear = hobbys, hobby
    .rules =
        Alle haben ein Hobby und sammeln die Teile für das Bild dazu. Die Kärtchen liegen im Kreis: acht Sachen für jedes Hobby und vier Pokale, unter denen je das letzte Teil eines Hobbys steckt.
        Würfle und geh so viele Kärtchen weiter. Steht dort schon jemand, bleibst du direkt davor stehen. Eine Sache, die zu deinem Hobby passt, gehört dir. Ein Pokal wird für alle aufgedeckt und gehört dir, wenn dein Hobby darunter steckt. Merk dir, wo deiner steht!
        Würfelst du den Pokal, darfst du dir eine deiner Sachen aussuchen oder unter einen Pokal schauen. Das erste fertige Bild gewinnt.
practice = das Ratespiel
    .title = Üben
    .button = 🐣 Üben
    .hear = ratespiel, raten, üben
    .rules =
        Für die Kleinsten: Such dir ein Hobby aus und sammle die Teile für sein Bild. Du bekommst immer zwei Sachen zur Wahl, und die passende bringt ein Teil. Das letzte Teil gibt es geschenkt, und niemand verliert.

## The hobbies. Each can follow "zum" and "beim". `.picture` is neuter.

football = Fußball
    .button = ⚽ Fußball
    .hear = fußball, kicken
    .picture = Fußballbild
riding = Reiten
    .button = 🐴 Reiten
    .hear = reiten, pferd, pferde
    .picture = Pferdebild
swimming = Schwimmen
    .button = 🏊 Schwimmen
    .hear = schwimmen, schwimmbad
    .picture = Schwimmbild
drawing = Malen
    .button = 🎨 Malen
    .hear = malen, zeichnen
    .picture = Malbild

## The Cups, with their accusative and dative

cup = ein Pokal
    .button = 🏆 Ein Pokal
    .hear = pokal
cup-red = der rote Pokal
    .button = 🔴 Roter Pokal
    .hear = rot, rote, roten, roter
    .acc = den roten Pokal
    .dat = dem roten Pokal
cup-blue = der blaue Pokal
    .button = 🔵 Blauer Pokal
    .hear = blau, blaue, blauen, blauer
    .acc = den blauen Pokal
    .dat = dem blauen Pokal
cup-green = der grüne Pokal
    .button = 🟢 Grüner Pokal
    .hear = grün, grüne, grünen, grüner
    .acc = den grünen Pokal
    .dat = dem grünen Pokal
cup-yellow = der gelbe Pokal
    .button = 🟡 Gelber Pokal
    .hear = gelb, gelbe, gelben, gelber
    .acc = den gelben Pokal
    .dat = dem gelben Pokal

## House rules

hobby-rule-hobbies =
    { $value ->
        [1] Alle haben je ein Hobby.
       *[other] Zu zweit habt ihr je zwei Hobbys, und ein fertiges Bild reicht zum Sieg.
    }
    .button = Hobbys: je { $value }
hobby-rule-quiz = Eine Sache bekommst du nur, wenn du sagst, zu welchem Hobby sie gehört.
    .button = Quiz
hobby-rule-long = Leere Felder zählen mit, und auf einem leeren Pokalfeld darfst du dir etwas aussuchen.
    .button = Lange Variante
hobby-rule-pieces = { $value } Teile ergeben ein Bild.
    .button = Teile: { $value }
practice-rule-pieces = { $value } Teile ergeben das Bild.
    .button = Teile: { $value }

## Questions

hobby-ask-hobbies = Tippe auf das Hobby, das du haben möchtest.
hobby-ask-quiz = { $name }, für welches Hobby braucht man { NAME($motif, form: "acc") }?
hobby-ask-pick = { $name }, such dir eine deiner Sachen aus oder schau unter einen Pokal!
hobby-ask-cup = { $name }, unter welchem Pokal steckt dein Hobby?
practice-ask-hobby = { $name }, welches Bild wollen wir sammeln?
practice-ask-pair = { $name }, was gehört zum { NAME($hobby) }?

## Events

hobby-plays = { $name } sammelt alles zum { NAME($hobbies) }.
hobby-rolled = { $name } würfelt eine { $pips }.
hobby-rolled-cup = { $name } würfelt den Pokal!
hobby-blocked = Der Weg ist versperrt.
hobby-stopped-short = Da steht schon { $other }.
hobby-gap = Ein leeres Feld.
hobby-lucky-gap = Ein leeres Pokalfeld: freie Auswahl!
hobby-landed = Auf dem Kärtchen: { NAME($motif, form: "a") }.
hobby-took = { NAME($motif) }: ein Teil fürs { NAME($hobby, form: "picture") }!
hobby-not-yours = { NAME($motif) }: Das gehört zum { NAME($hobby) }.
hobby-cup-won = Unter { NAME($cup, form: "dat") } steckt ein Teil vom { NAME($hobby, form: "picture") }. Das passt!
hobby-cup-missed = Unter { NAME($cup, form: "dat") } steckt ein Teil vom { NAME($hobby, form: "picture") }. Das bleibt liegen.
hobby-quiz-won = Ja, { NAME($hobby) }: ein Teil!
hobby-quiz-right = Ja, das gehört zum { NAME($hobby) } und bleibt liegen.
hobby-quiz-wrong = Nicht ganz: Das gehört zum { NAME($hobby) }.
hobby-one-to-go = Nur noch ein Teil!
hobby-finished = 🎉 Das { NAME($hobby, form: "picture") } ist fertig!
hobby-has = { $name }: { NAME($hobby) }, { $count } von { $of }.
hobby-template = Zum { NAME($hobby) } gehören: { NAME($motifs, form: "button") }.
practice-begun = Wir sammeln Teile für das { NAME($hobby, form: "picture") }!
practice-found = Ja, { NAME($motif) }! Das ist Teil { $count }.
practice-missed = { NAME($chosen) }? Das gehört zum { NAME($its) }. Zum { NAME($hobby) } brauchen wir { NAME($motif, form: "acc") }.
practice-finished = 🎉 Das letzte Teil gibt es geschenkt. Dein { NAME($hobby, form: "picture") } ist fertig!
