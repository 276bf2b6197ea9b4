### El juego hablado, para peques de tres a seis años.
###
### Ni «tú» ni «yo» tienen género. $options llega con artículo, así que nunca sigue a «a» ni a «de».

say-or = { $first } o { $last }
say-options = ¿{ $options }?
retry-options = Puedes decir: { $options }.
    .b = Dime: ¿{ $options }?
    .c = ¿Qué eliges: { $options }?
say-call = Te toca, { NAME($who, form: "call") }.
say-unclear = Uy, no te oí bien.
    .b = Dímelo otra vez, por favor.
    .c = A ver, probemos de nuevo.
say-taken = Eso ya está elegido.
    .b = Eso ya lo tiene alguien.
    .c = Busquemos algo solo para ti.
say-chosen = Esta vez elijo yo: { $options }.
    .b = A ver, yo digo: { $options }.
    .c = Te ayudo: { $options }.

say-ask-roll = Te toca, { NAME($who, form: "call") }. Di: ¡tira!
    .b = ¡{ NAME($who, form: "call") }, tira!
    .c = ¡Te toca, { NAME($who, form: "call") }!
    .d = Ahora tú, { NAME($who, form: "call") }. ¡Tira!
    .e = ¡Es tu turno, { NAME($who, form: "call") }!
    .f = ¡Vamos, { NAME($who, form: "call") }, tira!
    .g = ¡A tirar, { NAME($who, form: "call") }!
retry-ask-roll = Cuando quieras, di: ¡tira!
    .b = { NAME($who, form: "call") }, di bien fuerte: ¡tira!
    .c = La palabra mágica es: ¡tira!
say-rolled-for = Yo tiro por ti.
    .b = Esta vez te ayudo a tirar.
    .c = Aquí va tu tirada.

say-hello = ¡Hola!
say-hello-again = ¡Hola otra vez!
say-ask-game = ¿Quieres { $options }?
say-ask-children = ¿Cuántos niños juegan: { $options }?
say-ask-length = ¿Un juego { $options }?
say-ask-same = ¿{ $options }?
say-same = ¡Jugamos { NAME($game, form: "a") }!
say-ask-resume = Tenemos un juego a medias. ¿Quieres { $options }?
say-damaged = No encuentro nuestro último juego, así que empezamos otro.
say-last-time = Esto fue lo último que pasó.

say-seat = Eres { NAME($who) }.
say-seats = Hoy juegan { NAME($all) }. Quien tenga menos años es { NAME($who) }.
say-seat-computer = Yo soy { NAME($computer) }.

say-rules = Escucha mi pregunta y dime qué eliges.
say-help = Siempre puedes decir: repite, quién gana, o terminar.
say-no-score = Todavía no va ganando nadie.
say-ahead = Va ganando { NAME($who) }.
say-ahead-you = ¡Vas ganando tú!
say-ahead-me = Por ahora voy ganando yo.
say-level = ¡Hay empate!
say-ask-stop = ¿Quieres { $options }?

say-hurry = Voy rapidito: ¡tiro, tiro y tiro!
say-won = ¡Gana { NAME($who) }! ¡Un aplauso para { NAME($who) }, y otro para todos!
say-won-you = ¡Ganas tú, { NAME($who, form: "call") }! ¡Hip, hip, hurra!
    .b = ¡Bravo, { NAME($who, form: "call") }! ¡Ganaste!
say-won-me = Esta vez gano yo. ¡Jugaste muy bien! ¡Qué divertido!
    .b = Tuve suerte y gané. ¡Gracias por este juego tan bonito!
say-won-together = ¡Empate! ¡Ganan { NAME($others) }! ¡Bravo!
say-ask-another = Y ahora, ¿qué quieres: { $options }?
    .b = ¿{ $options }?

say-doze = Voy a dormir una siestita. Toca cualquier tecla para despertarme.
say-doze-screen = Voy a dormir una siestita. Toca el dibujo para despertarme.
say-awake = ¡Ya me desperté!
    .b = ¡Ah, aquí estás!
say-nearly-time = Ya casi es hora de terminar. Jugamos un poquito más.
say-time-up = Por hoy se acabó el tiempo de jugar.
say-kept = Guardo nuestro juego para la próxima vez.
say-goodbye = Gracias por jugar conmigo. ¡Adiós!
say-trouble = Ay, no puedo seguir. Llama a una persona mayor, por favor.

remembered = Ajustes de la última vez: { $flags } (`--forget` los borra)
screen-address = La imagen está en { $address }
