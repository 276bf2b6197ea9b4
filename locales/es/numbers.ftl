### Las preguntas de números. Hablan siempre de cosas: puntos, saltos, golpes de tambor o piezas.
###
### El uno tiene la forma `una`, para concordar con las piezas.

say-drumbeat = ¡Pum!
say-pieces-a =
    { $a ->
        [one] una pieza
       *[other] { NAME($a) } piezas
    }
say-dots-a =
    { $a ->
        [one] un punto
       *[other] { NAME($a) } puntos
    }

## Contar. Sin «golpes» en las preguntas, porque «un golpe» se entiende como que algo duele.

say-ask-next =
    { $sort ->
        [hops] Cuenta tus saltos:
        [beats] Cuenta conmigo:
       *[artist] Cuenta las piezas:
    } { COUNT(1, $a) }, ¿y luego?
retry-ask-next = ¿Qué viene después del { NAME($a) }?
kind-next = Qué número sigue

say-ask-how-many =
    { $sort ->
        [beats] ¡Escucha el tambor! { TIMES(say-drumbeat, $a) } ¿Cuántas veces suena?
        [dots] ¿Cuántos puntos pintados ves?
        [picture] ¿Cuántas piezas tiene tu cuadro?
       *[artist] ¿Cuántas piezas tiene { NAME($place) }?
    }
retry-ask-how-many =
    { $sort ->
        [beats] ¡Cuenta conmigo! { TIMES(say-drumbeat, $a) } ¿Cuántas veces suena?
       *[dots] Cuenta los puntos morados. ¿Cuántos hay?
    }
kind-how-many = Cuántos hay

say-ask-more =
    { $sort ->
        [pieces] Tienes { say-pieces-a }. { NAME($rival) } tiene { NAME($b, form: "una") }. ¿Quién tiene más?
       *[dots] ¿Qué es más: { $options }?
    }
retry-ask-more =
    { $sort ->
        [pieces] Tú tienes { NAME($a, form: "una") }, y { NAME($rival) } tiene { NAME($b, form: "una") }. ¿Quién tiene más: { $options }?
       *[dots] Cuenta con los dedos. ¿Qué es más: { $options }?
    }
kind-more = Dónde hay más

## Sumar

say-ask-one-more =
    { $sort ->
        [beats] El tambor suena { $a ->
            [one] una vez,
           *[other] { NAME($a) } veces,
        } y una más. { say-drumbeat } ¿Cuántas son?
        [picture] Tienes { say-pieces-a } y ganas otra. ¿Cuántas son?
       *[artist] { NAME($place) } tiene { say-pieces-a } y gana otra. ¿Cuántas son?
    }
retry-ask-one-more =
    Levanta { $a ->
        [one] un dedo
       *[other] { NAME($a) } dedos
    }, y luego otro más. ¿Cuántos son?
kind-one-more = Uno más

say-ask-two-dice = Hay { say-dots-a }, y { NAME($b) } más. ¿Cuántos son?
retry-ask-two-dice = { retry-adding }
kind-two-dice = Dos dados juntos

say-ask-our-pieces = Tienes { say-pieces-a }. { NAME($rival) } tiene { NAME($b, form: "una") }. ¿Cuántas son en total?
retry-ask-our-pieces = { retry-adding }
kind-our-pieces = Las piezas de dos jugadores juntas

say-ask-hops =
    Das { $a ->
        [one] un salto
       *[other] { NAME($a) } saltos
    }, y { NAME($b) } más. ¿Cuántos son?
retry-ask-hops = { retry-adding }
kind-hops = Los saltos dados y los que faltan

retry-adding =
    Levanta { $a ->
        [one] un dedo
       *[other] { NAME($a) } dedos
    }, y luego { NAME($b) } más. ¿Cuántos son?

## Restar

say-ask-one-less =
    { $sort ->
        [dots] Hay { NAME($a) } puntos y uno se escapa. ¿Cuántos quedan?
        [picture] Te faltan { NAME($a) } piezas y llega una. ¿Cuántas faltan ahora?
       *[artist] { NAME($place, form: "a") } le faltan { NAME($a) } piezas. Si llega una, ¿cuántas faltan?
    }
retry-ask-one-less = Levanta { NAME($a) } dedos y esconde uno. ¿Cuántos quedan?
kind-one-less = Uno menos

say-ask-take-away =
    { $sort ->
        [hops] Tienes { NAME($a) } saltos y das { NAME($b) }. ¿Cuántos quedan?
       *[dots] Hay { NAME($a) } puntos y tapamos { NAME($b) }. ¿Cuántos quedan?
    }
retry-ask-take-away = Levanta { NAME($a) } dedos y esconde { NAME($b) }. ¿Cuántos quedan?
kind-take-away = Quitar

say-ask-missing =
    { $sort ->
        [picture] Necesitas { NAME($b) } piezas y tienes { NAME($a, form: "una") }.
       *[artist] { NAME($place) } necesita { NAME($b) } piezas y tiene { NAME($a, form: "una") }.
    } ¿Cuántas faltan?
retry-ask-missing = Levanta { NAME($b) } dedos y esconde { NAME($a) }. ¿Cuántos quedan?
kind-missing = Cuántos faltan

## Tras un acierto

say-number-right = ¡{ NAME($number) }! ¡Ganas una estrella!
    .b = ¡Sí, { NAME($number) }!
    .c = ¡Eso es, { NAME($number) }!
    .d = ¡Exacto, { NAME($number) }!
say-more-right = ¡Sí, { NAME($number) } es más!
    .b = ¡Claro, { NAME($number) } es más!

## Tras un fallo o un silencio. Nunca se dice que está mal.

say-together-count = Vamos a contar: ¡{ COUNT(1, $number) }!
    .b = Cuenta conmigo: ¡{ COUNT(1, $number) }!
say-together-compare = Contamos: { COUNT(1, $number) }. ¡{ NAME($number) } es más que { NAME($fewer) }!
say-together-add =
    { $b ->
        [1] ¡{ NAME($a) } y uno más son { NAME($number) }!
       *[other] Contamos desde el { NAME($a) }: { COUNT($next, $number) }. ¡Son { NAME($number) }!
    }
say-together-subtract =
    { $b ->
        [1] A { NAME($a) } le quitamos uno.
       *[other] Contamos hacia atrás desde el { NAME($a) }: { COUNT($next, $number) }.
    } { $number ->
        [0] ¡No queda nada!
        [one] ¡Queda uno!
       *[other] ¡Quedan { NAME($number) }!
    }
