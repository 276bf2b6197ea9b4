### The jigsaw by ear. See spoken.ftl for how these messages work.

say-jigsaw-rules = We take a picture apart, and you put it together again.

## Questions. Nothing is said before each piece, so that the child can work in peace.

say-jigsaw-ask-hobby = Which picture would you like: { $options }?
say-jigsaw-ask-size = How many pieces: { $options }?
say-jigsaw-ask-piece = { "" }
retry-jigsaw-ask-piece = Slide a piece into the frame. Or touch it, and then touch its place.
say-jigsaw-ask-again = We can try it with an empty frame. { $options }?
say-jigsaw-ask-again-no-template = We can mix it up once more. { $options }?

## Events

say-jigsaw-mixed = Whoosh! Slide each piece to its place in the frame.
say-jigsaw-mixed-again = Whoosh! Now the frame is empty. Do you remember where they go?
say-jigsaw-mixed-again-no-template = Whoosh! Do you remember where they go?
say-jigsaw-placed = It fits!
    .b = { "" }
    .c = Yes, there!
    .d = { "" }
    .e = Well spotted!
    .f = { "" }
say-jigsaw-whole = You made the whole picture!
say-jigsaw-finished = Hooray, your { NAME($hobby) } jigsaw is finished!
say-jigsaw-left =
    { $count ->
        [1] Just one piece is left.
       *[other] There are { NAME($count) } pieces left.
    }
