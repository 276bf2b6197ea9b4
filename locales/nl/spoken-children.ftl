### Dutch: who is playing, real dice and the album.

## Who is playing

say-ask-players = Wie speelt er: { $options }?
say-ask-children = Wie doen er mee: { $options }?
say-ask-who = Wie ben jij: { $options }?
say-ask-who-first = Om de beurt! Wie ben jij: { $options }?
say-ask-who-next = En wie nog meer: { $options }?
say-ask-who-answer-more = iemand anders
say-ask-who-first-answer-more = iemand anders
say-ask-who-next-answer-more = iemand anders
say-ask-animal = Welk dier wil je zijn: { $options }?
say-ask-animal-first = Om de beurt! Welk dier wil jij zijn: { $options }?
say-ask-animal-next = Wie komt er nu? Welk dier wil jij zijn: { $options }?
say-animal-wanted = O, { NAME($animal) }!
say-ask-is-it-you = { NAME($who, form: "call") }, ben jij dat?
retry-ask-is-it-you = Ben jij { NAME($who) }? Ja of nee?
say-ask-whose-wish = Wie wil { NAME($animal) } zijn: { $options }?
say-new-animal = Jij bent { NAME($animal) }.
say-animal-here = Ja, { NAME($animal) } doet mee!
say-animal-taken = Iemand anders is al { NAME($animal) }.
say-greet = Hallo, { $all }!
say-greet-named = Hallo, { NAME($who, form: "call") } { NAME($animal) }!

## Real dice

say-ask-throw = Gooi maar! Wat heb je?
    .b = { $dice ->
        [one] Jij mag gooien! Wat staat er op de dobbelsteen?
       *[other] Jij mag gooien! Wat staat er op de dobbelstenen?
    }
    .c = Gooi, en zeg wat je hebt!
retry-ask-throw = { $dice ->
        [one] Tel de stippen. Hoeveel zijn het er?
       *[other] Tel de stippen op één dobbelsteen. Hoeveel zijn het er?
    }
say-ask-other-die = { NAME($faces) }. En de andere?
retry-ask-other-die = Hoeveel stippen heeft de andere?
say-ask-throw-right = { NAME($faces) }, ja?
    .b = { NAME($faces) }. Klopt dat?
retry-ask-throw-right = Heb je { NAME($faces) } gegooid? Ja, of nee?
say-throw-wrong = Oeps! We kijken nog eens.
say-ask-throw-again = Wat heb je gegooid?
retry-ask-throw-again = Hoeveel stippen zie je?

## The album

say-surprise = En nu een verrassing voor je album!
say-no-album = Zeg eerst wie er speelt. Dan kijken we in je album.
say-album-stars =
    { NAME($who, form: "call") }, { $stars ->
        [0] hier is je album.
        [one] je hebt één ster!
       *[other] je hebt { NAME($stars) } sterren!
    }
say-ask-encore = Wat wil je graag: { $options }?
say-ask-encore-football = een verhaaltje over voetbal
say-ask-encore-riding = een verhaaltje over paardrijden
say-ask-encore-swimming = een verhaaltje over zwemmen
say-ask-encore-drawing = een verhaaltje over tekenen

say-album-artists = Je hebt { NAME($subjects) } al gezien.
say-album-artists-missing = In je album is nog plek voor { NAME($subjects) }.
say-album-artists-more = { NAME($subject) } heeft nog een kunstje voor je.
say-album-artists-full = Je kent alle kunstjes!
say-album-artists-last = Vorige keer zagen we { NAME($subject) }.

say-album-pictures = Je kent al verhaaltjes over { NAME($subjects) }.
say-album-pictures-missing = In je album is nog plek voor verhaaltjes over { NAME($subjects) }.
say-album-pictures-more = Er is nog een verhaaltje over { NAME($subject) }.
say-album-pictures-full = Je kent alle verhaaltjes!
say-album-pictures-last = Vorige keer ging het verhaaltje over { NAME($subject) }.

## Printed for the grown-up by `rollalong children`

children-none = Er heeft nog geen kind gespeeld. Een kind kiest bij het eerste spel een dier, of je voegt het toe met `rollalong children add NAME`.
children-removed = { $name } is gewist.
children-said-as = Het spel zegt: { $name }
children-level-adapts = Niveau: { $level }, past zich aan
children-level-fixed = Niveau: { $level }, door jou vastgezet
children-album = Sterren: { $stars }. Kunstjes en verhaaltjes: { $acts } van de { $of }
children-circus = Eigen circus: { NAME($attractions) }
children-language = Taal: { $language }
children-minutes = Minuten per dag: { $minutes }
children-no-limit = Minuten per dag: onbeperkt
children-bedtime = Bedtijd: { $hours }
children-captions = Ondertitels: aan
children-games = { $game }, uitgespeeld: { $count }
children-topic-count = Tellen: { $right } van de { $given } goed
children-topic-add = Optellen: { $right } van de { $given } goed
children-topic-subtract = Aftrekken: { $right } van de { $given } goed
children-kind = { NAME($kind) }: { $right } van de laatste { $given } goed
children-topic-quiz = Dingen bij hobby's zoeken: { $right } van de { $given } goed
