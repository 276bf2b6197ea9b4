### The jigsaw: its options, and the game in writing.

jigsaw = Puzzle
    .title = Das Puzzle
    .button = 🖼️ Puzzle
    .hear = puzzle, puzzeln
    .rules = Für ein Kind am Bildschirm: Wähle ein Bild und schiebe seine Teile in den Rahmen. Beim ersten Mal ist das Bild im Rahmen blass zu sehen. Beim zweiten Mal ist er leer.
jigsaw-rule-pieces =
    { $value ->
        [0] Das Kind wählt die Zahl der Teile.
       *[other] { $value } Teile ergeben das Bild.
    }
    .button = Teile: { $value }

## Options. A piece is only ever touched, so it has no answer words.

pieces-4 = vier Teile
    .button = Vier Teile
    .hear = vier, klein
pieces-6 = sechs Teile
    .button = Sechs Teile
    .hear = sechs, mittel
pieces-9 = neun Teile
    .button = Neun Teile
    .hear = neun, groß
jigsaw-again = neu mischen
    .button = Neu mischen
    .hear = mischen, leer
jigsaw-finish = so lassen
    .button = So lassen
    .hear = lassen, genug
jigsaw-piece = Teil { $piece }
    .button = Teil { $piece }

## Questions

jigsaw-ask-hobby = { $name }, welches Bild wollen wir puzzeln?
jigsaw-ask-size = { $name }, wie viele Teile?
jigsaw-ask-piece = { $name }, lege ein Teil an seinen Platz.
jigsaw-ask-again = { $name }, noch einmal, mit leerem Rahmen?

## Events

jigsaw-mixed = Die Teile sind gemischt.
jigsaw-mixed-again = Die Teile sind neu gemischt, und der Rahmen ist leer.
jigsaw-placed = Teil { $piece } liegt an seinem Platz.
jigsaw-whole = Das Bild ist ganz.
jigsaw-finished = 🎉 Das { NAME($hobby, form: "picture") } ist fertig!
jigsaw-left = Übrige Teile: { $count }.
