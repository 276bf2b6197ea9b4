### Jumbolino: sus cosas, y la partida por escrito.

jumbolino = el circo
    .title = Jumbolino
    .button = 🎪 Jumbolino
    .hear = circo, payasos
    .a = al circo
    .rules =
        Construye artistas de circo, pieza a pieza y en orden: 1 cabeza, 2 barriga, 3 brazo derecho, 4 brazo izquierdo, 5 pierna derecha, 6 pierna izquierda. Quien toma la cabeza se queda con el artista.
        Tira dos dados. El número de la pieza que necesitas puede salir en un dado, en la suma o en la resta. Cada tirada da una pieza. Con dobles, ese número puede valer dos veces, y vuelves a tirar.
        El último artista se completa en cuanto tiene cabeza y barriga. Gana quien tenga más artistas.

clown = el payaso
    .button = 🤡 Payaso
    .hear = payaso, payasito
    .gender = masculine
    .a = al payaso
    .de = del payaso
    .mi = mi payaso
juggler = el malabarista
    .button = 🤹 Malabarista
    .hear = malabarista, malabares, pelotas
    .gender = masculine
    .a = al malabarista
    .de = del malabarista
    .mi = mi malabarista
acrobat = la acróbata
    .button = 🤸 Acróbata
    .hear = acróbata, gimnasta
    .gender = feminine
    .a = a la acróbata
    .de = de la acróbata
    .mi = mi acróbata
magician = el mago
    .button = 🎩 Mago
    .hear = mago, magia
    .gender = masculine
    .a = al mago
    .de = del mago
    .mi = mi mago
strongman = el forzudo
    .button = 🏋️ Forzudo
    .hear = forzudo, fuerte, fortachón
    .gender = masculine
    .a = al forzudo
    .de = del forzudo
    .mi = mi forzudo
dancer = la bailarina
    .button = 💃 Bailarina
    .hear = bailarina, baila, bailar
    .gender = feminine
    .a = a la bailarina
    .de = de la bailarina
    .mi = mi bailarina

## `.bare` va sin artículo, `.tiene` sigue a «ya tiene», y `.un` es como la nombra una opción hablada.

head = la cabeza
    .bare = cabeza
    .tiene = cabeza
    .un = una cabeza
    .hear = cabeza
belly = la barriga
    .bare = barriga
    .tiene = barriga
    .un = una barriga
    .hear = barriga, panza, tripa
right-arm = el brazo derecho
    .bare = brazo derecho
    .tiene = un brazo
    .un = un brazo
    .hear = brazo
left-arm = el brazo izquierdo
    .bare = brazo izquierdo
    .tiene = dos brazos
    .un = un brazo
    .hear = brazo
right-leg = la pierna derecha
    .bare = pierna derecha
    .tiene = una pierna
    .un = una pierna
    .hear = pierna
left-leg = la pierna izquierda
    .bare = pierna izquierda
    .tiene = dos piernas
    .un = una pierna
    .hear = pierna

jumbolino-rule-jackpot = Con doble seis te llevas entero un artista libre o, si no queda ninguno, uno completo de otra persona.
    .button = Premio gordo
jumbolino-rule-steal = Si no quedan artistas libres, con doble uno robas un artista de hasta cuatro piezas. Solo te llevas su cabeza.
    .button = Robar
jumbolino-rule-artists = En la función hay { $value } artistas.
    .button = Artistas: { $value }
jumbolino-rule-heads = Cada cual empieza con una cabeza.
    .button = Empezar con cabeza
jumbolino-rule-goal =
    { $value ->
        [0] Se juega hasta completar todos los artistas.
        [one] Gana quien primero complete un artista.
       *[other] Gana quien primero complete { $value } artistas.
    }
    .button =
        { $value ->
            [0] Meta: tener más artistas
            [one] Meta: 1 artista
           *[other] Meta: { $value } artistas
        }
jumbolino-rule-sums = Vale la suma de los dados.
    .button = Sumar
jumbolino-rule-differences = Vale la resta de los dados.
    .button = Restar

jumbolino-ask-head = { $name }, ¡una cabeza nueva! ¿De quién?
jumbolino-ask-piece = { $name }, ¿qué pieza quieres?
jumbolino-ask-jackpot = { $name }, ¡premio gordo! ¿A quién te llevas?
jumbolino-ask-steal = { $name }, ¡puedes robar! ¿A quién te llevas?
jumbolino-take-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: { NAME($piece, form: "bare") }
    .hear = { NAME($artist, form: "hear") }
    .hear-also = { NAME($piece, form: "hear") }
jumbolino-jackpot-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: premio
    .hear = { NAME($artist, form: "hear") }
jumbolino-steal-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: robar
    .hear = { NAME($artist, form: "hear") }

jumbolino-begins-with = { $name } empieza con la cabeza { NAME($artist, form: "de") }.
jumbolino-rolled = { $name } saca { $a } y { $b }.
jumbolino-nothing = No hay pieza.
jumbolino-took =
    { $how ->
        [sum] { $high } + { $low } = { $number }:
        [difference] { $high } − { $low } = { $number }:
       *[face] Un { $number }:
    } { NAME($piece) } { NAME($artist, form: "de") }.
jumbolino-double = ¡Dobles: otra tirada!
jumbolino-built =
    🎉 ¡Ya está { GENDER($artist) ->
        [feminine] completa
       *[masculine] completo
    } { NAME($artist) }!
jumbolino-last =
    🎉 ¡{ $name } completa { GENDER($artist) ->
        [feminine] a la última artista
       *[masculine] al último artista
    }, { NAME($artist) }!
jumbolino-jackpot = 🎉 Premio gordo: ¡{ NAME($artist) }, de una sola vez!
jumbolino-jackpot-from = 😮 Premio gordo: ¡{ $other } se queda sin { NAME($artist) }!
jumbolino-stole = 😮 ¡{ $other } pierde { NAME($artist, form: "a") }, que vuelve a ser solo una cabeza!
jumbolino-passed = { $name } ya no tiene nada que completar, y descansa.
jumbolino-has =
    { $name }: { NAME($artists) }, { $count ->
        [one] 1 pieza
       *[other] { $count } piezas
    }.
jumbolino-has-nothing = { $name }: ningún artista.
