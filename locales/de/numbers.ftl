### German: number questions. The English file explains each message.
###
### A number that stands alone for a "Teil" is plain ("eins"); for a "Punkt" or a "Finger" it is `.acc`.

say-drumbeat = Bumm!
say-pieces-a =
    { $a ->
        [one] ein Teil
       *[other] { NAME($a) } Teile
    }
say-dots-a =
    { $a ->
        [one] einen Punkt
       *[other] { NAME($a) } Punkte
    }

## Counting

say-ask-next =
    { $sort ->
        [hops] Zähl deine Hüpfer:
        [beats] Zähl mit der Trommel:
       *[artist] Zähl die Teile:
    } { COUNT(1, $a) }, und dann?
retry-ask-next = Was kommt nach der { NAME($a, form: "noun") }?
kind-next = Die nächste Zahl

say-ask-how-many =
    { $sort ->
        [beats] Hör mal! { TIMES(say-drumbeat, $a) } Wie viele waren das?
        [dots] Wie viele Punkte habe ich angemalt?
        [picture] Wie viele Teile hat dein Bild?
       *[artist] Wie viele Teile hat { NAME($place) }?
    }
retry-ask-how-many =
    { $sort ->
        [beats] Zähl mit! { TIMES(say-drumbeat, $a) } Wie viele waren das?
       *[dots] Zähl die lila Punkte. Wie viele sind es?
    }
kind-how-many = Abzählen

say-ask-more =
    { $sort ->
        [pieces] Du hast { say-pieces-a }, { NAME($rival) } hat { NAME($b) }. Wer hat mehr?
       *[dots] Was ist mehr: { $options }?
    }
retry-ask-more =
    { $sort ->
        [pieces] Du hast { NAME($a) }, { NAME($rival) } hat { NAME($b) }. Wer hat mehr: { $options }?
       *[dots] Zeig es mit den Fingern. Was ist mehr: { $options }?
    }
kind-more = Vergleichen

## Adding

say-ask-one-more =
    { $sort ->
        [beats] Ich trommle { NAME($a, form: "times") } und noch einmal. { say-drumbeat } Wie viel macht das?
        [picture] Du hast { say-pieces-a } und bekommst noch eins. Wie viele sind das?
       *[artist] { NAME($place) } hat { say-pieces-a } und bekommt noch eins. Wie viele sind das?
    }
retry-ask-one-more = Zeig { NAME($a, form: "acc") } Finger und noch einen. Wie viele sind das?
kind-one-more = Eins mehr

say-ask-two-dice = Du hast { say-dots-a } und noch { NAME($b, form: "acc") }. Wie viele sind das?
retry-ask-two-dice = { retry-adding }
kind-two-dice = Zwei Würfel zusammen

say-ask-our-pieces = Du hast { say-pieces-a }, { NAME($rival) } hat { NAME($b) }. Wie viele sind das zusammen?
retry-ask-our-pieces = { retry-adding }
kind-our-pieces = Die Teile von zweien zusammen

say-ask-hops = Du hüpfst { NAME($a, form: "times") } und noch { NAME($b, form: "times") }. Wie viele Hüpfer sind das?
retry-ask-hops = { retry-adding }
kind-hops = Hüpfer zusammenzählen

retry-adding = Zeig { NAME($a, form: "acc") } Finger und dann noch { NAME($b, form: "acc") }. Wie viele sind das?

## Taking away

say-ask-one-less =
    { $sort ->
        [dots] Von { NAME($a) } Punkten kullert einer weg. Wie viele bleiben übrig?
        [picture] Du brauchst { NAME($a) } Teile und bekommst eins. Wie viele fehlen noch?
       *[artist] { NAME($place) } braucht { NAME($a) } Teile und bekommt eins. Wie viele fehlen noch?
    }
retry-ask-one-less = Zeig { NAME($a) } Finger und versteck einen. Wie viele bleiben übrig?
kind-one-less = Eins weniger

say-ask-take-away =
    { $sort ->
        [hops] Du darfst { NAME($a, form: "times") } hüpfen und hüpfst erst { NAME($b, form: "times") }. Wie viele Hüpfer fehlen?
       *[dots] Von { NAME($a) } Punkten verstecken wir { NAME($b, form: "acc") }. Wie viele bleiben übrig?
    }
retry-ask-take-away = Zeig { NAME($a) } Finger und versteck { NAME($b, form: "acc") }. Wie viele bleiben übrig?
kind-take-away = Wegnehmen

say-ask-missing =
    { $sort ->
        [picture] Du brauchst { NAME($b) } Teile und hast { NAME($a) }.
       *[artist] { NAME($place) } braucht { NAME($b) } Teile und hat { NAME($a) }.
    } Wie viele fehlen?
retry-ask-missing = Zeig { NAME($b) } Finger und versteck { NAME($a, form: "acc") }. Wie viele bleiben übrig?
kind-missing = Wie viele fehlen

## After a right answer

say-number-right = { NAME($number) }! Das gibt einen Stern!
    .b = Ja, { NAME($number) }!
    .c = Richtig, { NAME($number) }!
    .d = Genau, { NAME($number) }!
say-more-right = Ja, { NAME($number) } ist mehr!
    .b = Richtig, { NAME($number) } ist mehr!

## After a wrong answer, or none

say-together-count = Wir zählen zusammen: { COUNT(1, $number) }!
    .b = Zähl mit: { COUNT(1, $number) }!
say-together-compare = Wir zählen: { COUNT(1, $number) }. { NAME($number) } ist mehr als { NAME($fewer) }!
say-together-add =
    { $b ->
        [1] { NAME($a) } und noch eins macht { NAME($number) }!
       *[other] Wir zählen von { NAME($a) } weiter: { COUNT($next, $number) }. Das macht { NAME($number) }!
    }
say-together-subtract =
    { $b ->
        [1] { NAME($a) } weniger eins ist { NAME($number) }!
       *[other] Wir zählen von { NAME($a) } rückwärts: { COUNT($next, $number) }. Das macht { NAME($number) }!
    }
