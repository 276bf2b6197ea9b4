### Dutch: Jumbolino by ear.

say-jumbolino-rules =
    We bouwen circusartiesten, van top tot teen. { $goal ->
        [0] Wie de meeste bouwt, wint!
       *[other] Wie er het eerst { NAME($goal) } klaar heeft, wint!
    }
say-jumbolino-goal =
    { $goal ->
        [0] Wie de meeste artiesten bouwt, wint!
        [1] Bouw één artiest, dan win je!
       *[other] Bouw { NAME($goal) } artiesten, dan win je!
    }

## Questions

say-jumbolino-take-option = { NAME($piece, form: "a") } voor { NAME($artist) }
say-jumbolino-jackpot-option = alle stukjes van { NAME($artist) }
say-jumbolino-steal-option = het hoofd van { NAME($artist) }
say-jumbolino-ask-head = Wie bouw je: { $options }?
say-jumbolino-ask-head-jumbolino-take-option = { NAME($artist) }
say-jumbolino-ask-head-answer-more = iemand anders
say-jumbolino-ask-piece = { $options }?
say-jumbolino-ask-jackpot = Wat een geluk! Wil je { $options }?
say-jumbolino-ask-steal = Je mag iets van een ander pakken! Wil je { $options }?

## What the child needs

say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) } heeft een één nodig, voor een nieuwe artiest.
       *[other] { NAME($who) } heeft een { NAME($number) } nodig, voor { NAME($artist) }.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] Gooi één voor een nieuwe artiest.
       *[other] { NAME($artist) } zoekt een { NAME($number) }.
    }

## The start

say-jumbolino-begins-with = { NAME($who) } begint met { NAME($artist) }.
say-jumbolino-begins-with-you = Jij begint met { NAME($artist) }.
say-jumbolino-begins-with-me = { "" }

## A roll

say-jumbolino-rolled = { NAME($who) } gooit { NAME($a) } en { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } en { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-rolled-known = { "" }
say-jumbolino-nothing = Er komt geen stukje bij.
    .b = Er past niks.
    .c = Deze keer lukt het niet.
    .d = Misschien lukt het straks!
say-jumbolino-nothing-you =
    { $number ->
        [0] Je hebt een geluksdubbel nodig.
        [1] Een nieuwe artiest begint met één.
       *[other] { NAME($artist) } wacht op een { NAME($number) }.
    }
    .b =
        { $number ->
            [0] Dat is geen geluksdubbel.
            [1] Er zit geen één bij.
           *[other] We zoeken nog een { NAME($number) }.
        }
    .c =
        { $number ->
            [0] Nu helpt alleen een geluksdubbel.
            [1] We wachten op een één.
           *[other] { NAME($artist) } wil een { NAME($number) }.
        }
say-jumbolino-nothing-me =
    { $groan } { $number ->
        [0] Er past niks.
       *[other] Ik wilde een { NAME($number) }.
    }
    .b = { $groan } Net mis.
    .c = { $groan } Ik krijg niks.
say-jumbolino-double = Wie dubbel gooit, mag weer!
say-jumbolino-double-you = Dubbel, nog eens!
say-jumbolino-double-me = Ik mag weer!

## A piece

say-jumbolino-took =
    { $how ->
        [sum] Samen { NAME($number) }! { NAME($artist) }
        [difference] { NAME($high) } min { NAME($low) } is { NAME($number) }! { NAME($artist) }
       *[face] { NAME($artist) }
    } krijgt { NAME($piece, form: "a") }!
    .b =
        { $how ->
            [sum] Dat is { NAME($number) }! { NAME($artist) }
            [difference] { NAME($high) } min { NAME($low) } is { NAME($number) }! { NAME($artist) }
           *[face] { NAME($artist) }
        } krijgt { NAME($artist, form: "their") } { NAME($piece, form: "plain") }!
say-jumbolino-took-known = { NAME($artist) } krijgt { NAME($piece, form: "a") }!
    .b = { NAME($artist) } krijgt { NAME($artist, form: "their") } { NAME($piece, form: "plain") }!
say-jumbolino-took-me =
    { $nth ->
        [1] { $glad } { NAME($artist, form: "my") } krijgt { NAME($piece, form: "a") }.
       *[other] En { NAME($artist, form: "my") } ook.
    }
    .b = { NAME($artist, form: "my") } krijgt { NAME($piece, form: "a") }.
    .c = { NAME($artist, form: "my") } krijgt { NAME($piece, form: "a") }!

## A whole artist is "klaar": to a child, someone who is "af" is out of the game.

say-jumbolino-built = Hoera, { NAME($artist) } is klaar!
    .b = Tadaa! { NAME($artist) } kan gaan optreden!
    .c = { NAME($artist) } is helemaal klaar!
say-jumbolino-last = De laatste artiest springt tevoorschijn: applaus voor { NAME($artist) }!
say-jumbolino-jackpot = Wauw, { NAME($artist) } is in één keer klaar!
say-jumbolino-jackpot-me = Ik gooi twee zessen! Ik krijg { NAME($artist) } in één keer.

## An artist changes hands

say-jumbolino-jackpot-from = Hopla! { NAME($artist) } springt van { NAME($others) } naar { NAME($who) }.
say-jumbolino-jackpot-from-me = Hopla! Met twee zessen krijg ik { NAME($artist) } van { NAME($others) }.
say-jumbolino-jackpot-from-with-me = Hopla! Jij krijgt { NAME($artist) } van mij!
say-jumbolino-stole-me = Hopla! Ik gooi twee enen, dus het hoofd van { NAME($artist) } gaat van { NAME($others) } naar mij.
say-jumbolino-stole-with-me = Hopla! Het hoofd van { NAME($artist) } gaat van mij naar jou!
say-jumbolino-stole = Hopla! Het hoofd van { NAME($artist) } gaat van { NAME($others) } naar { NAME($who) }.

## A seat with nothing left to roll for

say-jumbolino-passed = { NAME($who) } heeft niks meer te bouwen en mag lekker kijken.
say-jumbolino-passed-you = Jij hebt niks meer te bouwen. Kijk maar lekker naar het circus!
say-jumbolino-passed-me = Ik heb niks meer te bouwen, dus ik ga kijken.

## "Wie wint er?"

say-jumbolino-done =
    { NAME($who) } heeft { $done ->
        [one] één artiest
       *[other] { NAME($done) } artiesten
    } klaar.
say-jumbolino-done-you =
    Jij hebt { $done ->
        [one] één artiest
       *[other] { NAME($done) } artiesten
    } klaar.
say-jumbolino-done-me =
    Ik heb { $done ->
        [one] één artiest
       *[other] { NAME($done) } artiesten
    } klaar.
say-jumbolino-best =
    { NAME($who) } heeft { $pieces ->
        [one] één stukje
       *[other] { NAME($pieces) } stukjes
    } van { NAME($artist) }.
say-jumbolino-best-you =
    Jij hebt { $pieces ->
        [one] één stukje
       *[other] { NAME($pieces) } stukjes
    } van { NAME($artist) }.
say-jumbolino-best-me =
    Ik heb { $pieces ->
        [one] één stukje
       *[other] { NAME($pieces) } stukjes
    } van { NAME($artist) }.
say-jumbolino-has = { NAME($who) } heeft { NAME($artists) }.
say-jumbolino-has-you = Jij hebt { NAME($artists) }.
say-jumbolino-has-me = Ik heb { NAME($artists) }.
say-jumbolino-has-nothing = { NAME($who) } wacht nog op een artiest.
say-jumbolino-has-nothing-you = Jij wacht nog op een artiest.
say-jumbolino-has-nothing-me = Ik wacht nog op een artiest.

## In het familiespel

say-jumbolino-building = { NAME($who) } bouwt { NAME($artist) }.
    .b = { NAME($who) } is bezig met { NAME($artist) }.
    .c =
        { NAME($artist) } van { NAME($who) } { $pieces ->
            [1] heeft alleen een hoofd.
            [2] heeft nog geen armen.
            [3] heeft pas één arm.
            [4] heeft nog geen benen.
           *[other] staat op één been.
        }
say-jumbolino-building-you = Jij bouwt { NAME($artist) }.
    .b = { NAME($artist) } wacht al op je.
    .c =
        Jij bouwt { NAME($artist) }, en die { $pieces ->
            [1] heeft alleen een hoofd.
            [2] heeft nog geen armen.
            [3] heeft pas één arm.
            [4] heeft nog geen benen.
           *[other] staat op één been.
        }
say-jumbolino-nothing-theirs =
    { $number ->
        [0] Deze keer krijgt { NAME($who) } geen stukje.
        [1] Maar { NAME($who) } heeft een één nodig.
       *[other] Maar { NAME($artist) } van { NAME($who) } wil een { NAME($number) }.
    }
    .b = Deze keer krijgt { NAME($who) } geen stukje.
    .c =
        { $number ->
            [0] { NAME($who) } moet nog even wachten.
            [1] { NAME($who) } wacht nog op een nieuwe artiest.
           *[other] O! { NAME($artist) } van { NAME($who) } moet nog even wachten.
        }
say-jumbolino-took-theirs =
    { $number ->
        [1] { NAME($who) } begint aan { NAME($artist) }!
       *[other] { NAME($artist) } van { NAME($who) } krijgt { NAME($piece, form: "a") }!
    }
    .b =
        { $number ->
            [1] { NAME($who) } begint aan { NAME($artist) }!
           *[other] Dat is { NAME($piece, form: "a") } voor { NAME($artist) } van { NAME($who) }!
        }
    .c =
        { $number ->
            [1] { NAME($who) } begint aan { NAME($artist) }!
           *[other] { NAME($who) } geeft { NAME($artist) } { NAME($piece, form: "a") }!
        }
say-jumbolino-double-theirs = Dubbel! { NAME($who) } mag nog eens.
    .b = Twee dezelfde, dus { NAME($who) } mag weer!
say-jumbolino-built-theirs = Hoera, { NAME($who) } heeft { NAME($artist) } af!
    .b = Tadaa! { NAME($artist) } van { NAME($who) } kan gaan optreden!
say-jumbolino-last-theirs = De laatste artiest springt tevoorschijn: het is { NAME($artist) } van { NAME($who) }!
say-jumbolino-jackpot-theirs = Wauw, { NAME($who) } krijgt { NAME($artist) } in één keer!
say-jumbolino-jackpot-from-theirs-with-me = Hopla! { NAME($who) } krijgt { NAME($artist) } van mij!
say-jumbolino-stole-theirs-with-me = Hopla! Het hoofd van { NAME($artist) } gaat van mij naar { NAME($who) }!
