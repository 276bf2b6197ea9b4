### Los números de los artistas y los cuentos de los cuadros.
###
### Una línea como (honk) es un sonido: no se traduce ni cambia de orden.

## Los artistas

act-clown-1 =
    Aquí viene el payaso. Se aprieta la nariz.
    (honk)
    Tropieza con sus zapatones,
    (boing)
    ¡y cae encima de un pastel!
    (applause)
act-clown-2 =
    El payaso lleva un cubo de agua. ¡Cuidado, cuidado!
    (slide-down)
    (splash)
    ¡Ay! ¡Ahora lo lleva de sombrero!
    (honk)
act-clown-3 =
    El payaso infla un globo. ¡Grande, más grande!
    (slide-up)
    (pop)
    ¿Y el globo? ¡En su nariz!
    (honk)

act-juggler-1 =
    El malabarista lanza tres pelotas.
    (slide-up)
    Atrapa una, dos, ¡y la última con la nariz!
    (boing)
    (applause)
act-juggler-2 =
    ¡El malabarista lanza huevos! ¡Que no se caigan!
    (whoosh)
    (pop)
    ¡Uy! ¡Sale un patito!
    (quack)
act-juggler-3 =
    El malabarista hace girar un plato. ¡Más rápido!
    (whoosh)
    El plato sale volando, ¡y le cae de sombrero!
    (cymbal)

act-acrobat-1 =
    La acróbata va de puntillas por la cuerda.
    (drumroll)
    Que se cae, que se cae. ¡Y no se cae!
    (applause)
act-acrobat-2 =
    La acróbata salta y salta.
    (boing)
    (boing)
    ¡Tan alto que le hace cosquillas a la luna!
    (magic)
act-acrobat-3 =
    La acróbata se columpia.
    (whoosh)
    Se suelta, da una voltereta, ¡y cae sobre un dedito!
    (cymbal)

act-magician-1 =
    El mago toca su sombrero. ¡Abracadabra!
    (magic)
    Quería una flor, ¡y le sale un pato!
    (quack)
act-magician-2 =
    El mago mueve su varita.
    (magic)
    ¡No está! ¿Adónde se fue?
    (pop)
    ¡Cucú! ¡Detrás de ti!
act-magician-3 =
    El mago estornuda. ¡Achís!
    (magic)
    ¡Y sube hasta el techo, con todos sus calcetines!
    (slide-up)
    (applause)

act-strongman-1 =
    El forzudo levanta un piano. ¡Arriba!
    (drumroll)
    ¡Con un solo dedo!
    (cymbal)
    (applause)
act-strongman-2 =
    El forzudo levanta una vaca.
    (slide-up)
    Pero una pluma le hace cosquillas, ¡y se cae sentado!
    (thud)
act-strongman-3 =
    El forzudo da dos pisotones.
    (thud)
    (thud)
    ¡Y todos rebotan en sus sillas!
    (boing)

act-dancer-1 =
    La bailarina gira y gira.
    (music-box)
    ¡Gira tú también! ¡Y ahora, saluda!
    (applause)
act-dancer-2 =
    La bailarina se pone a zapatear.
    (tap)
    ¡Hasta los ratones bailan!
    (tap)
act-dancer-3 =
    La bailarina da un salto enorme,
    (slide-up)
    y baja flotando, como una pluma.
    (music-box)

## Los cuadros

act-football-1 =
    ¡Empieza el partido!
    (whistle)
    La más pequeña patea tan fuerte que se le escapa la bota.
    (thud)
    ¡Gol del balón y gol de la bota!
    (applause)
act-football-2 =
    Un perrito se cuela en el partido.
    (boing)
    Le da al balón con la nariz. ¡Gol! ¡El perrito gana la copa!
    (whistle)
act-football-3 =
    Llueve y llueve, pero el partido sigue. El portero se lanza,
    (splash)
    ¡y cae en un charco! Barro hasta las orejas, ¡pero tiene el balón!
    (applause)

act-riding-1 =
    El poni trota por el bosque.
    (clip-clop)
    ¡Qué bien huele! ¡Hay pastel de zanahoria para todos!
    (magic)
act-riding-2 =
    Al poni le da miedo saltar. Le dices bajito: ¡tú puedes!
    (clip-clop)
    (whoosh)
    ¡Y pasa volando!
    (applause)
act-riding-3 =
    Es hora de dormir. ¿Dónde está el poni?
    (clip-clop)
    ¡Ahí, en la paja, dormido con el gatito! Buenas noches, poni.
    (music-box)

act-swimming-1 =
    Subimos la escalera, ¡y abajo por el tobogán!
    (slide-down)
    (splash)
    ¡Qué chapuzón! Hasta el sol se moja.
act-swimming-2 =
    El patito quiere una carrera.
    (quack)
    Mueves tus aletas, ¡y llegas a la vez que él!
    (splash)
    (applause)
act-swimming-3 =
    Tomas aire y buceas hasta el fondo.
    (splash)
    ¡Algo brilla! Es la llave de oro de la casa de una sirena.
    (magic)

act-drawing-1 =
    Dibujas un pajarito.
    (scribble)
    Mueve las alas, ¡y sale volando del papel!
    (slide-up)
    (magic)
act-drawing-2 =
    ¡Uy, se caen las pinturas!
    (splash)
    La gata las pisa, y pinta un arcoíris con sus patitas.
    (tap)
act-drawing-3 =
    Dibujas un cohete.
    (scribble)
    ¡Tres, dos, uno!
    (whoosh)
    ¡A la luna! Y luego, a casa a merendar.
