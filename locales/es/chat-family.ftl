### The bot's pages about one person, and about a chat's family. See chat.ftl for the rest.

time-invitation = 🕰 { $names }: dime qué hora es donde estás y nunca te avisaré de noche.
my-time = ¿Qué hora es ahora donde estás? Toca la hora: a las 14:40, toca 14.
    .button = 🕰 Mi hora
my-language = ¿En qué idioma te pregunto a ti? El relato sigue en el idioma del chat.
    .button = 🌍 Mi idioma
my-animal = ¿Qué animal quieres ser en este chat?
    .button = 🐾 Mi animal
me-time = 🕰 Tu hora: { $time }. De 22:00 a 8:00 no hago ruido.
me-no-time = 🕰 No sé tu hora, así que podría avisarte de noche.
me-in-group = 🔔 Cuando te toque, te menciono en el grupo.
me-private = 🔔 Cuando te toque, te escribo en privado.
me-alerts = Avisarme en privado
toast-alerts = Te envío un mensaje privado. Si no llega, abre un chat conmigo, toca Iniciar y vuelve a activar esto.
alerts-on = 🔔 Desde ahora te aviso aquí cuando te toque en un grupo.
alert-turn = 👉 { $name }, te toca en el grupo.
alert-won = 🏆 La partida del grupo terminó. ¡Felicidades, { $names }!
toast-animal = Para las nuevas partidas de este chat: { $animal }
family = 👪 Quién es quién
    .button = 👪 Familia
family-children = Toca a tu peque para cambiar su nombre o su animal, o para dejar que otros jueguen en su lugar.
family-no-children = Puedes añadir a un peque antes de empezar una partida.
child-guardians = Marca a los adultos que también pueden jugar por tu peque. Quien falte aparecerá aquí tras enviar /family.
child-rename = ✏️ Cambiar el nombre
child-ask-name = { $name }: ¿cómo se llama tu peque? Envía el nombre como respuesta a este mensaje.
