### «Джамболино» вслух.

say-jumbolino-rules =
    Собираем артистов, с головы до ног. { $goal ->
        [0] Собери больше всех и победишь!
       *[other] Собери { NAME($goal, form: "animate") } и победишь!
    }

say-jumbolino-ask-head = Новая голова! Кто это будет: { $options }?
    .b = Кто придёт в твой цирк: { $options }?
    .c = Новый артист! { $options }?
say-jumbolino-ask-piece = Кто получит детальку: { $options }?
    .b = Выбирай! { $options }?
    .c = Кто подрастёт: { $options }?
say-jumbolino-ask-jackpot = Вот это удача! Кто пойдёт к тебе: { $options }?
say-jumbolino-ask-steal = Можно забрать к себе чужого артиста! { $options }?

say-jumbolino-begins-with = У { NAME($who, form: "gen") } есть голова { NAME($artist, form: "gen") }.
say-jumbolino-begins-with-you = У тебя есть голова { NAME($artist, form: "gen") }.
say-jumbolino-begins-with-me = { "" }

say-jumbolino-rolled = У { NAME($who, form: "gen") } { NAME($a) } и { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } и { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-nothing = На этот раз без детальки.
    .b = Ничего не подходит.
    .c = Пока мимо!
    .d = Ещё повезёт!
say-jumbolino-nothing-me = У меня { NAME($a) } и { NAME($b) }: ничего не подходит!
    .b = Мне выпало { NAME($a) } и { NAME($b) }: не повезло!
    .c = Бросаю: { NAME($a) } и { NAME($b) }, мимо.
    .d = Эх, у меня { NAME($a) } и { NAME($b) }: я без детальки.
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
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] У меня { NAME($high) } плюс { NAME($low) }, будет { NAME($number) }:
            [difference] У меня { NAME($high) } минус { NAME($low) }, будет { NAME($number) }:
           *[face] У меня { NAME($a) } и { NAME($b) }:
        }
       *[other] И ещё
    } { NAME($piece) } { NAME($artist, form: "gen") }.
    .b =
        { $nth ->
            [1] { $how ->
                [sum] У меня { NAME($high) } и { NAME($low) }, вместе { NAME($number) }:
                [difference] Считаю: { NAME($high) } минус { NAME($low) } будет { NAME($number) },
               *[face] У меня { NAME($number, form: "face") }:
            }
           *[other] И ещё
        } беру { NAME($piece, form: "acc") } { NAME($artist, form: "gen") }.

say-jumbolino-built =
    Ура, { NAME($artist) } { GENDER($artist) ->
        [feminine] готова
       *[masculine] готов
    } и кланяется зрителям!
    .b = Та-дам! { NAME($artist) } выходит на арену!
    .c =
        Вот { GENDER($artist) ->
            [feminine] какая получилась
           *[masculine] какой получился
        } { NAME($artist) }! Хлопаем в ладоши!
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

say-jumbolino-jackpot-from = Оп! { NAME($artist) } убегает от { NAME($others, form: "gen") } { NAME($who, form: "to") }.
say-jumbolino-stole = Оп! Голова { NAME($artist, form: "gen") } переходит от { NAME($others, form: "gen") } { NAME($who, form: "to") }.

say-jumbolino-passed = { NAME($who, form: "dat") } больше некого собирать. Можно смотреть представление.
say-jumbolino-passed-you = Тебе больше некого собирать. Садись поудобнее и смотри представление.
say-jumbolino-passed-me = Мне больше некого собирать, буду смотреть.

say-jumbolino-has = У { NAME($who, form: "gen") } есть { NAME($artists) }.
say-jumbolino-has-you = У тебя есть { NAME($artists) }.
say-jumbolino-has-me = У меня есть { NAME($artists) }.
say-jumbolino-has-nothing = У { NAME($who, form: "gen") } пока нет артистов.
say-jumbolino-has-nothing-you = У тебя пока нет артистов.
say-jumbolino-has-nothing-me = У меня пока нет артистов.
