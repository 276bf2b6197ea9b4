### Dutch: number questions.

say-drumbeat = Boem!
say-pieces-a =
    { $a ->
        [one] één stukje
       *[other] { NAME($a) } stukjes
    }
say-dots-a =
    { $a ->
        [one] één stip
       *[other] { NAME($a) } stippen
    }

## Counting

say-ask-next =
    { $sort ->
        [hops] Tel je sprongetjes:
        [beats] Trommel maar mee:
       *[artist] Tel de stukjes:
    } { COUNT(1, $a) }, en dan?
retry-ask-next = Wat komt er na { NAME($a) }?
kind-next = Het volgende getal

say-ask-how-many =
    { $sort ->
        [beats] Luister! { TIMES(say-drumbeat, $a) } Hoe vaak trommelde ik?
        [dots] Hoeveel stippen heb ik gekleurd?
        [picture] Hoeveel stukjes heb je al?
       *[artist] Hoeveel stukjes heeft { NAME($place) }?
    }
retry-ask-how-many =
    { $sort ->
        [beats] Tel maar mee! { TIMES(say-drumbeat, $a) } Hoe vaak was dat?
       *[dots] Tel de paarse rondjes. Hoeveel zijn het er?
    }
kind-how-many = Hoeveelheden tellen

say-ask-more =
    { $sort ->
        [pieces] Jij hebt { say-pieces-a }, { NAME($rival) } { NAME($b) }. Wie heeft meer?
       *[dots] Wat heeft meer stippen: { $options }?
    }
retry-ask-more =
    { $sort ->
        [pieces] Jij hebt er { NAME($a) }, en { NAME($rival) } heeft er { NAME($b) }. Wie heeft er meer: { $options }?
       *[dots] Tel het na op je vingers. Wat is meer: { $options }?
    }
kind-more = Meer of minder

## Adding

say-ask-one-more =
    { $sort ->
        [beats] Ik trommel { NAME($a) } keer, en nog eens. { say-drumbeat } Hoeveel is dat?
        [picture] Je hebt { say-pieces-a } en krijgt er één bij. Hoeveel is dat?
       *[artist] { NAME($place) } heeft { say-pieces-a } en krijgt er één bij. Hoeveel is dat?
    }
retry-ask-one-more = Steek { NAME($a) } { $a ->
        [one] vinger
       *[other] vingers
    } op, en dan nog één. Hoeveel zijn het er nu?
kind-one-more = Eentje erbij

say-ask-two-dice = Hoeveel is { say-dots-a } en nog { NAME($b) }?
retry-ask-two-dice = { retry-adding }
kind-two-dice = Twee dobbelstenen samen

say-ask-our-pieces = Jij hebt { say-pieces-a }, { NAME($rival) } { NAME($b) }. Hoeveel is dat samen?
retry-ask-our-pieces = { retry-adding }
kind-our-pieces = De stukjes van twee spelers samen

say-ask-hops = Je springt { NAME($a) } keer, en nog { NAME($b) } keer. Hoeveel is dat?
retry-ask-hops = { retry-adding }
kind-hops = Sprongetjes optellen

retry-adding = Steek { NAME($a) } { $a ->
        [one] vinger
       *[other] vingers
    } op, en dan nog { NAME($b) }. Hoeveel zijn het er nu?

## Taking away

say-ask-one-less =
    { $sort ->
        [dots] Van { NAME($a) } stippen rolt er één weg. Hoeveel blijven er over?
        [picture] Je mist { NAME($a) } stukjes en krijgt er één. Hoeveel mis je nog?
       *[artist] { NAME($place) } mist { NAME($a) } stukjes en krijgt er één. Hoeveel moeten er nog?
    }
retry-ask-one-less = Steek { NAME($a) } vingers op, en verstop er één. Hoeveel zie je er nog?
kind-one-less = Eentje eraf

say-ask-take-away =
    { $sort ->
        [hops] Van { NAME($a) } sprongetjes doe je er { NAME($b) }. Hoeveel moet je nog?
       *[dots] Van { NAME($a) } stippen verstop ik er { NAME($b) }. Hoeveel blijven er over?
    }
retry-ask-take-away = Steek { NAME($a) } vingers op, en verstop er { NAME($b) }. Hoeveel zie je er nog?
kind-take-away = Aftrekken

say-ask-missing =
    { $sort ->
        [picture] Je hebt { NAME($a) } van de { NAME($b) } stukjes.
       *[artist] { NAME($place) } heeft { NAME($a) } van de { NAME($b) } stukjes.
    } Hoeveel moeten er nog?
retry-ask-missing = Steek { NAME($b) } vingers op, en verstop er { NAME($a) }. Hoeveel zie je er nog?
kind-missing = Hoeveel er ontbreken

## After a right answer

say-number-right = { NAME($number) }! Je krijgt een ster!
    .b = Ja, { NAME($number) }!
    .c = Klopt, { NAME($number) }!
    .d = Precies, { NAME($number) }!
    .e = Knap, { NAME($number) }!
say-more-right = Ja, { NAME($number) } is meer!
    .b = Klopt, { NAME($number) } is meer!

## After a wrong answer, or none

say-together-count = We tellen samen: { COUNT(1, $number) }!
    .b = Tel maar mee: { COUNT(1, $number) }!
say-together-compare = We tellen: { COUNT(1, $number) }. { NAME($number) } is meer dan { NAME($fewer) }!
say-together-add =
    { $b ->
        [1] { NAME($a) } en nog één is { NAME($number) }!
       *[other] We tellen verder na { NAME($a) }: { COUNT($next, $number) }. Dat is { NAME($number) }!
    }
say-together-subtract =
    { $b ->
        [1] { NAME($a) } min één is { NAME($number) }!
       *[other] We tellen terug vanaf { NAME($a) }: { COUNT($next, $number) }. Dat is { NAME($number) }!
    }
