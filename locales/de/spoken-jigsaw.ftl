### The jigsaw by ear. See spoken.ftl for how these messages work.

say-jigsaw-rules = Wir nehmen ein Bild auseinander, und du setzt es wieder zusammen.

## Questions. Nothing is said before each piece, so that the child can work in peace.

say-jigsaw-ask-hobby = Welches Bild möchtest du: { $options }?
say-jigsaw-ask-size = Wie groß soll dein Puzzle sein: { $options }?
say-jigsaw-ask-piece = { "" }
retry-jigsaw-ask-piece = Schiebe ein Teil in den Rahmen. Oder tippe es an, und dann seinen Platz.
say-jigsaw-ask-again = Das geht auch mit leerem Rahmen. Wollen wir es { $options }?
say-jigsaw-ask-again-no-template = Du kannst noch einmal puzzeln. Wollen wir es { $options }?

## Events

say-jigsaw-mixed = Hui! Schiebe jedes Teil an seinen Platz im Rahmen.
say-jigsaw-mixed-again = Hui! Jetzt ist der Rahmen leer. Weißt du noch, wo alles hingehört?
say-jigsaw-mixed-again-no-template = Hui! Weißt du noch, wo alles hingehört?
say-jigsaw-placed = Das passt!
    .b = { "" }
    .c = Ja, genau da!
    .d = { "" }
    .e = Gut gesehen!
    .f = { "" }
say-jigsaw-whole = Du hast das ganze Bild gelegt!
say-jigsaw-finished = Hurra, dein { NAME($hobby, form: "picture") } ist fertig!
say-jigsaw-left =
    { $count ->
        [1] Nur ein Teil fehlt noch.
       *[other] Es fehlen noch { NAME($count) } Teile.
    }
