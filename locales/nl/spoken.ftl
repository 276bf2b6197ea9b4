### Dutch: the spoken game.

## Asking

say-or = { $first }, of { $last }
say-options = { $options }?
retry-options = Je kunt zeggen: { $options }.
    .b = Zeg het maar: { $options }?
    .c = Wat kies je: { $options }?
retry-options-touch = Tik op een plaatje: { $options }?
    .b = Welk plaatje kies je: { $options }?
say-which = Welke bedoel je: { $options }?
    .b = Zeg het maar: { $options }?
say-ask-confirm = Dus { $options }?
retry-ask-confirm = Wordt het { $options }? Ja, of nee?
say-ask-one = { $options }? Ja, of nee?
retry-ask-one = Kies je { $options }? Zeg maar ja, of nee.
say-only-these = Meer hebben we niet.
    .b = Iets anders is er nu niet.
say-tip = Ik zou zeggen: { $options }.
    .b = Wat dacht je van { $options }?
say-call = Jij mag, { NAME($who, form: "call") }.
say-you-choose = { NAME($who, form: "call") }, kies maar!
say-unclear = Oeps, dat verstond ik niet.
    .b = Wil je dat nog eens zeggen?
    .c = Ik hoorde het niet goed.
say-taken = Die is al gekozen.
    .b = Die heeft een ander kind al.
    .c = We zoeken er een voor jou alleen.
say-chosen = Deze keer kies ik: { $options }.
    .b = Dan wordt het: { $options }.
    .c = Ik help je even: { $options }.

## The roll

say-ask-roll = Jij mag, { NAME($who, form: "call") }. Zeg maar: gooien!
    .b = { NAME($who, form: "call") }, gooien!
    .c = Jouw beurt, { NAME($who, form: "call") }!
    .d = Nu jij, { NAME($who, form: "call") }!
    .e = Jij mag, { NAME($who, form: "call") }!
    .f = Gooien, { NAME($who, form: "call") }!
    .g = Gooi maar, { NAME($who, form: "call") }!
    .h = Toe maar, { NAME($who, form: "call") }!
retry-ask-roll = Ben je zover? Zeg dan: gooien!
    .b = { NAME($who, form: "call") }, zeg maar: gooien!
    .c = Het toverwoord is: gooien!
say-ask-roll-touch = Jouw beurt, { NAME($who, form: "call") }. Tik op de dobbelsteen!
    .b = { NAME($who, form: "call") }, jouw beurt!
    .c = Nu jij, { NAME($who, form: "call") }!
retry-ask-roll-touch = Ben je zover? Tik dan op de dobbelsteen!
    .b = { NAME($who, form: "call") }, tik maar op de dobbelsteen!
# Not "Klaar?": a child who answers "ik ben klaar" would be asked about stopping.
say-ask-ready = Ben je zover?
    .b = Gooien maar!
    .c = Zullen we gooien?
    .d = Toe maar!
retry-ask-ready = Ben je zover? Zeg dan: gooien!
    .b = Zeg maar: gooien!
retry-ask-ready-touch = Ben je zover? Tik dan op de dobbelsteen!
say-roll-or-not = Zullen we gooien? Ja, of nee?
say-roll-or-not-touch = Ben je zover? Tik dan op de dobbelsteen!
say-ask-go-on = Zullen we verdergaan?
    .b = Gaan we door?
retry-ask-go-on = Zullen we verdergaan? Zeg maar ja!
say-rolled-for = Ik gooi wel voor je.
    .b = Deze keer gooi ik voor jou.
    .c = Ik help je even met gooien.

## Before a game

say-hello = Hallo!
say-hello-again = Hallo, daar ben je weer!
say-ask-game = Wat spelen we: { $options }?
say-ask-length = Spelen we { $options }?
say-ask-resume = We waren nog bezig met { NAME($game) }. Wat wil je: { $options }?
say-damaged = Ik kan ons vorige spel niet meer vinden. We beginnen gewoon opnieuw!
say-last-time = Hier waren we gebleven.

## Who is who

say-seat = Jij bent { NAME($who) }.
say-seats = Jullie zijn { NAME($all) }.

## The words that work at any time

say-rules = Luister naar mijn vraag, en zeg wat je kiest.
say-help = Je mag altijd vragen: wat heb ik nodig? Of zeg: wacht, of stop.
say-help-touch = Wil je stoppen of iets veranderen? Tik dan op de rode hand.
say-no-needs = Eerst gaan we kiezen!
say-no-score = Er staat nog niemand voor.
say-ahead = { NAME($who) } staat voor.
say-ahead-you = Jij staat voor!
say-ahead-me = Ik sta nu even voor.
say-level = Het staat gelijk!
say-ask-stop = Zullen we { $options }?
say-ask-back = Ik wacht. Zeg hallo als je er weer bent.
say-ask-back-touch = Ik wacht. Tik op het plaatje als je er weer bent.
say-back = Daar ben je weer!
    .b = Welkom terug!

## What matters most

say-intent-hurt = O, wat naar. Ga maar gauw naar een groot mens.
say-intent-scared = Iedereen is wel eens bang. Ga maar naar een groot mens voor een knuffel.
say-intent-grown-up = Natuurlijk. Ga maar gauw naar een groot mens.
say-ask-better = Ik wacht hier. Zeg hallo als je er weer bent.
say-ask-better-touch = Ik wacht hier. Tik op het plaatje als je er weer bent.
say-intent-tired = Uitrusten is een goed idee. Zeg het maar tegen een groot mens.

## Wishes about the game

say-louder = Ik zal harder praten.
say-quieter = Ik zal zachter praten.
say-slower = Ik zal langzamer praten.
say-faster = Ik zal sneller praten.
say-no-further = Meer lukt me niet.
say-ask-sound = Hoe moet ik praten?
retry-ask-sound = Tik op een plaatje, of zeg: harder, zachter, of langzamer.
say-in-a-moment = Ja, dat doen we zo.
say-this-game = Dat spelen we al!
say-not-now = Dat kan nu even niet.

## The end of a game

say-hurry = Nu mag ik heel vaak, dus ik doe het vlug.
say-won = { NAME($who) } wint! Hoera voor { NAME($who) }, en goed gespeeld allemaal!
say-won-you = Jij wint, { NAME($who, form: "call") }! Hoera!
    .b = { NAME($who, form: "call") }, jij hebt gewonnen!
say-won-me = { $glad } Deze keer win ik. Goed gespeeld, hoor!
    .b = Ik win! Wat was dat leuk met jou.
say-won-together = { NAME($others) } winnen samen! Hoera!
say-won-together-with-me = { NAME($others) } en ik winnen samen! Hoera!
say-ask-another = Wat wil je: { $options }?
    .b = Wat doen we: { $options }?

## Resting and leaving

say-doze = Ik doe even een dutje. Druk op een toets, dan word ik wakker.
say-doze-screen = Ik doe even een dutje. Tik op het scherm, dan word ik wakker.
say-awake = Ik ben wakker!
    .b = O, daar ben je!
say-nearly-time = Het is bijna tijd om te stoppen. We doen nog één rondje.
say-time-up = Voor vandaag zijn we klaar met spelen.
say-bedtime = Het is bedtijd. Slaap lekker!
say-time-up-for = { NAME($who, form: "call") }, voor vandaag zijn we klaar met spelen.
say-bedtime-for = { NAME($who, form: "call") }, het is bedtijd. Slaap lekker!
say-kept = Ik bewaar ons spel voor de volgende keer.
say-goodbye = Het was gezellig. Doei!
say-trouble = O jee, het lukt me niet meer. Wil je een groot mens halen?
say-moment = Momentje. We gaan zo verder.
say-restored = Oeps! Even kijken waar we waren.

## Printed for the grown-up

remembered = Onthouden van de vorige keer: { $flags } (`--forget` wist dit)
screen-address = Het plaatje staat op { $address }
