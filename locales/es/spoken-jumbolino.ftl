### Jumbolino de viva voz.

say-jumbolino-rules =
    Vamos a hacer artistas de circo, pieza a pieza. { $goal ->
        [0] ¡Gana quien tenga más!
       *[other] ¡Si terminas { NAME($goal) }, ganas!
    }
say-jumbolino-goal =
    { $goal ->
        [0] ¡Gana quien termine más artistas!
        [1] ¡Gana quien termine un artista!
       *[other] ¡Gana quien termine { NAME($goal) } artistas!
    }

say-jumbolino-ask-head = ¿Qué artista empezamos: { $options }?
say-jumbolino-ask-head-jumbolino-take-option = { NAME($artist) }
say-jumbolino-ask-head-answer-more = alguien diferente
say-jumbolino-ask-piece = ¿Quieres { $options }?
say-jumbolino-ask-jackpot = ¡Qué suerte! ¿Quieres { $options }?
say-jumbolino-ask-steal = ¡Puedes elegir de otro circo! ¿Quieres { $options }?
say-jumbolino-take-option = { NAME($piece, form: "un") } para { NAME($artist) }
say-jumbolino-jackpot-option = todas las piezas { NAME($artist, form: "de") }
say-jumbolino-steal-option = la cabeza { NAME($artist, form: "de") }

say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) } necesita un uno para empezar un artista.
       *[other] { NAME($who) } necesita un { NAME($number) } para { NAME($artist) }.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] Con un uno empiezas un artista.
       *[other] { NAME($artist) } necesita un { NAME($number) }.
    }

say-jumbolino-begins-with = { NAME($who) } empieza con { NAME($artist) }.
say-jumbolino-begins-with-you = Empiezas con { NAME($artist) }, que ya tiene cabeza.
say-jumbolino-begins-with-me = { "" }

say-jumbolino-rolled = { NAME($who) } saca { NAME($a) } y { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } y { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-rolled-known = { "" }
say-jumbolino-nothing = Esta vez no hay pieza.
    .b = No encaja nada.
    .c = ¡Esta vez no sale!
    .d = ¡Otra vez será!
say-jumbolino-nothing-you =
    { $number ->
        [0] Te falta un doble de la suerte.
        [1] Necesitas un uno para empezar.
       *[other] { NAME($artist) } aún necesita un { NAME($number) }.
    }
    .b =
        { $number ->
            [0] Esta vez no hay doble de la suerte.
            [1] Todavía falta el uno.
           *[other] { NAME($artist, form: "a") } le falta un { NAME($number) }.
        }
    .c =
        { $number ->
            [0] Solo sirve un doble de la suerte.
            [1] Esperamos un uno.
           *[other] { NAME($artist) } espera un { NAME($number) }.
        }
say-jumbolino-nothing-me =
    { $groan } { $number ->
        [0] No encaja nada.
       *[other] Quería un { NAME($number) }.
    }
    .b = { $groan } No encaja nada.
    .c = { $groan } No tengo suerte.
say-jumbolino-double = ¡Son iguales! ¡Otro turno!
say-jumbolino-double-me = ¡Tiro otra vez!

say-jumbolino-took =
    { $how ->
        [sum] ¡Suman { NAME($number) }! ¡{ NAME($artist) }
        [difference] ¡{ NAME($high) } menos { NAME($low) } da { NAME($number) }! ¡{ NAME($artist) }
       *[face] ¡{ NAME($artist) }
    } ya tiene { NAME($piece, form: "tiene") }!
    .b =
        { $how ->
            [sum] ¡Juntos son { NAME($number) }! ¡Llega
            [difference] ¡Quitas { NAME($low) }, { $number ->
                [one] queda uno
               *[other] quedan { NAME($number) }
            }! ¡Llega
           *[face] ¡Llega
        } { NAME($piece, form: "un") } para { NAME($artist) }!
say-jumbolino-took-known = ¡{ NAME($artist) } ya tiene { NAME($piece, form: "tiene") }!
    .b = ¡Llega { NAME($piece, form: "un") } para { NAME($artist) }!
say-jumbolino-took-me =
    { $nth ->
        [1] { $glad } { NAME($artist, form: "mi") } ya tiene { NAME($piece, form: "tiene") }.
       *[other] Y { NAME($artist, form: "mi") } recibe { NAME($piece, form: "un") }.
    }
    .b = { NAME($artist, form: "mi") } recibe { NAME($piece, form: "un") }.
    .c = ¡{ NAME($artist, form: "mi") } ya tiene { NAME($piece, form: "tiene") }!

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
    ¡Guau! ¡{ NAME($artist) } sale { GENDER($artist) ->
        [feminine] entera
       *[masculine] entero
    }, de una sola vez!
say-jumbolino-jackpot-me = ¡Saco dos seises! Me llevo { NAME($artist, form: "a") } de una sola vez.

say-jumbolino-jackpot-from = ¡Zas! { NAME($artist) } deja { NAME($others, form: "a") } y se va con { NAME($who) }.
say-jumbolino-jackpot-from-me = ¡Zas! Saco dos seises, y { NAME($artist) } deja { NAME($others, form: "a") } y se viene conmigo.
say-jumbolino-jackpot-from-with-me = ¡Zas! ¡{ NAME($artist) } me deja y se va contigo!
say-jumbolino-stole = ¡Zas! La cabeza { NAME($artist, form: "de") } pasa { NAME($others, form: "de") } { NAME($who, form: "a") }.
say-jumbolino-stole-me = ¡Zas! Saco dos unos, y { NAME($others) } me pasa la cabeza { NAME($artist, form: "de") }.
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

## En el juego de la familia

say-jumbolino-building = { NAME($who) } está armando { NAME($artist, form: "a") }.
    .b = { NAME($who) } busca piezas para { NAME($artist) }.
    .c =
        { NAME($artist) } { NAME($who, form: "de") } { $pieces ->
            [1] solo tiene cabeza.
            [2] aún no tiene brazos.
            [3] solo tiene un brazo.
            [4] aún no tiene piernas.
           *[other] está a la pata coja.
        }
say-jumbolino-building-you = Tú estás armando { NAME($artist, form: "a") }.
    .b = { NAME($artist) } te está esperando.
    .c =
        Tú armas { NAME($artist, form: "a") }, que { $pieces ->
            [1] solo tiene cabeza.
            [2] aún no tiene brazos.
            [3] solo tiene un brazo.
            [4] aún no tiene piernas.
           *[other] está a la pata coja.
        }
say-jumbolino-nothing-theirs =
    { $number ->
        [0] Esta vez no hay pieza para { NAME($who) }.
        [1] Pero { NAME($who) } necesita un uno.
       *[other] Pero { NAME($artist) } { NAME($who, form: "de") } necesita un { NAME($number) }.
    }
    .b = Esta vez no hay pieza para { NAME($who) }.
    .c =
        { $number ->
            [0] { NAME($who) } tiene que esperar.
            [1] { NAME($who) } sigue esperando un artista nuevo.
           *[other] ¡Vaya! { NAME($artist) } { NAME($who, form: "de") } tiene que esperar.
        }
say-jumbolino-took-theirs =
    { $number ->
        [1] ¡{ NAME($who) } empieza a armar { NAME($artist, form: "a") }!
       *[other] ¡{ NAME($artist) } { NAME($who, form: "de") } ya tiene { NAME($piece, form: "tiene") }!
    }
    .b =
        { $number ->
            [1] ¡{ NAME($who) } empieza a armar { NAME($artist, form: "a") }!
           *[other] ¡Llega { NAME($piece, form: "un") } para { NAME($artist) } { NAME($who, form: "de") }!
        }
    .c =
        { $number ->
            [1] ¡{ NAME($who) } empieza a armar { NAME($artist, form: "a") }!
           *[other] ¡{ NAME($who) } le pone { NAME($piece, form: "un") } { NAME($artist, form: "a") }!
        }
say-jumbolino-double-theirs = ¡Son iguales! { NAME($who) } tira otra vez.
    .b = ¡Dos iguales! Otro turno para { NAME($who) }.
say-jumbolino-built-theirs = ¡Bravo! ¡{ NAME($who) } ha terminado { NAME($artist, form: "a") }!
    .b = ¡Tachán! ¡{ NAME($artist) } { NAME($who, form: "de") } ya puede actuar!
say-jumbolino-last-theirs = Solo falta alguien en la pista: ¡{ NAME($artist) } { NAME($who, form: "de") }!
say-jumbolino-jackpot-theirs = ¡Hala! ¡{ NAME($who) } se lleva { NAME($artist, form: "a") } de una vez!
say-jumbolino-jackpot-from-theirs-with-me = ¡Zas! ¡{ NAME($artist) } me deja y se va con { NAME($who) }!
say-jumbolino-stole-theirs-with-me = ¡Zas! ¡{ NAME($who) } se lleva de mi circo la cabeza { NAME($artist, form: "de") }!
