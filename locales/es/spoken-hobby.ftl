### Los pasatiempos y la práctica, de viva voz.

say-hobby-rules = ¡Encuentra { NAME($pieces) } cosas para tu cuadro y ganas!
say-practice-rules = Cada vez que aciertas, tu cuadro gana una pieza.

say-hobby-ask-hobbies = ¿Te gusta { $options }?
say-hobby-ask-quiz =
    Aquí hay { NAME($motif, form: "un") }. ¿{ GENDER($motif) ->
        [masculines] Son
        [feminines] Son
       *[other] Es
    } para { $options }?
    .b = ¡Mira, { NAME($motif, form: "un") }! ¿Para { $options }?
    .c = Encuentras { NAME($motif, form: "un") }. ¿Eso es para { $options }?
retry-hobby-ask-quiz = { $motif-hint } Entonces, ¿{ $options }?
say-hobby-ask-pick = Elige una pieza: ¿{ $options }?
    .b = ¿Quieres { $options }?
say-hobby-ask-cup = ¿Cuál esconde tu pieza: { $options }?
say-practice-ask-hobby = Vamos a hacer un cuadro. ¿Te gusta { $options }?
say-practice-ask-pair = ¿Qué necesitamos para { NAME($hobby) }: { $options }?
    .b = ¿Qué sirve para { NAME($hobby) }: { $options }?
    .c = Para { NAME($hobby) }, ¿{ $options }?
retry-practice-ask-pair = { $hobby-hint } ¿{ $options }?

say-hobby-plays = { NAME($who, form: "a") } le gusta { NAME($hobbies) }.
say-hobby-plays-you = Lo tuyo es { NAME($hobbies) }.
say-hobby-plays-me = Lo mío es { NAME($hobbies) }.

say-hobby-rolled = { NAME($who) } saca un { NAME($pips) }.
say-hobby-rolled-you =
    { $pips ->
        [one] ¡Un salto!
       *[other] ¡{ NAME($pips) } saltos!
    }
    .b = ¡Un { NAME($pips) }!
say-hobby-rolled-me = { "" }
say-hobby-rolled-cup = ¡{ NAME($who) } saca la copa de la suerte!
say-hobby-rolled-cup-you = ¡La copa de la suerte!
say-hobby-rolled-cup-me = { "" }

say-hobby-blocked = No hay lugar, así que { NAME($who) } se queda donde está.
say-hobby-blocked-you = No hay lugar, así que te quedas donde estás.
say-hobby-blocked-me = No hay lugar para mí, así que me quedo aquí.
say-hobby-stopped-short = Uy, { NAME($others) } está en el camino.
say-hobby-stopped-short-me = { "" }
say-hobby-gap = ¡Aquí no hay nada!
say-hobby-gap-me = Saco un { NAME($pips) } y no encuentro nada.
say-hobby-lucky-gap = Aquí había una copa: ¡se puede elegir una pieza!
say-hobby-lucky-gap-me = { "" }
say-hobby-landed = { "" }

say-hobby-took = { NAME($motif) }: ¡una pieza para el cuadro de { NAME($hobby, form: "topic") }!
    .b = Una pieza nueva: ¡{ NAME($motif) }!
say-hobby-took-me = Me llevo { NAME($motif) }: ¡una pieza para mí!
    .b = ¡Encuentro { NAME($motif) } para mi cuadro!
say-hobby-not-yours = { NAME($motif, form: "un") }: eso es para { NAME($hobby) }.
say-hobby-not-yours-me =
    Saco un { NAME($pips) } y encuentro { NAME($motif, form: "un") }: { GENDER($motif) ->
       *[masculine] no es mío
        [feminine] no es mía
        [masculines] no son míos
        [feminines] no son mías
    }.
    .b = Me sale un { NAME($pips) } y llego hasta { NAME($motif) }: no hay pieza para mí.

say-hobby-quiz-won = { NAME($motif) }, para { NAME($hobby) }: ¡una pieza!
say-hobby-quiz-won-you = ¡Sí! ¡Una pieza para tu cuadro!
    .b = ¡Eso es! Y a ti te gusta { NAME($hobby) }, así que ¡te llevas la pieza!
    .c = ¡Muy bien! ¡Ponemos { NAME($motif) } en tu cuadro!
say-hobby-quiz-won-me = ¡Saco un { NAME($pips) } y encuentro { NAME($motif, form: "un") } para mi cuadro!
    .b = Me sale un { NAME($pips) } y llego hasta { NAME($motif) }: ¡una pieza para mí!
say-hobby-quiz-right = { NAME($motif, form: "un") }: eso es para { NAME($hobby) }, y ahí se queda.
say-hobby-quiz-right-you =
    ¡Sí! Tu cuadro es otro, así que { GENDER($motif) ->
       *[masculine] lo
        [feminine] la
        [masculines] los
        [feminines] las
    } dejamos aquí.
    .b = ¡Eso es! Esa pieza es de otro cuadro, y aquí se queda.
    .c = ¡Muy bien! Eso es para { NAME($hobby) }. Seguimos buscando lo tuyo.
say-hobby-quiz-right-me = Saco un { NAME($pips) } y encuentro { NAME($motif, form: "un") }: eso no es mío.
    .b = Me sale un { NAME($pips) } y llego hasta { NAME($motif) }: no hay pieza para mí.
    .c = Salto hasta { NAME($motif) }, pero eso es para { NAME($hobby) }.
say-hobby-quiz-wrong = ¡Vamos a pensar! { $motif-hint } Eso es para { NAME($hobby) }.
    .b = ¡Casi! { $motif-hint } Así que eso es para { NAME($hobby) }.
say-hobby-quiz-wrong-me = ¡Uy, se me olvidó que necesitamos { NAME($motif) } para { NAME($hobby) }!

say-hobby-cup-won = { NAME($cup) } esconde la pieza de { NAME($hobby, form: "topic") }: ¡al cuadro!
say-hobby-cup-won-me = Levanto { NAME($cup) }: ¡la pieza de { NAME($hobby, form: "topic") }, para mí!
say-hobby-cup-missed = { NAME($cup) } esconde la pieza de { NAME($hobby, form: "topic") }, y vuelve a su lugar.
    .b = Debajo de { NAME($cup) } está la pieza de { NAME($hobby, form: "topic") }. ¡Acuérdate!
say-hobby-cup-missed-me = Levanto { NAME($cup) }: la pieza de { NAME($hobby, form: "topic") }, que no es mía.

say-hobby-one-to-go = ¡Solo falta una pieza!
say-hobby-one-to-go-me = ¡Me falta una!
say-hobby-finished = ¡Bravo, el cuadro de { NAME($hobby, form: "topic") } está completo!
say-hobby-has =
    { NAME($who) } { $count ->
        [0] todavía no tiene piezas
        [one] tiene una pieza
       *[other] tiene { NAME($count) } piezas
    } de { NAME($hobby, form: "topic") }.
say-hobby-has-you =
    Tú { $count ->
        [0] todavía no tienes piezas
        [one] tienes una pieza
       *[other] tienes { NAME($count) } piezas
    } de { NAME($hobby, form: "topic") }.
say-hobby-has-me =
    Yo { $count ->
        [0] todavía no tengo piezas
        [one] tengo una pieza
       *[other] tengo { NAME($count) } piezas
    } de { NAME($hobby, form: "topic") }.
say-hobby-template = Para { NAME($hobby) }, busca { NAME($motifs) }.

say-practice-begun = { "" }
say-practice-found = ¡Sí! Es la pieza número { NAME($count) }.
    .b = ¡Muy bien! Ponemos { NAME($motif) } en tu cuadro.
    .c = ¡Eso es! { $motif-hint }
say-practice-missed = ¡No pasa nada! Eso es para { NAME($its) }. Necesitamos { NAME($motif) }.
    .b = ¡Casi! Dejamos { NAME($chosen) } para { NAME($its) }, y elegimos { NAME($motif) } para { NAME($hobby) }.
say-practice-finished = Y la última pieza te la regalo yo. ¡Bravo, tu cuadro de { NAME($hobby, form: "topic") } está completo!

hint-football = Piensa en meter un gol.
    .b = ¿Qué se ve en un partido?
    .c = ¿Qué necesita un futbolista?
hint-riding = Piensa en los caballos.
    .b = ¿Qué se ve en una granja?
    .c = Piensa en ir al trote: tocotó, tocotó.
hint-swimming = Piensa en chapotear.
    .b = ¿Qué cosa se moja?
    .c = Piensa en moverte como un pez.
hint-drawing = Piensa en hacer un dibujo.
    .b = ¿Qué necesita un pintor?
    .c = Piensa en rayas y garabatos.

hint-ball = Al balón se le dan patadas.
hint-goal = En la portería se meten los goles.
hint-whistle = El árbitro toca el silbato.
hint-shirt = Los jugadores se ponen la camiseta para el partido.
hint-boots = Con las botas se patea el balón.
hint-flag = El banderín está en la esquina de la cancha.
hint-gloves = El portero atrapa el balón con los guantes.
hint-team = El equipo se pasa el balón.

hint-pony = Te subes al poni y vas al trote.
hint-saddle = La silla va en el lomo del caballo.
hint-carrot = A los ponis les encantan las zanahorias.
hint-horseshoe = La herradura va en la pata del poni.
hint-hay = Los ponis comen heno.
hint-barn = El poni duerme en el establo.
hint-helmet = Te pones el casco para subir al poni.
hint-fence = El poni salta la cerca.

hint-pool = La piscina está llena de agua para chapotear.
hint-towel = La toalla te seca cuando sales del agua.
hint-goggles = Con las gafas de buceo ves debajo del agua.
hint-swimsuit = Te pones el traje de baño para meterte en el agua.
hint-flippers = Con las aletas vas tan rápido como un pez.
hint-duck = El patito flota en el agua.
hint-armbands = Los flotadores te ayudan a flotar.
hint-slide = Bajas por el tobogán y caes al agua.

hint-crayon = Con el crayón se colorea.
hint-pencil = El lápiz hace rayas en el papel.
hint-brush = Con el pincel se pinta.
hint-paper = En el papel haces tus dibujos.
hint-paints = Las pinturas lo llenan todo de color.
hint-chalk = Con la tiza se pinta en la pizarra.
hint-eraser = La goma borra las rayas del lápiz.
hint-marker = El marcador hace rayas de colores.
