### El juego de los tesoros y la práctica: sus cosas, y las partidas por escrito.

hobby = los tesoros
    .title = Tesoros
    .button = 🧩 Tesoros
    .hear = tesoros, tesoro
    .a = a los tesoros
    .rules =
        Cada cual tiene una afición y reúne las piezas de su cuadro. Las fichas forman un círculo: ocho cosas por afición y cuatro copas, cada una con la última pieza de un cuadro escondida.
        Tira el dado y avanza ese número de fichas. Si ahí hay alguien, te quedas justo antes. Si la cosa es de tu afición, te la llevas. Una copa se destapa a la vista de todos, y es tuya si esconde tu afición. ¡Recuerda dónde está la tuya!
        Si sacas la copa en el dado, elige cualquiera de tus cosas o prueba con una copa. Gana quien primero complete un cuadro.
practice = las adivinanzas
    .title = Práctica
    .button = 🐣 Práctica
    .hear = adivinanzas, adivinanza, adivinar, práctica
    .a = a las adivinanzas
    .rules =
        Para los más pequeños: elige una afición y completa su cuadro. Salen dos cosas cada vez, y la que va con la afición suma una pieza. La última pieza es de regalo, y nadie pierde.

## Una afición se dice de modo que vaya bien tras «para». `.topic` es su nombre: «el cuadro de natación».

football = el fútbol
    .button = ⚽ Fútbol
    .hear = fútbol, pelota
    .topic = fútbol
riding = montar a caballo
    .button = 🐴 Caballos
    .hear = caballo, montar, caballos, caballito
    .topic = caballos
swimming = nadar
    .button = 🏊 Natación
    .hear = nadar, natación
    .topic = natación
drawing = dibujar
    .button = 🎨 Dibujo
    .hear = dibujar, pintar, dibujo
    .topic = dibujo

cup = una copa
    .button = 🏆 Una copa
    .hear = copa, trofeo
cup-red = la copa roja
    .button = 🔴 Copa roja
    .hear = roja, rojo
cup-blue = la copa azul
    .button = 🔵 Copa azul
    .hear = azul
cup-green = la copa verde
    .button = 🟢 Copa verde
    .hear = verde
cup-yellow = la copa amarilla
    .button = 🟡 Copa amarilla
    .hear = amarilla, amarillo

hobby-rule-hobbies =
    { $value ->
        [1] Cada cual tiene una afición.
       *[other] Juegan dos, con dos aficiones cada cual, y se gana con cualquiera de los cuadros.
    }
    .button = Aficiones: { $value }
hobby-rule-quiz = Para llevarte una cosa, tienes que decir de qué afición es.
    .button = Preguntas
hobby-rule-long = Las casillas vacías también cuentan, y si caes donde había una copa, eliges una pieza.
    .button = Versión larga
hobby-rule-pieces = Un cuadro se completa con { $value } piezas.
    .button = Piezas: { $value }
practice-rule-pieces = El cuadro se completa con { $value } piezas.
    .button = Piezas: { $value }

hobby-ask-hobbies = Toca una afición para que sea la tuya.
hobby-ask-quiz =
    { $name }, ¿de qué afición { GENDER($motif) ->
        [masculines] son
        [feminines] son
       *[other] es
    } { NAME($motif) }?
hobby-ask-pick = { $name }, ¡elige una de tus cosas o prueba con una copa!
hobby-ask-cup = { $name }, ¿qué copa esconde tu afición?
practice-ask-hobby = { $name }, ¿qué cuadro hacemos?
practice-ask-pair = { $name }, ¿qué sirve para { NAME($hobby) }?

hobby-plays = { $name } busca cosas para { NAME($hobbies) }.
hobby-rolled = { $name } saca un { $pips }.
hobby-rolled-cup = ¡{ $name } saca la copa!
hobby-blocked = No hay paso.
hobby-stopped-short = { $other } está en el camino.
hobby-gap = Una casilla vacía.
hobby-lucky-gap = Aquí había una copa: ¡a elegir pieza!
hobby-landed = En esta ficha hay { NAME($motif, form: "un") }.
hobby-took = { NAME($motif) }: ¡una pieza para el cuadro de { NAME($hobby, form: "topic") }!
hobby-not-yours = { NAME($motif) }: eso es para { NAME($hobby) }.
hobby-cup-won = { NAME($cup) } esconde la pieza de { NAME($hobby, form: "topic") }: ¡al cuadro!
hobby-cup-missed = { NAME($cup) } esconde la pieza de { NAME($hobby, form: "topic") }, y vuelve a su lugar.
hobby-quiz-won = Sí, para { NAME($hobby) }: ¡una pieza!
hobby-quiz-right = Sí, eso es para { NAME($hobby) }, así que se queda.
hobby-quiz-wrong = Casi: eso es para { NAME($hobby) }.
hobby-one-to-go = ¡Solo falta una!
hobby-finished = 🎉 ¡El cuadro de { NAME($hobby, form: "topic") } está completo!
hobby-has = { $name }: { NAME($hobby, form: "topic") }, { $count } de { $of }.
hobby-template = Para { NAME($hobby) }: { NAME($motifs) }.
practice-begun = ¡Vamos a hacer el cuadro de { NAME($hobby, form: "topic") }!
practice-found = ¡Sí, { NAME($motif) }! Es la pieza { $count }.
practice-missed = ¿{ NAME($chosen) }? Eso es para { NAME($its) }. Para { NAME($hobby) } necesitamos { NAME($motif) }.
practice-finished = 🎉 La última pieza es de regalo. ¡Tu cuadro de { NAME($hobby, form: "topic") } está completo!
