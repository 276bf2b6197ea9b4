### El juego hablado, para peques de tres a seis años.
###
### Ni «tú» ni «yo» tienen género. $options llega con artículo, así que nunca sigue a «a» ni a «de».

say-or = { $first } o { $last }
say-options = ¿{ $options }?
retry-options = Puedes decir: { $options }.
    .b = Dime: ¿{ $options }?
    .c = ¿Qué eliges: { $options }?
retry-options-touch = Toca un dibujo: ¿{ $options }?
    .b = ¿Qué dibujo: { $options }?
say-which = ¿Cuál: { $options }?
    .b = Dímelo: ¿{ $options }?
say-ask-confirm = Entonces, ¿{ $options }?
retry-ask-confirm = ¿Te parece bien { $options }? ¿Sí o no?
say-only-these = Es todo lo que tenemos.
    .b = Esta vez no hay más.
say-tip = Yo digo: { $options }.
    .b = ¿Qué tal { $options }?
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
say-ask-roll-touch = Tu turno, { NAME($who, form: "call") }. ¡Toca el dado!
    .b = ¡{ NAME($who, form: "call") }, te toca!
    .c = ¡Ahora tú, { NAME($who, form: "call") }!
retry-ask-roll-touch = Cuando quieras, ¡toca el dado!
    .b = { NAME($who, form: "call") }, ¿tocas el dado?
say-ask-ready = ¿Vamos?
    .b = ¿Tiramos?
    .c = ¿Tiramos ya?
retry-ask-ready = Cuando quieras, di: ¡tira!
    .b = Di bien fuerte: ¡tira!
retry-ask-ready-touch = Cuando quieras, ¡toca el dado!
say-rolled-for = Yo tiro por ti.
    .b = Esta vez te ayudo a tirar.
    .c = Aquí va tu tirada.

say-hello = ¡Hola!
say-hello-again = ¡Hola otra vez!
say-ask-game = ¿Quieres { $options }?
say-ask-length = ¿Un juego { $options }?
say-ask-resume = Estábamos jugando { NAME($game, form: "a") }. ¿Quieres { $options }?
say-damaged = No encuentro nuestro último juego, así que empezamos otro.
say-last-time = Esto fue lo último que pasó.

say-seat = Eres { NAME($who) }.
say-seats = Hoy juegan { NAME($all) }.
say-seat-computer = Yo soy { NAME($computer) }.

say-rules = Escucha mi pregunta y dime qué eliges.
say-help = Puedes preguntar: ¿qué me falta? O decir: espera, o terminar.
say-help-touch = Toca el dibujo que quieras.
say-no-needs = ¡Primero hay que elegir!
say-no-score = Todavía no va ganando nadie.
say-ahead = Va ganando { NAME($who) }.
say-ahead-you = ¡Vas ganando tú!
say-ahead-me = Por ahora voy ganando yo.
say-level = ¡Hay empate!
say-ask-stop = ¿Quieres { $options }?
say-ask-back = Te espero. Di hola cuando vuelvas.
say-ask-back-touch = Te espero. Toca el dibujo cuando vuelvas.
say-back = ¡Aquí estás!
    .b = ¡Qué bien, seguimos!

say-hurry = Tengo muchas tiradas. Voy rapidito: ¡tiro, tiro y tiro!
say-won = ¡Gana { NAME($who) }! ¡Un aplauso para { NAME($who) }, y otro para todos!
say-won-you = ¡Ganas tú, { NAME($who, form: "call") }! ¡Hip, hip, hurra!
    .b = ¡Bravo, { NAME($who, form: "call") }! ¡Ganaste!
say-won-me = Esta vez gano yo. ¡Jugaste muy bien! ¡Qué divertido!
    .b = Tuve suerte y gané. ¡Gracias por este juego tan bonito!
say-won-together = ¡Empate! ¡Ganan { NAME($others) }! ¡Bravo!
say-won-together-with-me = ¡Empate! ¡Ganamos { NAME($others) } y yo! ¡Bravo!
say-ask-another = Y ahora, ¿qué quieres: { $options }?
    .b = ¿{ $options }?

say-doze = Voy a dormir una siestita. Toca cualquier tecla para despertarme.
say-doze-screen = Voy a dormir una siestita. Toca la pantalla para despertarme.
say-awake = ¡Ya me desperté!
    .b = ¡Ah, aquí estás!
say-nearly-time = Ya casi es hora de terminar. Jugamos un poquito más.
say-time-up = Por hoy se acabó el tiempo de jugar.
say-kept = Guardo nuestro juego para la próxima vez.
say-goodbye = Gracias por jugar conmigo. ¡Adiós!
say-trouble = Ay, no puedo seguir. Llama a una persona mayor, por favor.
say-moment = Un momentito. Enseguida seguimos.
say-restored = ¡Uy! Déjame ver por dónde íbamos.

remembered = Ajustes de la última vez: { $flags } (`--forget` los borra)
screen-address = La imagen está en { $address }
