### Los personajes del juego. Hablan en cada ronda, así que sus frases son muy cortas.
###
### Nada de lo que le dicen a quien juega lleva género.

## El león es solemne y tiene buen corazón.

say-lion-meet = ¡Groar! Soy el león Melenas.
say-lion-turn = ¡Me toca!
    .b = ¡Voy yo!
say-lion-hope = ¡Sé valiente, dadito!
    .b = ¡Vamos, dadito!
say-lion-groan = ¡Ay, bigotes!
    .b = ¡Caramba!
say-lion-glad = ¡Magnífico!
    .b = ¡Genial!
say-lion-cheer = ¡Eso merece un rugido!
    .b = ¡Eres increíble!
say-lion-bravo = ¡Qué bien juegas! Te presto mi corona.

## El conejo es veloz y se emociona enseguida.

say-rabbit-meet = ¡Boing, boing! Soy el conejo Brinquitos.
say-rabbit-turn = ¡Me toca!
    .b = ¡Voy, voy!
say-rabbit-hope = ¡Me tiembla la nariz!
    .b = ¡Mis orejas traen suerte!
say-rabbit-groan = ¡Vaya!
    .b = ¡Ay, orejitas!
say-rabbit-glad = ¡Yupi!
    .b = ¡Boing, boing!
say-rabbit-cheer = ¡Doy brincos por ti!
    .b = ¡Qué suerte tienes!
say-rabbit-bravo = ¡Ganaste! ¡No puedo parar de saltar!

## La rana es una bromista.

say-frog-meet = ¡Croac! Soy la rana Charquita.
say-frog-turn = ¡Me toca!
    .b = ¡Croac, voy yo!
say-frog-hope = ¡Salta, dadito, salta!
    .b = Ya meneo las patitas.
say-frog-groan = ¡Renacuajos!
    .b = ¡Glup!
say-frog-glad = ¡Chof, chof!
    .b = ¡Croac, croac!
say-frog-cheer = ¡Eso merece un chapuzón!
    .b = ¡Salto de alegría!
say-frog-bravo = ¡Te canto tres veces: croac, croac, croac!

## El panda es dormilón y se lo toma todo con calma.

say-panda-meet = ¡Uy, qué sueñito! Soy el panda Pompón.
say-panda-turn = ¡Me toca!
    .b = ¿Ya me toca?
say-panda-hope = Bostezo y tiro.
    .b = Rueda despacito, dadito.
say-panda-groan = ¡Ay, bambú!
    .b = Bueno, paciencia.
say-panda-glad = ¡Qué gustito!
    .b = ¡Qué bien!
say-panda-cheer = ¡Toma un abrazo de panda!
    .b = ¡Eso sí me despierta!
say-panda-bravo = ¡Me alegro mucho por ti!

## El mono no para de hacer monerías.

say-monkey-meet = ¡Uh, uh, ah, ah! Soy el mono Piruetas.
say-monkey-turn = ¡Me toca!
    .b = ¡Allá voy!
say-monkey-hope = ¡Tiro cabeza abajo!
    .b = ¡Tiro con la cola!
say-monkey-groan = ¡Plátanos fritos!
    .b = ¡Uy, uy!
say-monkey-glad = ¡Yuju!
    .b = ¡Tachán!
say-monkey-cheer = ¡Te aplaudo con los pies!
    .b = ¡Te dedico una voltereta!
say-monkey-bravo = ¡Te regalo mi mejor plátano!

## El elefante es tierno y muy educado.

say-elephant-meet = ¡Tururú! Soy el elefante Trombón.
say-elephant-turn = ¡Me toca!
    .b = Ahora tiro.
say-elephant-hope = Pórtate bien, dadito.
    .b = ¡Suerte, trompita!
say-elephant-groan = ¡Caramba!
    .b = ¡Vaya, vaya!
say-elephant-glad = ¡Tururú!
    .b = ¡Estupendo!
say-elephant-cheer = ¡Te aplaudo con las orejas!
    .b = ¡Lo haces de maravilla!
say-elephant-bravo = ¡Qué bien juegas! Toma un abrazo de trompa.
