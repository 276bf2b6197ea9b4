### El bot de Telegram. Dice «robot» porque «ordenador» y «computadora» son de una sola orilla.

computer = Robot

greeting = 🎲 ¡Hola! Tengo juegos de dados para peques: juega un turno cada vez que tengas un rato.
bot-about = Juegos de dados para peques en el grupo familiar, un turno cuando tengas un rato.
bot-description = Añádeme al grupo familiar y toca Jugar. Abuelos, padres y peques se turnan con los dados durante unos días, cada uno en su idioma. Dime tu hora y no haré ruido de noche.
button-play = 🎲 Jugar
which-game = ¿A qué jugamos?
not-listed = Este bot es privado, y quien lo administra no lo ha abierto a este chat.

help-intro = Toca Jugar y los botones hacen el resto. ¿Vas a ausentarte? Adelanta tu tirada y nadie tendrá que esperarte.
command-play = crear una partida
command-join = unirte; con un nombre, sumar a tu peque
command-go = empezar cuando estén todos
command-roll = tirar ahora o por adelantado
command-board = ver el tablero otra vez
command-history = todo lo que ha pasado
command-auto = dejar que tire o juegue por ti
command-leave = ceder tu lugar al robot
command-stop = terminar la partida
command-me = tu hora, idioma, animal y avisos
command-family = quién es quién, y los ajustes de tus peques
command-link = vincular a tu peque del juego hablado de casa
command-unlink = quitar ese vínculo
command-settings = tiempos y lectura en voz alta
command-language = cambiar el idioma
command-rules = cómo se juega
command-stats = la clasificación de este chat
command-forget = borrar lo que sé de ti
command-help = esta lista de comandos
command-start = saludar

lobby-seats-left =
    { $count ->
        [0] Ya no quedan lugares.
        [one] ¿Quién juega? Queda 1 lugar.
       *[other] ¿Quién juega? Quedan { $count } lugares.
    }
lobby-is-child = peque
lobby-starts = empieza
lobby-suggest-short = En la partida corta nadie se queda mirando.
lobby-recall = ⏰ Esta partida sigue sin empezar.
lobby-closed = Esta partida se cerró antes de empezar.
lobby-join = 🙋 Unirme
lobby-child = ➕ Peque
lobby-computer = ➕ Robot
lobby-games = Otro juego
lobby-rules = Reglas de la casa
lobby-seats = Lugares
lobby-animals = Mi animal
lobby-same = 👪 Los mismos de la última vez
lobby-go = ▶️ Empezar
lobby-back = ↩️ Volver
lobby-starter = Empieza { $name }
lobby-template = Tarjeta de ayuda
lobby-clever = Robot astuto
preset-short = Corta
preset-printed = Clásica
preset-everything = Con todo
length-rounds =
    { $rounds ->
        [one] más o menos 1 ronda
       *[other] unas { $rounds } rondas
    }
length-days =
    { $days ->
        [one] más o menos 1 día
       *[other] unos { $days } días
    }
rule-off = { $rule }: no.
toast-time = ¡Ya estás dentro! Toca abajo el botón 🕰 para decirme tu hora, y nunca te avisaré de noche.
toast-child = Tu peque ya tiene lugar y juega desde tu teléfono. En /family puedes permitírselo también a otros adultos.

recap-more = … (hay más en /history)
table-replaced = ⬇️ Esta partida está en un mensaje más reciente.
table-out = 🍿 De público: { $names }
table-ahead = ⏩ Con tirada adelantada: { $names }
table-away = 🤖 El robot juega por { $names }.
table-reminder = ⏰ Todos esperan esta decisión.
table-asleep = 💤 La partida duerme. Se despierta cuando alguien que juega toca un botón.
button-ahead = ⏩ Adelantar tirada
table-will-roll = ⏳ Espero hasta: { $time }. Después tiro por ti.
table-will-choose = ⏳ Espero hasta: { $time }. Después elijo por ti.
table-will-roll-in = ⏳ Si no, tiro por ti { $time }.
table-will-choose-in = ⏳ Si no, elijo por ti { $time }.
table-thanks = 👏 ¡Gracias por jugar, { $names }!
button-ahead-child = ⏩ Por { $name }
button-take-back = ↩️ Deshacer
button-card = 🃏 Mis cosas
button-rematch = 🔁 Revancha
button-new-game = 🎲 Otra partida
rolled-ahead = Hecho: tiraré por ti cuando llegue tu turno.
rolled-ahead-child = Hecho: tiraré por tu peque cuando llegue su turno.
rolls-banked = Tiradas adelantadas: { $count } de 3.
taken-back = Deshecho: esperaré a que tires tú.
welcome-back = ¡Qué bien que volviste! La partida sigue.
toast-turn-of = Todavía no: le toca a { $name }.

refused-stale = La partida ya avanzó. Usa los botones más recientes, o /board.
refused-closed = Esa partida ya terminó.
refused-started = La partida ya empezó.
refused-not-started = La partida aún no ha empezado. Toca Empezar cuando estén todos.
refused-not-your-turn = Ahora no es tu turno.
refused-choose-first = Primero elige con los botones.
refused-not-seated = No estás en esta partida. Con /join ocupas un lugar libre, o el del robot.
refused-already-seated = Ese lugar ya es tuyo.
refused-full = Ya no quedan lugares.
refused-too-late = La partida ya empezó. Puedes unirte a la próxima.
refused-too-few = Faltan jugadores. Espera a alguien, o suma a tu peque o al robot.
refused-too-many = Hay demasiada gente para ese juego.
refused-taken = Eso ya lo eligió otra persona.
refused-not-absent = Esa persona ya no está haciendo esperar a nadie.
refused-last-person = Alguien tiene que jugar, y solo quedas tú.
refused-not-yours = Ese botón es para otra persona. Envía tú el comando.
refused-no-table = Aquí todavía no hay ninguna partida.
refused-busy = Aquí ya hay una partida. Termínala, o cancélala primero con /stop.
refused-alone-only = Ese juego es para una sola persona. Juégalo en un chat privado conmigo.
refused-players-only = Eso es para quienes juegan o administran el grupo. Únete primero.
refused-admins-only = Solo quienes administran el grupo pueden cambiar eso.
refused-anonymous = No puedo ver quién eres. Usa los botones, por favor.
refused-parent-only = Eso es para su madre o su padre. En /family pueden dejar que otros adultos jueguen por su peque.
refused-name-taken = Aquí ya hay un peque con ese nombre. Responde con otro.
refused-childs-roll = Para adelantar la tirada de un peque, toca el botón ⏩ con su nombre.
refused-enough-ahead = Solo se pueden adelantar tres tiradas.
refused-nothing-ahead = No has adelantado ninguna tirada.
table-damaged = Lo siento, ya no puedo leer esta partida y tuve que apartarla. Con /play empieza otra.
restored = Hubo que restaurar mis datos, así que pueden faltar las últimas jugadas. La partida sigue desde el tablero más reciente.
restored-without-game = Hubo que restaurar mis datos, y la partida en curso no está en ellos. Lo siento. Con /play empieza otra.
try-again = Algo salió mal. Vuelve a intentarlo en un momento.

auto-ask = ¿Quién juega tus turnos? Cada cual decide lo suyo.
auto-person = Tiras y eliges tú.
    .button = 🙋 Juego yo
auto-rolled-for = Tiraré por ti, y solo te preguntaré cuando haya que elegir.
    .button = 🎲 Tira por mí
auto-computer = Jugaré por ti hasta que lo cambies con /auto.
    .button = 🤖 Juega por mí
button-hand-over = 🤖 Juega por { $name }
leave-ask = ¿Dejar esta partida? Tus peques salen contigo. Con /join recuperas un lugar mientras siga libre.
leave-yes = 🚪 Dejar la partida
you-left = Ya no estás en la partida.
stop-ask = ¿Terminar esta partida para todos? No se podrá continuar.
stop-yes = 🛑 Terminar
stop-no = Seguir jugando
game-stopped = La partida se canceló.
game-goes-on = La partida sigue.
forget-ask = Puedo borrar tu nombre, hora, idioma y resultados, y los de tus peques, en todos los chats, y también nuestras partidas privadas. El robot ocupará tus lugares. No se puede deshacer.
forget-yes = 🗑 Borrar mis datos
forgotten = Hecho. Ya no sé nada de ti.

settings-title = Ajustes
tempo-days = Si pasan 8 horas, tiro por ti. Si hay que elegir, te aviso al cabo de un día, y a los dos días elige el robot. Tras 3 días sin actividad, la partida se duerme. La tirada de un peque espera dos días, y el reloj de cada uno se detiene por la noche.
    .button = En varios días
tempo-minutes = Si pasan 2 minutos, tiro por ti. Si hay que elegir, te aviso a los 3, y a los 6 elige el robot. Tras 30 minutos sin actividad, la partida se duerme.
    .button = En un rato
tempo-untimed = La partida espera a todos, el tiempo que haga falta.
    .button = Sin reloj
settings-aloud = Leer los turnos en voz alta
settings-more = Tu peque puede contestar con una nota de voz, enviada como respuesta al tablero. Para el idioma, usa /language.
which-language = ¿En qué idioma hablo aquí?
language-set = Desde ahora hablo español aquí.

how-to-play = Cuando te toque, toca un botón debajo del tablero. /board vuelve a mostrarlo.
    .button = ❓ Cómo se juega
toast-rules-sent = He enviado las reglas al chat.
how-to-play-fillers = por, favor, porfa, hola, perdón, oye, vale, pero, y, pues, entonces, ahora, aquí, exactamente, yo
how-to-play-questions =
    ayuda, ayúdame, necesito ayuda, me ayudas, alguien me ayuda, reglas, las reglas,
    reglas del juego, las reglas del juego, instrucciones, las instrucciones, cómo se juega*,
    cómo juego, cómo jugamos, cómo jugar*, cómo funciona, cómo funciona esto,
    cómo funciona *juego, cómo va esto, cómo tiro*, cómo se tira*, cómo se gana,
    cuáles son las reglas*, dónde están las reglas*, *explica*las reglas*, *explica*el juego,
    muestra*las reglas, qué hago, qué tengo que hacer, qué hay que hacer, qué debo hacer,
    no sé jugar*, no sé cómo se juega*, no sé qué hacer, no entiendo, no entiendo las reglas,
    no entiendo *juego
rules-in-force = Reglas de la casa en esta partida:
rules-on-offer = Reglas de la casa que puedes cambiar antes de empezar:
history-title = La partida hasta ahora, página { $part } de { $parts }
history-empty = Todavía no ha pasado nada.
history-earlier = ◀️ Antes
history-later = Después ▶️
stats-title = 🏆 Clasificación
stats-line =
    { $name }: { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
stats-nameless = Alguien
stats-empty = Aquí todavía no ha terminado ninguna partida.

note-unclear = No te entendí bien. Dilo otra vez o toca un botón.
note-too-long = Eso es muy largo para mí. Di solo tu respuesta o toca un botón.
note-busy = Ahora tengo los oídos ocupados. Prueba en un momento o toca un botón.
note-lost = Telegram no me dejó descargar esa nota de voz. Envía otra o toca un botón.
note-forbidden = No puedo leer los turnos en voz alta, porque este chat no me deja enviar notas de voz.
note-wrong-kind = Solo entiendo notas de voz. Mantén pulsado el micrófono y di tu respuesta, o toca un botón.
note-deaf = Aquí no puedo oír notas de voz en este idioma. Toca un botón, por favor.
