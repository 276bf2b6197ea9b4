### Lo que se puede decir además de las opciones de una pregunta, en España y en América.

## Al tirar

intent-ready =
    .hear = sí, vale, yo, me toca, ya, listo, lista, dale, vamos, bueno, mi turno, ok, que sí

## Sí y no

intent-yes = sí
    .button = Sí
    .hear = sí, vale, bueno, dale, claro, ok, que sí
intent-no = no
    .button = No
    .hear = no, todavía no, está mal, que no

## Al elegir

intent-first =
    .hear = primero, primera
intent-second =
    .hear = segundo, segunda, medio
intent-third =
    .hear = tercero, tercera
intent-last =
    .hear = último, última
intent-dont-know =
    .hear = no sé, no lo sé, ni idea, no me acuerdo
intent-you-choose =
    .hear = elige tú, tú eliges, escoge tú, tú decides, tú quieras, que tú quieras, me da igual
intent-that-one =
    .hear = ese, esa, este, esta

## En cualquier momento. «Al baño» y no «baño», que vale por el traje de baño.

intent-wait =
    .hear = espera, espérame, pipí, pis, caca, al baño, un momento
intent-back =
    .button = Ya estoy aquí
    .hear = hola, ya estoy, aquí, ya volví, ya está
intent-need =
    .hear = qué me falta, qué necesito, qué falta, qué necesitamos, qué tengo que sacar
# Las frases con «ya» van enteras, porque un «ya» suelto tira los dados.
intent-done =
    .hear = adiós, chao, ya terminé, he terminado, ya he terminado, no quiero jugar, ya no quiero jugar, ya me voy
intent-album =
    .button = Mi álbum
    .hear = álbum, mis estrellas, cuántas estrellas, mi circo, cuéntame un cuento

## Lo más importante, en cualquier momento. Los nombres sueltos y «ay» están en `lone-words`.

intent-hurt =
    .button = Me duele
    .hear =
        me duele, duele, duelen, dolió, dolor, ay, au, auch, daño, pupa, me lastimé, me he lastimado,
        me lastimó, sangre, sangrando, herida, me caí, me he caído, me golpeé, me he golpeado, un golpe,
        me pegué, me corté, me he cortado, me quemé, me he quemado, me raspé, me pillé, me he pillado,
        me pegó, me ha pegado, me mordió, me ha mordido, me empujó, me ha empujado, me arañó,
        me ha arañado, me pellizcó, me picó, me ha picado, me siento mal, me encuentro mal,
        no me siento bien, no me encuentro bien, estoy malito, estoy malita, estoy malo, estoy mala,
        estoy enfermo, estoy enferma, vomitar, vomité, he vomitado, no puedo respirar, me ahogo,
        tirita, curita, me hice pis, me hice pipí, me he hecho pis, me he hecho pipí
intent-scared =
    .button = Tengo miedo
    .hear =
        miedo, susto, asusta, asustas, asusté, asustó, asustado, asustada, monstruo, triste,
        estoy llorando, quiero llorar, estoy solito, estoy solita, muy oscuro, está oscuro, pesadilla,
        miedito, no quiero estar solo, no quiero estar sola, no quiero estar solito,
        no quiero estar solita, me va a comer
intent-grown-up =
    .button = Necesito a una persona mayor
    .hear =
        mamá, papá, mami, papi, mamita, papito, abuela, abuelo, abuelita, abuelito, yaya,
        quiero a mi mamá, quiero a mi papá, quiero a mamá, quiero a papá, ir con mamá, ir con papá,
        ir con mi mamá, ir con mi papá, mi madre, mi padre, mamá no está, papá no está,
        no está mi mamá, no está mi papá, no encuentro a mamá, no encuentro a papá,
        no encuentro a mi mamá, no encuentro a mi papá, persona mayor, un abrazo, mimos,
        echo de menos, cuándo viene mamá, cuándo viene papá, cuándo viene mi mamá,
        cuándo viene mi papá, me abrace
intent-tired =
    .button = Tengo sueño
    .hear =
        sueño, cansado, cansada, cansadito, cansadita, me cansé, sueñito, dormir, dormirme, me duermo,
        buenas noches, ir a la cama, irme a la cama, voy a la cama, acostarme, siesta, descansar,
        no puedo más, ya no puedo más, se me cierran los ojos

## Deseos sobre el juego, en cualquier momento

intent-another-game =
    .button = Otro juego
    .hear = otro juego, cambiar de juego, jugar a otra cosa, jugamos a otra cosa, me aburro, aburrido, aburrida
intent-join =
    .button = Juega alguien más
    .hear =
        quiere jugar, también quiero jugar, quiero jugar también, puedo jugar yo,
        puedo jugar también, también juega,
        jugar con mi hermano, jugar con mi hermana, puede jugar mi
intent-play-jumbolino =
    .hear = jugar al circo, jugamos al circo, juego del circo, quiero el circo
intent-play-hobby =
    .hear = tesoros, juego del tesoro
intent-play-practice =
    .hear = adivinanzas, jugar a adivinar
intent-play-jigsaw =
    .hear = rompecabezas, puzle, puzzle
intent-louder =
    .button = Más fuerte
    .hear = más fuerte, más alto, no te oigo, no se oye, no te escucho, no se escucha, sube el volumen
intent-quieter =
    .button = Más bajito
    .hear = más bajito, más bajo, muy alto, está muy fuerte, hablas muy fuerte, no grites, mucho ruido, baja el volumen
intent-slower =
    .button = Más despacio
    .hear = más despacio, más lento, muy rápido, no tan rápido
intent-faster =
    .button = Más rápido
    .hear = más rápido, muy lento, date prisa, apúrate

## Con dados de verdad, los dos números a la vez

intent-pair =
    .button = { $a } y { $b }
    .hear = { NAME($a) } y { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } y un { NAME($b) }
intent-double =
    .button = { $a } y { $b }
    .hear = { NAME($a) } y { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } y un { NAME($b) }, { NAME($a) } y otro { NAME($b) }, doble { NAME($a) }

intent-with-others =
    .hear = yo y, y yo, hermano, hermana, juntos
