### German: Jumbolino by ear.

say-jumbolino-rules =
    Wir würfeln und bauen Zirkusfiguren. { $goal ->
        [0] Wer die meisten baut, gewinnt!
        [one] Wer zuerst eine fertig hat, gewinnt!
       *[other] Wer zuerst { NAME($goal) } fertig hat, gewinnt!
    }
say-jumbolino-goal =
    { $goal ->
        [0] Wer die meisten Figuren baut, gewinnt!
        [1] Wer zuerst eine Figur fertig hat, gewinnt!
       *[other] Wer zuerst { NAME($goal) } Figuren fertig hat, gewinnt!
    }

## Questions

say-jumbolino-take-option = { NAME($piece, form: "a") } für { NAME($artist, form: "acc") }
say-jumbolino-jackpot-option = alle Teile { NAME($artist, form: "of") }
say-jumbolino-steal-option = der Kopf { NAME($artist, form: "of") }
say-jumbolino-ask-head = { $options }?
say-jumbolino-ask-piece = { $options }?
say-jumbolino-ask-jackpot = Volltreffer! { $options }?
say-jumbolino-ask-steal = Du darfst stibitzen! { $options }?

## A number question

say-jumbolino-ask-next = Wir zählen die Teile { NAME($artist, form: "of") }: { COUNT(1, $before) }, und dann?
    .b = { NAME($artist) } bekommt noch ein Teil. { COUNT(1, $before) }, und dann?
retry-jumbolino-ask-next = Was kommt nach der { NAME($before, form: "noun") }?

## What the child needs

say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) } braucht eine Eins für einen neuen Kopf.
       *[other] { NAME($who) } braucht eine { NAME($number, form: "noun") } für { NAME($artist, form: "acc") }.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] Du brauchst eine Eins für einen neuen Kopf.
       *[other] { NAME($artist) } braucht eine { NAME($number, form: "noun") } für { NAME($piece, form: "acc") }.
    }

## The start

say-jumbolino-begins-with = { NAME($who) } hat den Kopf { NAME($artist, form: "of") }.
say-jumbolino-begins-with-you = Du hast den Kopf { NAME($artist, form: "of") }.
say-jumbolino-begins-with-me = { "" }

## A roll

say-jumbolino-rolled = { NAME($who) } würfelt { NAME($a) } und { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } und { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-rolled-known = { "" }
say-jumbolino-nothing = Diesmal gibt es kein Teil.
    .b = Da passt nichts.
    .c = Diesmal nicht!
    .d = Vielleicht beim nächsten Mal!
say-jumbolino-nothing-you =
    { $number ->
        [0] Du brauchst einen Glückspasch.
        [1] Für einen Kopf brauchst du eine Eins.
       *[other] Aber { NAME($artist) } braucht eine { NAME($number, form: "noun") }.
    }
    .b =
        { $number ->
            [0] Diesmal kein Glückspasch.
            [1] Keine Eins für den Kopf. Vielleicht gleich!
           *[other] Noch keine { NAME($number, form: "noun") } für { NAME($artist, form: "acc") }.
        }
    .c =
        { $number ->
            [0] Jetzt hilft nur ein Glückspasch.
            [1] Wir warten auf eine Eins.
           *[other] { NAME($artist) } wartet auf eine { NAME($number, form: "noun") }.
        }
say-jumbolino-nothing-me = Ich habe { NAME($a) } und { NAME($b) }: kein Teil.
    .b = Pech für mich!
    .c = Bei mir passt nichts.
    .d = Kein Teil für mich!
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
say-jumbolino-took-known = { NAME($artist) } bekommt { NAME($piece, form: "acc") }!
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] Ich habe { NAME($high) } plus { NAME($low) }, macht { NAME($number) }:
            [difference] Ich habe { NAME($high) } weniger { NAME($low) }, macht { NAME($number) }:
           *[face] Ich würfle { NAME($a) } und { NAME($b) }:
        }
       *[other] Und
    } { NAME($piece, form: "a") } für { NAME($artist, form: "acc") }.
    .b = Ich bekomme { NAME($piece, form: "acc") } { NAME($artist, form: "of") }.
    .c = Für mich { NAME($piece, form: "a") } { NAME($artist, form: "of") }.

## A whole artist

say-jumbolino-built = Hurra, { NAME($artist) } ist fertig!
    .b = Tada! Bühne frei für { NAME($artist, form: "acc") }!
    .c = Geschafft, { NAME($artist) } ist fertig!
say-jumbolino-last = Die letzte Figur springt auf die Bühne: Applaus für { NAME($artist, form: "acc") }!
say-jumbolino-jackpot = Toll, { NAME($artist) } ist auf einen Schlag fertig!
say-jumbolino-jackpot-me = Zwei Sechsen für mich: Ich bekomme { NAME($artist, form: "acc") }, auf einen Schlag!

## An artist changes hands

say-jumbolino-jackpot-from = Schwupps! { NAME($artist) } hüpft { NAME($others, form: "from") } { NAME($who, form: "to") }.
say-jumbolino-jackpot-from-me = Schwupps! Zwei Sechsen: { NAME($artist) } hüpft { NAME($others, form: "from") } zu mir.
say-jumbolino-jackpot-from-with-me = Schwupps! { NAME($artist) } hüpft von mir zu dir!
say-jumbolino-stole-me = Schwupps! Zwei Einsen: Der Kopf { NAME($artist, form: "of") } hüpft { NAME($others, form: "from") } zu mir.
say-jumbolino-stole-with-me = Schwupps! Der Kopf { NAME($artist, form: "of") } hüpft von mir zu dir!
say-jumbolino-stole = Schwupps! Der Kopf { NAME($artist, form: "of") } hüpft { NAME($others, form: "from") } { NAME($who, form: "to") }.

## A seat with nothing left to roll for

say-jumbolino-passed = { NAME($who) } hat nichts mehr zu bauen und darf zuschauen.
say-jumbolino-passed-you = Du hast nichts mehr zu bauen. Mach es dir gemütlich und schau zu!
say-jumbolino-passed-me = Ich habe nichts mehr zu bauen und schaue zu.

## "Wer gewinnt?"

say-jumbolino-done =
    { NAME($who) } hat { $done ->
        [one] eine Figur
       *[other] { NAME($done) } Figuren
    } fertig.
say-jumbolino-done-you =
    Du hast { $done ->
        [one] eine Figur
       *[other] { NAME($done) } Figuren
    } fertig.
say-jumbolino-done-me =
    Ich habe { $done ->
        [one] eine Figur
       *[other] { NAME($done) } Figuren
    } fertig.
say-jumbolino-best =
    { NAME($who) } hat { $pieces ->
        [one] ein Teil
       *[other] { NAME($pieces) } Teile
    } { NAME($artist, form: "of") }.
say-jumbolino-best-you =
    Du hast { $pieces ->
        [one] ein Teil
       *[other] { NAME($pieces) } Teile
    } { NAME($artist, form: "of") }.
say-jumbolino-best-me =
    Ich habe { $pieces ->
        [one] ein Teil
       *[other] { NAME($pieces) } Teile
    } { NAME($artist, form: "of") }.
say-jumbolino-has = { NAME($who) } hat { NAME($artists, form: "acc") }.
say-jumbolino-has-you = Du hast { NAME($artists, form: "acc") }.
say-jumbolino-has-me = Ich habe { NAME($artists, form: "acc") }.
say-jumbolino-has-nothing = { NAME($who) } wartet noch auf eine Figur.
say-jumbolino-has-nothing-you = Du wartest noch auf eine Figur.
say-jumbolino-has-nothing-me = Ich warte noch auf eine Figur.
