### The jigsaw: its options, and the game in writing.

jigsaw = puzzelen
    .title = Puzzelen
    .button = 🖼️ Puzzelen
    .hear = puzzelen, puzzel, legpuzzel
    .rules = Voor één kind bij een scherm: kies een plaatje en schuif de stukjes in de lijst. De eerste keer zie je het plaatje vaag in de lijst. De tweede keer is de lijst leeg.
jigsaw-rule-pieces =
    { $value ->
        [0] Het kind kiest het aantal stukjes.
       *[other] De puzzel heeft { $value } stukjes.
    }
    .button = Stukjes: { $value }

## Options. A piece is only ever touched, so it has no answer words.

pieces-4 = vier stukjes
    .button = Vier stukjes
    .hear = vier, klein
pieces-6 = zes stukjes
    .button = Zes stukjes
    .hear = zes, middel
pieces-9 = negen stukjes
    .button = Negen stukjes
    .hear = negen, groot
jigsaw-again = husselen
    .button = Husselen
    .hear = husselen, mengen, leeg
jigsaw-finish = zo laten
    .button = Zo laten
    .hear = laten, genoeg
jigsaw-piece = Stukje { $piece }
    .button = Stukje { $piece }

## Questions

jigsaw-ask-hobby = { $name }, welk plaatje gaan we leggen?
jigsaw-ask-size = { $name }, hoeveel stukjes?
jigsaw-ask-piece = { $name }, leg een stukje op zijn plek.
jigsaw-ask-again = { $name }, nog een keer, met een lege lijst?

## Events

jigsaw-mixed = De stukjes liggen door elkaar.
jigsaw-mixed-again = De stukjes liggen weer door elkaar, en de lijst is leeg.
jigsaw-placed = Stukje { $piece } ligt op zijn plek.
jigsaw-whole = Het plaatje is heel.
jigsaw-finished = 🎉 De { NAME($hobby, form: "picture") } is af!
jigsaw-left = Stukjes over: { $count }.
