### Lo que se puede decir además de las opciones de una pregunta, en España y en América.

## Al tirar

intent-ready =
    .hear = sí, vale, yo, me toca, ya, listo, lista, dale, vamos, bueno, mi turno, ok

## Sí y no

intent-yes = sí
    .button = Sí
    .hear = sí, vale, bueno, dale, claro, ok
intent-no = no
    .button = No
    .hear = no, todavía no, está mal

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
    .hear = elige tú, tú eliges, escoge tú, tú decides, tú quieras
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
    .hear = álbum, mis estrellas

## Con dados de verdad, los dos números a la vez

intent-pair =
    .button = { $a } y { $b }
    .hear = { NAME($a) } y { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } y un { NAME($b) }
intent-double =
    .button = { $a } y { $b }
    .hear = { NAME($a) } y { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } y un { NAME($b) }, { NAME($a) } y otro { NAME($b) }, doble { NAME($a) }

intent-with-others =
    .hear = yo y, y yo, hermano, hermana, juntos
