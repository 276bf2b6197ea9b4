### The jigsaw by ear. See spoken.ftl for how these messages work.

say-jigsaw-rules = Desmontamos un cuadro, y tú lo vuelves a montar.

## Questions. Nothing is said before each piece, so that the child can work in peace.

say-jigsaw-ask-hobby = Elige un cuadro. ¿Qué te gusta más: { $options }?
say-jigsaw-ask-size = ¿Cuántas piezas quieres: { $options }?
say-jigsaw-ask-piece = { "" }
retry-jigsaw-ask-piece = Lleva una pieza al marco. O tócala, y luego toca su sitio.
say-jigsaw-ask-again = Podemos probar con el marco vacío. ¿Quieres { $options }?
say-jigsaw-ask-again-no-template = Podemos hacerlo de nuevo. ¿Quieres { $options }?

## Events

say-jigsaw-mixed = ¡Zas! Lleva cada pieza a su sitio en el marco.
say-jigsaw-mixed-again = ¡Zas! Ahora el marco está vacío. ¿Te acuerdas de dónde van?
say-jigsaw-mixed-again-no-template = ¡Zas! ¿Te acuerdas de dónde van?
say-jigsaw-placed = ¡Encaja!
    .b = { "" }
    .c = ¡Sí, ahí!
    .d = { "" }
    .e = ¡Qué buen ojo!
    .f = { "" }
say-jigsaw-whole = ¡Has montado todo el cuadro!
say-jigsaw-finished = ¡Bravo, tu rompecabezas de { NAME($hobby, form: "topic") } está completo!
say-jigsaw-left =
    { $count ->
        [1] Solo falta una pieza.
       *[other] Faltan { NAME($count) } piezas.
    }
