### «Джамболино» вслух.

say-jumbolino-rules =
    Собираем артистов, с головы до ног. { $goal ->
        [0] Собери больше всех и победишь!
       *[other] Собери { NAME($goal, form: "animate") } и победишь!
    }
say-jumbolino-goal =
    { $goal ->
        [0] Побеждает тот, кто соберёт больше артистов!
        [1] Собери одного артиста и победишь!
       *[other] Собери { NAME($goal, form: "animate") } артистов и победишь!
    }
say-jumbolino-take-option = { NAME($piece, form: "a") } для { NAME($artist, form: "gen") }
say-jumbolino-jackpot-option = все детальки { NAME($artist, form: "gen") }
say-jumbolino-steal-option = голова { NAME($artist, form: "gen") }

say-jumbolino-ask-head = { $options }?
say-jumbolino-ask-piece = { $options }?
say-jumbolino-ask-jackpot = Вот это удача! { $options }?
say-jumbolino-ask-steal = Можно забрать чужого артиста! { $options }?
say-jumbolino-ask-next = Считаем детальки { NAME($artist, form: "gen") }: { COUNT(1, $before) }, а дальше?
    .b = У { NAME($artist, form: "gen") } новая деталька. { COUNT(1, $before) }, а дальше?
retry-jumbolino-ask-next = Что идёт после { NAME($before, form: "gen") }?
say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) } ждёт единицу для новой головы.
       *[other] { NAME($who) } ждёт { NAME($number, form: "face-acc") } для { NAME($artist, form: "gen") }.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] Тебе нужна единица для новой головы.
       *[other] { NAME($artist, form: "dat") } нужна { NAME($number, form: "face") } для { NAME($piece, form: "gen") }.
    }

say-jumbolino-begins-with = { NAME($who) } получает голову { NAME($artist, form: "gen") }.
say-jumbolino-begins-with-you = У тебя есть голова { NAME($artist, form: "gen") }.
say-jumbolino-begins-with-me = { "" }

say-jumbolino-rolled =
    { GENDER($who) ->
        [name] { NAME($who) } бросает:
       *[other] У { NAME($who, form: "gen") }
    } { NAME($a) } и { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } и { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-rolled-known = { "" }
say-jumbolino-nothing = На этот раз без детальки.
    .b = Ничего не подходит.
    .c = Пока мимо!
    .d = Ещё повезёт!
say-jumbolino-nothing-you =
    { $number ->
        [0] Тебе нужны счастливые кубики-близнецы.
        [1] Для головы нужна единица.
       *[other] А { NAME($artist, form: "dat") } нужна { NAME($number, form: "face") }.
    }
    .b =
        { $number ->
            [0] Счастливых близнецов пока нет.
            [1] Нужна единица. Ещё повезёт!
           *[other] { NAME($number, form: "face") } для { NAME($artist, form: "gen") } пока не выпала.
        }
    .c =
        { $number ->
            [0] Ждём счастливые кубики-близнецы.
            [1] Ждём единицу.
           *[other] { NAME($artist) } ждёт { NAME($number, form: "face-acc") }.
        }
say-jumbolino-nothing-me = У меня { NAME($a) } и { NAME($b) }: мимо.
    .b = Мне не повезло!
    .c = У меня мимо.
    .d = Я без детальки!
say-jumbolino-double = Кубики одинаковые: ещё бросок!
    .b = Кубики-близнецы! Можно бросить снова!
say-jumbolino-double-me = Кубики одинаковые, бросаю снова.

say-jumbolino-took =
    { $how ->
        [sum] { NAME($high) } плюс { NAME($low) } будет { NAME($number) }:
        [difference] { NAME($high) } минус { NAME($low) } будет { NAME($number) }:
       *[face] { NAME($number, form: "face") }:
    } { NAME($piece) } { NAME($artist, form: "gen") }!
    .b =
        { $how ->
            [sum] { NAME($high) } и { NAME($low) }, вместе { NAME($number) }.
            [difference] От { NAME($high, form: "gen") } отнять { NAME($low) }, останется { NAME($number) }.
           *[face] Подходит { NAME($number, form: "face") }.
        } Добавляем { NAME($artist, form: "dat") } { NAME($piece, form: "acc") }!
say-jumbolino-took-known = { NAME($artist) } получает { NAME($piece, form: "acc") }!
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] У меня { NAME($high) } плюс { NAME($low) }, будет { NAME($number) }:
            [difference] У меня { NAME($high) } минус { NAME($low) }, будет { NAME($number) }:
           *[face] У меня { NAME($a) } и { NAME($b) }:
        }
       *[other] И ещё
    } { NAME($piece) } { NAME($artist, form: "gen") }.
    .b = Я беру { NAME($piece, form: "acc") } { NAME($artist, form: "gen") }.
    .c = А мне { NAME($piece) } { NAME($artist, form: "gen") }.

say-jumbolino-built =
    Ура, { NAME($artist) } { GENDER($artist) ->
        [feminine] готова
       *[masculine] готов
    }!
    .b = Та-дам! { NAME($artist) } выходит на арену!
    .c =
        Вот { GENDER($artist) ->
            [feminine] какая получилась
           *[masculine] какой получился
        } { NAME($artist) }!
say-jumbolino-last =
    На арену выбегает { GENDER($artist) ->
        [feminine] последняя артистка
       *[masculine] последний артист
    }. Встречаем { NAME($artist, form: "acc") }!
say-jumbolino-jackpot =
    Ух ты, сразу { GENDER($artist) ->
        [feminine] целая
       *[masculine] целый
    } { NAME($artist) }!
say-jumbolino-jackpot-me = У меня две шестёрки: беру { NAME($artist, form: "acc") } целиком!

say-jumbolino-jackpot-from =
    { GENDER($who) ->
        [name] Оп! { NAME($others) } отдаёт { NAME($artist, form: "acc") }, а { NAME($who) } забирает.
       *[other] { GENDER($others) ->
            [name] Оп! { NAME($others) } отдаёт { NAME($artist, form: "acc") }, а { NAME($who) } забирает.
           *[other] Оп! { NAME($artist) } убегает от { NAME($others, form: "gen") } { NAME($who, form: "to") }.
        }
    }
say-jumbolino-jackpot-from-me = Оп! Две шестёрки: { NAME($others) } отдаёт мне { NAME($artist, form: "acc") }.
say-jumbolino-jackpot-from-with-me = Оп! { NAME($artist) } убегает от меня к тебе!
say-jumbolino-stole-me = Оп! Две единицы: { NAME($others) } отдаёт мне голову { NAME($artist, form: "gen") }.
say-jumbolino-stole-with-me = Оп! Отдаю тебе голову { NAME($artist, form: "gen") }!
say-jumbolino-stole =
    { GENDER($who) ->
        [name] Оп! { NAME($others) } отдаёт голову { NAME($artist, form: "gen") }, а { NAME($who) } забирает.
       *[other] { GENDER($others) ->
            [name] Оп! { NAME($others) } отдаёт голову { NAME($artist, form: "gen") }, а { NAME($who) } забирает.
           *[other] Оп! Голова { NAME($artist, form: "gen") } переходит от { NAME($others, form: "gen") } { NAME($who, form: "to") }.
        }
    }

say-jumbolino-passed = { NAME($who) } смотрит представление: собирать больше некого.
say-jumbolino-passed-you = Тебе больше некого собирать. Садись поудобнее и смотри представление.
say-jumbolino-passed-me = Мне больше некого собирать, буду смотреть.
say-jumbolino-done =
    { NAME($who) } выводит на арену { NAME($done, form: "animate") } { $done ->
        [one] артиста.
       *[other] артистов.
    }
say-jumbolino-done-you =
    У тебя { $done ->
        [one] один готовый артист.
        [few] { NAME($done) } готовых артиста.
       *[many] { NAME($done) } готовых артистов.
    }
say-jumbolino-done-me =
    У меня { $done ->
        [one] один готовый артист.
        [few] { NAME($done) } готовых артиста.
       *[many] { NAME($done) } готовых артистов.
    }
say-jumbolino-best =
    { NAME($who) } собирает { NAME($artist, form: "acc") }: есть { NAME($pieces, form: "feminine") } { $pieces ->
        [one] деталька
        [few] детальки
       *[many] деталек
    }.
say-jumbolino-best-you =
    У тебя { NAME($pieces, form: "feminine") } { $pieces ->
        [one] деталька
        [few] детальки
       *[many] деталек
    } { NAME($artist, form: "gen") }.
say-jumbolino-best-me =
    У меня { NAME($pieces, form: "feminine") } { $pieces ->
        [one] деталька
        [few] детальки
       *[many] деталек
    } { NAME($artist, form: "gen") }.

say-jumbolino-has = { NAME($who) } собирает { NAME($artists, form: "acc") }.
say-jumbolino-has-you = У тебя есть { NAME($artists) }.
say-jumbolino-has-me = У меня есть { NAME($artists) }.
say-jumbolino-has-nothing = { NAME($who) } пока без артистов.
say-jumbolino-has-nothing-you = У тебя пока нет артистов.
say-jumbolino-has-nothing-me = У меня пока нет артистов.
