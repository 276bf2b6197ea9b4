### Voice messages between a child and her relatives. The English file explains each message.

say-message = ¡{ NAME($child, form: "call") }, tienes un mensaje { NAME($who, form: "de") }!
    .b = ¡{ NAME($child, form: "call") }, escucha! ¡Es { NAME($who) }!
say-message-cheer = ¡Y aquí está { NAME($who) }!
    .b = ¡Escucha { NAME($who, form: "a") }!

intent-relatives =
    .button = Mensajes de voz
    .hear = hola abuela, hola abuelo, hola abuelita, hola abuelito, hola yaya, mensaje, mensajes, hola
intent-hello =
    .hear = hola { NAME($who, form: "call") }
answer-relative = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($who, form: "call") }
say-ask-whom = ¿Quién quieres que sea: { $options }?
say-ask-who-speaks = ¿Quién habla: { $options }?

say-ask-message = ¿Quieres { $options }?
answer-hear-again = oírlo otra vez
    .button = Oírlo otra vez
    .hear = otra vez, oírlo, oír, escuchar, repite
answer-hear-message = oír el mensaje { NAME($who, form: "de") }
    .button = Oír el mensaje
    .hear = oír, mensaje, escuchar, otra vez
answer-talk = hablar con { NAME($who) }
    .button = Hablar con { NAME($who) }
    .hear = hablar, contestar, decir, hola, hablar con { NAME($who, form: "call") }, hola { NAME($who, form: "call") }, { $name }
parent-names = mamá, mama, mami, papá, papa, papi
answer-play-on = jugar
    .button = Jugar
    .hear = jugar, seguir, juego

say-message-record = ¡{ NAME($child, form: "call") }, cuando suene la campana, dile algo { NAME($who, form: "a") }!
say-message-nothing = No he oído nada.
say-message-listen = ¡Escucha, eres tú!
say-ask-send = ¿Se lo mando { NAME($who, form: "a") }? ¿Sí o no?
retry-ask-send = ¿Quieres que lo oiga { NAME($who) }? Di sí o no.
retry-ask-send-touch = ¿Quieres que lo oiga { NAME($who) }? Toca un dibujo.
answer-send =
    .hear = mándalo, envíalo
answer-retake =
    .hear = de nuevo, grabar
say-message-sent = ¡Allá va, para { NAME($who) }!
say-message-unsent = Vale. No lo oirá nadie más.
say-message-not-now = Podemos hablar con { NAME($who) } en otro momento.
