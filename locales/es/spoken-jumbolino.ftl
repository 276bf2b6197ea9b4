### Jumbolino de viva voz.

say-jumbolino-rules =
    Hacemos artistas, de la cabeza a los pies. { $goal ->
        [0] ¡Gana quien tenga más!
       *[other] ¡Completa { NAME($goal) } y ganas!
    }
say-jumbolino-goal =
    { $goal ->
        [0] ¡Gana quien termine más artistas!
        [1] ¡Gana quien termine un artista!
       *[other] ¡Gana quien termine { NAME($goal) } artistas!
    }

say-jumbolino-ask-head = ¿{ $options }?
say-jumbolino-ask-piece = ¿{ $options }?
say-jumbolino-ask-jackpot = ¡Premio gordo! ¿{ $options }?
say-jumbolino-ask-steal = ¡Puedes elegir de otro circo! ¿{ $options }?
say-jumbolino-take-option = { NAME($piece, form: "un") } para { NAME($artist) }
say-jumbolino-jackpot-option = todas las piezas { NAME($artist, form: "de") }
say-jumbolino-steal-option = la cabeza { NAME($artist, form: "de") }

say-jumbolino-ask-next = Contamos las piezas { NAME($artist, form: "de") }: { COUNT(1, $before) }, ¿y luego?
    .b = Otra pieza para { NAME($artist) }. { COUNT(1, $before) }, ¿y luego?
retry-jumbolino-ask-next = ¿Qué viene después del { NAME($before) }?

say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) } necesita un uno, para una cabeza.
       *[other] { NAME($who) } necesita un { NAME($number) }, para { NAME($artist) }.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] Te falta un uno, para una cabeza.
       *[other] { NAME($artist) } necesita un { NAME($number) }, para { NAME($piece) }.
    }

say-jumbolino-begins-with = { NAME($who) } tiene la cabeza { NAME($artist, form: "de") }.
say-jumbolino-begins-with-you = Tienes la cabeza { NAME($artist, form: "de") }.
say-jumbolino-begins-with-me = { "" }

say-jumbolino-rolled = { NAME($who) } saca { NAME($a) } y { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } y { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-rolled-known = { "" }
say-jumbolino-nothing = Esta vez no hay pieza.
    .b = No encaja nada.
    .c = ¡Esta vez no!
    .d = ¡A ver la próxima!
say-jumbolino-nothing-you =
    { $number ->
        [0] Te falta un doble de la suerte.
        [1] Para una cabeza, te falta un uno.
       *[other] Pero { NAME($artist) } necesita un { NAME($number) }.
    }
    .b =
        { $number ->
            [0] Esta vez no hay doble de la suerte.
            [1] La cabeza sale con un uno. ¡A la próxima!
           *[other] Aún falta el { NAME($number) } { NAME($artist, form: "de") }.
        }
    .c =
        { $number ->
            [0] Solo sirve un doble de la suerte.
            [1] Esperamos un uno.
           *[other] { NAME($artist) } espera un { NAME($number) }.
        }
say-jumbolino-nothing-me = Saco { NAME($a) } y { NAME($b) }: nada.
    .b = ¡No tengo suerte!
    .c = No me sale nada.
    .d = ¡Nada para mí!
say-jumbolino-double = ¡Dos iguales: se tira otra vez!
    .b = ¡Dobles! ¡Una tirada más!
say-jumbolino-double-me = Dos iguales: tiro otra vez.

say-jumbolino-took =
    { $how ->
        [sum] { NAME($high) } más { NAME($low) } son { NAME($number) }:
        [difference] { NAME($high) } menos { NAME($low) } da { NAME($number) }:
       *[face] Un { NAME($number) }:
    } ¡{ NAME($piece) } { NAME($artist, form: "de") }!
    .b =
        { $how ->
            [sum] { NAME($high) } y { NAME($low) } son { NAME($number) }, así que
            [difference] A { NAME($high) } le quitamos { NAME($low) } y { $number ->
                [one] queda uno
               *[other] quedan { NAME($number) }
            }, así que
           *[face] Con el { NAME($number) },
        } ¡le ponemos { NAME($piece) } { NAME($artist, form: "a") }!
say-jumbolino-took-known = ¡Le ponemos { NAME($piece) } { NAME($artist, form: "a") }!
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] Para mí, { NAME($high) } más { NAME($low) } son { NAME($number) }:
            [difference] Para mí, { NAME($high) } menos { NAME($low) } da { NAME($number) }:
           *[face] Saco { NAME($a) } y { NAME($b) }:
        }
       *[other] Y también
    } { NAME($piece) } { NAME($artist, form: "de") }.
    .b = Me llevo { NAME($piece) } { NAME($artist, form: "de") }.
    .c = Para mí, { NAME($piece) } { NAME($artist, form: "de") }.

say-jumbolino-built =
    ¡Bravo! ¡{ NAME($artist) } ya está { GENDER($artist) ->
        [feminine] completa
       *[masculine] completo
    }!
    .b =
        ¡Tachán! ¡{ NAME($artist) } está { GENDER($artist) ->
            [feminine] lista
           *[masculine] listo
        } para la función!
    .c = ¡Ya tenemos { NAME($artist, form: "a") }!
say-jumbolino-last =
    Sale a la pista { GENDER($artist) ->
        [feminine] la última artista
       *[masculine] el último artista
    }: ¡viva { NAME($artist) }!
say-jumbolino-jackpot =
    ¡Guau, { NAME($artist) } { GENDER($artist) ->
        [feminine] entera
       *[masculine] entero
    }, de una sola vez!
say-jumbolino-jackpot-me = Saco dos seises: ¡me llevo { NAME($artist, form: "a") } de una sola vez!

say-jumbolino-jackpot-from = ¡Zas! { NAME($artist) } deja { NAME($others, form: "a") } y se va con { NAME($who) }.
say-jumbolino-jackpot-from-me = ¡Zas! Dos seises: { NAME($artist) } deja { NAME($others, form: "a") } y se viene conmigo.
say-jumbolino-jackpot-from-with-me = ¡Zas! ¡{ NAME($artist) } me deja y se va contigo!
say-jumbolino-stole = ¡Zas! La cabeza { NAME($artist, form: "de") } pasa { NAME($others, form: "de") } { NAME($who, form: "a") }.
say-jumbolino-stole-me = ¡Zas! Dos unos: la cabeza { NAME($artist, form: "de") } pasa { NAME($others, form: "de") } a mí.
say-jumbolino-stole-with-me = ¡Zas! ¡Te llevas de mi circo la cabeza { NAME($artist, form: "de") }!

say-jumbolino-passed = { NAME($who, form: "a") } no le queda nada por completar, y puede mirar la función.
say-jumbolino-passed-you = No te queda nada por completar. ¡Siéntate y disfruta de la función!
say-jumbolino-passed-me = No me queda nada por completar, así que voy a mirar.

say-jumbolino-done =
    { NAME($who) } tiene { $done ->
        [one] un artista completo.
       *[other] { NAME($done) } artistas completos.
    }
say-jumbolino-done-you =
    Tú tienes { $done ->
        [one] un artista completo.
       *[other] { NAME($done) } artistas completos.
    }
say-jumbolino-done-me =
    Yo tengo { $done ->
        [one] un artista completo.
       *[other] { NAME($done) } artistas completos.
    }
say-jumbolino-best =
    { NAME($who) } tiene { $pieces ->
        [one] una pieza
       *[other] { NAME($pieces) } piezas
    } { NAME($artist, form: "de") }.
say-jumbolino-best-you =
    Tú tienes { $pieces ->
        [one] una pieza
       *[other] { NAME($pieces) } piezas
    } { NAME($artist, form: "de") }.
say-jumbolino-best-me =
    Yo tengo { $pieces ->
        [one] una pieza
       *[other] { NAME($pieces) } piezas
    } { NAME($artist, form: "de") }.

say-jumbolino-has = { NAME($who) } tiene { NAME($artists, form: "a") }.
say-jumbolino-has-you = Tú tienes { NAME($artists, form: "a") }.
say-jumbolino-has-me = Yo tengo { NAME($artists, form: "a") }.
say-jumbolino-has-nothing = { NAME($who) } todavía no tiene artistas.
say-jumbolino-has-nothing-you = Tú todavía no tienes artistas.
say-jumbolino-has-nothing-me = Yo todavía no tengo artistas.
