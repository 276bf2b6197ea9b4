### «Джамболино» вслух.

say-jumbolino-rules =
    Мы собираем артистов с головы до ног. { $goal ->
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
say-jumbolino-jackpot-option = { NAME($artist, form: "acc") }
say-jumbolino-steal-option = { NAME($artist, form: "acc") }

say-jumbolino-ask-head = Кого начнём собирать: { $options }?
say-jumbolino-ask-head-jumbolino-take-option = { NAME($artist, form: "acc") }
say-jumbolino-ask-head-answer-more = кого-то другого
say-jumbolino-ask-piece = Что нужнее: { $options }?
    .b = { $options }?
say-jumbolino-ask-jackpot = Вот это удача! Кого возьмёшь целиком: { $options }?
say-jumbolino-ask-jackpot-answer-more = кого-то другого
say-jumbolino-ask-steal = Можно взять чужого артиста! Кого позовёшь: { $options }?
say-jumbolino-ask-steal-answer-more = кого-то другого
say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) } ждёт единицу, чтобы начать нового артиста.
       *[other] { NAME($who) } ждёт { NAME($number, form: "face-acc") } для { NAME($artist, form: "gen") }.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] Для нового артиста нужна единица.
       *[other] { NAME($artist, form: "dat") } нужна { NAME($number, form: "face") }.
    }

say-jumbolino-begins-with = { NAME($who) } начинает собирать { NAME($artist, form: "acc") }.
say-jumbolino-begins-with-you =
    Ты собираешь { NAME($artist, form: "acc") }. { GENDER($artist) ->
        [feminine] Её
       *[masculine] Его
    } голова уже на месте!
say-jumbolino-begins-with-me = { "" }

say-jumbolino-rolled =
    { GENDER($who) ->
        [name] { NAME($who) } бросает:
       *[other] У { NAME($who, form: "gen") }
    } { NAME($a) } и { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } и { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-rolled-known = { "" }
say-jumbolino-nothing = Деталька не выпала.
    .b = Ничего не подходит.
    .c = На этот раз не вышло.
    .d = Ещё повезёт!
say-jumbolino-nothing-you =
    { $number ->
        [0] Тебе нужны счастливые кубики-близнецы.
        [1] Для нового артиста нужна единица.
       *[other] А { NAME($artist, form: "dat") } нужна { NAME($number, form: "face") }.
    }
    .b =
        { $number ->
            [0] Счастливые кубики-близнецы пока не выпали.
            [1] Единица пока не выпала.
           *[other] { NAME($number, form: "face") } для { NAME($artist, form: "gen") } не выпала.
        }
    .c =
        { $number ->
            [0] Ждём счастливые кубики-близнецы.
            [1] Ждём единицу.
           *[other] { NAME($artist) } ждёт { NAME($number, form: "face-acc") }.
        }
say-jumbolino-nothing-me =
    { $groan } { $number ->
        [0] Ничего не подходит.
       *[other] Мне нужна { NAME($number, form: "face") }.
    }
    .b = { $groan } Ничего не подходит.
    .c = { $groan } Не повезло.
say-jumbolino-double = Кубики одинаковые, можно бросить ещё!
say-jumbolino-double-me = Бросаю ещё раз!

say-jumbolino-took =
    { $how ->
        [sum] Вместе будет { NAME($number) }! { NAME($artist, form: "dat") }
        [difference] { NAME($high) } без { NAME($low, form: "gen") } будет { NAME($number) }! { NAME($artist, form: "dat") }
       *[face] { NAME($artist, form: "dat") }
    } достаётся { NAME($piece, form: "a") }!
    .b =
        { $how ->
            [sum] Получается { NAME($number) }! Вот
            [difference] Отнимем { NAME($low) }, останется { NAME($number) }! Вот
           *[face] Вот
        } { NAME($piece, form: "a") } для { NAME($artist, form: "gen") }!
say-jumbolino-took-known = { NAME($artist, form: "dat") } достаётся { NAME($piece, form: "a") }!
    .b = Вот { NAME($piece, form: "a") } для { NAME($artist, form: "gen") }!
say-jumbolino-took-me =
    { $nth ->
        [1] { $glad } { NAME($artist, form: "my-dat") }
       *[other] И { NAME($artist, form: "my-dat") }
    } достаётся { NAME($piece, form: "a") }.
    .b = Вот { NAME($piece, form: "a") } для { NAME($artist, form: "my-gen") }.
    .c = { NAME($artist, form: "my-dat") } достаётся { NAME($piece, form: "a") }!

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
say-jumbolino-jackpot-me = У меня две шестёрки! Я беру { NAME($artist, form: "acc") } целиком.

say-jumbolino-jackpot-from =
    { GENDER($who) ->
        [name] Оп! { NAME($others) } отдаёт { NAME($artist, form: "acc") }, а { NAME($who) } забирает.
       *[other] { GENDER($others) ->
            [name] Оп! { NAME($others) } отдаёт { NAME($artist, form: "acc") }, а { NAME($who) } забирает.
           *[other] Оп! { NAME($artist) } убегает от { NAME($others, form: "gen") } { NAME($who, form: "to") }.
        }
    }
say-jumbolino-jackpot-from-me = Оп! У меня две шестёрки, и { NAME($others) } отдаёт мне { NAME($artist, form: "acc") }.
say-jumbolino-jackpot-from-with-me = Оп! { NAME($artist) } убегает от меня к тебе!
say-jumbolino-stole-me = Оп! У меня две единицы, и { NAME($others) } отдаёт мне голову { NAME($artist, form: "gen") }.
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
say-jumbolino-has-nothing = { NAME($who) } пока ждёт своего артиста.
say-jumbolino-has-nothing-you = У тебя пока нет артистов.
say-jumbolino-has-nothing-me = У меня пока нет артистов.

## В семейной игре

say-jumbolino-building = { NAME($who) } собирает { NAME($artist, form: "acc") }.
    .b = { NAME($who) } ищет детальки для { NAME($artist, form: "gen") }.
    .c =
        { NAME($who) } собирает { NAME($artist, form: "acc") }: { $pieces ->
            [1] пока есть только голова.
            [2] рук пока нет.
            [3] одна рука уже есть.
            [4] ног пока нет.
           *[other] не хватает одной ноги.
        }
say-jumbolino-building-you = Ты собираешь { NAME($artist, form: "acc") }.
    .b = { NAME($artist) } уже ждёт тебя.
    .c =
        Ты собираешь { NAME($artist, form: "acc") }: { $pieces ->
            [1] пока есть только голова.
            [2] рук пока нет.
            [3] одна рука уже есть.
            [4] ног пока нет.
           *[other] не хватает одной ноги.
        }
say-jumbolino-nothing-theirs =
    { $number ->
        [0] { NAME($who) } пока остаётся без детальки.
        [1] А { NAME($who) } ждёт единицу.
       *[other] А { NAME($who) } ждёт { NAME($number, form: "face-acc") } для { NAME($artist, form: "gen") }.
    }
    .b = { NAME($who) } пока остаётся без детальки.
    .c =
        { $number ->
            [0] { NAME($who) } ещё немного подождёт.
            [1] { NAME($who) } всё ждёт нового артиста.
           *[other] Ой! { NAME($who) } и { NAME($artist) } ещё подождут.
        }
say-jumbolino-took-theirs =
    { $number ->
        [1] { NAME($who) } начинает собирать { NAME($artist, form: "acc") }!
       *[other] { NAME($who) } находит детальку для { NAME($artist, form: "gen") }. Это { NAME($piece, form: "a") }!
    }
    .b =
        { $number ->
            [1] { NAME($who) } начинает собирать { NAME($artist, form: "acc") }!
           *[other] Вот и { NAME($piece, form: "a") } для { NAME($artist, form: "gen") }! { NAME($who) } радуется.
        }
    .c =
        { $number ->
            [1] { NAME($who) } начинает собирать { NAME($artist, form: "acc") }!
           *[other] { NAME($who) } несёт { NAME($artist, form: "dat") } детальку. Это { NAME($piece, form: "a") }!
        }
say-jumbolino-double-theirs = Кубики одинаковые! { NAME($who) } ходит ещё раз.
    .b = Кубики-близнецы! { NAME($who) } ходит снова.
say-jumbolino-built-theirs = Ура, { NAME($who) } выводит на арену { NAME($artist, form: "acc") }!
    .b = Та-дам! { NAME($who) } зовёт { NAME($artist, form: "acc") } выступать!
say-jumbolino-last-theirs = { NAME($who) } выводит на арену последнего артиста. Это { NAME($artist) }!
say-jumbolino-jackpot-theirs = Вот это да! { NAME($who) } получает { NAME($artist, form: "acc") } целиком!
say-jumbolino-jackpot-from-theirs-with-me = Оп! { NAME($who) } забирает у меня { NAME($artist, form: "acc") }!
say-jumbolino-stole-theirs-with-me = Оп! { NAME($who) } забирает у меня голову { NAME($artist, form: "gen") }!
