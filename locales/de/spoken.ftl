### German: the spoken game.

## Asking. $options is in the nominative, or brings its own preposition. So it follows a colon, and
## never a verb that takes an object.

say-or = { $first } oder { $last }
say-options = { $options }?
retry-options = Du kannst sagen: { $options }.
    .b = Sag mal: { $options }?
    .c = Was meinst du: { $options }?
retry-options-touch = Tipp auf ein Bild: { $options }?
    .b = Welches Bild: { $options }?
say-which = Was meinst du: { $options }?
    .b = Sag es mir bitte: { $options }?
say-ask-confirm = Also { $options }?
retry-ask-confirm = { $options }? Ja oder nein?
say-ask-one = { $options }? Ja oder nein?
retry-ask-one = Was meinst du: { $options }? Sag ja oder nein.
say-only-these = Mehr haben wir nicht.
    .b = Was anderes gibt es diesmal nicht.
say-tip = Ich würde sagen: { $options }.
    .b = Vielleicht { $options }?
say-call = Du bist dran, { NAME($who, form: "call") }.
say-you-choose = { NAME($who, form: "call") }, du darfst aussuchen!
say-unclear = Huch, wie war das?
    .b = Was hast du gesagt?
    .c = Sag es bitte noch einmal.
say-taken = Das hat schon jemand.
    .b = Das hat schon ein anderes Kind.
    .c = Wir suchen etwas nur für dich.
say-chosen = Diesmal suche ich aus: { $options }.
    .b = Sagen wir mal: { $options }.
    .c = Ich helfe dir: { $options }.

## The roll

say-ask-roll = Du bist dran, { NAME($who, form: "call") }. Sag: Würfeln!
    .b = Jetzt du, { NAME($who, form: "call") }!
    .c = Du darfst, { NAME($who, form: "call") }!
    .d = Los geht's, { NAME($who, form: "call") }!
    .e = Würfle, { NAME($who, form: "call") }!
    .f = Bereit, { NAME($who, form: "call") }?
    .g = Würfelst du, { NAME($who, form: "call") }?
retry-ask-roll = Wenn du so weit bist, sag: Würfeln!
    .b = { NAME($who, form: "call") }, sag einfach: Würfeln!
    .c = Das Zauberwort heißt: Würfeln!
say-ask-roll-touch = Du bist dran, { NAME($who, form: "call") }. Tipp auf den Würfel!
    .b = { NAME($who, form: "call") }, du bist dran!
    .c = Jetzt du, { NAME($who, form: "call") }!
retry-ask-roll-touch = Wenn du so weit bist, tipp auf den Würfel!
    .b = { NAME($who, form: "call") }, tippst du auf den Würfel?
say-ask-ready = Bereit?
    .b = Würfeln wir?
    .c = Kann's losgehen?
retry-ask-ready = Wenn du so weit bist, sag: Würfeln!
    .b = Sag einfach: Würfeln!
retry-ask-ready-touch = Wenn du so weit bist, tipp auf den Würfel!
say-roll-or-not = Wollen wir würfeln? Ja oder nein?
say-roll-or-not-touch = Wenn du so weit bist, tipp auf den Würfel!
say-ask-go-on = Machen wir weiter?
    .b = Soll es weitergehen?
retry-ask-go-on = Machen wir weiter? Dann sag ja!
say-rolled-for = Ich würfle für dich.
    .b = Diesmal würfle ich für dich.
    .c = Ich helfe dir beim Würfeln.

## Before a game

say-hello = Hallo!
say-hello-again = Hallo, da bist du ja wieder!
say-ask-game = Spielen wir { $options }?
say-ask-length = Spielen wir { $options }?
say-ask-resume = Wir haben { NAME($game) } gespielt und sind noch nicht fertig. Willst du { $options }?
say-ask-resume-answer-new = was Neues anfangen
say-damaged = Ich finde unser letztes Spiel nicht mehr. Fangen wir ein neues an!
say-last-time = Ich erzähle dir, was zuletzt passiert ist.

## Who is who

say-seat = Du bist { NAME($who) }.
say-seats = Ihr seid { NAME($all) }.

## The words that work at any time

say-rules = Hör dir meine Frage an und sag mir, was du möchtest.
say-help = Du kannst immer fragen: Was brauche ich? Oder sag: Warte, oder Stopp.
say-help-touch = Wenn du aufhören oder etwas ändern willst, tipp auf die rote Hand.
say-no-needs = Erst suchen wir etwas aus!
say-no-score = Noch liegt niemand vorn.
say-ahead = { NAME($who) } liegt vorn.
say-ahead-you = Du liegst vorn!
say-ahead-me = Im Moment liege ich vorn.
say-level = Niemand liegt vorn, alle sind gleich weit!
say-ask-stop = Wollen wir { $options }?
say-ask-back = Ich warte. Sag Hallo, wenn du wieder da bist.
say-ask-back-touch = Ich warte. Tipp auf das Bild, wenn du wieder da bist.
say-back = Da bist du ja!
    .b = Schön, dass du da bist!

## What matters most

say-intent-hurt = O weh. Geh zu einem Erwachsenen und zeig es ihm.
say-intent-scared = Jeder hat mal Angst. Geh zu einem Erwachsenen und lass dich drücken.
say-intent-grown-up = Na klar. Geh zu dem Erwachsenen, der auf dich aufpasst.
say-ask-better = Ich warte hier. Sag Hallo, wenn du wieder da bist.
say-ask-better-touch = Ich warte hier. Tipp auf das Bild, wenn du wieder da bist.
say-intent-tired = Ausruhen tut gut. Sag einem Erwachsenen, dass du müde bist.

## Wishes about the game

say-louder = Ich spreche jetzt lauter.
say-quieter = Ich spreche jetzt leiser.
say-slower = Ich spreche jetzt langsamer.
say-faster = Ich spreche jetzt schneller.
say-no-further = Besser kann ich es leider nicht.
say-ask-sound = Wie soll ich sprechen?
retry-ask-sound = Tipp auf ein Bild oder sag: lauter, leiser oder langsamer.
say-in-a-moment = Ja, das machen wir gleich.
say-this-game = Genau das spielen wir gerade!
say-not-now = Das geht gerade nicht.

## The end of a game

say-hurry = Ich bin dran! Ich darf ganz oft würfeln und beeile mich.
say-won = { NAME($who) } gewinnt! Ein Hurra für { NAME($who, form: "acc") }, und alle haben toll gespielt!
say-won-you = Du hast gewonnen, { NAME($who, form: "call") }! Hurra!
    .b = Hurra, { NAME($who, form: "call") }, du gewinnst!
say-won-me = { $glad } Diesmal gewinne ich. Du hast toll gespielt!
    .b = Ich habe gewonnen! Danke für das schöne Spiel.
say-won-together = { NAME($others) } gewinnen zusammen! Hurra!
say-won-together-with-me = { NAME($others) } und ich gewinnen zusammen! Hurra!
say-ask-another = Wollen wir { $options }?
    .b = Möchtest du { $options }?
say-ask-another-answer-new = was Neues anfangen

## Resting and leaving

say-doze = Ich mache ein Nickerchen. Drück eine Taste, dann wache ich auf.
say-doze-screen = Ich mache ein Nickerchen. Tipp auf den Bildschirm, dann wache ich auf.
say-awake = Ich bin wach!
    .b = Oh, da bist du ja!
say-nearly-time = Gleich hören wir auf. Eine Runde spielen wir noch.
say-time-up = Für heute ist unsere Spielzeit um.
say-bedtime = Jetzt ist Schlafenszeit. Schlaf gut!
say-time-up-for = { NAME($who, form: "call") }, für heute ist unsere Spielzeit um.
say-bedtime-for = { NAME($who, form: "call") }, jetzt ist Schlafenszeit. Schlaf gut!
say-kept = Ich hebe unser Spiel fürs nächste Mal auf.
say-goodbye = Danke fürs Mitspielen. Tschüss!
say-trouble = O weh, ich komme nicht weiter. Bitte hol einen Erwachsenen.
say-moment = Einen Augenblick. Gleich geht es weiter.
say-restored = Hoppla! Mal sehen, wo wir waren.

## Printed for the grown-up

remembered = Vom letzten Mal gemerkt: { $flags } (`--forget` löscht das)
screen-address = Das Bild findest du unter { $address }
