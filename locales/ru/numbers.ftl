### Вопросы про числа. Английский файл объясняет каждый из них.
###
### У артиста детальки, у картинки кусочки. Там, где игра может быть любой, сказано «детальки».
### $rival может быть именем, а оно не склоняется.

say-drumbeat = Бум!
say-pieces-a =
    { NAME($a, form: "feminine") } { $a ->
        [one] деталька
        [few] детальки
       *[many] деталек
    }
say-dots-a =
    { NAME($a, form: "feminine") } { $a ->
        [one] точка
        [few] точки
       *[many] точек
    }

## Счёт

say-ask-next =
    { $sort ->
        [hops] Считай прыжки:
        [beats] Считай под барабан:
       *[artist] Давай посчитаем:
    } { COUNT(1, $a) }, а дальше?
retry-ask-next = Какое число идёт после { NAME($a, form: "gen") }?
kind-next = Какое число дальше

say-ask-how-many =
    { $sort ->
        [beats] Слушай! { TIMES(say-drumbeat, $a) } Сколько было ударов?
        [dots] Сколько точек раскрашено?
        [picture] Сколько кусочков на твоей картинке?
       *[artist] Сколько деталек у { NAME($place, form: "gen") }?
    }
retry-ask-how-many =
    { $sort ->
        [beats] Считай удары! { TIMES(say-drumbeat, $a) } Сколько их?
       *[dots] Посчитай фиолетовые кружочки. Сколько их?
    }
kind-how-many = Сколько всего

say-ask-more =
    { $sort ->
        [pieces] У тебя { say-pieces-a }, у { GENDER($rival) ->
            [name] игрока по имени { NAME($rival) }
           *[other] { NAME($rival, form: "gen") }
        } { NAME($b, form: "feminine") }. Кто собрал больше?
       *[dots] Что больше: { $options }?
    }
retry-ask-more =
    { $sort ->
        [pieces] У тебя { NAME($a, form: "feminine") }, у { GENDER($rival) ->
            [name] игрока по имени { NAME($rival) }
           *[other] { NAME($rival, form: "gen") }
        } { NAME($b, form: "feminine") }. Кто собрал больше: { $options }?
       *[dots] Покажи на пальчиках. Что больше: { $options }?
    }
kind-more = Что больше

## Сложение

say-ask-one-more =
    { $sort ->
        [beats] Барабан ударил { NAME($a) } { $a ->
            [few] раза
           *[other] раз
        }. И ещё: { say-drumbeat } Сколько всего?
        [picture] У тебя { NAME($a) } { $a ->
            [one] кусочек
            [few] кусочка
           *[many] кусочков
        }. Добавим ещё один. Сколько станет?
       *[artist] У { NAME($place, form: "gen") } { say-pieces-a }. Добавим ещё одну. Сколько станет?
    }
retry-ask-one-more =
    Покажи { NAME($a) } { $a ->
        [one] пальчик
        [few] пальчика
       *[many] пальчиков
    } и ещё один. Сколько получилось?
kind-one-more = На один больше

say-ask-two-dice = Тут { say-dots-a } и ещё { NAME($b, form: "feminine") }. Сколько вместе?
retry-ask-two-dice = { retry-adding }
kind-two-dice = Два кубика вместе

say-ask-our-pieces =
    У тебя { say-pieces-a }, у { GENDER($rival) ->
        [name] игрока по имени { NAME($rival) }
       *[other] { NAME($rival, form: "gen") }
    } { NAME($b, form: "feminine") }. Сколько вместе?
retry-ask-our-pieces = { retry-adding }
kind-our-pieces = Детальки двух игроков вместе

say-ask-hops =
    Прыгни { NAME($a) } { $a ->
        [few] раза
       *[other] раз
    } и ещё { NAME($b) }. Сколько всего прыжков?
retry-ask-hops = { retry-adding }
kind-hops = Прыжки, и ещё прыжки

retry-adding =
    Покажи { NAME($a) } { $a ->
        [one] пальчик
        [few] пальчика
       *[many] пальчиков
    }, а потом ещё { NAME($b) }. Сколько получилось?

## Вычитание

say-ask-one-less =
    { $sort ->
        [dots] Тут { say-dots-a }. Одна укатилась. Сколько осталось?
        [picture] Не хватало { NAME($a, form: "gen") } кусочков. Один нашёлся. Сколько осталось найти?
       *[artist] { NAME($place, form: "dat") } не хватало { NAME($a, form: "gen") } деталек. Одна нашлась. Сколько осталось найти?
    }
retry-ask-one-less =
    Покажи { NAME($a) } { $a ->
        [few] пальчика
       *[many] пальчиков
    } и спрячь один. Сколько осталось?
kind-one-less = На один меньше

say-ask-take-away =
    { $sort ->
        [hops] Надо прыгнуть { NAME($a) } { $a ->
            [few] раза
           *[other] раз
        }. Мы прыгнули { NAME($b) }. Сколько осталось?
       *[dots] Тут { say-dots-a }. Спрячем { $b ->
            [1] одну
           *[other] { NAME($b, form: "feminine") }
        }. Сколько останется?
    }
retry-ask-take-away =
    Покажи { NAME($a) } { $a ->
        [few] пальчика
       *[many] пальчиков
    } и спрячь { NAME($b) }. Сколько осталось?
kind-take-away = Сколько останется

say-ask-missing =
    { $sort ->
        [picture] Нужно { NAME($b) } { $b ->
            [few] кусочка
           *[many] кусочков
        }, а у тебя { NAME($a) }.
       *[artist] { NAME($place, form: "dat") } нужно { NAME($b, form: "feminine") } { $b ->
            [few] детальки
           *[many] деталек
        }, а есть { NAME($a, form: "feminine") }.
    } Сколько не хватает?
retry-ask-missing =
    Покажи { NAME($b) } { $b ->
        [few] пальчика
       *[many] пальчиков
    } и спрячь { NAME($a) }. Сколько осталось?
kind-missing = Сколько не хватает

## После верного ответа

say-number-right = { NAME($number) }! Держи звёздочку!
    .b = Да, { NAME($number) }!
    .c = Верно, { NAME($number) }!
    .d = { NAME($number) }! Молодец!
say-more-right = Да, { NAME($number) } больше!
    .b = Верно, { NAME($number) } больше!

## После неверного ответа или молчания. Об ошибке игра не говорит.

say-together-count = Посчитаем вместе: { COUNT(1, $number) }!
    .b = Считай со мной: { COUNT(1, $number) }!
say-together-compare = Посчитаем: { COUNT(1, $number) }. { NAME($number) } больше, чем { NAME($fewer) }!
say-together-add =
    { $b ->
        [1] { NAME($a) } и ещё один будет { NAME($number) }!
       *[other] Считаем дальше от { NAME($a, form: "gen") }: { COUNT($next, $number) }. Получилось { NAME($number) }!
    }
say-together-subtract =
    { $b ->
        [1] От { NAME($a, form: "gen") } отнять один будет { NAME($number) }!
       *[other] Считаем назад от { NAME($a, form: "gen") }: { COUNT($next, $number) }. Остаётся { NAME($number) }!
    }
