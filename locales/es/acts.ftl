### Los números de los artistas y los cuentos de los cuadros.
###
### Cada opción responde a su pregunta tal cual, así que lleva su preposición.

## El payaso

act-clown-1-enter = Aquí viene el payaso.
act-clown-1-trip = ¡Uy, tropieza con sus zapatones!
act-clown-1-question = ¿Dónde va a caer?
act-clown-1-option-cake = en un pastel
    .hear = pastel, tarta, torta
act-clown-1-cake = ¡Cae de lleno en el pastel de crema!
act-clown-1-cake-2 = ¡Ñam! Es su pastel favorito.
act-clown-1-option-bathtub = en una bañera
    .hear = bañera, tina, bañadera
act-clown-1-bathtub = ¡Cae en la bañera, llena de espuma!
act-clown-1-bathtub-2 = Y sale con un patito en la cabeza.
act-clown-1-option-pillow = en una almohada
    .hear = almohada, cojín
act-clown-1-pillow = ¡De la almohada salen plumas volando!
act-clown-1-pillow-2 = Es tan blandita que el payaso se queda dormido.

act-clown-2-enter = El payaso trae un cubo muy lleno. ¡Cuidado, cuidado!
act-clown-2-question = ¿Qué hay en el cubo?
act-clown-2-option-splash = agua
    .hear = agua, agüita
act-clown-2-splash = El cubo sube por los aires.
act-clown-2-splash-2 = ¡Y el agua le cae encima! Ahora lleva el cubo de sombrero.
act-clown-2-option-snowflake = nieve
    .hear = nieve, copos
act-clown-2-snowflake = El cubo se vuelca, y nieva sin parar.
act-clown-2-snowflake-2 = ¿Quién es ese muñeco de nieve?
act-clown-2-snowflake-3 = ¡Cucú, es el payaso!
act-clown-2-option-butterfly = mariposas
    .hear = mariposas, mariposa
act-clown-2-butterfly = ¡Del cubo salen tres mariposas!
act-clown-2-butterfly-2 = Aletean y aletean, y levantan al payaso del suelo.

act-clown-3-enter = El payaso infla un globo.
act-clown-3-bigger = ¡El globo crece y crece!
act-clown-3-question = ¿En qué se va a convertir?
act-clown-3-option-nose = en una nariz
    .hear = nariz, narizota
act-clown-3-nose = ¡Oh! ¿Dónde está el globo?
act-clown-3-nose-2 = ¡Ahí está! Es su nueva narizota.
act-clown-3-option-balloon-dog = en un perro
    .hear = perro, perrito
act-clown-3-balloon-dog = El payaso retuerce el globo y hace un perrito.
act-clown-3-balloon-dog-2 = Quiere ladrar, ¡pero solo le sale cuac!
act-clown-3-option-rocket = en un cohete
    .hear = cohete, nave
act-clown-3-rocket = ¡El cohete pasea al payaso por todo el circo!
act-clown-3-rocket-2 = Luego se desinfla, y el payaso baja flotando.

## El malabarista

act-juggler-1-enter = El malabarista juega con tres pelotas.
act-juggler-1-throw = ¡Las lanza muy alto!
act-juggler-1-question = ¿Con qué las va a atrapar?
act-juggler-1-option-nose = con la nariz
    .hear = nariz
act-juggler-1-nose = ¡Una, dos y tres! Todas le caen en la nariz.
act-juggler-1-nose-2 = ¡Uy, cómo se mueve esa torre!
act-juggler-1-option-hat = con un sombrero
    .hear = sombrero, gorro
act-juggler-1-hat = Las tres pelotas caen en el sombrero.
act-juggler-1-hat-2 = ¡Y salen volando tres pajaritos!
act-juggler-1-option-cone = con un cono de helado
    .hear = helado, cono, cucurucho
act-juggler-1-cone = Las pelotas caen en el cono.
act-juggler-1-cone-2 = ¡Y se convierten en helado! ¡Ñam, es de fresa!

act-juggler-2-enter = Las tres pelotas del malabarista dan vueltas y vueltas.
act-juggler-2-question = ¿Qué va a lanzar ahora?
act-juggler-2-option-egg = huevos
    .hear = huevos, huevo
act-juggler-2-egg = Allá van los huevos. ¡Que no se caigan!
act-juggler-2-egg-2 = ¡Uy, se cae uno!
act-juggler-2-egg-3 = Y de dentro sale un patito.
act-juggler-2-option-sock = calcetines
    .hear = calcetines, calcetín, medias
act-juggler-2-sock = Allá van los calcetines. ¡Uf, cómo huelen!
act-juggler-2-sock-2 = Uno le cae en la nariz.
act-juggler-2-sock-3 = ¡Achís! Con el estornudo, todos salen volando.
act-juggler-2-option-cloud = nubes
    .hear = nubes, nube
act-juggler-2-cloud = Allá van tres nubes de algodón.
act-juggler-2-cloud-2 = Las nubes chocan, ¡y se pone a llover!
act-juggler-2-cloud-3 = Mira, ya sale el arcoíris.

act-juggler-3-enter = El malabarista hace girar un palo largo. ¡Qué rápido va!
act-juggler-3-question = ¿Qué va a poner en la punta?
act-juggler-3-option-plate = un plato
    .hear = plato, platito
act-juggler-3-plate = El plato gira y gira.
act-juggler-3-plate-2 = Luego vuela por todo el circo.
act-juggler-3-plate-3 = ¡Y aterriza en la cabeza del malabarista!
act-juggler-3-option-umbrella = un paraguas
    .hear = paraguas, sombrilla
act-juggler-3-umbrella = El paraguas gira como un helicóptero.
act-juggler-3-umbrella-2 = ¡Y el malabarista sale volando! ¡Buen viaje!
act-juggler-3-option-pizza = una pizza
    .hear = pizza
act-juggler-3-pizza = La pizza gira, ¡y se hace cada vez más grande!
act-juggler-3-pizza-2 = Vienen dos ratoncitos y se la llevan para cenar.

## La acróbata

act-acrobat-1-enter = La acróbata camina de puntillas por la cuerda.
act-acrobat-1-question = ¿Con qué va a cruzar?
act-acrobat-1-option-feather = con una pluma
    .hear = pluma, plumita
act-acrobat-1-feather = Lleva la pluma en la nariz, y le hace cosquillas. ¡Que se cae, que se cae!
act-acrobat-1-feather-2 = ¡Y llega al otro lado!
act-acrobat-1-option-bicycle = con una bici
    .hear = bici, bicicleta
act-acrobat-1-bicycle = La acróbata pedalea por la cuerda.
act-acrobat-1-bicycle-2 = Y vuelve al revés: ¡la bici arriba y ella abajo!
act-acrobat-1-option-cow = con una vaca
    .hear = vaca, vaquita
act-acrobat-1-cow = La vaca se sube, y la cuerda baja, baja y baja.
act-acrobat-1-cow-2 = ¡Muuu! Las dos rebotan hasta el otro lado.

act-acrobat-2-enter = La acróbata salta en la cama elástica.
act-acrobat-2-higher = ¡Cada vez sube más alto!
act-acrobat-2-question = ¿Hasta dónde va a llegar?
act-acrobat-2-option-moon = hasta la luna
    .hear = luna
act-acrobat-2-moon = ¡Salta tan alto que le hace cosquillas a la luna!
act-acrobat-2-moon-2 = La luna se ríe tanto que le salen chispitas.
act-acrobat-2-option-rainbow = hasta el arcoíris
    .hear = arcoíris, arco iris
act-acrobat-2-rainbow = La acróbata cae justo encima del arcoíris.
act-acrobat-2-rainbow-2 = ¡Yupi! Es el tobogán con más colores del mundo.
act-acrobat-2-option-giraffe = hasta una jirafa
    .hear = jirafa
act-acrobat-2-giraffe = Allá arriba le da un beso a la jirafa.
act-acrobat-2-giraffe-2 = ¡La jirafa se pone tan contenta que también salta!

act-acrobat-3-enter = La acróbata se columpia en lo más alto del circo.
act-acrobat-3-question = ¿Sobre qué va a caer?
act-acrobat-3-option-toe = sobre un dedo del pie
    .hear = dedo, pie, dedito
act-acrobat-3-toe = La acróbata se suelta y da una voltereta.
act-acrobat-3-toe-2 = Cae sobre un solo dedito, ¡y gira como un trompo!
act-acrobat-3-option-pony = sobre un caballo
    .hear = caballo, poni, caballito
act-acrobat-3-pony = Cae sobre el caballo, ¡pero mirando a la cola!
act-acrobat-3-pony-2 = Y el caballo, que es muy amable, trota hacia atrás.
act-acrobat-3-option-whale = sobre una ballena
    .hear = ballena, pez
act-acrobat-3-whale = Cae sobre una ballena grande y simpática.
act-acrobat-3-whale-2 = La ballena lanza un chorro, ¡y la acróbata baila encima!

## El mago

act-magician-1-enter = El mago toca su sombrero. ¡Abracadabra!
act-magician-1-question = ¿Qué va a salir de ahí?
act-magician-1-option-flower = una flor
    .hear = flor, flores
act-magician-1-flower = El mago quiere una flor, ¡pero le sale un pato!
act-magician-1-flower-2 = Menos mal que el pato trae la flor.
act-magician-1-option-ice-cream = un helado
    .hear = helado, heladito
act-magician-1-ice-cream = Sale un helado, ¡y crece y crece!
act-magician-1-ice-cream-2 = Ahora hay para todos. ¡Pruébalo!
act-magician-1-option-rocket = un cohete
    .hear = cohete, nave
act-magician-1-rocket = Sale un cohete, ¡y sube disparado!
act-magician-1-rocket-2 = Luego vuelve con un regalo. ¡Es la luna!

act-magician-2-enter = El mago mueve su varita.
act-magician-2-gone = ¡Y desaparece!
act-magician-2-question = ¿Dónde se esconde?
act-magician-2-option-box = en una caja
    .hear = caja, cajita
act-magician-2-box = ¡Toc, toc! La caja está vacía. ¿Dónde estará?
act-magician-2-box-2 = ¡Cucú! ¡Está detrás de ti!
act-magician-2-option-egg = en un huevo
    .hear = huevo, huevito
act-magician-2-egg = El huevo se mueve de un lado a otro.
act-magician-2-egg-2 = Y del cascarón sale un mago chiquitín. ¡Pío, pío!
act-magician-2-option-bathtub = en una bañera
    .hear = bañera, tina, bañadera
act-magician-2-bathtub = ¡Ahí está, en la bañera, con la ropa puesta!
act-magician-2-bathtub-2 = Y su patito se baña con él.

act-magician-3-enter = Al mago se le escapa un estornudo mágico. ¡Achís!
act-magician-3-question = ¿Qué le sale de las mangas?
act-magician-3-option-sock = calcetines
    .hear = calcetines, calcetín, medias
act-magician-3-sock = Los calcetines salen aleteando como pájaros.
act-magician-3-sock-2 = ¡Y el mago sube con ellos hasta el techo!
act-magician-3-option-bubble = burbujas
    .hear = burbujas, burbuja, pompas
act-magician-3-bubble = La burbuja más grande se lo lleva de paseo.
act-magician-3-bubble-2 = ¡El mago cae de pie, limpio y reluciente!
act-magician-3-option-banana = plátanos
    .hear = plátanos, plátano, bananas, banana
act-magician-3-banana = El mago mueve un plátano en vez de la varita.
act-magician-3-banana-2 = ¡Uy! ¡Su pájaro se convierte en un mono comilón!

## El forzudo

act-strongman-1-enter = Aquí viene el forzudo. ¡Mira qué músculos!
act-strongman-1-question = ¿Qué va a levantar?
act-strongman-1-option-piano = un piano
    .hear = piano
act-strongman-1-piano = ¡Arriba! El forzudo levanta el piano entero.
act-strongman-1-piano-2 = ¡Y lo hace girar con un solo dedo!
act-strongman-1-option-whale = una ballena
    .hear = ballena, pez
act-strongman-1-whale = ¡Arriba! El forzudo levanta una ballena enorme.
act-strongman-1-whale-2 = La ballena lanza un chorro de agua, ¡y le da una ducha!
act-strongman-1-option-balloon = un globo
    .hear = globo, globito
act-strongman-1-balloon = ¿Un globito? ¡Eso es muy fácil!
act-strongman-1-balloon-2 = Pero mira: ¡el globo levanta al forzudo!

act-strongman-2-enter = El forzudo levanta una vaca muy, muy alto.
act-strongman-2-question = ¿Qué le va a hacer cosquillas?
act-strongman-2-option-feather = una pluma
    .hear = pluma, plumita
act-strongman-2-feather = La pluma le hace cosquillas en la barriga. ¡Ji, ji!
act-strongman-2-feather-2 = El forzudo se cae sentado, y la vaca se baja de un salto. ¡Muuu!
act-strongman-2-option-puppy = un perrito
    .hear = perrito, perro, cachorro
act-strongman-2-puppy = El perrito le lame las rodillas, y él tiembla de risa.
act-strongman-2-puppy-2 = ¡Con tanto meneo, la leche de la vaca se vuelve helado!
act-strongman-2-option-butterfly = una mariposa
    .hear = mariposa, mariposas
act-strongman-2-butterfly = La mariposa se le posa en la nariz. ¡Achís!
act-strongman-2-butterfly-2 = La vaca vuela por encima de la luna, ¡y él la atrapa!

act-strongman-3-enter = El forzudo da unos buenos pisotones.
act-strongman-3-question = ¿Qué va a pisar ahora?
act-strongman-3-option-trampoline = una cama elástica
    .hear = cama elástica, cama, elástica, trampolín
act-strongman-3-trampoline = El forzudo da un pisotón en la cama elástica.
act-strongman-3-trampoline-2 = ¡Y todo el público rebota en sus sillas!
act-strongman-3-option-puddle = un charco
    .hear = charco, agua
act-strongman-3-puddle = ¡El charco entero salta hasta el techo!
act-strongman-3-puddle-2 = Luego cae como lluvia, y sale el arcoíris.
act-strongman-3-option-sand = un montón de arena
    .hear = arena, montón
act-strongman-3-sand = La arena sale volando, ¡y al caer forma un castillo!
act-strongman-3-sand-2 = Una ratoncita se va a vivir allí. ¡Ahora es la reina!

## La bailarina

act-dancer-1-enter = La bailarina gira y gira.
act-dancer-1-question = ¿Quién va a girar con ella?
act-dancer-1-option-teddy = un osito
    .hear = osito, oso, peluche
act-dancer-1-teddy = El osito gira de puntillas. ¿Sabes girar tú también?
act-dancer-1-teddy-2 = ¡Y ahora, saluda al público!
act-dancer-1-option-sheep = una oveja
    .hear = oveja, ovejita, borrego
act-dancer-1-sheep = La oveja gira tan rápido que su lana sale volando.
act-dancer-1-sheep-2 = ¡Ahora la bailarina tiene un gorro calentito!
act-dancer-1-option-octopus = un pulpo
    .hear = pulpo, pulpito
act-dancer-1-octopus = El pulpo gira con sus ocho brazos.
act-dancer-1-octopus-2 = ¡Y despega como un helicóptero!

act-dancer-2-enter = La bailarina se pone a zapatear.
act-dancer-2-question = ¿Quién viene a bailar con ella?
act-dancer-2-option-mouse = unos ratones
    .hear = ratones, ratón, ratoncitos
act-dancer-2-mouse = Los ratones zapatean con sus patitas.
act-dancer-2-mouse-2 = ¡Hasta bailan en la cabeza de la bailarina!
act-dancer-2-option-pony = un poni
    .hear = poni, caballo, caballito
act-dancer-2-pony = El poni zapatea con las cuatro patas.
act-dancer-2-pony-2 = Luego baila hacia atrás, ¡y menea el trasero!
act-dancer-2-option-caterpillar = una oruga
    .hear = oruga, gusano, gusanito
act-dancer-2-caterpillar = ¡La oruga lleva un zapato en cada pie!
act-dancer-2-caterpillar-2 = Zapatea tan rápido que se convierte en mariposa.

act-dancer-3-enter = La bailarina da un salto enorme y sube muy alto.
act-dancer-3-question = ¿Cómo va a bajar?
act-dancer-3-option-snowflake = en un copo de nieve
    .hear = nieve, copo
act-dancer-3-snowflake = La bailarina baja despacito en un copo de nieve.
act-dancer-3-snowflake-2 = ¡Y ahora nieva dentro del circo!
act-dancer-3-option-rainbow = por el arcoíris
    .hear = arcoíris, arco iris
act-dancer-3-rainbow = ¡Yupi! Se desliza por el arcoíris hasta abajo.
act-dancer-3-rainbow-2 = ¡Ahora su falda es de todos los colores!
act-dancer-3-option-bed = en una cama voladora
    .hear = cama, camita
act-dancer-3-bed = La bailarina cae en la cama. ¡Qué blandita es!
act-dancer-3-bed-2 = La cama la mece hasta llegar al suelo. ¡Dulces sueños!

## El fútbol

act-football-1-enter = ¡Empieza el partido! Una niña corre hacia la portería.
act-football-1-question = ¿Con qué va a jugar?
act-football-1-option-ball = con un balón
    .hear = balón, pelota
act-football-1-ball = La niña patea el balón tan fuerte que se le escapan las botas.
act-football-1-ball-2 = ¡Gol! ¡Entra el balón, y las botas también!
act-football-1-option-pillow = con una almohada
    .hear = almohada, cojín
act-football-1-pillow = La almohada vuela, y el portero la atrapa.
act-football-1-pillow-2 = Es tan blandita que el portero se duerme. ¡Silencio, que es gol!
act-football-1-option-melon = con una sandía
    .hear = sandía, melón
act-football-1-melon = ¡Cómo pesa! La sandía entra rodando en la portería.
act-football-1-melon-2 = Allí se abre, ¡y hay un trozo para cada uno!

act-football-2-enter = Al equipo le falta un jugador. ¡Por ahí viene alguien!
act-football-2-question = ¿Quién quiere jugar al fútbol?
act-football-2-option-puppy = un perrito
    .hear = perrito, perro, cachorro
act-football-2-puppy = El perrito corre detrás del balón.
act-football-2-puppy-2 = Le da con el hocico. ¡Gol!
act-football-2-puppy-3 = ¡El perrito gana la copa!
act-football-2-option-cow = una vaca
    .hear = vaca, vaquita
act-football-2-cow = La vaca se pone a comer hierba.
act-football-2-cow-2 = Pero mueve la cola, y el balón sale volando. ¡Gol! ¡Muuu!
act-football-2-option-snail = un caracol
    .hear = caracol, caracolito
act-football-2-snail = El caracol empuja el balón muy, muy despacito.
act-football-2-snail-2 = Sale la luna, y todos bostezan.
act-football-2-snail-3 = ¡Por fin mete gol!

act-football-3-enter = Llueve y llueve. ¡El balón vuela hacia el portero!
act-football-3-question = ¿Con qué lo va a atrapar?
act-football-3-option-gloves = con los guantes
    .hear = guantes, guante, manos
act-football-3-gloves = El portero se lanza, y cae en un charco.
act-football-3-gloves-2 = Tiene barro hasta las orejas, ¡pero el balón está en sus guantes!
act-football-3-option-umbrella = con un paraguas
    .hear = paraguas, sombrilla
act-football-3-umbrella = El balón rebota en el paraguas y empuja la nube.
act-football-3-umbrella-2 = Ya no llueve. ¡Mira, sale el arcoíris!
act-football-3-option-bucket = con un cubo
    .hear = cubo, balde, cubeta
act-football-3-bucket = El balón cae dentro del cubo.
act-football-3-bucket-2 = Y sale un pato de un salto. ¡Se estaba bañando ahí!

## Los caballos

act-riding-1-enter = El poni trota por el bosque. ¡Qué bien huele!
act-riding-1-question = ¿A qué huele?
act-riding-1-option-cake = a pastel
    .hear = pastel, tarta, torta
act-riding-1-cake = El poni sigue el olor, y encuentra una merienda.
act-riding-1-cake-2 = ¡Hay pastel de zanahoria para todos!
act-riding-1-option-apple = a manzanas
    .hear = manzanas, manzana
act-riding-1-apple = El poni empuja el árbol, y caen las manzanas.
act-riding-1-apple-2 = ¡Hay una para él, otra para ti y otra para el erizo!
act-riding-1-option-flower = a flores
    .hear = flores, flor
act-riding-1-flower = Las flores le hacen cosquillas en la nariz. ¡Achís!
act-riding-1-flower-2 = Salen volando tres mariposas, y una se posa en tu casco.

act-riding-2-enter = El poni se para delante de la valla. ¡Es muy alta!
act-riding-2-question = ¿Qué necesita para saltarla?
act-riding-2-option-carrot = una zanahoria
    .hear = zanahoria, zanahorias
act-riding-2-carrot = Al otro lado hay una zanahoria. Le dices bajito: ¡tú puedes!
act-riding-2-carrot-2 = ¡Y el poni pasa volando! ¡Ñam, ñam!
act-riding-2-option-balloon = unos globos
    .hear = globos, globo
act-riding-2-balloon = Los globos lo llevan por encima de la valla.
act-riding-2-balloon-2 = Un pájaro se queda mirando. ¿Desde cuándo vuelan los ponis?
act-riding-2-option-trampoline = una cama elástica
    .hear = cama elástica, cama, elástica, trampolín
act-riding-2-trampoline = El poni rebota y rebota, ¡hasta llegar al cielo!
act-riding-2-trampoline-2 = ¡Y baja con una nubecita de sombrero!

act-riding-3-enter = Es hora de dormir, pero ¿dónde está el poni?
act-riding-3-question = ¿Dónde lo buscamos?
act-riding-3-option-hay = debajo de la paja
    .hear = paja, heno
act-riding-3-hay = Ahí está, debajo de la paja, acurrucado con el gatito.
act-riding-3-hay-2 = ¡Buenas noches, poni!
act-riding-3-option-bed = en tu cama
    .hear = cama, camita
act-riding-3-bed = ¡Ahí está, metido en tu cama!
act-riding-3-bed-2 = Hasta lleva puestos tus calcetines. ¡Buenas noches, poni!
act-riding-3-option-tractor = detrás del tractor
    .hear = tractor
act-riding-3-tractor = ¡Ahí está! Tiene tanto sueño que no puede caminar.
act-riding-3-tractor-2 = Así que el tractor lo lleva a casa. ¡Buenas noches, poni!

## La natación

act-swimming-1-enter = ¡Subes por la escalera del tobogán grande!
act-swimming-1-question = ¿Quién se lanza detrás de ti?
act-swimming-1-option-hippo = un hipopótamo
    .hear = hipopótamo
act-swimming-1-hippo = Primero bajas tú, ¡y ahí viene el hipopótamo!
act-swimming-1-hippo-2 = ¡Qué chapuzón! Hasta el sol se moja.
act-swimming-1-option-penguin = un pingüino
    .hear = pingüino
act-swimming-1-penguin = El pingüino baja sobre su barriga, a toda velocidad.
act-swimming-1-penguin-2 = Sale volando alrededor del sol, ¡y cae en tus brazos!
act-swimming-1-option-mouse = un ratón
    .hear = ratón, ratoncito
act-swimming-1-mouse = El ratón grita: ¡cuidado, que voy a salpicar muchísimo!
act-swimming-1-mouse-2 = ¡Plic! Solo salta una gotita.
act-swimming-1-mouse-3 = ¡Muy bien, ratón!

act-swimming-2-enter = El patito quiere hacer una carrera en la piscina.
act-swimming-2-question = ¿Qué necesitas para ganarle?
act-swimming-2-option-flippers = unas aletas
    .hear = aletas, aleta
act-swimming-2-flippers = Tú mueves las aletas, y el patito mueve las patas.
act-swimming-2-flippers-2 = ¡Y llegas a la vez que él!
act-swimming-2-option-boat = un barco
    .hear = barco, barquito, bote
act-swimming-2-boat = Tu barco necesita viento, así que el patito bate las alas.
act-swimming-2-boat-2 = Ya estás navegando. ¡Corre, patito, súbete!
act-swimming-2-option-whale = una ballena
    .hear = ballena, pez
act-swimming-2-whale = Te subes a la ballena, y el patito también.
act-swimming-2-whale-2 = La ballena lanza un chorro, ¡y el patito baila encima!

act-swimming-3-enter = Te pones las gafas de buceo y miras debajo del agua.
act-swimming-3-question = ¿Qué encuentras en el fondo?
act-swimming-3-option-key = una llave
    .hear = llave, llaves
act-swimming-3-key = Es la llave de oro de la casa de una sirena.
act-swimming-3-key-2 = ¡Ahí viene la sirena! Ya puede abrir su puerta.
act-swimming-3-option-sock = un calcetín
    .hear = calcetín, calcetines, media
act-swimming-3-sock = Es un calcetín empapado. ¿De quién será?
act-swimming-3-sock-2 = ¡Es del pulpo! Ya tiene los ocho pies calentitos.
act-swimming-3-option-crown = una corona
    .hear = corona
act-swimming-3-crown = La corona le queda perfecta al patito.
act-swimming-3-crown-2 = ¡Todos los peces saltan para saludar a su rey!

## El dibujo

act-drawing-1-enter = Aquí tienes una hoja en blanco. ¡Tu pincel es mágico!
act-drawing-1-question = ¿Qué pintamos?
act-drawing-1-option-bird = un pájaro
    .hear = pájaro, pajarito
act-drawing-1-bird = Pintas un pajarito, ¡y empieza a mover las alas!
act-drawing-1-bird-2 = ¡Y sale volando del papel!
act-drawing-1-option-fish = un pez
    .hear = pez, pececito, pescado
act-drawing-1-fish = Pintas un pez. Pero ¿dónde está el agua?
act-drawing-1-fish-2 = ¡El pez salta a la pintura azul y hace burbujas!
act-drawing-1-option-snowman = un muñeco de nieve
    .hear = muñeco, nieve
act-drawing-1-snowman = Pintas un muñeco de nieve. Le pica la nariz de zanahoria. ¡Achís!
act-drawing-1-snowman-2 = ¡Ahora nieva por toda la habitación!

act-drawing-2-enter = ¡Uy, se derraman las pinturas!
act-drawing-2-question = ¿Quién viene a pisarlas?
act-drawing-2-option-cat = un gato
    .hear = gato, gatito, gata
act-drawing-2-cat = El gato pasa de puntillas por la pintura.
act-drawing-2-cat-2 = ¡Y pinta un arcoíris con sus patitas!
act-drawing-2-option-sheep = una oveja
    .hear = oveja, ovejita, borrego
act-drawing-2-sheep = La oveja se revuelca en la pintura y se llena de lunares.
act-drawing-2-sheep-2 = Luego se sacude. ¡Ahora tú también tienes lunares!
act-drawing-2-option-hen = una gallina
    .hear = gallina, pollo, gallinita
act-drawing-2-hen = La gallina se sienta en la pintura. ¡Co, co, co!
act-drawing-2-hen-2 = ¡Y pone un huevo con lunares de mil colores!

act-drawing-3-enter = Toma tu tiza. ¡Nos vamos de viaje!
act-drawing-3-question = ¿En qué quieres viajar?
act-drawing-3-option-rocket = en cohete
    .hear = cohete, nave
act-drawing-3-rocket = Dibujas un cohete. ¡Tres, dos, uno!
act-drawing-3-rocket-2 = Volamos a la luna, y volvemos a casa a merendar.
act-drawing-3-option-train = en tren
    .hear = tren, trenecito
act-drawing-3-train = Dibujas un tren. ¡Pasajeros, al tren!
act-drawing-3-train-2 = El tren pasea por la habitación, ¡y echa globos por la chimenea!
act-drawing-3-option-boat = en barco
    .hear = barco, barquito, bote
act-drawing-3-boat = Dibujas un barco, y el suelo se convierte en mar.
act-drawing-3-boat-2 = Sales a navegar, ¡y una ballena te saluda!
