### Dutch: the hobby game and practice by ear.

say-hobby-rules = Vind { NAME($pieces) } dingen voor je hobby, dan win je!
say-practice-rules = Voor elk goed antwoord krijg je een stukje van je plaat.

## Questions

say-hobby-ask-hobbies = Welke hobby kies je: { $options }?
say-hobby-ask-quiz = Je vindt { NAME($motif, form: "a") }. Hoort dat bij { $options }?
    .b = Kijk, { NAME($motif, form: "a") }! Is dat voor { $options }?
    .c = Hé, { NAME($motif, form: "a") }! Past dat bij { $options }?
retry-hobby-ask-quiz = { $motif-hint } Dus: { $options }?
say-hobby-ask-pick = Kies maar: { $options }?
    .b = Wat wil je: { $options }?
say-cup = een kijkje onder een beker
say-hobby-ask-cup = Waar zit jouw stukje onder: { $options }?
say-practice-ask-hobby = Welke plaat maken we: { $options }?
say-practice-ask-pair = Wat hoort bij { NAME($hobby) }: { $options }?
    .b = Wat heb je nodig voor { NAME($hobby) }: { $options }?
    .c = Wat past bij { NAME($hobby) }: { $options }?
retry-practice-ask-pair = { $hobby-hint } { $options }?

## What the child needs

say-hobby-needs =
    { NAME($who) } heeft nog { $count ->
        [one] één stukje
       *[other] { NAME($count) } stukjes
    } nodig voor { NAME($hobby) }.
say-hobby-needs-you =
    Je zoekt nog { $count ->
        [one] één stukje
       *[other] { NAME($count) } stukjes
    } voor { NAME($hobby) }.
say-hobby-hope = Met een { NAME($pips) } komt { NAME($who) } bij { NAME($motif) }.
say-hobby-hope-you = Met een { NAME($pips) } kom je bij { NAME($motif) }!

## The start

say-hobby-plays = { NAME($who) } gaat { NAME($hobbies, form: "doing") }.
say-hobby-plays-you = Jij gaat { NAME($hobbies, form: "doing") }.
say-hobby-plays-me = Ik ga { NAME($hobbies, form: "doing") }.

## The roll

say-hobby-rolled = { NAME($who) } gooit { NAME($pips) }.
say-hobby-rolled-you =
    { $pips ->
        [one] { NAME($pips) } sprongetje!
       *[other] { COUNT(1, $pips) } sprongetjes!
    }
say-hobby-rolled-known = { "" }
say-hobby-rolled-me = { "" }
say-hobby-rolled-cup = { NAME($who) } gooit de geluksbeker!
say-hobby-rolled-cup-you = De geluksbeker!
say-hobby-rolled-cup-me = { "" }

## The walk

say-hobby-blocked = Er is geen plek, dus { NAME($who) } blijft staan.
say-hobby-blocked-you = Er is geen plek, dus je blijft staan.
say-hobby-blocked-me = { $groan } Ik kan niet verder.
say-hobby-stopped-short = Oeps, daar staat { NAME($others) } al.
say-hobby-stopped-short-with-me = Oeps, daar sta ik al.
say-hobby-stopped-short-me = { "" }
say-hobby-gap = Hier ligt niks!
say-hobby-gap-me = { $groan } Ik vind niks.
say-hobby-lucky-gap = Hier stond een beker. Dat brengt geluk!
say-hobby-lucky-gap-me = { "" }
say-hobby-landed = { "" }

## A motif, with no quiz

say-hobby-count =
    { $count ->
        [one] Dat is je eerste stukje.
       *[other] Je hebt { NAME($count) } stukjes.
    }
say-hobby-count-me =
    { $count ->
        [one] Dat is mijn eerste stukje.
       *[other] Ik heb er { NAME($count) }.
    }
say-hobby-took = De { NAME($hobby, form: "picture") } krijgt { NAME($motif) } erbij!
    .b = Kijk, { NAME($who) } krijgt { NAME($motif) }!
say-hobby-took-you = Je krijgt { NAME($motif) }! { say-hobby-count }
say-hobby-took-me = { $glad } Ik krijg { NAME($motif) }. { say-hobby-count-me }
say-hobby-not-yours = Kijk, { NAME($motif, form: "a") }! Dat hoort bij { NAME($hobby) }.
say-hobby-not-yours-new = { say-hobby-quiz-right-new }
say-hobby-not-yours-me = { $groan } Ik kan { NAME($motif) } niet gebruiken.
    .b = { $groan } Ik vind alleen { NAME($motif, form: "a") }.

## The quiz

say-hobby-quiz-won = Met { NAME($motif) } komt er een stukje bij!
say-hobby-quiz-won-you = Ja! Je krijgt een ster. { say-hobby-count }
    .b = Klopt! { say-hobby-count }
say-hobby-quiz-won-helped = Dat mag je houden! { say-hobby-count }
say-hobby-quiz-won-me = { $glad } Ik vind { NAME($motif) }. { say-hobby-count-me }
    .b = { $glad } Ik krijg { NAME($motif) }!
say-hobby-quiz-right = We laten { NAME($motif) } liggen voor de { NAME($hobby, form: "picture") }.
say-hobby-quiz-right-you = Ja! Je krijgt een ster.
    .b = Klopt! Hier is je ster.
    .c = Knap! Je krijgt een ster.
say-hobby-quiz-right-helped = Dat bewaren we voor de { NAME($hobby, form: "picture") }.
say-hobby-quiz-right-unasked = Je vindt { NAME($motif, form: "a") } voor { NAME($hobby) }.
    .b = Kijk, { NAME($motif, form: "a") } voor { NAME($hobby) }!
say-hobby-quiz-right-new = Je ziet { NAME($motif, form: "a") }! { $motif-hint }
    .b = Dit is nieuw! { $motif-hint }
say-hobby-quiz-right-me = { $groan } Ik hoef { NAME($motif) } niet.
    .b = Ik vind alleen { NAME($motif, form: "a") }.
    .c = { $groan } Dit zoek ik niet.
say-hobby-quiz-wrong = Goed geprobeerd! { $motif-hint } Dat hoort bij { NAME($hobby) }.
    .b = Bijna! { $motif-hint } Dus het hoort bij { NAME($hobby) }.
say-hobby-quiz-wrong-me = Ik vind { NAME($motif) }, en raak helemaal in de war!

## A Cup is turned over

say-hobby-cup-won = Onder { NAME($cup) } zit een stukje van de { NAME($hobby, form: "picture") }. Dat past!
say-hobby-cup-won-you = Onder { NAME($cup) } ligt jouw stukje! { say-hobby-count }
say-hobby-cup-won-me = { $glad } Onder { NAME($cup) } ligt mijn stukje!
say-hobby-cup-missed = Kijk, { NAME($cup) } hoort bij { NAME($hobby) }.
    .b = { NAME($cup) } hoort bij { NAME($hobby) }. Onthoud dat!
say-hobby-cup-missed-me = { $groan } { NAME($cup) } hoort bij { NAME($hobby) }.

## The picture

say-hobby-one-to-go = Nog maar één stukje!
say-hobby-one-to-go-me = Ik mis nog één stukje!
say-hobby-finished = Hoera, de { NAME($hobby, form: "picture") } is af!
say-hobby-has =
    { NAME($who) } heeft { $count ->
        [0] nog geen stukjes
        [one] één stukje
       *[other] { NAME($count) } stukjes
    } van de { NAME($hobby, form: "picture") }.
say-hobby-has-you =
    Jij hebt { $count ->
        [0] nog geen stukjes
        [one] één stukje
       *[other] { NAME($count) } stukjes
    } van de { NAME($hobby, form: "picture") }.
say-hobby-has-me =
    Ik heb { $count ->
        [0] nog geen stukjes
        [one] één stukje
       *[other] { NAME($count) } stukjes
    } van de { NAME($hobby, form: "picture") }.
say-hobby-template = Zoek voor { NAME($hobby) } dingen zoals { NAME($some) }.

## Practice

say-practice-begun = { "" }
say-practice-found = Ja! Je krijgt een ster! Dat is stukje nummer { NAME($count) }.
    .b = Goed zo! Hier is je ster, en stukje nummer { NAME($count) }!
    .c = Klopt! { $motif-hint } Dat is stukje nummer { NAME($count) }.
say-practice-found-helped = { $motif-hint } Dat is stukje nummer { NAME($count) }.
say-practice-missed = Goed geprobeerd! We zoeken { NAME($motif) }. { $motif-hint }
    .b = Bijna! We hebben { NAME($motif) } nodig. { $motif-hint }
say-practice-finished = En het laatste stukje krijg je van mij cadeau. Hoera, je { NAME($hobby, form: "picture") } is af!

## In het familiespel

say-hobby-building = { NAME($who) } zoekt spullen voor { NAME($hobby) }.
    .b = { NAME($who) } maakt de { NAME($hobby, form: "picture") }.
    .c = { say-hobby-has }
say-hobby-building-you = Jij zoekt spullen voor { NAME($hobby) }.
    .b = Je { NAME($hobby, form: "picture") } wacht al op je.
    .c = { say-hobby-has-you }
say-hobby-stopped-short-theirs = { "" }
say-hobby-gap-theirs = Daar vindt { NAME($who) } niks.
say-hobby-lucky-gap-theirs = Een geluksplek! { NAME($who) } mag iets uitkiezen.
say-hobby-took-theirs = { NAME($who) } krijgt { NAME($motif) } voor de { NAME($hobby, form: "picture") }!
    .b = { NAME($who) } vindt { NAME($motif) }. Dat past!
    .c = { NAME($who) } mag { NAME($motif) } houden!
say-hobby-not-yours-theirs = { NAME($who) } vindt { NAME($motif, form: "a") }, maar dat hoort bij { NAME($hobby) }.
    .b = Hop, hop! { NAME($who) } laat { NAME($motif) } liggen.
    .c = { NAME($who) } heeft { NAME($motif) } niet nodig.
say-hobby-quiz-won-theirs = { say-hobby-took-theirs }
    .b = { say-hobby-took-theirs.b }
    .c = { say-hobby-took-theirs.c }
say-hobby-quiz-right-theirs = { say-hobby-not-yours-theirs }
    .b = { say-hobby-not-yours-theirs.b }
    .c = { say-hobby-not-yours-theirs.c }
say-hobby-quiz-wrong-theirs = { NAME($who) } vindt { NAME($motif, form: "a") }, maar krijgt deze keer geen stukje.
say-hobby-quiz-won-unasked = { say-hobby-took-you }
say-hobby-quiz-wrong-unasked = Je vindt { NAME($motif, form: "a") }, maar er komt geen stukje bij.
say-hobby-cup-won-theirs = { NAME($who) } kijkt onder { NAME($cup) }, en krijgt een stukje!
say-hobby-cup-missed-theirs = { NAME($who) } kijkt onder { NAME($cup) }. Die hoort bij { NAME($hobby) }.
say-hobby-one-to-go-theirs = { NAME($who) } hoeft er nog maar één!
say-hobby-finished-theirs = Hoera, { NAME($who) } heeft de { NAME($hobby, form: "picture") } af!
say-practice-found-unasked = Je krijgt { NAME($motif) }! Dat is stukje nummer { NAME($count) }.
say-practice-missed-unasked = We zoeken { NAME($motif) } nog.

## Hints

hint-football = Denk aan een bal en een doel.
    .b = Wat zie je bij een wedstrijd op het gras?
    .c = Wat zie je op een sportveld?
hint-riding = Denk aan paarden.
    .b = Wat zie je op de boerderij?
    .c = Denk aan hop, hop, hop, in galop.
hint-swimming = Denk aan spetteren en spatten.
    .b = Wat wordt er nat?
    .c = Denk aan een plons in het water.
hint-drawing = Denk aan een mooie kleurplaat.
    .b = Wat ligt er op de knutseltafel?
    .c = Denk aan strepen en krabbels.

hint-ball = Een bal schop je over het gras.
hint-goal = In het doel schiet je de bal.
hint-whistle = De scheidsrechter blaast op het fluitje.
hint-shirt = Bij een wedstrijd draag je een shirt.
hint-boots = Met stevige schoenen schop je de bal.
hint-flag = De vlag staat op de hoek van het veld.
hint-gloves = De keeper vangt de bal met handschoenen aan.
hint-team = Een team speelt samen met de bal.

hint-pony = Op een pony draaf je lekker rond.
hint-saddle = Een zadel ligt op de rug van een paard.
hint-carrot = Pony's knabbelen graag aan een wortel.
hint-horseshoe = Een hoefijzer is de schoen van een paard.
hint-hay = Pony's eten hooi.
hint-barn = In de schuur slaapt de pony.
hint-helmet = Op een pony draag je een helm.
hint-fence = De pony springt over het hekje.

hint-pool = In het zwembad kun je lekker spetteren.
hint-towel = Met een handdoek droog je je af na een plons.
hint-goggles = Met een duikbril kun je onder water kijken.
hint-swimsuit = Een badpak draag je in het water.
hint-flippers = Met flippers ben je zo snel als een vis.
hint-duck = Een badeendje drijft op het water.
hint-armbands = Met zwemvleugels blijf je drijven.
hint-slide = Van de glijbaan roetsj je zo het water in.

hint-crayon = Met wasco kleur je een kleurplaat.
hint-pencil = Een potlood maakt lijntjes op papier.
hint-brush = Met een kwast maak je een schilderij.
hint-paper = Op papier kun je lekker kleuren.
hint-paints = Met verf krijgt je schilderij mooie kleuren.
hint-chalk = Met een krijtje kleur je de stoep.
hint-eraser = Een gum haalt potloodstreepjes weg.
hint-marker = Een viltstift maakt dikke, vrolijke strepen.
