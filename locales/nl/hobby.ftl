### Dutch: the hobby game and practice, their things, and the games in writing.

hobby = hobby's
    .title = Het hobbyspel
    .button = 🧩 Hobbyspel
    .hear = hobby's, hobby
    .rules =
        Iedereen heeft een hobby en verzamelt de stukjes van de plaat die erbij hoort. De kaartjes liggen in een kring: acht dingen per hobby, en vier bekers met onder elke beker het laatste stukje van één hobby.
        Gooi en loop zoveel kaartjes verder. Staat daar al iemand, dan stop je er vlak voor. Iets van jouw hobby mag je houden. Een beker wordt omgedraaid zodat iedereen het ziet, en is voor jou als jouw hobby eronder zit. Onthoud waar de jouwe staat!
        Gooi je de beker, dan mag je een van je spullen uitkiezen of onder een beker kijken. Wie het eerst een plaat af heeft, wint.
practice = raden
    .title = Oefenen
    .button = 🐣 Oefenen
    .hear = raden, raadspel, raadspelletje, oefenen
    .rules =
        Voor de kleinsten: kies een hobby en maak de plaat. Je kiest steeds uit twee dingen, en wat bij de hobby hoort, levert een stukje op. Het laatste stukje krijg je cadeau, en niemand verliest.

## The hobbies. `.picture` is a de-word, and never a "puzzel", which means the jigsaw.

football = voetbal
    .button = ⚽ Voetbal
    .hear = voetbal, voetballen
    .picture = voetbalplaat
    .doing = voetballen
riding = paardrijden
    .button = 🐴 Paardrijden
    .hear = paardrijden, paard, paarden, rijden
    .picture = paardenplaat
swimming = zwemmen
    .button = 🏊 Zwemmen
    .hear = zwemmen, zwembad
    .picture = zwemplaat
drawing = tekenen
    .button = 🎨 Tekenen
    .hear = tekenen, kleuren, schilderen
    .picture = tekenplaat

## The Cups

cup = een beker
    .button = 🏆 Een beker
    .hear = beker, trofee
cup-red = de rode beker
    .button = 🔴 Rode beker
    .hear = rode, rood, rooie
cup-blue = de blauwe beker
    .button = 🔵 Blauwe beker
    .hear = blauwe, blauw
cup-green = de groene beker
    .button = 🟢 Groene beker
    .hear = groene, groen
cup-yellow = de gele beker
    .button = 🟡 Gele beker
    .hear = gele, geel

## House rules

hobby-rule-hobbies =
    { $value ->
        [1] Iedereen heeft één hobby.
       *[other] Twee spelers hebben elk twee hobby's, en één plaat is genoeg om te winnen.
    }
    .button = Hobby's: elk { $value }
hobby-rule-quiz = Je krijgt iets pas als je zegt bij welke hobby het hoort.
    .button = Quiz
hobby-rule-long = Lege vakjes tellen mee, en op een leeg bekervakje mag je iets uitkiezen.
    .button = Lange versie
hobby-rule-pieces = Een plaat heeft { $value } stukjes.
    .button = Stukjes: { $value }
practice-rule-pieces = De plaat heeft { $value } stukjes.
    .button = Stukjes: { $value }

## Questions

hobby-ask-hobbies = Tik op de hobby die je wilt hebben.
hobby-ask-quiz = { $name }, voor welke hobby heb je { NAME($motif) } nodig?
hobby-ask-pick = { $name }, kies een van je spullen, of kijk onder een beker!
hobby-ask-cup = { $name }, onder welke beker zit jouw hobby?
practice-ask-hobby = { $name }, welke plaat gaan we maken?
practice-ask-pair = { $name }, wat hoort bij { NAME($hobby) }?

## Events

hobby-plays = { $name } verzamelt alles voor { NAME($hobbies) }.
hobby-rolled = { $name } gooit { $pips }.
hobby-rolled-cup = { $name } gooit de beker!
hobby-blocked = De weg is versperd.
hobby-stopped-short = Daar staat { $other } al.
hobby-gap = Een leeg vakje.
hobby-lucky-gap = Een leeg bekervakje: vrije keuze!
hobby-landed = Op dit kaartje: { NAME($motif, form: "a") }.
hobby-took = { NAME($motif) }: een stukje voor de { NAME($hobby, form: "picture") }!
hobby-not-yours = { NAME($motif) }: dat hoort bij { NAME($hobby) }.
hobby-cup-won = Onder { NAME($cup) } zit een stukje van de { NAME($hobby, form: "picture") }. Dat past!
hobby-cup-missed = Onder { NAME($cup) } zit een stukje van de { NAME($hobby, form: "picture") }. Dat blijft liggen.
hobby-quiz-won = Ja, { NAME($hobby) }: een stukje!
hobby-quiz-right = Ja, dat hoort bij { NAME($hobby) }, dus het blijft liggen.
hobby-quiz-wrong = Net niet: dat hoort bij { NAME($hobby) }.
hobby-one-to-go = Nog eentje!
hobby-finished = 🎉 De { NAME($hobby, form: "picture") } is af!
hobby-has = { $name }: { NAME($hobby) }, { $count } van de { $of }.
hobby-template = Bij { NAME($hobby) } horen: { NAME($motifs) }.
practice-begun = We maken de { NAME($hobby, form: "picture") }!
practice-found = Ja, { NAME($motif) }! Dat is stukje { $count }.
practice-missed = { NAME($chosen) }? Dat hoort bij { NAME($its) }. Voor { NAME($hobby) } hebben we { NAME($motif) } nodig.
practice-finished = 🎉 Het laatste stukje krijg je cadeau. Je { NAME($hobby, form: "picture") } is af!
