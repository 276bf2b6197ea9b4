### Dutch: what a child may say besides a question's options.
###
### "Ik" alone rolls, so a phrase that is said with "ik" holds that word too, and outranks it.

## At a roll, besides the word "gooien"

intent-ready =
    .hear = ja, oké, ik, ikke, mijn beurt, klaar, start, okay

## Assent and refusal

intent-yes = ja
    .button = Ja
    .hear = ja, oké, klopt, is goed, okay
intent-no = nee
    .button = Nee
    .hear = nee, nog niet, fout, klopt niet

## At a choice

intent-first =
    .hear = eerste
intent-second =
    .hear = tweede, middelste
intent-third =
    .hear = derde
intent-last =
    .hear = laatste
intent-dont-know =
    .hear = weet niet, weet ik niet, weet het niet, geen idee
intent-you-choose =
    .hear = kies jij, jij mag kiezen, jij moet kiezen, kies maar, maakt niet uit
intent-that-one =
    .hear = deze, die daar, die hier, wil die

## At any time

intent-wait =
    .hear = wacht, wachten, ik moet, plassen, poepen, wc, pauze
# After a pause, "ik ben klaar" means that the child is back.
intent-back = ik ben er weer
    .button = Ik ben er weer
    .hear = hallo, hoi, ik ben er, terug, ik ben terug, ik ben klaar
intent-need =
    .hear = wat heb ik nodig, wat heb ik nog nodig, wat moet ik gooien, wat moet ik hebben, wat mis ik
intent-done =
    .hear = doei, tot ziens, ik ben klaar, ik wil niet meer, ik wil stoppen, ik stop, ik heb geen zin
intent-album =
    .button = Mijn album
    .hear = album, mijn sterren, ik wil mijn album

## With real dice, both numbers at once. "Een drie" is one die, so a one needs its "en".

intent-pair =
    .button = { $a } en { $b }
    .hear = { NAME($a) } en { NAME($b) }, { NAME($a) } en een { NAME($b) }, een { NAME($a) } en een { NAME($b) }{ $a ->
        [1] { "" }
       *[other] , { NAME($a) } { NAME($b) }
    }
intent-double =
    .button = { $a } en { $b }
    .hear = { NAME($a) } en { NAME($b) }, { NAME($a) } { NAME($b) }, een { NAME($a) } en een { NAME($b) }, dubbel { NAME($a) }, twee keer { NAME($a) }, twee { NAME($a, form: "plural") }

intent-with-others =
    .hear = ik en, en ik, broer, broertje, zus, zusje
