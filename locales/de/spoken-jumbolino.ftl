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
say-jumbolino-jackpot-option = { NAME($artist) }
say-jumbolino-steal-option = { NAME($artist) }
say-jumbolino-ask-head = Wer bekommt den Kopf: { $options }?
say-jumbolino-ask-head-jumbolino-take-option = { NAME($artist) }
say-jumbolino-ask-head-answer-more = jemand anderes
say-jumbolino-ask-piece = { $options }?
say-jumbolino-ask-jackpot = Du bekommst eine ganze Figur! Wer soll es sein: { $options }?
say-jumbolino-ask-jackpot-answer-more = jemand anderes
say-jumbolino-ask-steal-answer-more = jemand anderes
say-jumbolino-ask-steal = Du darfst eine Figur stibitzen! Wer soll es sein: { $options }?

## What the child needs

say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) } braucht eine Eins für eine neue Figur.
       *[other] { NAME($who) } braucht eine { NAME($number, form: "noun") } für { NAME($artist, form: "acc") }.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] Du brauchst eine Eins für eine neue Figur.
       *[other] { NAME($artist) } braucht eine { NAME($number, form: "noun") }.
    }

## The start

say-jumbolino-begins-with = { NAME($who) } baut zuerst { NAME($artist, form: "acc") }.
say-jumbolino-begins-with-you = Du baust zuerst { NAME($artist, form: "acc") }.
say-jumbolino-begins-with-me = { "" }

## A roll

say-jumbolino-rolled = { NAME($who) } würfelt { NAME($a) } und { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } und { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-rolled-known = { "" }
say-jumbolino-nothing = Diesmal gibt es kein Teil.
    .b = Da passt nichts.
    .c = Das passt leider nicht.
    .d = Vielleicht klappt es gleich!
say-jumbolino-nothing-you =
    { $number ->
        [0] Du brauchst zwei gleiche Glückszahlen.
        [1] Du brauchst eine Eins.
       *[other] { NAME($artist) } braucht eine { NAME($number, form: "noun") }.
    }
    .b =
        { $number ->
            [0] Das waren nicht die Glückszahlen.
            [1] Dir fehlt eine Eins.
           *[other] Dir fehlt eine { NAME($number, form: "noun") }.
        }
    .c =
        { $number ->
            [0] Jetzt helfen nur zwei gleiche Glückszahlen.
            [1] Wir warten auf eine Eins.
           *[other] { NAME($artist) } möchte eine { NAME($number, form: "noun") }.
        }
say-jumbolino-nothing-me =
    { $groan } { $number ->
        [0] Da passt nichts.
       *[other] Ich wollte eine { NAME($number, form: "noun") }.
    }
    .b = { $groan } Nichts passt.
    .c = { $groan } Ich kriege nichts.
say-jumbolino-double = Bei zwei Gleichen darf man nochmal!
say-jumbolino-double-you = Zwei Gleiche! Würfle nochmal!
say-jumbolino-double-me = Ich darf nochmal!

## A piece

say-jumbolino-took =
    { $how ->
        [sum] Das macht { NAME($number) }! { NAME($artist) }
        [difference] { NAME($high) } weniger { NAME($low) } ist { NAME($number) }! { NAME($artist) }
       *[face] { NAME($artist) }
    } bekommt { NAME($piece, form: "a-acc") }!
    .b =
        { $how ->
            [sum] Das gibt { NAME($number) }! { NAME($artist) } kriegt
            [difference] { NAME($high) } weniger { NAME($low) } macht { NAME($number) }! { NAME($artist) } bekommt
           *[face] { NAME($artist) } kriegt
        } { NAME($piece, form: "a-acc") }!
say-jumbolino-took-known = { NAME($artist) } bekommt { NAME($piece, form: "a-acc") }!
say-jumbolino-took-me =
    { $nth ->
        [1] { $glad } { NAME($artist, form: "my") } bekommt { NAME($piece, form: "a-acc") }.
       *[other] { NAME($artist, form: "my") } bekommt auch { NAME($piece, form: "a-acc") }.
    }
    .b = { NAME($artist, form: "my") } bekommt { NAME($piece, form: "a-acc") }.
    .c = { NAME($artist, form: "my") } kriegt { NAME($piece, form: "a-acc") }!

## A whole artist

say-jumbolino-built = Hurra, { NAME($artist) } ist fertig!
    .b = Tada! Bühne frei für { NAME($artist, form: "acc") }!
    .c = Geschafft, { NAME($artist) } ist fertig!
say-jumbolino-last = Die letzte Figur springt auf die Bühne: Applaus für { NAME($artist, form: "acc") }!
say-jumbolino-jackpot = Toll, { NAME($artist) } ist sofort fertig!
say-jumbolino-jackpot-me = Ich habe zwei Sechsen! Da ist { NAME($artist, form: "my") } sofort fertig.

## An artist changes hands

say-jumbolino-jackpot-from = Schwupps! { NAME($artist) } hüpft { NAME($others, form: "from") } { NAME($who, form: "to") }.
say-jumbolino-jackpot-from-me = Schwupps! Mit zwei Sechsen hüpft { NAME($artist) } { NAME($others, form: "from") } zu mir.
say-jumbolino-jackpot-from-with-me = Schwupps! { NAME($artist) } hüpft von mir zu dir!
say-jumbolino-stole-me = Schwupps! Mit zwei Einsen hüpft der Kopf { NAME($artist, form: "of") } { NAME($others, form: "from") } zu mir.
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
    } für { NAME($artist, form: "acc") }.
say-jumbolino-best-you =
    Du hast { $pieces ->
        [one] ein Teil
       *[other] { NAME($pieces) } Teile
    } für { NAME($artist, form: "acc") }.
say-jumbolino-best-me =
    Ich habe { $pieces ->
        [one] ein Teil
       *[other] { NAME($pieces) } Teile
    } für { NAME($artist, form: "acc") }.
say-jumbolino-has = { NAME($who) } hat { NAME($artists, form: "acc") }.
say-jumbolino-has-you = Du hast { NAME($artists, form: "acc") }.
say-jumbolino-has-me = Ich habe { NAME($artists, form: "acc") }.
say-jumbolino-has-nothing = { NAME($who) } wartet noch auf eine Figur.
say-jumbolino-has-nothing-you = Du wartest noch auf eine Figur.
say-jumbolino-has-nothing-me = Ich warte noch auf eine Figur.

## Im Familienspiel

say-jumbolino-building = { NAME($who) } baut gerade { NAME($artist, form: "acc") }.
    .b = { NAME($who) } sucht Teile für { NAME($artist, form: "acc") }.
    .c =
        { NAME($artist) } { NAME($who, form: "from") } { $pieces ->
            [1] hat erst einen Kopf.
            [2] hat noch keine Arme.
            [3] hat erst einen Arm.
            [4] hat noch keine Beine.
           *[other] steht auf einem Bein.
        }
say-jumbolino-building-you = Du baust gerade { NAME($artist, form: "acc") }.
    .b = { NAME($artist) } wartet schon auf dich.
    .c =
        Du baust { NAME($artist, form: "acc") }, und { $pieces ->
            [1] der Kopf ist schon da.
            [2] die Arme fehlen noch.
            [3] ein Arm ist schon dran.
            [4] die Beine fehlen noch.
           *[other] nur ein Bein fehlt noch.
        }
say-jumbolino-nothing-theirs =
    { $number ->
        [0] Diesmal bekommt { NAME($who) } kein Teil.
        [1] Aber { NAME($who) } braucht eine Eins.
       *[other] Aber { NAME($who) } braucht eine { NAME($number, form: "noun") } für { NAME($artist, form: "acc") }.
    }
    .b = Diesmal bekommt { NAME($who) } kein Teil.
    .c =
        { $number ->
            [0] Da muss { NAME($who) } noch warten.
            [1] { NAME($who) } wartet weiter auf eine neue Figur.
           *[other] Oh! { NAME($artist) } { NAME($who, form: "from") } muss noch warten.
        }
say-jumbolino-took-theirs =
    { $number ->
        [1] { NAME($who) } baut jetzt { NAME($artist, form: "acc") }!
       *[other] { NAME($artist) } { NAME($who, form: "from") } bekommt { NAME($piece, form: "a-acc") }!
    }
    .b =
        { $number ->
            [1] { NAME($who) } baut jetzt { NAME($artist, form: "acc") }!
           *[other] { NAME($who) } holt { NAME($piece, form: "a-acc") } für { NAME($artist, form: "acc") }!
        }
    .c =
        { $number ->
            [1] { NAME($who) } baut jetzt { NAME($artist, form: "acc") }!
           *[other] Da kriegt { NAME($artist) } { NAME($who, form: "from") } { NAME($piece, form: "a-acc") }!
        }
say-jumbolino-double-theirs = Zwei Gleiche! { NAME($who) } darf nochmal.
    .b = Bei zwei Gleichen darf { NAME($who) } nochmal!
say-jumbolino-built-theirs = Hurra, { NAME($who) } hat { NAME($artist, form: "acc") } fertig gebaut!
    .b = Tada! { NAME($artist) } { NAME($who, form: "from") } ist fertig!
say-jumbolino-last-theirs = Die letzte Figur springt auf die Bühne: Es ist { NAME($artist) } { NAME($who, form: "from") }!
say-jumbolino-jackpot-theirs = Toll, { NAME($who) } bekommt { NAME($artist, form: "acc") } auf einen Schlag!
say-jumbolino-jackpot-from-theirs-with-me = Schwupps! { NAME($artist) } hüpft von mir { NAME($who, form: "to") }!
say-jumbolino-stole-theirs-with-me = Schwupps! Der Kopf { NAME($artist, form: "of") } hüpft von mir { NAME($who, form: "to") }!
