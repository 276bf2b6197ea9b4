### The jigsaw: its options, and the game in writing.

jigsaw = el rompecabezas
    .title = Rompecabezas
    .button = 🖼️ Rompecabezas
    .hear = rompecabezas, puzle, puzzle
    .a = al rompecabezas
    .rules = Para jugar a solas en una pantalla: elige un cuadro y lleva sus piezas al marco. La primera vez, el marco deja ver el cuadro. La segunda vez está vacío.
jigsaw-rule-pieces =
    { $value ->
        [0] Quien juega elige el número de piezas.
       *[other] El cuadro tiene { $value } piezas.
    }
    .button = Piezas: { $value }

## Options. A piece is only ever touched, so it has no answer words.

pieces-4 = cuatro piezas
    .button = Cuatro piezas
    .hear = cuatro, pequeño
pieces-6 = seis piezas
    .button = Seis piezas
    .hear = seis, mediano
pieces-9 = nueve piezas
    .button = Nueve piezas
    .hear = nueve, grande
jigsaw-again = mezclar las piezas
    .button = Mezclar
    .hear = mezclar, piezas, vacío
jigsaw-finish = dejarlo así
    .button = Dejarlo así
    .hear = dejarlo, así
jigsaw-piece = Pieza { $piece }
    .button = Pieza { $piece }

## Questions

jigsaw-ask-hobby = { $name }, ¿qué cuadro hacemos?
jigsaw-ask-size = { $name }, ¿cuántas piezas?
jigsaw-ask-piece = { $name }, pon una pieza en su sitio.
jigsaw-ask-again = { $name }, ¿otra vez, con el marco vacío?

## Events

jigsaw-mixed = Las piezas están mezcladas.
jigsaw-mixed-again = Las piezas están mezcladas de nuevo, y el marco está vacío.
jigsaw-placed = La pieza { $piece } está en su sitio.
jigsaw-whole = El cuadro está entero.
jigsaw-finished = 🎉 ¡El cuadro de { NAME($hobby, form: "topic") } está completo!
jigsaw-left = Piezas que faltan: { $count }.
