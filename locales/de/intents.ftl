### German: what a child may say besides a question's options.
###
### "Ich" alone rolls, so a phrase that is said with "ich" holds that word too, and outranks it.

## At a roll, besides the word "würfeln"

intent-ready =
    .hear = ja, okay, ich, bin dran, bereit, fertig, ok, klar, au ja, weiter

## Assent and refusal

intent-yes = ja
    .button = Ja
    .hear = ja, okay, stimmt, richtig, genau, ok, klar, au ja
intent-no = nein
    .button = Nein
    .hear = nein, nee, noch nicht, falsch, stimmt nicht, das nicht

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
    .hear = warte, moment, ich muss, pipi, klo, toilette, pause, lass mich überlegen
# After a pause, "ich bin fertig" means that the child is back.
intent-back = wieder da
    .button = Wieder da
    .hear = hallo, wieder da, ich bin wieder da, ich bin da, da bin ich, ich bin fertig, wieder gut, besser
intent-need =
    .hear = was brauche ich, was brauch ich, was brauchen wir, was fehlt
intent-done =
    .hear = tschüss, wiedersehen, ich bin fertig, ich will nicht mehr, ich mag nicht mehr, ich will aufhören, ich hab keine lust, ich habe keine lust
intent-album =
    .button = Mein Album
    .hear = album, meine sterne, ich will mein album, wie viele sterne, mein zirkus, meinen zirkus, eine geschichte

## What matters most. A bare "weh" is left out, because it sounds like "nee". "Au ja" is assent.

intent-hurt =
    .button = Mir tut was weh
    .hear =
        aua, autsch, au, tut weh, tun weh, mir tut, mir tun, mir weh, so weh, doll weh, noch weh,
        ganz weh, sehr weh, weh getan, wehgetan, bauchweh, kopfweh, halsweh, ohrenweh, zahnweh,
        schmerzen, bauchschmerzen, kopfschmerzen, ohrenschmerzen, halsschmerzen, zahnschmerzen,
        verletzt, blutet, blute, blut, hingefallen,
        runtergefallen, bin gefallen, sofa gefallen, stuhl gefallen, bett gefallen, gestolpert,
        gestoßen, angehauen, geschnitten, verbrannt, geklemmt, eingeklemmt, gehauen, haut mich,
        geschlagen, gebissen, getreten, geschubst, gekniffen, gekratzt, gestochen, verschluckt,
        beule, pflaster, mir ist schlecht, mir ist übel, bin krank, gespuckt, muss spucken, gekotzt,
        mir geht es nicht gut, mir geht's nicht gut, ich krieg keine luft, ich kriege keine luft,
        stecke fest, hose gemacht, hose ist nass
intent-scared =
    .button = Ich habe Angst
    .hear =
        angst, gruselig, unheimlich, fürchte mich, grusel mich, erschrocken, erschreckt, monster,
        gespenst, traurig, muss weinen, ich weine, bin ganz allein, bin ganz alleine, einsam,
        zu dunkel, so dunkel, schlecht geträumt, albtraum, ich trau mich nicht, ich traue mich nicht,
        mich nicht fressen, will mich fressen
# The bare names count only by themselves: see `lone-words` in refusal.ftl.
intent-grown-up =
    .button = Ich brauche einen Erwachsenen
    .hear =
        mama, papa, mami, papi, mutti, vati, oma, opa, omi, opi, will meine mama, will meinen papa,
        will zu mama, will zu papa, mama soll, papa soll, ich finde mama nicht, ich finde papa nicht,
        ich finde meine mama nicht, ich finde meinen papa nicht, ich kann mama nicht finden,
        ich kann papa nicht finden, erwachsenen, kuscheln, will auf den arm, nimm mich in den arm,
        mama holen, papa holen, mamas arm, papas arm, wann kommt mama, wann kommt papa
# A bare "ins Bett" is left out, because a bed is an option in two acts.
intent-tired =
    .button = Ich bin müde
    .hear =
        müde, gute nacht, schlafen, will ins bett, muss ins bett, möchte ins bett, ins bett gehen,
        schlafenszeit, heia, hinlegen, ausruhen, mittagsschlaf, ich kann nicht mehr, gähnen,
        ich muss gähnen, ich muss immer gähnen, fallen die augen zu, augen fallen zu, bin kaputt,
        bin ganz kaputt, bin so kaputt

## Wishes about the game itself

intent-another-game =
    .button = Ein anderes Spiel
    .hear = anderes spiel, neues spiel, was anderes spielen, etwas anderes spielen, langweilig, spiel ist doof, spiel ist blöd
intent-join =
    .button = Jemand spielt mit
    .hear = mitspielen, mitmachen, auch spielen, spielt mit, spielt auch mit, will auch mal, bruder auch, schwester auch
intent-play-jumbolino =
    .hear = zirkus spielen, zirkusspiel, spielen wir zirkus, will zirkus
intent-play-hobby =
    .hear = hobbys, hobbyspiel, hobby spielen
intent-play-practice =
    .hear = ratespiel, raten spielen
intent-play-jigsaw =
    .hear = puzzle, puzzeln
intent-louder =
    .button = Lauter
    .hear = lauter, zu leise, ich hör dich nicht, ich höre dich nicht, ich hör nichts, ich höre nichts, ich kann dich nicht hören
intent-quieter =
    .button = Leiser
    .hear = leiser, zu laut, nicht so laut, sei leise, schrei nicht
intent-slower =
    .button = Langsamer
    .hear = langsamer, zu schnell, nicht so schnell, mach langsam, mal langsam, sprich langsam
intent-faster =
    .button = Schneller
    .hear = schneller, zu langsam, beeil dich

## With real dice, both numbers at once

intent-pair =
    .button = { $a } und { $b }
    .hear = { NAME($a) } und { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } und eine { NAME($b) }
intent-double =
    .button = { $a } und { $b }
    .hear = { NAME($a) } und { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } und eine { NAME($b) }, zweimal { NAME($a) }, zwei { NAME($a, form: "plural") }

intent-with-others =
    .hear = ich und, und ich, bruder, schwester, zusammen
