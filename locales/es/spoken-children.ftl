### Quién juega, los dados de verdad y el álbum.
###
### $who es un animal o un nombre propio: el artículo y la contracción van en sus formas.

## Quién juega

say-ask-players = ¿Quién juega: { $options }?
say-ask-children = ¿Cuántos niños juegan: { $options }?
say-ask-who = ¿Quién eres: { $options }?
say-ask-who-first = ¡Vamos por turnos! ¿Quién eres tú: { $options }?
say-ask-who-next = ¿Y quién más: { $options }?
say-ask-who-answer-more = alguien diferente
say-ask-who-first-answer-more = { say-ask-who-answer-more }
say-ask-who-next-answer-more = { say-ask-who-answer-more }
say-ask-animal = ¿Qué animal quieres ser: { $options }?
say-ask-animal-first = ¡Vamos por turnos! ¿Qué animal quieres ser: { $options }?
say-ask-animal-next = ¿Quién sigue? ¿Qué animal quieres ser: { $options }?
say-ask-animal-answer-more = un animal diferente
say-ask-animal-first-answer-more = { say-ask-animal-answer-more }
say-ask-animal-next-answer-more = { say-ask-animal-answer-more }
say-animal-wanted = ¡Oh, { NAME($animal) }!
say-ask-is-it-you = { NAME($who, form: "call") }, ¿eres tú?
retry-ask-is-it-you = ¿Eres { NAME($who) }? ¿Sí o no?
say-ask-whose-wish = ¿Quién quiere ser { NAME($animal) }: { $options }?
say-new-animal = Eres { NAME($animal) }.
say-animal-here = ¡Sí, { NAME($animal) } está jugando!
say-animal-taken = Alguien ya eligió ser { NAME($animal) }.
say-greet = ¡Hola, { $all }!
say-greet-named = ¡Hola, { NAME($who, form: "call") } { NAME($animal) }!

## Dados de verdad

say-ask-throw = ¡Tira! ¿Qué te sale?
    .b =
        { $dice ->
            [one] ¡Tira el dado! ¿Qué sale?
           *[other] ¡Tira los dados! ¿Qué sale?
        }
    .c = ¡Tira, y dime qué sale!
retry-ask-throw =
    { $dice ->
        [one] Cuenta los puntitos. ¿Cuántos hay?
       *[other] Cuenta los puntitos de un dado. ¿Cuántos hay?
    }
say-ask-other-die = { NAME($faces) }. ¿Y el otro?
retry-ask-other-die = ¿Cuántos puntitos tiene el otro?
say-ask-throw-right = { NAME($faces) }, ¿sí?
    .b = { NAME($faces) }, ¿verdad?
retry-ask-throw-right = ¿Tienes { NAME($faces) }? ¿Sí o no?
say-throw-wrong = ¡Uy! Miramos otra vez.
say-ask-throw-again = ¿Qué te salió?
retry-ask-throw-again = ¿Cuántos puntitos ves?

## El álbum

say-surprise = Y ahora, ¡una sorpresa para tu álbum!
say-no-album = Dime primero quién juega, y luego miramos tu álbum.
say-album-stars =
    { NAME($who, form: "call") }, { $stars ->
        [0] aquí está tu álbum.
        [one] ¡tienes una estrella!
       *[other] ¡tienes { NAME($stars) } estrellas!
    }
say-ask-encore = ¿Qué prefieres ahora: { $options }?
say-ask-encore-football = el cuento del fútbol
say-ask-encore-riding = el cuento del caballo
say-ask-encore-swimming = el cuento de nadar
say-ask-encore-drawing = el cuento de dibujar

say-album-artists = Ya conoces { NAME($subjects, form: "a") }.
say-album-artists-missing = En tu álbum queda lugar para { NAME($subjects) }.
say-album-artists-more = { NAME($subject) } guarda un truco para otro día.
say-album-artists-full = ¡Conoces todos los trucos del circo!
say-album-artists-last = La otra vez vimos { NAME($subject, form: "a") }.

say-album-pictures = Tienes cuentos de { NAME($subjects, form: "topic") }.
say-album-pictures-missing = En tu álbum queda lugar para cuentos de { NAME($subjects, form: "topic") }.
say-album-pictures-more = Hay otro cuento de { NAME($subject, form: "topic") } por descubrir.
say-album-pictures-full = ¡Conoces todos los cuentos!
say-album-pictures-last = La otra vez oímos un cuento de { NAME($subject, form: "topic") }.

## Lo que `rollalong children` escribe para la persona adulta

children-none = Todavía no ha jugado nadie. Cada peque elige un animal en su primera partida, o puedes ejecutar `rollalong children add NAME`.
children-removed = Se han borrado los datos de { $name }.
children-said-as = El juego dice: { $name }
children-level-adapts = Nivel: { $level }, que se adapta
children-level-fixed = Nivel: { $level }, fijado por ti
children-album = Estrellas: { $stars }. Trucos y cuentos: { $acts } de { $of }
children-circus = Su propio circo: { NAME($attractions) }
children-language = Idioma: { $language }
children-minutes = Minutos al día: { $minutes }
children-no-limit = Minutos al día: sin límite
children-bedtime = Hora de dormir: { $hours }
children-captions = Subtítulos: activados
children-games = { $game }, partidas terminadas: { $count }
children-topic-count = Aciertos al contar: { $right } de { $given }
children-topic-add = Aciertos al sumar: { $right } de { $given }
children-topic-subtract = Aciertos al restar: { $right } de { $given }
children-kind = { NAME($kind) }: { $right } de { $given } en las últimas preguntas
children-topic-quiz = Aciertos al unir cosas y aficiones: { $right } de { $given }
