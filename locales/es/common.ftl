### Lo que comparten todos los juegos, por escrito y de viva voz.
###
### El valor de una cosa lleva su artículo. `.a` y `.de` llevan además la preposición, por las
### contracciones «al» y «del». `.gender` es masculine, feminine, masculines o feminines.
### No se usa «vosotros» ni «ustedes», y casi todo va en presente, que suena igual en todas partes.

language = Español

and = { $first } y { $last }

number-0 = cero
number-1 = uno
number-2 = dos
number-3 = tres
number-4 = cuatro
number-5 = cinco
number-6 = seis
number-7 = siete
number-8 = ocho
number-9 = nueve

person = { $name }
    .a = a { $name }
    .de = de { $name }

lion = el león
    .button = León
    .emoji = 🦁
    .call = león
    .a = al león
    .de = del león
rabbit = el conejo
    .button = Conejo
    .emoji = 🐰
    .call = conejo
    .a = al conejo
    .de = del conejo
frog = la rana
    .button = Rana
    .emoji = 🐸
    .call = rana
    .a = a la rana
    .de = de la rana
panda = el panda
    .button = Panda
    .emoji = 🐼
    .call = panda
    .a = al panda
    .de = del panda
monkey = el mono
    .button = Mono
    .emoji = 🐵
    .call = mono
    .a = al mono
    .de = del mono
elephant = el elefante
    .button = Elefante
    .emoji = 🐘
    .call = elefante
    .a = al elefante
    .de = del elefante

ask-roll = { $name }, ¡te toca tirar!
roll = tira
    .button = 🎲 Tirar
    .hear = tira, tirar, dado, lanza

won = 🏆 ¡Gana { $name }!
won-together = 🏆 ¡{ $other } comparten la victoria!
ahead = Va ganando { $name }.
level = Hay empate.
notice-left = { $name } ocupa el lugar de alguien que se fue.
notice-took-seat = { $name } ocupa el lugar del robot.
notice-rolled-for = ⏰ Se acabó el tiempo, así que tiro yo por { $name }.
notice-stepped-in = Esta vez el robot elige por { $name }.
notice-taken-over = El robot le guarda el lugar a { $name }.
notice-came-back = ¡{ $name } está de vuelta!

replay-title = { NAME($game, form: "title") }: { $players }
replay-unfinished = La partida no ha terminado: le toca a { $name }.
