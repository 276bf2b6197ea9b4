### La página para adultos, que se lee en un teléfono. Los botones y las etiquetas deben ser cortos.
###
### Nada concuerda con $name ni con $names. Como rival, el ordenador es «el robot», igual que en el chat.

## En muchas páginas

page-for-grownups = Para adultos
page-back = Atrás
page-next = Siguiente
page-later = Ahora no
page-finish = Listo
page-save = Guardar
page-cancel = Cancelar
page-details = Detalles técnicos
page-step = Paso { $number } de { $of }
page-trouble = Algo no ha funcionado

## Un dispositivo sin vincular

page-not-paired = Este dispositivo no está vinculado. Escribe un código corto para adultos: el ordenador muestra uno al iniciar Rollalong por primera vez, y un teléfono ya vinculado puede crear otro en «Dispositivos».
page-wrong-code = Ese código es incorrecto, ya se usó o ha caducado. Los códigos para tabletas no sirven aquí.
page-no-device-left = Si no hay ningún teléfono vinculado, ejecuta esto en el ordenador:

## La primera página

page-todo-trouble = Una parte de Rollalong se detiene una y otra vez. Mira qué ocurre.
page-todo-downloads = Con una descarga, el juego hablará y oirá mejor.
page-todo-tablet = Aún no hay ninguna tableta vinculada. Vincula una para que tu peque pueda jugar.
page-stars = Estrellas: { $stars }
page-child-settings = Ajustes
page-child-progress = Juego y álbum
page-add-child = Añadir un peque
page-bookmark = Guarda esta página en tus marcadores para tenerla a mano. Se abre desde casa, en la misma red wifi que el ordenador.

## El menú

page-voice = Voz
page-rules = Reglas de la casa
page-language = Idioma
page-devices = Dispositivos
page-telegram = Telegram
page-doctor = Revisión
page-backup = Copia de seguridad

## El idioma y las descargas

page-welcome = Te damos la bienvenida a Rollalong
page-language-question = ¿Qué idioma se habla en casa? Cada peque también puede tener el suyo.
page-downloads = Voz y oído
page-downloads-why = Con una sola descarga, el juego tendrá una voz natural y oirá a tu peque desde el otro lado de la habitación. Después, las dos cosas funcionan en tu ordenador, sin internet.
page-downloads-start = Descargar unos { $megabytes } MB
page-downloads-running = La descarga está en marcha en el ordenador. No hace falta esperar: tu peque ya puede jugar, y el juego usará cada parte en cuanto llegue.
page-downloads-progress = { $done } de { $megabytes } MB
page-downloads-done = Ya está todo descargado.
page-downloads-failed = La descarga no se ha completado.

## Un peque

page-first-child = ¿Quién va a jugar?
page-name = Nombre
page-name-hint = El juego llamará a tu peque por este nombre.
page-animal = Animal
page-minutes = Tiempo de juego
page-minutes-a-day =
    { $minutes ->
        [one] { $minutes } minuto al día
       *[other] { $minutes } minutos al día
    }
page-no-limit = Sin límite
page-as-household = Lo habitual: { $value }
page-bedtime = Hora de dormir
page-bedtime-until = Hasta
page-no-bedtime = Ninguna
page-limits-hint = Cuando se acaba el tiempo, el juego se despide con cariño y guarda la partida. Se guía por el reloj del ordenador (hora actual: { $time }).
page-level = Preguntas de números
page-level-adapts = Automático, ahora: { $level }
page-level-listen = Ninguna
page-level-count = Contar
page-level-add = Sumar
page-level-subtract = Restar
page-captions = Subtítulos
page-captions-hint = La tableta también muestra por escrito lo que dice el juego.
page-erase-child = Borrar sus datos…
page-erase-question = ¿Borrar los datos de { $name }?
page-erase-what = Se borrarán su nombre, sus estrellas, su álbum, su circo y la partida que tenga a medias, tanto en casa como en el grupo de Telegram vinculado, si lo hay. Los mensajes que ya estén en el grupo seguirán allí.
page-erase-undo = Solo podrás recuperar los datos con una copia de seguridad anterior.
page-erase = Borrar

page-messages = Mensajes de voz
page-messages-hears = { $name } oye mensajes de voz
page-messages-hears-hint = Un familiar graba hasta 20 segundos en el grupo, y tu peque lo oye en su próxima visita. Nadie revisa lo que se dice, así que marca solo a personas de confianza.
page-messages-answers = { $name } puede enviar mensajes de voz
page-messages-answers-hint = Tras una campana, el juego graba unos segundos y los reproduce. Solo si tu peque dice que sí van al grupo, donde todos pueden escucharlos.
page-messages-who = ¿Con quién?
page-messages-who-hint = Quien falte aparecerá aquí tras enviar /family en el grupo.
page-messages-kept = Este ordenador guarda el último mensaje y el «¡bravo!» de cada familiar. Cualquier otro sonido se borra al entregarse, o al cabo de una semana. Al desactivarlo se borra en el acto.
page-messages-not-linked = Para esto hay que vincular a { $name } con un grupo de Telegram.

## Lo que ha jugado un peque

page-played = Lo que ha jugado cada semana
page-nothing-played = No ha jugado en las últimas seis semanas.
page-minutes-played = Minutos
page-games-finished = Partidas terminadas
page-practised = Lo que ha practicado cada semana
page-practised-hint = Cada barra muestra las preguntas que ha respondido. La parte oscura son los aciertos.
page-no-claim = Esto es un registro de lo que ha jugado, no una evaluación. El juego a veces oye mal, y nadie ha estudiado si ayuda a los niños a aprender.
page-quiz = Unir cosas y aficiones
page-week = Semana del { $date }: { $value }
page-right-of =
    { $right ->
        [one] { $right } acierto
       *[other] { $right } aciertos
    } de { $given }
page-not-asked = sin respuestas
page-album = Álbum
page-album-page = { $have } de { $of }
page-circus = Su propio circo

## Ideas para jugar en la mesa. Van con «tú», porque «vosotros» y «ustedes» son de una sola orilla.

page-idea = Una idea con dados de verdad
page-idea-next = Tira un dado y cuenta los puntos en voz alta con tu peque. Detente justo antes del último y deja que diga qué número sigue.
page-idea-how-many = Tira un dado. Tu peque cuenta los puntos y luego trae ese número de cucharas, o da ese número de saltos.
page-idea-more = Cada cual tira un dado. Pregunta quién tiene más puntos. Quien tenga más se lleva un botón, y gana quien primero junte cinco.
page-idea-one-more = Tira un dado y pon en la mesa tantos botones como puntos salgan. Añade uno, tápalos con la mano y pregunta cuántos hay ahora.
page-idea-two-dice = Tira dos dados. Tu peque toca los puntos con el dedo, uno por uno, y te dice cuántos hay en total.
page-idea-our-pieces = Cada cual tira un dado y hace una torre con ese número de bloques. Pregunta cuántos bloques tendrán las dos juntas; luego pon una sobre otra y cuéntalos con tu peque.
page-idea-hops = Tira un dado y deja que tu peque dé tantos saltos como puntos salgan. Luego pídele uno o dos más. ¿Cuántos saltos ha dado en total?
page-idea-one-less = Tira un dado y pon en la mesa tantas cucharas como puntos salgan. Haz que un peluche se lleve una y pregunta cuántas quedan.
page-idea-take-away = Tira dos dados y pon en la mesa tantos botones como indique el mayor. Tu peque quita los que indique el menor. ¿Cuántos quedan?
page-idea-missing = Busca una caja para seis huevos. Tira un dado y llena tantos huecos como puntos salgan. Pregunta cuántos faltan por llenar.

## La voz

page-todo-voice = Puedes descargar una voz natural.
page-voice-natural = La voz natural
page-voice-simple = La voz básica del ordenador
page-speed = Velocidad
page-speed-slowest = Muy lenta
page-speed-slow = Lenta
page-speed-usual = Normal
page-speed-fast = Rápida
page-hear-sample = Escuchar un ejemplo
page-sample = ¡Hola! ¿Jugamos a tirar los dados? ¡Te toca!

## Las reglas de la casa

page-rules-hint = Se aplican desde la próxima partida nueva en casa. Con «Lo habitual», el juego elige lo que mejor va con una partida corta o larga.
page-minutes-hint = Vale para cada peque que no tenga su propio límite.
page-skill = El robot juega
page-skill-random = Al azar
page-skill-gentle = Sin apretar
page-skill-clever = Con astucia
page-computer = El robot siempre participa
page-computer-hint = Si no, solo participa cuando un peque no tiene con quién jugar.
page-template = Ayuda con los cuadros
page-template-hint = El juego dice de antemano qué cosas son de cada afición.
page-as-usual = Lo habitual
page-as-set = Lo fijado en el ordenador
page-on = Sí
page-off = No
page-rule-artists = Número de artistas
page-rule-goal = Quién gana
page-rule-hobbies = Aficiones por jugador
page-rule-pieces = Piezas por cuadro, en todos los juegos que tienen uno

## Los dispositivos

page-tablets = Tabletas de los peques
page-grownups = Teléfonos de los adultos
page-device =
    { $kind ->
        [unknown] Dispositivo
       *[other] { $kind }
    }, vinculado el { $date }
page-this-device = Es el que tienes en la mano.
page-tablet-address = Las tabletas vinculadas encuentran el juego en
page-revoke = Desvincular
page-test-again = Repetir prueba
page-pair-tablet = Vincular una tableta
page-pair-grownup = Vincular el teléfono de un adulto
page-scan-tablet = Escanea este código con la cámara de la tableta, que debe estar en la misma red wifi.
page-scan-grownup = Escanea este código con la cámara del otro teléfono, que debe estar en la misma red wifi.
page-qr-code = Código QR para vincular
page-warning-step = El navegador avisará de que la conexión no es privada, como hace con cualquier ordenador de casa. Elige «Configuración avanzada» o «Mostrar detalles», y continúa.
page-no-camera = Si no hay cámara, abre esta dirección y escribe el código:
page-play-here = O deja que tu peque juegue en este teléfono
page-code-lasts =
    Sirve una sola vez, durante { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
page-code-if-asked = Si la tableta pide un código corto, escribe
page-code-over = Ese código ya no sirve.
page-new-code = Crear otro código
page-grownup-warning = Este código abre la página para adultos. No lo uses en la tableta de tu peque.
page-grownup-paired = El teléfono ya está vinculado.
page-tablet-paired = La tableta ya está vinculada.
page-sound-how = Ahora prueba el sonido. Toca el botón verde en la tableta, permite el uso del micrófono y di «hola» cuando el zorro te lo pida.
page-sound-due = El sonido se probará al empezar la próxima partida.
page-sound-passed = El altavoz y el micrófono funcionan.
page-sound-silent = No se oyó nada. Sube el volumen de la tableta, comprueba que nada tape el micrófono y repite la prueba.
page-sound-no-microphone = El micrófono no tiene permiso, así que tu peque juega tocando la pantalla. Dale permiso en el navegador de la tableta, junto a la dirección, y repite la prueba.
page-home-screen = En la tableta, elige «Añadir a pantalla de inicio» en el menú del navegador, para que tu peque pueda volver a encontrar el juego.

## Telegram

page-telegram-why = Esto es opcional. Con tu propio bot en el grupo familiar de Telegram, la familia puede jugar con tu peque desde cualquier lugar.
page-bot-step-1 = Abre @BotFather en Telegram.
page-bot-step-2 = Envíale /newbot y elige un nombre y un nombre de usuario para tu bot.
page-bot-step-3 = Copia su respuesta, que contiene el token, y pégala aquí.
page-token = Token
page-token-hint = Se guarda en tu ordenador y no se vuelve a mostrar.
page-connect = Conectar
page-finish-without = Terminar sin Telegram
page-add-group = Añadir a un grupo
page-add-group-how = Toca el botón y elige el grupo de tu familia. El bot solo juega en los grupos que añadas aquí.
page-add-group-children = Así también vinculas a { $names } con ese grupo. En el grupo se verán los nombres y las jugadas de tus peques, y en casa se leerán en voz alta los nombres y las jugadas de los demás.
page-add-group-nameless = Solo se vincula a los peques a los que hayas puesto nombre.
page-add-group-again = Cada peque juega con un solo grupo a la vez. Para vincular a otro peque, vuelve a elegir el mismo grupo.
page-group = Un grupo
page-group-children = Quién juega aquí desde casa: { $names }. Ahora la tableta ofrece jugar con la familia.
page-group-no-children = Ningún peque juega aquí desde casa.
page-group-left = El bot ya no está en este grupo.
page-remove-group = Quitar este grupo
page-change-bot = Cambiar o desconectar el bot
page-disconnect = Desconectar el bot

## La revisión

page-check-voice-ok = El juego puede hablar.
page-check-voice-failed = La voz elegida no funciona, así que puede que se oiga otra más básica.
page-check-model-ok = El juego entiende las respuestas.
page-check-model-failed = El juego no entiende las respuestas habladas. Aun así, tu peque puede jugar tocando la pantalla.
page-check-tablet-ok = Hay una tableta vinculada.
page-check-tablet-failed = Una tableta no ha superado la prueba de sonido.
page-check-no-tablet = No hay ninguna tableta vinculada.
page-check-token-ok = Telegram reconoce tu bot.
page-check-token-failed = Telegram no responde, o ya no reconoce el token de tu bot.
page-check-database-ok = Las partidas y los álbumes de los peques están en orden.
page-check-database-note = Algunas partidas no se pueden leer y se han apartado. Todo lo demás está en orden.
page-check-database-failed = Las partidas y los álbumes de los peques no se pueden leer o guardar. Si están dañados, restaura una copia de seguridad o intenta repararlos.
page-check-settings-failed = No se puede leer el archivo de ajustes. Hay que corregirlo o borrarlo en el ordenador.
page-check-game-stops = El juego se detiene y se vuelve a iniciar una y otra vez. Si aquí no aparece ningún otro problema, reinicia el ordenador.
page-check-bot-stops = El bot se detiene una y otra vez. Comprueba que ningún otro programa u ordenador esté usando su token.
page-repair = Reparar
page-download-again = Volver a descargar

## Las copias de seguridad

page-backup-what = Una copia de seguridad es un solo archivo con los datos de los peques, sus estrellas, sus álbumes y todas las partidas. Como contiene sus nombres, guárdala en un lugar privado.
page-backup-download = Descargar una copia
page-backup-not = No incluye la voz, las reglas de la casa, los dispositivos vinculados ni el token del bot.
page-backup-postgresql = Tus partidas están en una base de datos PostgreSQL. Para hacer copias y restaurarlas, usa las herramientas de PostgreSQL.
page-restore = Restaurar
page-restore-file = Archivo de la copia
page-restore-hint = Verás lo que contiene antes de que cambie nada.
page-restore-look = Ver esta copia
page-restore-question = ¿Restaurar esta copia?
page-restore-children = Contiene los datos de { $names }.
page-restore-no-children = No contiene datos de ningún peque.
page-restore-games = Partidas que contiene: { $games }.
page-restore-warning = La copia sustituirá los datos de todos los peques y todas las partidas. Se perderá lo que se haya jugado desde que se hizo.
page-restore-confirm = Restaurar

## Lo que se ha hecho

page-done-saved = Se han guardado los cambios.
page-done-erased = Se han borrado sus datos.
page-done-revoked = Ese dispositivo ya no tiene acceso.
page-done-test-due = La prueba se hará al empezar la próxima partida en esa tableta. Si hay una en marcha, detenla; luego toca el botón verde.
page-done-connected = Tu bot ya está conectado.
page-done-disconnected = Se ha desconectado el bot y se ha borrado su token.
page-done-group-removed = Se ha quitado el grupo, y los peques ya no están vinculados a él.
page-done-restored = Se ha restaurado la copia de seguridad.
page-done-repaired = La reparación ha terminado, y no se ha perdido nada.
page-done-repaired-partly = La reparación ha terminado, pero se han perdido algunos datos. Con una copia de seguridad reciente quizá recuperes más.

## Lo que ha salido mal

page-error-name = Escribe un nombre de { $letters } letras como máximo.
page-error-name-taken = Otro peque ya tiene ese nombre. Escribe uno distinto.
page-error-animal-taken = Otro peque ya tiene ese animal. Elige uno distinto.
page-error-no-animal = Los seis animales ya tienen dueño, así que no se pueden añadir más peques.
page-error-bedtime = La hora de dormir y la de despertarse deben ser distintas.
page-error-no-child = Los datos de ese peque ya no están aquí.
page-error-not-wiped = Está hecho, pero otro programa del ordenador impide eliminar del todo los datos antiguos. Reinicia el ordenador para terminar.
page-error-last-device = Este es el único teléfono de un adulto. Vincula otro antes de desvincularlo.
page-error-token = Eso no es un token. Copia entera la respuesta de @BotFather y vuelve a pegarla.
page-error-token-refused = Telegram no reconoce ese token. Vuelve a copiarlo de @BotFather.
page-error-token-in-use = Otro programa está usando ese bot. Crea uno nuevo para Rollalong con @BotFather.
page-error-no-telegram = Telegram no responde. Revisa la conexión a internet del ordenador y prueba otra vez.
page-error-download = Revisa la conexión a internet del ordenador y prueba otra vez.
page-error-no-backup = Ese archivo está dañado o no es una copia de seguridad de Rollalong. No se ha cambiado nada.
page-error-newer-backup = Esa copia es de una versión más reciente de Rollalong, así que primero tienes que actualizarlo. No se ha cambiado nada.
page-error-too-large = Ese archivo ocupa más de { $megabytes } MB, demasiado para esta página. No se ha cambiado nada.
page-error-stale = Esta página estaba desactualizada, así que no se ha cambiado nada. Prueba otra vez.
page-error-busy = Ahora mismo no se pueden guardar las partidas. Prueba otra vez en un momento, y comprueba que el disco del ordenador no esté lleno.
page-error-damaged = Las partidas guardadas están dañadas. Puedes repararlas en «Revisión» o restaurar una copia de seguridad.
page-error-settings = No se puede leer el archivo de ajustes. Hay que corregirlo o borrarlo en el ordenador.
page-error-other = Algo ha fallado en el ordenador. Prueba otra vez, y comprueba que su disco no esté lleno.
