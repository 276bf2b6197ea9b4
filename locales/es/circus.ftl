### Las atracciones del circo de cada peque. Dos cualesquiera pueden ofrecerse juntas.

circus-seal = una foca
    .hear = foca
say-showing-circus-seal = ¡Tu foca te aplaude con las aletas!
    .b = ¡Tu foca lleva una pelota en la nariz!

circus-train = un tren
    .hear = tren, trenecito
say-showing-circus-train = ¡Tu tren da la vuelta al circo!
    .b = ¡Tu tren silba para saludarte!

circus-ice-cream = un carrito de helados
    .hear = helados, helado, carrito
say-showing-circus-ice-cream = ¡Tu carrito trae helados para todos!
    .b = ¡Tus helados huelen a fresa!

circus-unicorn = un unicornio
    .hear = unicornio
say-showing-circus-unicorn = ¡Tu unicornio sacude su melena de colores!
    .b = ¡A tu unicornio le brilla el cuerno!

circus-bubbles = burbujas
    .hear = burbujas, burbuja, pompas
say-showing-circus-bubbles = ¡Tus burbujas suben hasta el cielo!
    .b = ¡Tus burbujas me explotan en la nariz!

circus-giraffe = una jirafa
    .hear = jirafa
say-showing-circus-giraffe = ¡Tu jirafa se estira hasta las nubes!
    .b = ¡Tu jirafa se asoma sobre la carpa!

circus-castle = un castillo inflable
    .hear = castillo, inflable, hinchable
say-showing-circus-castle = ¡Todos saltan en tu castillo inflable!
    .b = ¡Tu castillo tiembla como un flan!

circus-dragon = un dragón
    .hear = dragón
say-showing-circus-dragon = ¡Tu dragón te saluda con las alas!
    .b = ¡Tu dragón te manda un beso calentito!

circus-popcorn = palomitas
    .hear = palomitas, pochoclo
say-showing-circus-popcorn = ¡Tus palomitas saltan de la caja!
    .b = ¡Qué bien huelen tus palomitas!

circus-robot = un robot
    .hear = robot
say-showing-circus-robot = ¡Tu robot baila con mucha gracia!
    .b = ¡Tu robot enciende sus luces para ti!

circus-penguin = un pingüino
    .hear = pingüino
say-showing-circus-penguin = ¡Tu pingüino patina sobre su barriga!
    .b = ¡Tu pingüino viene a verte, pasito a pasito!

circus-carousel = un carrusel
    .hear = carrusel, tiovivo, caballitos, calesita
say-showing-circus-carousel = ¡Tu carrusel da vueltas y vueltas!
    .b = ¡En tu carrusel suena una canción!

circus-bear = un oso
    .hear = oso, osito, bici
say-showing-circus-bear = ¡Tu oso pasa montado en su bici!
    .b = ¡Tu oso te saluda con la bocina!

circus-fireworks = fuegos artificiales
    .hear = fuegos, artificiales
say-showing-circus-fireworks = ¡Tus fuegos artificiales iluminan el cielo!
    .b = ¡Tus fuegos artificiales brillan de mil colores!

circus-dinosaur = un dinosaurio
    .hear = dinosaurio, dino
say-showing-circus-dinosaur = ¡Tu dinosaurio baila dando pisotones!
    .b = ¡Tu dinosaurio menea su larga cola!

circus-candyfloss = algodón de azúcar
    .hear = algodón, azúcar
say-showing-circus-candyfloss = ¡Tu algodón de azúcar parece una nube!
    .b = ¡Tu algodón de azúcar me hace cosquillas!

circus-parrot = un loro
    .hear = loro, lorito, perico, pájaro
say-showing-circus-parrot = ¡Tu loro te silba una canción!
    .b = ¡Tu loro te enseña sus plumas de colores!

circus-helicopter = un helicóptero
    .hear = helicóptero
say-showing-circus-helicopter = ¡Tu helicóptero vuela sobre el circo!
    .b = ¡Tu helicóptero sube hasta el cielo!

circus-tiger = un tigre
    .hear = tigre
say-showing-circus-tiger = ¡Tu tigre salta por el aro!
    .b = ¡Tu tigre ronronea cuando te ve!

circus-trumpet = una trompeta
    .hear = trompeta
say-showing-circus-trumpet = ¡Tu trompeta toca solo para ti!
    .b = ¡Con tu trompeta bailan todos!

circus-kangaroo = un canguro
    .hear = canguro
say-showing-circus-kangaroo = ¡Tu canguro salta de alegría!
    .b = ¡El bebé de tu canguro te saluda!

circus-slide = un tobogán
    .hear = tobogán, resbaladilla
say-showing-circus-slide = ¡Todos se lanzan por tu tobogán!
    .b = ¡Cómo resbala tu tobogán!

circus-octopus = un pulpo
    .hear = pulpo
say-showing-circus-octopus = ¡Tu pulpo saluda con sus ocho brazos!
    .b = ¡Tu pulpo hace malabares para ti!

circus-cake = un pastel
    .hear = pastel, tarta, torta
say-showing-circus-cake = ¡Tu pastel lleva una cereza encima!
    .b = ¡Todos prueban un trozo de tu pastel!

circus-zebra = una cebra
    .hear = cebra
say-showing-circus-zebra = ¡Tu cebra trota alrededor del circo!
    .b = ¡Tu cebra te enseña sus rayas!

circus-balloon = un globo gigante
    .hear = globo, gigante
say-showing-circus-balloon = ¡Tu globo flota sobre el circo!
    .b = ¡Tu globo sube hasta las nubes!

circus-crocodile = un cocodrilo
    .hear = cocodrilo, caimán
say-showing-circus-crocodile = ¡Tu cocodrilo baila de puntillas!
    .b = ¡Tu cocodrilo sonríe de oreja a oreja!

circus-snowman = un muñeco de nieve
    .hear = muñeco, nieve
say-showing-circus-snowman = ¡Tu muñeco de nieve te saluda con el sombrero!
    .b = ¡Tu muñeco de nieve baila entre los copos!

circus-flamingo = un flamenco
    .hear = flamenco, flamingo
say-showing-circus-flamingo = ¡Tu flamenco baila sobre una pata!
    .b = ¡Tu flamenco agita sus alas rosadas!

circus-hippo = un hipopótamo
    .hear = hipopótamo
say-showing-circus-hippo = ¡Tu hipopótamo chapotea en su bañera!
    .b = ¡Tu hipopótamo te manda un beso mojado!

## Al elegir una

say-circus-earned = { NAME($who, form: "call") }, ¡con tus estrellas crece tu circo!
    .b = { NAME($who, form: "call") }, ¡ya tienes estrellas para tu circo!
say-circus-again = ¡Y te quedan estrellas para algo más!
say-ask-attraction = ¿Qué le ponemos: { $options }?
    .b = ¿Qué prefieres: { $options }?
