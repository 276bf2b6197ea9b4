### The jigsaw: its options, and the game in writing.

jigsaw = the jigsaw
    .title = The jigsaw
    .button = 🖼️ Jigsaw
    .hear = jigsaw, puzzle
    .rules = For one child at a screen: choose a picture, and move its pieces into the frame. The first time, the frame shows the picture faintly. The second time, it is empty.
jigsaw-rule-pieces =
    { $value ->
        [0] The child chooses the number of pieces.
       *[other] { $value } pieces make the picture.
    }
    .button = Pieces: { $value }

## Options. A piece is only ever touched, so it has no answer words.

pieces-4 = four pieces
    .button = Four pieces
    .hear = four, small, little
pieces-6 = six pieces
    .button = Six pieces
    .hear = six, middle
pieces-9 = nine pieces
    .button = Nine pieces
    .hear = nine, big
jigsaw-again = once more
    .button = Once more
    .hear = once more, mix, empty
jigsaw-finish = all finished
    .button = All finished
    .hear = finished, enough
jigsaw-piece = Piece { $piece }
    .button = Piece { $piece }

## Questions

jigsaw-ask-hobby = { $name }, which picture shall we build?
jigsaw-ask-size = { $name }, how many pieces?
jigsaw-ask-piece = { $name }, put a piece in its place.
jigsaw-ask-again = { $name }, once more, with an empty frame?

## Events

jigsaw-mixed = The pieces are mixed.
jigsaw-mixed-again = The pieces are mixed again, and the frame is empty.
jigsaw-placed = Piece { $piece } is in its place.
jigsaw-whole = The picture is whole.
jigsaw-finished = 🎉 The { NAME($hobby) } jigsaw is finished!
jigsaw-left = Pieces left: { $count }.
