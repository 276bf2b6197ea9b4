### Lo que se puede responder a las preguntas que no son de ningún juego.
###
### Ninguna opción empieza por «o», porque la «o» que la precede tendría que ser «u».

answer-only-child = solo { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = yo, solo yo, yo solo, yo sola, { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-same-child = solo { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-same-group = { NAME($all) }
    .button = { NAME($all, form: "button") }
    .hear = nosotros, nosotras, juntos, juntas, todos, los mismos
answer-others = alguien diferente
    .button = Otra persona
    .hear = diferente, alguien, otro

answer-child = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-newcomer = alguien nuevo
    .button = Alguien nuevo
    .hear = nuevo, nueva

answer-me = tú
    .button = { NAME($who, form: "button") }
    .hear = yo, tengo yo, yo tengo, { NAME($animal, form: "hear") }, { NAME($who, form: "call") }

answer-children-1 = uno
    .button = Solo yo
    .hear = uno, una, yo, solo, sola
answer-children-2 = dos
    .button = Somos dos
    .hear = dos
answer-children-3 = tres
    .button = Somos tres
    .hear = tres

answer-short = corto
    .button = Corto
    .hear = corto, corta, rápido, pequeño
answer-long = largo
    .button = Largo
    .hear = largo, larga, grande

answer-new = algo nuevo
    .button = Algo nuevo
    .hear = nuevo, diferente
answer-resume = seguir jugando
    .button = Seguir jugando
    .hear = seguir, jugando, jugar, seguimos
answer-rematch = jugar otra vez
    .button = Otra vez
    .hear = otra vez, jugar, más, repetir
answer-goodbye = decir adiós
    .button = Adiós
    .hear = adiós, chao

answer-circus = tu circo
    .button = Mi circo
    .hear = circo

answer-sound = mi voz
    .button = Más fuerte, más bajito o más despacio
    .hear = tu voz

## Sin «cosa», que se confunde con «copa».

answer-more = algo diferente
    .button = Otra cosa
    .hear = diferente, distinto, otro

## «Terminar» y no «para», que aparece en respuestas como «para nadar».

answer-again = repite
    .button = Repite
    .hear = repite, otra vez, repetir, qué, cómo, mande
answer-help = ayuda
    .button = Ayuda
    .hear = ayuda, ayúdame
answer-score = quién gana
    .button = ¿Quién gana?
    .hear = quién gana, quién va ganando, ganando
answer-stop = terminar
    .button = Terminar
    .hear = terminar, parar, basta, stop
