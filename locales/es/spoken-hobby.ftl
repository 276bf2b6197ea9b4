### Los tesoros y las adivinanzas, de viva voz.

say-hobby-rules = ¡Salta y busca tesoros para tu cuadro! Con { NAME($pieces) } piezas, ganas.
say-practice-rules = Cada vez que aciertas, ganas una pieza para tu cuadro.

say-hobby-ask-hobbies = ¿Qué te gusta más: { $options }?
say-hobby-ask-quiz =
    Hay { NAME($motif, form: "un") }. ¿{ GENDER($motif) ->
        [masculines] Son
        [feminines] Son
       *[other] Es
    } { $options }?
    .b = ¡Mira, { NAME($motif, form: "un") }! ¿{ $options }?
    .c = Encuentras { NAME($motif, form: "un") }. ¿Eso es { $options }?
say-hobby-ask-quiz-football = para el fútbol
say-hobby-ask-quiz-riding = para montar a caballo
say-hobby-ask-quiz-swimming = para nadar
say-hobby-ask-quiz-drawing = para dibujar
retry-hobby-ask-quiz = { $motif-hint } Entonces, ¿{ $options }?
say-hobby-ask-pick = Elige una pieza: ¿{ $options }?
    .b = ¿Qué te llevas: { $options }?
say-cup = una copa sorpresa
say-hobby-ask-cup = ¿Cuál esconde tu pieza: { $options }?
say-hobby-ask-cup-answer-more = alguna diferente
say-practice-ask-hobby = Vamos a hacer un cuadro. ¿Qué te gusta más: { $options }?
say-practice-ask-pair = ¿Qué necesitamos para { NAME($hobby) }: { $options }?
    .b = ¿Qué sirve para { NAME($hobby) }: { $options }?
    .c = Para { NAME($hobby) }, ¿usamos { $options }?
retry-practice-ask-pair = { $hobby-hint } ¿{ $options }?

say-hobby-needs =
    { NAME($who, form: "a") } le { $count ->
        [one] falta una pieza
       *[other] faltan { NAME($count) } piezas
    } de { NAME($hobby, form: "topic") }.
say-hobby-needs-you =
    Te { $count ->
        [one] falta una pieza
       *[other] faltan { NAME($count) } piezas
    } de { NAME($hobby, form: "topic") }.
say-hobby-hope = Con un { NAME($pips) }, { NAME($who) } llega hasta { NAME($motif) }.
say-hobby-hope-you = ¡Con un { NAME($pips) } llegas hasta { NAME($motif) }!

say-hobby-plays = { NAME($who) } busca cosas para { NAME($hobbies) }.
say-hobby-plays-you = Buscas cosas para { NAME($hobbies) }.
say-hobby-plays-me = Yo prefiero { NAME($hobbies) }.

say-hobby-rolled = { NAME($who) } saca un { NAME($pips) }.
say-hobby-rolled-you =
    { $pips ->
        [one] ¡Un salto!
       *[other] ¡{ COUNT(1, $pips) } saltos!
    }
say-hobby-rolled-known = { "" }
say-hobby-rolled-me = { "" }
say-hobby-rolled-cup = ¡{ NAME($who) } saca la copa de la suerte!
say-hobby-rolled-cup-you = ¡La copa de la suerte!
say-hobby-rolled-cup-me = { "" }

say-hobby-blocked = No hay lugar, así que { NAME($who) } se queda donde está.
say-hobby-blocked-you = No hay lugar, así que te quedas donde estás.
say-hobby-blocked-me = { $groan } No puedo pasar.
say-hobby-stopped-short = Uy, { NAME($others) } está en el camino.
say-hobby-stopped-short-with-me = Uy, estoy en medio.
say-hobby-stopped-short-me = { "" }
say-hobby-gap = ¡Aquí no hay nada!
say-hobby-gap-me = { $groan } No encuentro nada.
say-hobby-lucky-gap = Aquí había una copa: ¡se puede elegir una pieza!
say-hobby-lucky-gap-me = { "" }
say-hobby-landed = { "" }

say-hobby-count =
    { $count ->
        [one] Llevas una pieza.
       *[other] Llevas { NAME($count) } piezas.
    }
say-hobby-count-me =
    { $count ->
        [one] Tengo una pieza.
       *[other] Ya tengo { NAME($count) }.
    }

say-hobby-took =
    ¡{ NAME($motif) } ya { GENDER($motif) ->
        [masculines] están
        [feminines] están
       *[other] está
    } en el cuadro de { NAME($hobby, form: "topic") }!
    .b = ¡Ponemos { NAME($motif) } en el cuadro!
say-hobby-took-you = ¡Ganas { NAME($motif) }! { say-hobby-count }
say-hobby-took-me = { $glad } Me llevo { NAME($motif) }. { say-hobby-count-me }
say-hobby-not-yours = Hay { NAME($motif, form: "un") } para { NAME($hobby) }.
say-hobby-not-yours-new = { say-hobby-quiz-right-new }
say-hobby-not-yours-me = { $groan } No necesito { NAME($motif) }.
    .b = { $groan } Solo encuentro { NAME($motif, form: "un") }.

say-hobby-quiz-won = ¡Ponemos { NAME($motif) } en el cuadro!
say-hobby-quiz-won-you = ¡Ganas una estrella! { say-hobby-count }
    .b = ¡Eso es! { say-hobby-count }
say-hobby-quiz-won-helped = ¡Va a tu cuadro! { say-hobby-count }
say-hobby-quiz-won-me = { $glad } Encuentro { NAME($motif) }. { say-hobby-count-me }
    .b = { $glad } ¡Me llevo { NAME($motif) }!
say-hobby-quiz-right = Hay { NAME($motif, form: "un") }, pero eso es para { NAME($hobby) }.
say-hobby-quiz-right-you = ¡Sí! Ganas una estrella.
    .b = ¡Eso es! Toma una estrella.
    .c = ¡Bien! Te llevas una estrella.
say-hobby-quiz-right-helped = Lo dejamos aquí, que es para { NAME($hobby) }.
say-hobby-quiz-right-unasked = Encuentras { NAME($motif, form: "un") } para { NAME($hobby) }.
    .b = ¡Mira, { NAME($motif, form: "un") } para { NAME($hobby) }!
say-hobby-quiz-right-new = ¡Descubres { NAME($motif, form: "un") }! { $motif-hint }
    .b = ¡Esto es nuevo! { $motif-hint }
say-hobby-quiz-right-me = { $groan } No necesito { NAME($motif) }.
    .b = Solo encuentro { NAME($motif, form: "un") }.
    .c = { $groan } Eso no es mío.
say-hobby-quiz-wrong = ¡A ver! { $motif-hint } Eso es para { NAME($hobby) }.
    .b = ¡Casi! { $motif-hint } Eso sirve para { NAME($hobby) }.
say-hobby-quiz-wrong-me = Encuentro { NAME($motif) }, ¡y me hago un lío!

say-hobby-cup-won = ¡{ NAME($cup) } esconde la pieza de { NAME($hobby, form: "topic") }, y va al cuadro!
say-hobby-cup-won-you = ¡{ NAME($cup) } esconde tu pieza! { say-hobby-count }
say-hobby-cup-won-me = { $glad } ¡{ NAME($cup) } esconde mi pieza!
say-hobby-cup-missed = { NAME($cup) } esconde algo para { NAME($hobby) }.
    .b = { NAME($cup) } esconde algo para { NAME($hobby) }. ¡Acuérdate!
say-hobby-cup-missed-me = { $groan } { NAME($cup) } esconde algo para { NAME($hobby) }.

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
say-hobby-template = Para { NAME($hobby) }, busca cosas como { NAME($some) }.

say-practice-begun = { "" }
say-practice-found = ¡Sí! ¡Ganas una estrella! Es la pieza número { NAME($count) }.
    .b = ¡Muy bien! ¡Te llevas una estrella y la pieza número { NAME($count) }!
    .c = ¡Eso es! { $motif-hint } Es la pieza número { NAME($count) }.
say-practice-found-helped = { $motif-hint } Es la pieza número { NAME($count) }.
say-practice-missed = ¡No pasa nada! Necesitamos { NAME($motif) }. { $motif-hint }
    .b = ¡Casi! Elegimos { NAME($motif) }. { $motif-hint }
say-practice-finished = Y la última pieza te la regalo yo. ¡Bravo, tu cuadro de { NAME($hobby, form: "topic") } está completo!

## En el juego de la familia

say-hobby-building = { NAME($who) } busca cosas para { NAME($hobby) }.
    .b = { NAME($who) } está haciendo el cuadro de { NAME($hobby, form: "topic") }.
    .c = { say-hobby-has }
say-hobby-building-you = Tú buscas cosas para { NAME($hobby) }.
    .b = Tu cuadro de { NAME($hobby, form: "topic") } te está esperando.
    .c = { say-hobby-has-you }
say-hobby-stopped-short-theirs = { "" }
say-hobby-gap-theirs = { NAME($who) } no encuentra nada.
say-hobby-lucky-gap-theirs = ¡Qué suerte! { NAME($who) } puede elegir una pieza.
say-hobby-took-theirs = ¡{ NAME($who) } gana { NAME($motif) } para el cuadro de { NAME($hobby, form: "topic") }!
    .b = { NAME($who) } encuentra { NAME($motif) }. ¡Una pieza más!
    .c = ¡{ NAME($who) } pone { NAME($motif) } en su cuadro!
say-hobby-not-yours-theirs = { NAME($who) } encuentra { NAME($motif, form: "un") }, pero eso es para { NAME($hobby) }.
    .b = Salta que salta, { NAME($who) } deja { NAME($motif) } en su sitio.
    .c = { NAME($who) } no necesita { NAME($motif) }.
say-hobby-quiz-won-theirs = { say-hobby-took-theirs }
    .b = { say-hobby-took-theirs.b }
    .c = { say-hobby-took-theirs.c }
say-hobby-quiz-right-theirs = { say-hobby-not-yours-theirs }
    .b = { say-hobby-not-yours-theirs.b }
    .c = { say-hobby-not-yours-theirs.c }
say-hobby-quiz-wrong-theirs = { NAME($who) } encuentra { NAME($motif, form: "un") }, pero esta vez no gana pieza.
say-hobby-quiz-won-unasked = { say-hobby-took-you }
say-hobby-quiz-wrong-unasked = Encuentras { NAME($motif, form: "un") }, pero esta vez no hay pieza.
say-hobby-cup-won-theirs = { NAME($who) } levanta { NAME($cup) }, ¡y gana una pieza!
say-hobby-cup-missed-theirs = { NAME($who) } levanta { NAME($cup) }. Esconde algo para { NAME($hobby) }.
say-hobby-one-to-go-theirs = ¡{ NAME($who, form: "a") } solo le falta una pieza!
say-hobby-finished-theirs = ¡Bravo, { NAME($who) } ha terminado el cuadro de { NAME($hobby, form: "topic") }!
say-practice-found-unasked = ¡Ganas { NAME($motif) }! Es la pieza número { NAME($count) }.
say-practice-missed-unasked = Seguimos buscando { NAME($motif) }.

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
hint-fence = El poni salta la valla.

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
