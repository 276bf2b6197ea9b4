### The jigsaw by ear. See spoken.ftl for how these messages work.

say-jigsaw-rules = Wir nehmen ein Bild auseinander, und du setzt es wieder zusammen.

## Questions. Nothing is said before each piece, so that the child can work in peace.

say-jigsaw-ask-hobby = Welches Bild möchtest du: { $options }?
say-jigsaw-ask-size = Wie groß soll dein Puzzle sein: { $options }?
say-jigsaw-ask-piece = { "" }
retry-jigsaw-ask-piece = Schieb ein Teil in den Rahmen. Oder tipp erst auf das Teil und dann auf seinen Platz.
say-jigsaw-ask-again = Du kannst auch ohne das Bild im Rahmen puzzeln. Wollen wir die Teile { $options }?
say-jigsaw-ask-again-no-template = Du kannst noch einmal puzzeln. Wollen wir die Teile { $options }?

## Events

say-jigsaw-mixed = Hui! Schieb jedes Teil an seinen Platz im Rahmen.
say-jigsaw-mixed-again = Hui! Jetzt ist der Rahmen leer. Weißt du noch, wo alles hingehört?
say-jigsaw-mixed-again-no-template = Hui! Weißt du noch, wo alles hingehört?
say-jigsaw-placed = Das passt!
    .b = { "" }
    .c = Ja, genau da!
    .d = { "" }
    .e = Gut gemacht!
    .f = { "" }
say-jigsaw-whole = Du hast das ganze Bild gelegt!
say-jigsaw-finished = Hurra, dein { NAME($hobby, form: "picture") } ist fertig!
say-jigsaw-left =
    { $count ->
        [1] Nur ein Teil fehlt noch.
       *[other] Es fehlen noch { NAME($count) } Teile.
    }
