### Dutch: Jumbolino by ear.

say-jumbolino-rules =
    We bouwen circusartiesten, van top tot teen. { $goal ->
        [0] Wie de meeste bouwt, wint!
       *[other] Wie er het eerst { NAME($goal) } klaar heeft, wint!
    }

## Questions

say-jumbolino-ask-head = Een nieuw hoofd! { $options }?
    .b = Wie komt er in jouw circus: { $options }?
    .c = Je krijgt een hoofd! { $options }?
say-jumbolino-ask-piece = Wie krijgt een stukje: { $options }?
    .b = Jij mag kiezen! { $options }?
    .c = Een stukje voor { $options }?
say-jumbolino-ask-jackpot = Wat een geluk! Wie wil je hebben: { $options }?
say-jumbolino-ask-steal = Je mag een artiest van een ander pakken! { $options }?

## The start

say-jumbolino-begins-with = { NAME($who) } heeft het hoofd van { NAME($artist) }.
say-jumbolino-begins-with-you = Jij hebt het hoofd van { NAME($artist) }.
say-jumbolino-begins-with-me = { "" }

## A roll

say-jumbolino-rolled = { NAME($who) } gooit { NAME($a) } en { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } en { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-nothing = Deze keer geen stukje.
    .b = Er past niks.
    .c = Deze keer niet!
    .d = Misschien de volgende keer!
say-jumbolino-nothing-me = Ik gooi { NAME($a) } en { NAME($b) }: niks voor mij!
    .b = { NAME($a) } en { NAME($b) } voor mij: pech!
    .c = Ik heb { NAME($a) } en { NAME($b) }, en er past niks.
    .d = O, { NAME($a) } en { NAME($b) }: geen stukje voor mij.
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
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] Ik heb { NAME($high) } plus { NAME($low) }, dat is { NAME($number) }:
            [difference] Ik heb { NAME($high) } min { NAME($low) }, dat is { NAME($number) }:
           *[face] Ik gooi { NAME($a) } en { NAME($b) }:
        }
       *[other] En
    } { NAME($piece, form: "the") } van { NAME($artist) }.
    .b =
        { $nth ->
            [1] { $how ->
                [sum] Ik reken { NAME($high) } erbij { NAME($low) }, dat is { NAME($number) }:
                [difference] Ik reken { NAME($high) } eraf { NAME($low) }, dat is { NAME($number) }:
               *[face] Een { NAME($number) } voor mij:
            }
           *[other] En
        } { NAME($piece, form: "the") } van { NAME($artist) }.

## A whole artist is "klaar": to a child, someone who is "af" is out of the game.

say-jumbolino-built = Hoera, { NAME($artist) } is klaar en maakt een buiging!
    .b = Tadaa! { NAME($artist) } kan gaan optreden!
    .c = { NAME($artist) } is helemaal klaar! Klap maar in je handen!
say-jumbolino-last = De laatste artiest springt tevoorschijn: applaus voor { NAME($artist) }!
say-jumbolino-jackpot = Wauw, { NAME($artist) } is in één keer klaar!
say-jumbolino-jackpot-me = Twee zessen voor mij: ik krijg { NAME($artist) }, in één keer!

## An artist changes hands

say-jumbolino-jackpot-from = Hopla! { NAME($artist) } springt van { NAME($others) } naar { NAME($who) }.
say-jumbolino-stole = Hopla! Het hoofd van { NAME($artist) } gaat van { NAME($others) } naar { NAME($who) }.

## A seat with nothing left to roll for

say-jumbolino-passed = { NAME($who) } heeft niks meer te bouwen en mag lekker kijken.
say-jumbolino-passed-you = Jij hebt niks meer te bouwen. Kijk maar lekker naar het circus!
say-jumbolino-passed-me = Ik heb niks meer te bouwen, dus ik ga kijken.

## "Wie wint er?"

say-jumbolino-has = { NAME($who) } heeft { NAME($artists) }.
say-jumbolino-has-you = Jij hebt { NAME($artists) }.
say-jumbolino-has-me = Ik heb { NAME($artists) }.
say-jumbolino-has-nothing = { NAME($who) } wacht nog op een artiest.
say-jumbolino-has-nothing-you = Jij wacht nog op een artiest.
say-jumbolino-has-nothing-me = Ik wacht nog op een artiest.
