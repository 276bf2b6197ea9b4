### El juego hablado, para peques de tres a seis años.
###
### Ni «tú» ni «yo» tienen género. $options llega con artículo, así que nunca sigue a «a» ni a «de».

say-or = { $first } o { $last }
say-options = ¿{ $options }?
retry-options = Puedes decir: { $options }.
    .b = Dime: ¿{ $options }?
    .c = ¿Qué eliges: { $options }?
retry-options-touch = Toca un dibujo: ¿{ $options }?
    .b = ¿Qué dibujo eliges: { $options }?
say-which = ¿Qué prefieres: { $options }?
    .b = Dímelo: ¿{ $options }?
say-ask-confirm = Entonces, ¿{ $options }?
retry-ask-confirm = ¿Te parece bien { $options }? ¿Sí o no?
say-ask-one = ¿{ $options }? ¿Sí o no?
retry-ask-one = ¿Te parece bien { $options }? Di sí o no.
say-only-these = Es todo lo que tenemos.
    .b = Esta vez no hay más.
say-tip = Yo digo: { $options }.
    .b = ¿Qué tal { $options }?
say-call = Te toca, { NAME($who, form: "call") }.
say-you-choose = ¡{ NAME($who, form: "call") }, eliges tú!
say-unclear = Uy, no te oí bien.
    .b = Dímelo otra vez, por favor.
    .c = A ver, probemos de nuevo.
say-taken = Eso ya lo eligió alguien.
    .b = Eso ya lo tiene alguien.
    .c = Busquemos algo solo para ti.
say-chosen = Esta vez elijo yo: { $options }.
    .b = A ver, yo digo: { $options }.
    .c = Te ayudo: { $options }.

say-ask-roll = Te toca, { NAME($who, form: "call") }. Di: ¡tira!
    .b = ¡{ NAME($who, form: "call") }, tira!
    .c = ¡Te toca, { NAME($who, form: "call") }!
    .d = ¡Ahora tú, { NAME($who, form: "call") }!
    .e = ¡Adelante, { NAME($who, form: "call") }!
    .f = ¡Tira, { NAME($who, form: "call") }!
    .g = ¡A tirar, { NAME($who, form: "call") }!
    .h = ¿Tiramos, { NAME($who, form: "call") }?
retry-ask-roll = Cuando quieras, di: ¡tira!
    .b = { NAME($who, form: "call") }, di bien fuerte: ¡tira!
    .c = La palabra mágica es: ¡tira!
say-ask-roll-touch = Es tu turno, { NAME($who, form: "call") }. ¡Toca el dado!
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
say-roll-or-not = ¿Tiramos los dados? ¿Sí o no?
say-roll-or-not-touch = Cuando quieras, ¡toca el dado!
say-ask-go-on = ¿Seguimos?
    .b = ¿Vamos a seguir?
retry-ask-go-on = ¿Seguimos? ¡Di que sí!
say-rolled-for = Yo tiro por ti.
    .b = Esta vez te ayudo a tirar.
    .c = Tiro yo, y vale para ti.

say-hello = ¡Hola!
say-hello-again = ¡Hola otra vez!
say-ask-game = ¿Qué juego quieres: { $options }?
say-ask-length = ¿Quieres un juego { $options }?
say-ask-resume = Estábamos jugando { NAME($game, form: "a") }. ¿Quieres { $options }?
say-damaged = No encuentro nuestro último juego, así que empezamos otro.
say-last-time = Esto fue lo último que pasó.

say-seat = Eres { NAME($who) }.
say-seats = Hoy juegan { NAME($all) }.

say-rules = Escucha mi pregunta y dime qué eliges.
say-help = Puedes preguntar: ¿qué me falta? O decir: espera, o terminar.
say-help-touch = Para terminar o cambiar algo, toca la mano roja.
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

say-intent-hurt = Ay, lo siento. Ve a enseñárselo a una persona mayor.
say-intent-scared = Todos tenemos miedo a veces. Busca a una persona mayor y pídele un abrazo.
say-intent-grown-up = Claro. Ve a buscar a quien te cuida.
say-ask-better = Aquí te espero. Di hola cuando vuelvas.
say-ask-better-touch = Aquí te espero. Toca el dibujo cuando vuelvas.
say-intent-tired = Descansar es buena idea. Ve a decírselo a una persona mayor.

say-louder = Voy a hablar más fuerte.
say-quieter = Voy a hablar más bajito.
say-slower = Voy a hablar más despacio.
say-faster = Voy a hablar más rápido.
say-no-further = Ya no se puede cambiar más.
say-ask-sound = ¿Cómo quieres que hable?
retry-ask-sound = Toca un dibujo, o di: más fuerte, más bajito o más despacio.
say-in-a-moment = Sí, en un momentito.
say-this-game = ¡A eso estamos jugando!
say-not-now = Ahora no podemos hacer eso.

say-hurry = ¡Me toca! Tiro muchas veces, así que voy rapidito.
say-won = ¡Gana { NAME($who) }! ¡Un aplauso para { NAME($who) }, y otro para todos!
say-won-you = ¡Ganas tú, { NAME($who, form: "call") }! ¡Hurra!
    .b = ¡Bravo, { NAME($who, form: "call") }! ¡Ganaste!
say-won-me = { $glad } Esta vez gano yo. ¡Jugaste muy bien!
    .b = ¡Gané! Gracias por jugar conmigo.
say-won-together = ¡Empate! ¡Ganan { NAME($others) }! ¡Bravo!
say-won-together-with-me = ¡Empate! ¡Ganamos { NAME($others) } y yo! ¡Bravo!
say-ask-another = ¿Qué quieres ahora: { $options }?
    .b = ¿Quieres { $options }?

say-doze = Voy a dormir una siestita. Toca cualquier tecla para despertarme.
say-doze-screen = Voy a dormir una siestita. Toca la pantalla para despertarme.
say-awake = ¡Ya me desperté!
    .b = ¡Ah, aquí estás!
say-nearly-time = Ya casi es hora de terminar. Jugamos un poquito más.
say-time-up = Por hoy se acabó el tiempo de jugar.
say-bedtime = Ya es hora de dormir. ¡Que descanses!
say-time-up-for = { NAME($who, form: "call") }, por hoy se acabó el tiempo de jugar.
say-bedtime-for = { NAME($who, form: "call") }, ya es hora de dormir. ¡Que descanses!
say-kept = Guardo nuestro juego para la próxima vez.
say-goodbye = Gracias por jugar conmigo. ¡Adiós!
say-trouble = Ay, no puedo seguir. Llama a una persona mayor, por favor.
say-moment = Espera un momentito. Enseguida seguimos.
say-restored = ¡Uy! Déjame ver por dónde íbamos.

remembered = Ajustes de la última vez: { $flags } (`--forget` los borra)
screen-address = La imagen está en { $address }
