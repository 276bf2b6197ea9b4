### The jigsaw by ear. See spoken.ftl for how these messages work.

say-jigsaw-rules = We halen een plaatje uit elkaar, en jij maakt het weer heel.

## Questions. Nothing is said before each piece, so that the child can work in peace.

say-jigsaw-ask-hobby = Welk plaatje wil je: { $options }?
say-jigsaw-ask-size = Hoeveel stukjes wil je: { $options }?
say-jigsaw-ask-piece = { "" }
retry-jigsaw-ask-piece = Schuif een stukje in de lijst. Of tik erop, en tik dan op zijn plek.
say-jigsaw-ask-again = Het kan ook met een lege lijst. Zullen we de stukjes { $options }?
say-jigsaw-ask-again-no-template = Het kan nog een keer. Zullen we de stukjes { $options }?

## Events

say-jigsaw-mixed = Hoepla! Schuif elk stukje naar zijn plek in de lijst.
say-jigsaw-mixed-again = Hoepla! Nu is de lijst leeg. Weet je nog waar alles hoort?
say-jigsaw-mixed-again-no-template = Hoepla! Weet je nog waar alles hoort?
say-jigsaw-placed = Het past!
    .b = { "" }
    .c = Ja, daar!
    .d = { "" }
    .e = Goed gezien!
    .f = { "" }
say-jigsaw-whole = Je hebt het hele plaatje gelegd!
say-jigsaw-finished = Hoera, je { NAME($hobby, form: "picture") } is af!
say-jigsaw-left =
    { $count ->
        [1] Er ligt nog maar één stukje.
       *[other] Er liggen nog { NAME($count) } stukjes.
    }
