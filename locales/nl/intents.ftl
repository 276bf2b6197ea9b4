### Dutch: what a child may say besides a question's options.
###
### "Ik" alone rolls, so a phrase that is said with "ik" holds that word too, and outranks it.
### "Eng", "zeer" and "moe" sound like "één", "vier" and "koe", so they come only in longer phrases.

## At a roll, besides the word "gooien"

intent-ready =
    .hear = ja, oké, ik, ikke, mijn beurt, klaar, start, okay, jawel, jazeker, tuurlijk

## Assent and refusal

intent-yes = ja
    .button = Ja
    .hear = ja, oké, klopt, is goed, okay, jawel, jazeker, tuurlijk
intent-no = nee
    .button = Nee
    .hear = nee, nog niet, fout, klopt niet, die niet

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
    .hear = wacht, wachten, ik moet, plassen, poepen, wc, pauze, op het potje, even denken
# After a pause, "ik ben klaar" means that the child is back.
intent-back = ik ben er weer
    .button = Ik ben er weer
    .hear = hallo, hoi, ik ben er, terug, ik ben terug, ik ben klaar, beter, het is over
intent-need =
    .hear = wat heb ik nodig, wat heb ik nog nodig, wat moet ik gooien, wat moet ik hebben, wat mis ik
intent-done =
    .hear = doei, tot ziens, ik ben klaar, ik wil niet meer, ik wil stoppen, ik stop, ik heb geen zin, ik wil niet spelen, ik moet weg, naar huis
intent-album =
    .button = Mijn album
    .hear = album, mijn sterren, ik wil mijn album, hoeveel sterren, mijn circus, een verhaaltje

## What matters most, at any time

intent-hurt =
    .button = Ik heb pijn
    .hear =
        pijn, au, auw, auwa, doet zeer, zo zeer, zeer gedaan, zere, bezeerd, bloed, bloedt, bloedneus,
        gevallen, viel van, viel op, viel om, gestoten, gestruikeld, gesneden, verbrand, gestoken,
        geprikt, gebeten, geslagen, geschopt, geduwd, geknepen, gekrabd, slaat mij, slaat me, sloeg,
        bijt mij, bijt me, schopt mij, schopt me, duwt mij, duwt me, knijpt mij, knijpt me, buikpijn,
        hoofdpijn, oorpijn, keelpijn, misselijk, ben ziek, me ziek, overgeven, overgegeven, spugen,
        gespuugd, me niet lekker, me niet zo lekker, me niet goed, me niet zo goed,
        ik ben niet lekker, geen lucht, niet ademen, benauwd, zit vast, zit klem, pleister,
        in mijn broek, broek is nat
intent-scared =
    .button = Ik ben bang
    .hear =
        bang, is eng, het eng, dat eng, dit eng, hem eng, zo eng, te eng, heel eng, beetje eng,
        wat eng, enge, griezelig, geschrokken, monster, monsters, spook, ik durf niet, verdrietig,
        huilen, ik huil, helemaal alleen, zo alleen, te donker, zo donker, nachtmerrie, nare droom,
        eng gedroomd, naar gedroomd, te spannend, raar geluid, gek geluid, mij opeten,
        me opeten, eet mij op, eet me op
# The bare names count only by themselves: see `lone-words` in refusal.ftl.
intent-grown-up =
    .button = Ik wil een groot mens
    .hear =
        mama, papa, mamma, pappa, mammie, pappie, mam, oma, opa, wil mama, wil papa, wil mijn mama,
        wil mijn papa, naar mama, naar papa, mijn moeder, mijn vader, mama niet vinden,
        papa niet vinden, mama kwijt, papa kwijt, groot mens, wil een knuffel, knuffelen, op schoot,
        wanneer komt mama, wanneer komt papa
intent-tired =
    .button = Ik ben moe
    .hear =
        ben moe, zo moe, heel moe, erg moe, te moe, ook moe, beetje moe, word moe, ikke moe, slaperig,
        heb slaap, slapen, welterusten, slaap lekker, naar bed, bedtijd, dutje, wil liggen,
        even liggen, uitrusten, ik moet gapen, ogen vallen dicht, ik kan niet meer

## Wishes about the game itself, at any time

intent-another-game =
    .button = Een ander spel
    .hear =
        ander spel, ander spelletje, nieuw spel, nieuw spelletje, anders spelen, anders doen, saai,
        ik wil dit spel niet meer
intent-join =
    .button = Er doet iemand mee
    .hear =
        meedoen, meespelen, mee doen, mee spelen, ook spelen, doet ook mee, zusje wil ook, broertje wil ook,
        mag mijn broer, mag mijn broertje, mag mijn zus, mag mijn zusje
intent-play-jumbolino =
    .hear = circus spelen, circus doen, circusspel, wil circus, wil het circus
intent-play-hobby =
    .hear = hobby's, hobbyspel, hobby spel
intent-play-practice =
    .hear = raadspel, raadspelletje, wil raden, gaan raden, raden spelen
intent-play-jigsaw =
    .hear = puzzelen, puzzel, legpuzzel
intent-louder =
    .button = Harder
    .hear = harder, luider, te zacht, ik hoor je niet, ik hoor niks, niet horen, geluid hoger
intent-quieter =
    .button = Zachter
    .hear = zachter, te hard, niet zo hard, stiller, te luid, te veel lawaai, geluid lager
intent-slower =
    .button = Langzamer
    .hear = langzamer, te snel, niet zo snel, te vlug, niet zo vlug, rustig aan
intent-faster =
    .button = Sneller
    .hear = sneller, te langzaam, schiet op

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
