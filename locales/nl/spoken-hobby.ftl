### Dutch: the hobby game and practice by ear.

say-hobby-rules = Vind { NAME($pieces) } dingen voor je hobby, dan win je!
say-practice-rules = Voor elk goed antwoord krijg je een puzzelstukje.

## Questions

say-hobby-ask-hobbies = Kies een hobby: { $options }?
say-hobby-ask-quiz = Je vindt { NAME($motif, form: "a") }. Hoort dat bij { $options }?
    .b = Kijk, { NAME($motif, form: "a") }! Is dat voor { $options }?
    .c = Hé, { NAME($motif, form: "a") }! Past dat bij { $options }?
retry-hobby-ask-quiz = { $motif-hint } Dus: { $options }?
say-hobby-ask-pick = Kies een stukje voor je puzzel: { $options }?
    .b = Je mag een stukje uitkiezen: { $options }?
say-cup = gluren onder een beker
say-hobby-ask-cup = Waar zit jouw stukje onder: { $options }?
say-practice-ask-hobby = Welke puzzel maken we: { $options }?
say-practice-ask-pair = Wat hoort bij { NAME($hobby) }: { $options }?
    .b = Wat heb je nodig voor { NAME($hobby) }: { $options }?
    .c = Wat past bij { NAME($hobby) }: { $options }?
retry-practice-ask-pair = { $hobby-hint } { $options }?

## Number questions

say-hobby-ask-next = Spring maar mee: { COUNT(1, $before) }, en dan?
    .b = Tel je sprongetjes: { COUNT(1, $before) }, en dan?
retry-hobby-ask-next = Wat komt er na { NAME($before) }?
say-hobby-ask-sum = Je springt { NAME($a) } keer, en nog { NAME($b) } keer. Hoeveel is { NAME($a) } en { NAME($b) } samen?
retry-hobby-ask-sum = { NAME($a) }, en nog { NAME($b) } erbij. Hoeveel is dat?
say-hobby-ask-difference = { NAME($a) } sprongetjes, en je hebt er al { NAME($b) } gedaan. Hoeveel is { NAME($a) } min { NAME($b) }?
retry-hobby-ask-difference = Steek { NAME($a) } vingers op, en verstop er { NAME($b) }. Hoeveel zie je er nog?

## What the child needs

say-hobby-needs =
    { NAME($who) } heeft nog { $count ->
        [one] één stukje
       *[other] { NAME($count) } stukjes
    } nodig voor { NAME($hobby) }.
say-hobby-needs-you =
    Je hebt nog { $count ->
        [one] één stukje
       *[other] { NAME($count) } stukjes
    } nodig voor { NAME($hobby) }.
say-hobby-hope = Met een { NAME($pips) } komt { NAME($who) } bij { NAME($motif) }.
say-hobby-hope-you = Met een { NAME($pips) } kom je bij { NAME($motif) }!

## The start

say-hobby-plays = { NAME($who) } heeft { NAME($hobbies) }.
say-hobby-plays-you = Jij hebt { NAME($hobbies) }.
say-hobby-plays-me = Ik heb { NAME($hobbies) }.

## The roll

say-hobby-rolled = { NAME($who) } gooit { NAME($pips) }.
say-hobby-rolled-you =
    { $pips ->
        [one] Één sprongetje!
       *[other] { NAME($pips) } sprongetjes! { COUNT(1, $pips) }.
    }
say-hobby-rolled-known = { "" }
say-hobby-rolled-me = { "" }
say-hobby-rolled-cup = { NAME($who) } gooit de geluksbeker!
say-hobby-rolled-cup-you = De geluksbeker!
say-hobby-rolled-cup-me = { "" }

## The walk

say-hobby-blocked = Er is geen plek, dus { NAME($who) } blijft staan.
say-hobby-blocked-you = Er is geen plek, dus je blijft staan.
say-hobby-blocked-me = Er is geen plek voor mij, dus ik blijf staan.
say-hobby-stopped-short = Oeps, daar staat { NAME($others) } al.
say-hobby-stopped-short-with-me = Oeps, daar sta ik al.
say-hobby-stopped-short-me = { "" }
say-hobby-gap = Hier ligt niks!
say-hobby-gap-me = Ik gooi { NAME($pips) } en vind niks.
say-hobby-lucky-gap = Hier stond een beker. Dat brengt geluk!
say-hobby-lucky-gap-me = { "" }
say-hobby-landed = { "" }

## A motif, with no quiz

say-hobby-count =
    { $count ->
        [one] Je eerste stukje.
       *[other] Nu heb je { NAME($count) } stukjes.
    }
say-hobby-count-me =
    { $count ->
        [one] mijn eerste stukje!
       *[other] al { NAME($count) } stukjes voor mij!
    }
say-hobby-took = { NAME($motif) }: een stukje voor de { NAME($hobby, form: "picture") }!
    .b = Een nieuw stukje: { NAME($motif) }!
say-hobby-took-you = { NAME($motif) }! { say-hobby-count }
say-hobby-took-me = Ik krijg { NAME($motif) }: { say-hobby-count-me }
say-hobby-not-yours = { NAME($motif, form: "a") }: dat hoort bij { NAME($hobby) }.
say-hobby-not-yours-me = Ik gooi { NAME($pips) } en vind { NAME($motif, form: "a") }: niet van mij.
    .b = Met mijn { NAME($pips) } kom ik bij { NAME($motif) }: geen stukje voor mij.

## The quiz

say-hobby-quiz-won = { NAME($motif) }: een stukje erbij!
say-hobby-quiz-won-you = Ja! Een ster, en een stukje voor je puzzel! { say-hobby-count }
    .b = Klopt! Je krijgt een ster, en { NAME($motif) }! { say-hobby-count }
say-hobby-quiz-won-helped = Je krijgt { NAME($motif) } voor je puzzel! { say-hobby-count }
say-hobby-quiz-won-me = Ik gooi { NAME($pips) } en vind { NAME($motif, form: "a") }: { say-hobby-count-me }
    .b = Ik spring naar { NAME($motif) }: { say-hobby-count-me }
say-hobby-quiz-right = { NAME($motif, form: "a") }: dat hoort bij { NAME($hobby) } en blijft liggen.
say-hobby-quiz-right-you = Ja, een ster voor jou! Het is niet jouw hobby, dus we laten het liggen.
    .b = Klopt, een ster! Dat laten we liggen voor de { NAME($hobby, form: "picture") }.
    .c = Goed zo, een ster! Dit blijft liggen voor { NAME($hobby) }.
say-hobby-quiz-right-helped = Je vindt { NAME($motif, form: "a") }. Dat hoort niet bij jouw hobby.
    .b = Kijk, { NAME($motif, form: "a") }! Dat hoort bij { NAME($hobby) }.
    .c = Je vindt { NAME($motif, form: "a") }, maar dat spaar jij niet.
say-hobby-quiz-right-me = Ik gooi { NAME($pips) } en vind { NAME($motif, form: "a") }: niet van mij.
    .b = Met mijn { NAME($pips) } kom ik bij { NAME($motif) }: geen stukje voor mij.
    .c = Ik spring naar { NAME($motif) }, maar zoiets hoort bij { NAME($hobby) }.
say-hobby-quiz-wrong = Goed geprobeerd! { $motif-hint } Dat hoort bij { NAME($hobby) }.
    .b = Bijna! { $motif-hint } Dus het hoort bij { NAME($hobby) }.
say-hobby-quiz-wrong-me = Ik vind { NAME($motif) }, en raak helemaal in de war!

## A Cup is turned over

say-hobby-cup-won = Onder { NAME($cup) } zit een stukje van de { NAME($hobby, form: "picture") }. Dat past!
say-hobby-cup-won-you = Onder { NAME($cup) } zit een stukje van de { NAME($hobby, form: "picture") }! { say-hobby-count }
say-hobby-cup-won-me = Ik gluur onder { NAME($cup) }: { say-hobby-count-me }
say-hobby-cup-missed = Onder { NAME($cup) } zit een stukje van de { NAME($hobby, form: "picture") }. Dat blijft liggen.
    .b = Onder { NAME($cup) } ligt een stukje van de { NAME($hobby, form: "picture") }. Goed onthouden!
say-hobby-cup-missed-me = Ik gluur onder { NAME($cup) }: { NAME($hobby) }, niet van mij.
    .b = Onder { NAME($cup) } vind ik een stukje van de { NAME($hobby, form: "picture") }, daar heb ik niks aan.

## The picture

say-hobby-one-to-go = Nog maar één stukje!
say-hobby-one-to-go-me = Ik hoef er nog maar één!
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
say-practice-found = Ja! Een ster voor jou! Dat is stukje nummer { NAME($count) }.
    .b = Goed zo! Een ster, en stukje nummer { NAME($count) }!
    .c = Klopt! { $motif-hint } Dat is stukje nummer { NAME($count) }.
say-practice-found-helped = { $motif-hint } Dat is stukje nummer { NAME($count) }.
say-practice-missed = Goed geprobeerd! We zoeken { NAME($motif) }. { $motif-hint }
    .b = Bijna! We hebben { NAME($motif) } nodig. { $motif-hint }
say-practice-finished = En het laatste stukje krijg je van mij cadeau. Hoera, je { NAME($hobby, form: "picture") } is af!

## Hints

hint-football = Denk aan schoppen en scoren.
    .b = Wat zie je bij een wedstrijd op het gras?
    .c = Wat zie je in een stadion?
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
hint-shirt = Dat shirt dragen de spelers bij de wedstrijd.
hint-boots = Met die schoenen schop je tegen de bal.
hint-flag = De vlag staat op de hoek van het veld.
hint-gloves = De keeper vangt de bal met handschoenen aan.
hint-team = Een team maakt samen doelpunten.

hint-pony = Op een pony draaf je lekker rond.
hint-saddle = Een zadel ligt op de rug van een paard.
hint-carrot = Pony's knabbelen graag aan een wortel.
hint-horseshoe = Een hoefijzer is de schoen van een paard.
hint-hay = Pony's eten hooi.
hint-barn = In de schuur slaapt de pony.
hint-helmet = Die helm draag je op een pony.
hint-fence = De pony springt over de hindernis.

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
hint-paper = Op papier maak je iets moois met je stiften.
hint-paints = Met verf krijgt je schilderij mooie kleuren.
hint-chalk = Met een krijtje maak je plaatjes op het bord.
hint-eraser = Een gum haalt potloodstreepjes weg.
hint-marker = Een viltstift maakt dikke, vrolijke strepen.
