### Jumbolino de viva voz.

say-jumbolino-rules =
    Hacemos artistas, de la cabeza a los pies. { $goal ->
        [0] ¡Gana quien tenga más!
       *[other] ¡Completa { NAME($goal) } y ganas!
    }

say-jumbolino-ask-head = ¡Una cabeza nueva! ¿{ $options }?
    .b = ¿Quién viene a tu circo: { $options }?
    .c = ¡Te toca una cabeza! ¿{ $options }?
say-jumbolino-ask-piece = ¿Para quién es la pieza: { $options }?
    .b = ¡Puedes elegir! ¿{ $options }?
    .c = ¿Una pieza para { $options }?
say-jumbolino-ask-jackpot = ¡Premio gordo! ¿Quién se va contigo: { $options }?
say-jumbolino-ask-steal = ¡Puedes llevarte un artista de otro circo! ¿{ $options }?

say-jumbolino-begins-with = { NAME($who) } tiene la cabeza { NAME($artist, form: "de") }.
say-jumbolino-begins-with-you = Tienes la cabeza { NAME($artist, form: "de") }.
say-jumbolino-begins-with-me = { "" }

say-jumbolino-rolled = { NAME($who) } saca { NAME($a) } y { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } y { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-nothing = Esta vez no hay pieza.
    .b = No encaja nada.
    .c = ¡Esta vez no!
    .d = ¡A ver la próxima!
say-jumbolino-nothing-me = Saco { NAME($a) } y { NAME($b) }: ¡nada para mí!
    .b = { NAME($a) } y { NAME($b) } para mí: ¡no hay suerte!
    .c = Me salen { NAME($a) } y { NAME($b) }, y no encaja nada.
    .d = Ay, { NAME($a) } y { NAME($b) }: me quedo sin pieza.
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
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] Yo tengo { NAME($high) } más { NAME($low) }, que son { NAME($number) }:
            [difference] Yo tengo { NAME($high) } menos { NAME($low) }, que da { NAME($number) }:
           *[face] Saco { NAME($a) } y { NAME($b) }:
        }
       *[other] Y también
    } { NAME($piece) } { NAME($artist, form: "de") }.
    .b =
        { $nth ->
            [1] { $how ->
                [sum] Saco { NAME($high) } y { NAME($low) }, que son { NAME($number) }:
                [difference] Me toca restar, y { NAME($high) } menos { NAME($low) } da { NAME($number) }:
               *[face] Un { NAME($number) } para mí:
            }
           *[other] Y también
        } { NAME($piece) } { NAME($artist, form: "de") }.

say-jumbolino-built =
    ¡Bravo! ¡{ NAME($artist) } ya está { GENDER($artist) ->
        [feminine] completa
       *[masculine] completo
    } y saluda al público!
    .b =
        ¡Tachán! ¡{ NAME($artist) } está { GENDER($artist) ->
            [feminine] lista
           *[masculine] listo
        } para la función!
    .c = ¡Ya tenemos { NAME($artist, form: "a") }! ¡Un aplauso!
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
say-jumbolino-stole = ¡Zas! La cabeza { NAME($artist, form: "de") } pasa { NAME($others, form: "de") } { NAME($who, form: "a") }.

say-jumbolino-passed = { NAME($who, form: "a") } no le queda nada por completar, y puede mirar la función.
say-jumbolino-passed-you = No te queda nada por completar. ¡Siéntate y disfruta de la función!
say-jumbolino-passed-me = No me queda nada por completar, así que voy a mirar.

say-jumbolino-has = { NAME($who) } tiene { NAME($artists, form: "a") }.
say-jumbolino-has-you = Tú tienes { NAME($artists, form: "a") }.
say-jumbolino-has-me = Yo tengo { NAME($artists, form: "a") }.
say-jumbolino-has-nothing = { NAME($who) } todavía no tiene artistas.
say-jumbolino-has-nothing-you = Tú todavía no tienes artistas.
say-jumbolino-has-nothing-me = Yo todavía no tengo artistas.
