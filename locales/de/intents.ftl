### German: what a child may say besides a question's options.
###
### "Ich" alone rolls, so a phrase that is said with "ich" holds that word too, and outranks it.

## At a roll, besides the word "würfeln"

intent-ready =
    .hear = ja, okay, ich, bin dran, bereit, fertig, ok, klar

## Assent and refusal

intent-yes = ja
    .button = Ja
    .hear = ja, okay, stimmt, richtig, genau, ok, klar
intent-no = nein
    .button = Nein
    .hear = nein, nee, noch nicht, falsch, stimmt nicht

## At a choice

intent-first =
    .hear = erste, ersten, erstes
intent-second =
    .hear = zweite, zweiten, mitte, mittlere
intent-third =
    .hear = dritte, dritten
intent-last =
    .hear = letzte, letzten, letztes
intent-dont-know =
    .hear = weiß nicht, weiß ich nicht, weiß es nicht, keine ahnung
intent-you-choose =
    .hear = such du, entscheide du, du entscheidest, du darfst aussuchen, sag du, mach du, egal
intent-that-one =
    .hear = das da, der da, die da, den da, das hier

## At any time

intent-wait =
    .hear = warte, moment, ich muss, pipi, klo, toilette, pause
# After a pause, "ich bin fertig" means that the child is back.
intent-back = wieder da
    .button = Wieder da
    .hear = hallo, wieder da, ich bin wieder da, ich bin da, da bin ich, ich bin fertig
intent-need =
    .hear = was brauche ich, was brauch ich, was brauchen wir, was fehlt
intent-done =
    .hear = tschüss, wiedersehen, ich bin fertig, ich will nicht mehr, ich mag nicht mehr, ich will aufhören, ich hab keine lust, ich habe keine lust
intent-album =
    .button = Mein Album
    .hear = album, meine sterne, ich will mein album

## With real dice, both numbers at once

intent-pair =
    .button = { $a } und { $b }
    .hear = { NAME($a) } und { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } und eine { NAME($b) }
intent-double =
    .button = { $a } und { $b }
    .hear = { NAME($a) } und { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } und eine { NAME($b) }, zweimal { NAME($a) }, zwei { NAME($a, form: "plural") }

intent-with-others =
    .hear = ich und, und ich, bruder, schwester, zusammen
