### German: Jumbolino by ear.

say-jumbolino-rules =
    Wir würfeln und bauen Zirkusfiguren. { $goal ->
        [0] Wer die meisten baut, gewinnt!
        [one] Wer zuerst eine fertig hat, gewinnt!
       *[other] Wer zuerst { NAME($goal) } fertig hat, gewinnt!
    }

## Questions

say-jumbolino-ask-head = Ein neuer Kopf! { $options }?
    .b = Wer kommt in deinen Zirkus: { $options }?
    .c = Du bekommst einen Kopf! { $options }?
say-jumbolino-ask-piece = Wer bekommt ein Teil: { $options }?
    .b = Du darfst aussuchen! { $options }?
    .c = Wer soll wachsen: { $options }?
say-jumbolino-ask-jackpot = Volltreffer! Wer soll zu dir kommen: { $options }?
say-jumbolino-ask-steal = Du darfst eine Figur stibitzen! { $options }?

## The start

say-jumbolino-begins-with = { NAME($who) } hat den Kopf { NAME($artist, form: "of") }.
say-jumbolino-begins-with-you = Du hast den Kopf { NAME($artist, form: "of") }.
say-jumbolino-begins-with-me = { "" }

## A roll

say-jumbolino-rolled = { NAME($who) } würfelt { NAME($a) } und { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } und { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-nothing = Diesmal gibt es kein Teil.
    .b = Da passt nichts.
    .c = Diesmal nicht!
    .d = Vielleicht beim nächsten Mal!
say-jumbolino-nothing-me = Ich würfle { NAME($a) } und { NAME($b) }: nichts für mich!
    .b = { NAME($a) } und { NAME($b) } für mich: Pech gehabt!
    .c = Ich habe { NAME($a) } und { NAME($b) }, und nichts passt.
    .d = Oh, { NAME($a) } und { NAME($b) }: kein Teil für mich.
say-jumbolino-double = Zwei Gleiche, ein Pasch! Noch ein Wurf!
    .b = Ein Pasch, gleich nochmal!
say-jumbolino-double-me = Zwei Gleiche, ich darf nochmal.

## A piece

say-jumbolino-took =
    { $how ->
        [sum] { NAME($high) } plus { NAME($low) } ist { NAME($number) }:
        [difference] { NAME($high) } weniger { NAME($low) } ist { NAME($number) }:
       *[face] Eine { NAME($number, form: "noun") }:
    } { NAME($piece, form: "nom") } für { NAME($artist, form: "acc") }!
    .b =
        { $how ->
            [sum] { NAME($high) } und { NAME($low) } macht { NAME($number) }, also
            [difference] { NAME($high) } weniger { NAME($low) } macht { NAME($number) }, also
           *[face] Mit der { NAME($number, form: "noun") }
        } bekommt { NAME($artist) } { NAME($piece, form: "acc") }!
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] Ich habe { NAME($high) } plus { NAME($low) }, das ist { NAME($number) }:
            [difference] Ich habe { NAME($high) } weniger { NAME($low) }, das ist { NAME($number) }:
           *[face] Ich würfle { NAME($a) } und { NAME($b) }:
        }
       *[other] Und
    } { NAME($piece, form: "nom") } für { NAME($artist, form: "acc") }.
    .b =
        { $nth ->
            [1] { $how ->
                [sum] Ich rechne { NAME($high) } und { NAME($low) }, macht { NAME($number) }:
                [difference] Ich rechne { NAME($high) } weniger { NAME($low) }, macht { NAME($number) }:
               *[face] Eine { NAME($number, form: "noun") } für mich:
            }
           *[other] Und
        } { NAME($piece, form: "nom") } { NAME($artist, form: "of") }.

## A whole artist

say-jumbolino-built = Hurra, { NAME($artist) } ist fertig und verbeugt sich!
    .b = Tada! Bühne frei für { NAME($artist, form: "acc") }!
    .c = { NAME($artist) } ist fertig! Alle klatschen!
say-jumbolino-last = Die letzte Figur springt auf die Bühne: Applaus für { NAME($artist, form: "acc") }!
say-jumbolino-jackpot = Toll, { NAME($artist) } ist auf einen Schlag fertig!
say-jumbolino-jackpot-me = Zwei Sechsen für mich: Ich bekomme { NAME($artist, form: "acc") }, auf einen Schlag!

## An artist changes hands

say-jumbolino-jackpot-from = Schwupps! { NAME($artist) } hüpft vom { NAME($others, form: "oblique") } zum { NAME($who, form: "oblique") }.
say-jumbolino-stole = Schwupps! { NAME($artist) } hüpft vom { NAME($others, form: "oblique") } zum { NAME($who, form: "oblique") } und fängt dort mit dem Kopf an.

## A seat with nothing left to roll for

say-jumbolino-passed = { NAME($who) } hat nichts mehr zu bauen und darf zuschauen.
say-jumbolino-passed-you = Du hast nichts mehr zu bauen. Mach es dir gemütlich und schau zu!
say-jumbolino-passed-me = Ich habe nichts mehr zu bauen und schaue zu.

## "Wer gewinnt?"

say-jumbolino-has = { NAME($who) } hat { NAME($artists, form: "acc") }.
say-jumbolino-has-you = Du hast { NAME($artists, form: "acc") }.
say-jumbolino-has-me = Ich habe { NAME($artists, form: "acc") }.
say-jumbolino-has-nothing = { NAME($who) } wartet noch auf eine Figur.
say-jumbolino-has-nothing-you = Du wartest noch auf eine Figur.
say-jumbolino-has-nothing-me = Ich warte noch auf eine Figur.
