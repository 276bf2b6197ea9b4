### Lo que comparten todos los juegos, por escrito y de viva voz.
###
### El valor de una cosa lleva su artículo. `.a` y `.de` llevan además la preposición, por las
### contracciones «al» y «del». `.gender` es masculine, feminine, masculines o feminines.
### No se usa «vosotros» ni «ustedes», y casi todo va en presente, que suena igual en todas partes.

language = Español

and = { $first } y { $last }

number-0 = cero
    .hear = cero, ninguno
number-1 = uno
    .hear = uno, una
    .una = una
number-2 = dos
    .hear = dos
number-3 = tres
    .hear = tres
number-4 = cuatro
    .hear = cuatro
number-5 = cinco
    .hear = cinco
number-6 = seis
    .hear = seis
number-7 = siete
    .hear = siete
number-8 = ocho
    .hear = ocho
number-9 = nueve
    .hear = nueve
number-10 = diez
    .hear = diez
number-11 = once
    .hear = once
number-12 = doce
    .hear = doce

person = { $name }
    .button = { $name }
    .call = { $name }
    .a = a { $name }
    .de = de { $name }

lion = el león
    .button = León
    .emoji = 🦁
    .call = león
    .hear = león, leoncito
    .a = al león
    .de = del león
rabbit = el conejo
    .button = Conejo
    .emoji = 🐰
    .call = conejo
    .hear = conejo, conejito, coneja
    .a = al conejo
    .de = del conejo
frog = la rana
    .button = Rana
    .emoji = 🐸
    .call = rana
    .hear = rana, ranita
    .a = a la rana
    .de = de la rana
panda = el panda
    .button = Panda
    .emoji = 🐼
    .call = panda
    .hear = panda, oso
    .a = al panda
    .de = del panda
monkey = el mono
    .button = Mono
    .emoji = 🐵
    .call = mono
    .hear = mono, monito
    .a = al mono
    .de = del mono
elephant = el elefante
    .button = Elefante
    .emoji = 🐘
    .call = elefante
    .hear = elefante, elefantito
    .a = al elefante
    .de = del elefante

ask-roll = { $name }, ¡te toca tirar!
roll = tira
    .button = 🎲 Tirar
    .hear = tira, tirar, tiramos, dado, dados, lanza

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
