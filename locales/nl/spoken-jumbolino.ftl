### Dutch: Jumbolino by ear.

say-jumbolino-rules =
    We bouwen circusartiesten, van top tot teen. { $goal ->
        [0] Wie de meeste bouwt, wint!
       *[other] Wie er het eerst { NAME($goal) } klaar heeft, wint!
    }
say-jumbolino-goal =
    { $goal ->
        [0] Wie de meeste artiesten maakt, wint!
        [1] Wie het eerst één artiest af heeft, wint!
       *[other] Wie het eerst { NAME($goal) } artiesten af heeft, wint!
    }

## Questions

say-jumbolino-take-option = { NAME($piece, form: "a") } voor { NAME($artist) }
say-jumbolino-jackpot-option = alle stukjes van { NAME($artist) }
say-jumbolino-steal-option = het hoofd van { NAME($artist) }
say-jumbolino-ask-head = { $options }?
say-jumbolino-ask-piece = { $options }?
say-jumbolino-ask-jackpot = Wat een geluk! { $options }?
say-jumbolino-ask-steal = Je mag iets van een ander pakken! { $options }?

## A number question

say-jumbolino-ask-next = We tellen de stukjes van { NAME($artist) }: { COUNT(1, $before) }, en dan?
    .b = { NAME($artist) } krijgt er een stukje bij. { COUNT(1, $before) }, en dan?
retry-jumbolino-ask-next = Wat komt er na { NAME($before) }?

## What the child needs

say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) } heeft een één nodig, voor een nieuw hoofd.
       *[other] { NAME($who) } heeft een { NAME($number) } nodig, voor { NAME($artist) }.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] Je hebt een één nodig, voor een nieuw hoofd.
       *[other] { NAME($artist) } heeft een { NAME($number) } nodig, voor { NAME($artist, form: "their") } { NAME($piece) }.
    }

## The start

say-jumbolino-begins-with = { NAME($who) } heeft het hoofd van { NAME($artist) }.
say-jumbolino-begins-with-you = Jij hebt het hoofd van { NAME($artist) }.
say-jumbolino-begins-with-me = { "" }

## A roll

say-jumbolino-rolled = { NAME($who) } gooit { NAME($a) } en { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } en { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-rolled-known = { "" }
say-jumbolino-nothing = Deze keer geen stukje.
    .b = Er past niks.
    .c = Deze keer niet!
    .d = Misschien de volgende keer!
say-jumbolino-nothing-you =
    { $number ->
        [0] Je hebt een geluksdubbel nodig.
        [1] Voor een hoofd heb je een één nodig.
       *[other] Maar { NAME($artist) } heeft een { NAME($number) } nodig.
    }
    .b =
        { $number ->
            [0] Deze keer geen geluksdubbel.
            [1] Geen één voor een hoofd. Misschien straks!
           *[other] Nog geen { NAME($number) } voor { NAME($artist) }.
        }
    .c =
        { $number ->
            [0] Nu helpt alleen een geluksdubbel.
            [1] We wachten op een één.
           *[other] { NAME($artist) } wacht op een { NAME($number) }.
        }
say-jumbolino-nothing-me = Ik gooi { NAME($a) } en { NAME($b) }: geen stukje.
    .b = Pech voor mij!
    .c = Bij mij past er niks.
    .d = Geen stukje voor mij!
say-jumbolino-double = Dubbel, dus nog een keer!
    .b = Twee dezelfde, dus nog eens gooien!
say-jumbolino-double-me = Dubbel, dus ik mag nog een keer.

## A piece

say-jumbolino-took =
    { $how ->
        [sum] { NAME($high) } plus { NAME($low) } is { NAME($number) }:
        [difference] { NAME($high) } min { NAME($low) } is { NAME($number) }:
       *[face] Een { NAME($number) }:
    } { NAME($piece, form: "the") } van { NAME($artist) }!
    .b =
        { $how ->
            [sum] { NAME($high) } en { NAME($low) } is samen { NAME($number) }, dus
            [difference] { NAME($high) } eraf { NAME($low) } is { NAME($number) }, dus
           *[face] Met de { NAME($number) }
        } krijgt { NAME($artist) } { NAME($artist, form: "their") } { NAME($piece) }!
say-jumbolino-took-known = { NAME($artist) } krijgt { NAME($artist, form: "their") } { NAME($piece) }!
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] Ik heb { NAME($high) } plus { NAME($low) }, dat is { NAME($number) }:
            [difference] Ik heb { NAME($high) } min { NAME($low) }, dat is { NAME($number) }:
           *[face] Ik gooi { NAME($a) } en { NAME($b) }:
        }
       *[other] En
    } { NAME($piece, form: "the") } van { NAME($artist) }.
    .b = Ik krijg { NAME($piece, form: "the") } van { NAME($artist) }.
    .c = Voor mij { NAME($piece, form: "the") } van { NAME($artist) }.

## A whole artist is "klaar": to a child, someone who is "af" is out of the game.

say-jumbolino-built = Hoera, { NAME($artist) } is klaar!
    .b = Tadaa! { NAME($artist) } kan gaan optreden!
    .c = { NAME($artist) } is helemaal klaar!
say-jumbolino-last = De laatste artiest springt tevoorschijn: applaus voor { NAME($artist) }!
say-jumbolino-jackpot = Wauw, { NAME($artist) } is in één keer klaar!
say-jumbolino-jackpot-me = Twee zessen voor mij: ik krijg { NAME($artist) }, in één keer!

## An artist changes hands

say-jumbolino-jackpot-from = Hopla! { NAME($artist) } springt van { NAME($others) } naar { NAME($who) }.
say-jumbolino-jackpot-from-me = Hopla! Twee zessen: { NAME($artist) } springt van { NAME($others) } naar mij.
say-jumbolino-jackpot-from-with-me = Hopla! Jij krijgt { NAME($artist) } van mij!
say-jumbolino-stole-me = Hopla! Dubbel één: het hoofd van { NAME($artist) } gaat van { NAME($others) } naar mij.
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
