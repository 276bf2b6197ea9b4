### Dutch: Jumbolino, its things, and the game in writing.

jumbolino = circus
    .title = Jumbolino
    .button = 🎪 Jumbolino
    .hear = circus, clown, clowns
    .rules =
        Bouw circusartiesten, stukje voor stukje en op volgorde: 1 hoofd, 2 buik, 3 rechterarm, 4 linkerarm, 5 rechterbeen, 6 linkerbeen. Wie het hoofd pakt, krijgt de artiest.
        Gooi met twee dobbelstenen. Voor het stukje dat je nu nodig hebt, telt elk van de twee getallen, hun som of hun verschil. Een worp levert één stukje op. Gooi je dubbel, dan kan dat getal twee keer tellen en mag je nog eens gooien.
        De laatste artiest is klaar zodra er een hoofd en een buik liggen. Wie de meeste artiesten heeft, wint.

## The artists

clown = de clown
    .button = 🤡 Clown
    .hear = clown, clowntje
    .their = zijn
    .my = mijn clown
juggler = de jongleur
    .button = 🤹 Jongleur
    .hear = jongleur, jongleren, ballen
    .their = zijn
    .my = mijn jongleur
acrobat = de acrobaat
    .button = 🤸 Acrobaat
    .hear = acrobaat, acrobate, turnster
    .their = haar
    .my = mijn acrobaat
magician = de goochelaar
    .button = 🎩 Goochelaar
    .hear = goochelaar, tovenaar, goochelen
    .their = zijn
    .my = mijn goochelaar
strongman = de sterke man
    .button = 🏋️ Sterke man
    .hear = sterke man, sterke, man, sterk
    .their = zijn
    .my = mijn sterke man
dancer = de danseres
    .button = 💃 Danseres
    .hear = danseres, ballerina, dansen
    .their = haar
    .my = mijn danseres

## Their pieces. `.a` is indefinite.

head = hoofd
    .a = een hoofd
    .hear = hoofd
belly = buik
    .a = een buik
    .hear = buik, buikje
right-arm = rechterarm
    .plain = eerste arm
    .a = een arm
    .hear = arm
left-arm = linkerarm
    .plain = andere arm
    .a = een arm
    .hear = arm
right-leg = rechterbeen
    .plain = eerste been
    .a = een been
    .hear = been
left-leg = linkerbeen
    .plain = andere been
    .a = een been
    .hear = been

## House rules

jumbolino-rule-jackpot = Met dubbel zes krijg je een hele vrije artiest. Is er geen meer vrij, dan pak je een complete artiest van een ander.
    .button = Jackpot
jumbolino-rule-steal = Is er geen artiest vrij, dan pak je met dubbel één een artiest van hoogstens vier stukjes af. Alleen het hoofd gaat mee.
    .button = Afpakken
jumbolino-rule-artists = Er treden { $value } artiesten op.
    .button = Artiesten: { $value }
jumbolino-rule-heads = Iedereen begint met een hoofd.
    .button = Begin met een hoofd
jumbolino-rule-goal =
    { $value ->
        [0] Het spel gaat door tot alle artiesten klaar zijn.
        [one] Wie het eerst een artiest klaar heeft, wint.
       *[other] Wie het eerst { $value } artiesten klaar heeft, wint.
    }
    .button =
        { $value ->
            [0] Doel: de meeste
            [one] Doel: 1 artiest
           *[other] Doel: { $value } artiesten
        }
jumbolino-rule-sums = De som van de dobbelstenen telt mee.
    .button = Plussommen
jumbolino-rule-differences = Het verschil tussen de dobbelstenen telt mee.
    .button = Minsommen

## Questions and their options

jumbolino-ask-head = { $name }, een nieuw hoofd! Van wie?
jumbolino-ask-piece = { $name }, welk stukje?
jumbolino-ask-jackpot = { $name }, jackpot! Welke artiest?
jumbolino-ask-steal = { $name }, je mag afpakken! Welke artiest?
jumbolino-take-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: { NAME($piece) }
    .hear = { NAME($artist, form: "hear") }
    .hear-also = { NAME($piece, form: "hear") }
jumbolino-jackpot-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: jackpot
    .hear = { NAME($artist, form: "hear") }
jumbolino-steal-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: afpakken
    .hear = { NAME($artist, form: "hear") }

## Events

jumbolino-begins-with = { $name } begint met het hoofd van { NAME($artist) }.
jumbolino-rolled = { $name } gooit { $a } en { $b }.
jumbolino-nothing = Geen stukje.
jumbolino-took =
    { $how ->
        [sum] { $high } + { $low } = { $number }:
        [difference] { $high } − { $low } = { $number }:
       *[face] Een { $number }:
    } { NAME($artist) } krijgt { NAME($artist, form: "their") } { NAME($piece) }.
jumbolino-double = Dubbel, dus nog een keer!
jumbolino-built = 🎉 Helemaal klaar: { NAME($artist) }!
jumbolino-last = 🎉 { $name } maakt de laatste artiest compleet: { NAME($artist) }!
jumbolino-jackpot = 🎉 Jackpot: { NAME($artist) }, in één keer klaar!
jumbolino-jackpot-from = 😮 Jackpot: { $other } raakt { NAME($artist) } kwijt!
jumbolino-stole = 😮 Afgepakt van { $other }: { NAME($artist) }, en alleen het hoofd gaat mee!
jumbolino-passed = { $name } heeft niets meer te bouwen en kijkt toe.
jumbolino-has =
    { $name }: { NAME($artists) }, { $count ->
        [one] 1 stukje
       *[other] { $count } stukjes
    }.
jumbolino-has-nothing = { $name }: geen artiest.
