### German: the spoken game.

## Asking. $options is in the nominative, so it follows a colon and never a verb that takes an object.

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
retry-ask-confirm = { $options }: ja oder nein?
say-only-these = Mehr haben wir nicht.
    .b = Was anderes gibt es diesmal nicht.
say-tip = Mein Tipp: { $options }.
    .b = Vielleicht { $options }?
say-call = Du bist dran, { NAME($who, form: "call") }.
say-unclear = Huch, das habe ich nicht verstanden.
    .b = Was hast du gesagt?
    .c = Das habe ich nicht richtig gehört.
say-taken = Das ist schon vergeben.
    .b = Das hat schon ein anderes Kind.
    .c = Wir suchen etwas nur für dich.
say-chosen = Diesmal entscheide ich: { $options }.
    .b = Sagen wir mal: { $options }.
    .c = Ich helfe dir: { $options }.

## The roll

say-ask-roll = Du bist dran, { NAME($who, form: "call") }. Sag: Würfeln!
    .b = { NAME($who, form: "call") }, würfeln!
    .c = Du bist dran, { NAME($who, form: "call") }!
    .d = Jetzt du, { NAME($who, form: "call") }. Würfeln!
    .e = Los geht's, { NAME($who, form: "call") }!
    .f = Dein Wurf, { NAME($who, form: "call") }!
    .g = { NAME($who, form: "call") }, du darfst würfeln!
retry-ask-roll = Wenn du so weit bist, sag: Würfeln!
    .b = { NAME($who, form: "call") }, sag einfach: Würfeln!
    .c = Das Zauberwort heißt: Würfeln!
say-ask-roll-touch = Du bist dran, { NAME($who, form: "call") }. Tipp auf den Würfel!
    .b = { NAME($who, form: "call") }, du bist dran!
    .c = Jetzt du, { NAME($who, form: "call") }!
retry-ask-roll-touch = Wenn du so weit bist, tipp auf den Würfel!
    .b = { NAME($who, form: "call") }, tippst du auf den Würfel?
say-ask-ready = Bereit?
    .b = Wollen wir würfeln?
    .c = Bist du bereit?
retry-ask-ready = Wenn du so weit bist, sag: Würfeln!
    .b = Sag einfach: Würfeln!
retry-ask-ready-touch = Wenn du so weit bist, tipp auf den Würfel!
say-rolled-for = Ich würfle für dich.
    .b = Diesmal würfle ich für dich.
    .c = Ich helfe dir beim Würfeln.

## Before a game

say-hello = Hallo!
say-hello-again = Hallo, da bist du ja wieder!
say-ask-game = Spielen wir { $options }?
say-ask-length = Spielen wir { $options }?
say-ask-resume = Wir haben { NAME($game) } gespielt und sind noch nicht fertig. { $options }?
say-damaged = Ich finde unser letztes Spiel nicht mehr. Fangen wir ein neues an!
say-last-time = Das ist zuletzt passiert.

## Who is who

say-seat = Du bist { NAME($who) }.
say-seats = Ihr seid { NAME($all) }.
say-seat-computer = Ich bin { NAME($computer) }.

## The words that work at any time

say-rules = Hör dir meine Frage an und sag mir, was du möchtest.
say-help = Du kannst immer fragen: Was brauche ich? Oder sag: Warte, oder Stopp.
say-help-touch = Tipp auf das Bild, das du möchtest.
say-no-needs = Erst suchen wir etwas aus!
say-no-score = Noch liegt niemand vorn.
say-ahead = { NAME($who) } liegt vorn.
say-ahead-you = Du liegst vorn!
say-ahead-me = Im Moment liege ich vorn.
say-level = Niemand liegt vorn, es steht unentschieden!
say-ask-stop = Wollen wir { $options }?
say-ask-back = Ich warte. Sag Hallo, wenn du wieder da bist.
say-ask-back-touch = Ich warte. Tipp auf das Bild, wenn du wieder da bist.
say-back = Da bist du ja!
    .b = Schön, dass du da bist!

## The end of a game

say-hurry = Ich bin ganz oft dran. Ich mache schnell: würfel, würfel, würfel!
say-won = { NAME($who) } gewinnt! Ein Hurra für { NAME($who, form: "acc") }, und alle haben toll gespielt!
say-won-you = Du hast gewonnen, { NAME($who, form: "call") }! Hipp, hipp, hurra!
    .b = Hurra, { NAME($who, form: "call") }! Du hast gewonnen!
say-won-me = Diesmal habe ich gewonnen. Gut gespielt, das hat Spaß gemacht!
    .b = Ich hatte Würfelglück und habe gewonnen. Danke für das schöne Spiel!
say-won-together = { NAME($others) } gewinnen zusammen! Hurra!
say-won-together-with-me = { NAME($others) } und ich gewinnen zusammen! Hurra!
say-ask-another = Und jetzt: { $options }?
    .b = { $options }?

## Resting and leaving

say-doze = Ich mache ein Nickerchen. Drück eine Taste, dann wache ich auf.
say-doze-screen = Ich mache ein Nickerchen. Tipp auf den Bildschirm, dann wache ich auf.
say-awake = Ich bin wach!
    .b = Oh, da bist du ja!
say-nearly-time = Gleich ist Schluss. Eine Runde spielen wir noch.
say-time-up = Für heute ist unsere Spielzeit um.
say-kept = Ich hebe unser Spiel fürs nächste Mal auf.
say-goodbye = Danke fürs Mitspielen. Tschüss!
say-trouble = O weh, ich komme nicht weiter. Bitte hol einen Erwachsenen.
say-moment = Einen Augenblick. Gleich geht es weiter.
say-restored = Hoppla! Mal sehen, wo wir waren.

## Printed for the grown-up

remembered = Vom letzten Mal gemerkt: { $flags } (`--forget` löscht das)
screen-address = Das Bild findest du unter { $address }
