### «Хобби» и тренировка вслух.

say-hobby-rules =
    Прыгай по дорожке! Собери { NAME($pieces) } { $pieces ->
        [few] кусочка
       *[many] кусочков
    } картинки и победишь!
say-practice-rules = За каждый верный ответ ты получаешь кусочек картинки.

say-hobby-ask-hobbies = Что тебе нравится: { $options }?
say-hobby-ask-quiz =
    Тут { NAME($motif) }. { GENDER($motif) ->
       *[masculine] Он
        [feminine] Она
        [neuter] Оно
        [plural] Они
    } { $options }?
    .b = Смотри, { NAME($motif) }! Это { $options }?
    .c = Ты находишь { NAME($motif, form: "acc") }. Это { $options }?
retry-hobby-ask-quiz = { $motif-hint } Как думаешь, это { $options }?
say-hobby-ask-quiz-football = для { football.gen }
say-hobby-ask-quiz-riding = для { riding.gen }
say-hobby-ask-quiz-swimming = для { swimming.gen }
say-hobby-ask-quiz-drawing = для { drawing.gen }
say-hobby-ask-pick = Выбирай кусочек: { $options }?
    .b = Бери кусочек: { $options }?
say-cup = сюрприз под кубком
say-hobby-ask-cup = Где твой кусочек? Поднимем { $options }?
say-hobby-ask-cup-answer-more = другой
say-practice-ask-hobby = Какую картинку соберём: { $options }?
say-practice-ask-hobby-answer-more = другую
say-practice-ask-hobby-football = про футбол
say-practice-ask-hobby-riding = про лошадок
say-practice-ask-hobby-swimming = про плавание
say-practice-ask-hobby-drawing = про рисование
say-practice-ask-pair = Что нужно для { NAME($hobby, form: "gen") }: { $options }?
    .b = Что пригодится для { NAME($hobby, form: "gen") }: { $options }?
    .c = А что подходит для { NAME($hobby, form: "gen") }: { $options }?
retry-practice-ask-pair = { $hobby-hint } { $options }?
say-hobby-needs =
    { NAME($who) } ищет ещё { NAME($count) } { $count ->
        [one] кусочек
        [few] кусочка
       *[many] кусочков
    } для { NAME($hobby, form: "gen") }.
say-hobby-needs-you =
    Найди ещё { NAME($count) } { $count ->
        [one] кусочек
        [few] кусочка
       *[many] кусочков
    } для { NAME($hobby, form: "gen") }.
say-hobby-hope = Если выпадет { NAME($pips, form: "face") }, { NAME($who) } найдёт { NAME($motif, form: "acc") }.
say-hobby-hope-you = Если выпадет { NAME($pips, form: "face") }, ты найдёшь { NAME($motif, form: "acc") }!

say-hobby-plays = { NAME($who) } ищет всё для { NAME($hobbies, form: "gen") }.
say-hobby-plays-you = Ты собираешь всё для { NAME($hobbies, form: "gen") }.
say-hobby-plays-me = А я выбираю { NAME($hobbies, form: "acc") }.

say-hobby-rolled = { NAME($who) } бросает, и выпадает { NAME($pips, form: "face") }.
say-hobby-rolled-you =
    { $pips ->
        [one] Один прыжок!
        [few] { COUNT(1, $pips) } прыжка!
       *[many] { COUNT(1, $pips) } прыжков!
    }
say-hobby-rolled-known = { "" }
say-hobby-rolled-me = { "" }
say-hobby-rolled-cup = { NAME($who) } бросает, и выпадает счастливый кубок!
say-hobby-rolled-cup-you = Выпал счастливый кубок!
say-hobby-rolled-cup-me = { "" }

say-hobby-blocked = Всё занято, { NAME($who) } стоит на месте.
say-hobby-blocked-you = Всё занято, ты стоишь на месте.
say-hobby-blocked-me = { $groan } Мне некуда прыгнуть.
say-hobby-stopped-short = Ой, на пути стоит { NAME($others) }.
say-hobby-stopped-short-with-me = Ой, на пути стою я.
say-hobby-stopped-short-me = { "" }
say-hobby-gap = Тут пусто!
say-hobby-gap-me = { $groan } Тут пусто.
say-hobby-lucky-gap = Тут был кубок, значит, можно выбрать кусочек!
say-hobby-lucky-gap-me = { "" }
say-hobby-landed = { "" }
say-hobby-count =
    { $count ->
        [one] Это первый кусочек.
        [few] Уже { NAME($count) } кусочка.
       *[many] Уже { NAME($count) } кусочков.
    }
say-hobby-count-me = Это мой { NAME($count, form: "ordinal") } кусочек.

say-hobby-took = На картинке про { NAME($hobby, form: "acc") } теперь есть { NAME($motif) }!
    .b = Нашёлся новый кусочек: { NAME($motif) }!
say-hobby-took-you = Ты берёшь { NAME($motif, form: "acc") }! { say-hobby-count }
say-hobby-took-me = { $glad } Я беру { NAME($motif, form: "acc") }. { say-hobby-count-me }
say-hobby-not-yours = Тут { NAME($motif) }. Это для { NAME($hobby, form: "gen") }.
say-hobby-not-yours-new = { say-hobby-quiz-right-new }
say-hobby-not-yours-me =
    { $groan } Мне { GENDER($motif) ->
       *[masculine] попался
        [feminine] попалась
        [neuter] попалось
        [plural] попались
    } { NAME($motif) }.
    .b = { $groan } Тут только { NAME($motif) }.

say-hobby-quiz-won = { NAME($who) } кладёт { NAME($motif, form: "acc") } на свою картинку!
say-hobby-quiz-won-you = Да! Держи звёздочку. { say-hobby-count }
    .b = Верно! { say-hobby-count }
say-hobby-quiz-won-helped = Кладём на твою картинку! { say-hobby-count }
say-hobby-quiz-won-me = { $glad } Я нахожу { NAME($motif, form: "acc") }. { say-hobby-count-me }
    .b = { $glad } Я беру { NAME($motif, form: "acc") }!
say-hobby-quiz-right = Оставим { NAME($motif, form: "acc") } для { NAME($hobby, form: "gen") }.
say-hobby-quiz-right-you = Да! Держи звёздочку.
    .b = Верно! Вот тебе звёздочка.
    .c = Молодец, получай звёздочку!
say-hobby-quiz-right-helped = Оставим это для { NAME($hobby, form: "gen") }.
say-hobby-quiz-right-unasked = Ты находишь { NAME($motif, form: "acc") } для { NAME($hobby, form: "gen") }.
    .b = Смотри, тут { NAME($motif) } для { NAME($hobby, form: "gen") }!
say-hobby-quiz-right-new = Ты находишь { NAME($motif, form: "acc") }! { $motif-hint }
    .b = Вот это находка! { $motif-hint }
say-hobby-quiz-right-me =
    { $groan } Мне { GENDER($motif) ->
       *[masculine] попался
        [feminine] попалась
        [neuter] попалось
        [plural] попались
    } { NAME($motif) }.
    .b = Тут только { NAME($motif) }.
    .c = { $groan } Это не моё.
say-hobby-quiz-wrong = Давай подумаем! { $motif-hint } Это для { NAME($hobby, form: "gen") }.
    .b = Почти! { $motif-hint } Значит, это для { NAME($hobby, form: "gen") }.
say-hobby-quiz-wrong-me = Я нахожу { NAME($motif, form: "acc") } и всё путаю!

say-hobby-cup-won = Под { NAME($cup, form: "ins") } нашёлся кусочек для { NAME($hobby, form: "gen") }!
say-hobby-cup-won-you = Под { NAME($cup, form: "ins") } твой кусочек! { say-hobby-count }
say-hobby-cup-won-me = { $glad } Под { NAME($cup, form: "ins") } мой кусочек!
say-hobby-cup-missed = Заглянем! Под { NAME($cup, form: "ins") } кусочек для { NAME($hobby, form: "gen") }.
    .b = Под { NAME($cup, form: "ins") } кусочек для { NAME($hobby, form: "gen") }. Запомни!
say-hobby-cup-missed-me = { $groan } Под { NAME($cup, form: "ins") } кусочек для { NAME($hobby, form: "gen") }.

say-hobby-one-to-go = Осталось найти последний!
say-hobby-one-to-go-me = Мне остался последний кусочек!
say-hobby-finished = Ура, картинка про { NAME($hobby, form: "acc") } собрана!
say-hobby-has =
    { NAME($who) } собирает картинку про { NAME($hobby, form: "acc") }: { $count ->
        [0] кусочков пока нет
        [one] есть один кусочек
        [few] есть { NAME($count) } кусочка
       *[many] есть { NAME($count) } кусочков
    }.
say-hobby-has-you =
    У тебя { $count ->
        [0] пока нет кусочков
        [one] один кусочек
        [few] { NAME($count) } кусочка
       *[many] { NAME($count) } кусочков
    } для { NAME($hobby, form: "gen") }.
say-hobby-has-me =
    У меня { $count ->
        [0] пока нет кусочков
        [one] один кусочек
        [few] { NAME($count) } кусочка
       *[many] { NAME($count) } кусочков
    } для { NAME($hobby, form: "gen") }.
say-hobby-template = Для { NAME($hobby, form: "gen") } ищи, например, { NAME($some, form: "acc") }.

say-practice-begun = { "" }
say-practice-found = Да! Держи звёздочку! Вот и { NAME($count, form: "ordinal") } кусочек.
    .b = Молодец! Тебе звёздочка и { NAME($count, form: "ordinal") } кусочек!
    .c = Верно! { $motif-hint } Это { NAME($count, form: "ordinal") } кусочек.
say-practice-found-helped = { $motif-hint } Это { NAME($count, form: "ordinal") } кусочек.
say-practice-missed =
    Почти! Нам { GENDER($motif) ->
       *[masculine] нужен
        [feminine] нужна
        [neuter] нужно
        [plural] нужны
    } { NAME($motif) }. { $motif-hint }
    .b = Давай вместе! Это { NAME($motif) }. { $motif-hint }
say-practice-finished = А последний кусочек я тебе дарю. Ура, твоя картинка про { NAME($hobby, form: "acc") } собрана!

## В семейной игре

say-hobby-building = { NAME($who) } ищет всё для { NAME($hobby, form: "gen") }.
    .b = { NAME($who) } собирает картинку про { NAME($hobby, form: "acc") }.
    .c = { say-hobby-has }
say-hobby-building-you = Ты ищешь всё для { NAME($hobby, form: "gen") }.
    .b = Твоя картинка про { NAME($hobby, form: "acc") } уже ждёт тебя.
    .c = { say-hobby-has-you }
say-hobby-stopped-short-theirs = { "" }
say-hobby-gap-theirs = { NAME($who) } ничего там не находит.
say-hobby-lucky-gap-theirs = Счастливое место! { NAME($who) } выбирает кусочек.
say-hobby-took-theirs = { NAME($who) } берёт { NAME($motif, form: "acc") } для картинки про { NAME($hobby, form: "acc") }!
    .b = { NAME($who) } находит { NAME($motif, form: "acc") }. Подходит!
    .c = { NAME($who) } кладёт { NAME($motif, form: "acc") } на свою картинку!
say-hobby-not-yours-theirs = { NAME($who) } находит { NAME($motif, form: "acc") }, но это для { NAME($hobby, form: "gen") }.
    .b = Прыг-скок! { NAME($who) } оставляет { NAME($motif, form: "acc") } на месте.
    .c = Тут { NAME($motif) }, а { NAME($who) } ищет другое.
say-hobby-quiz-won-theirs = { say-hobby-took-theirs }
    .b = { say-hobby-took-theirs.b }
    .c = { say-hobby-took-theirs.c }
say-hobby-quiz-right-theirs = { say-hobby-not-yours-theirs }
    .b = { say-hobby-not-yours-theirs.b }
    .c = { say-hobby-not-yours-theirs.c }
say-hobby-quiz-wrong-theirs = { NAME($who) } находит { NAME($motif, form: "acc") }, но пока остаётся без кусочка.
say-hobby-quiz-won-unasked = { say-hobby-took-you }
say-hobby-quiz-wrong-unasked = Ты находишь { NAME($motif, form: "acc") }, но кусочка пока нет.
say-hobby-cup-won-theirs = { NAME($who) } поднимает { NAME($cup) } и находит свой кусочек!
say-hobby-cup-missed-theirs = { NAME($who) } поднимает { NAME($cup) }. Там кусочек для { NAME($hobby, form: "gen") }.
say-hobby-one-to-go-theirs = { NAME($who) } ищет последний кусочек!
say-hobby-finished-theirs = Ура, { NAME($who) } заканчивает картинку про { NAME($hobby, form: "acc") }!
say-practice-found-unasked = Ты получаешь { NAME($motif, form: "acc") }! Это { NAME($count, form: "ordinal") } кусочек.
say-practice-missed-unasked = Мы всё ещё ищем { NAME($motif, form: "acc") }.

hint-football = Вспомни, как забивают гол.
    .b = Что бывает на стадионе?
    .c = Что нужно футболисту?
hint-riding = Вспомни лошадку.
    .b = Что бывает на ферме?
    .c = Вспомни, как стучат копытца: цок, цок.
hint-swimming = Вспомни, как мы плещемся в воде.
    .b = Что бывает мокрым?
    .c = Представь, что ты плывёшь, как рыбка.
hint-drawing = Вспомни, как получается рисунок.
    .b = Что нужно художнику?
    .c = Представь, что ты рисуешь солнышко.

hint-ball = Мяч гоняют ногами по полю.
hint-goal = В ворота забивают гол.
hint-whistle = В свисток свистит судья на поле.
hint-shirt = В футболках игроки выходят на матч.
hint-boots = В бутсах бьют по мячу.
hint-flag = Флажок стоит в углу поля, где гоняют мяч.
hint-gloves = В перчатках вратарь ловит мяч.
hint-team = Команда дружно гоняет мяч.

hint-pony = На пони катаются верхом.
hint-saddle = Седло кладут коню на спину.
hint-carrot = Пони любит хрустеть морковкой.
hint-horseshoe = Пони носит подкову на копытце.
hint-hay = Пони жуёт сено.
hint-barn = В конюшне спит пони.
hint-helmet = Шлем надевают, чтобы скакать верхом.
hint-fence = Через барьер прыгает пони.

hint-pool = В бассейне плещутся в воде.
hint-towel = Полотенцем вытираются после купания.
hint-goggles = В этих очках всё видно под водой.
hint-swimsuit = Купальник надевают в бассейн.
hint-flippers = В ластах плывёшь быстро, как рыбка.
hint-duck = Резиновый утёнок качается на воде.
hint-armbands = Нарукавники держат тебя на воде.
hint-slide = С водной горки летишь прямо в воду. Плюх!

hint-crayon = Мелком раскрашивают картинки.
hint-pencil = Карандашом проводят линии на бумаге.
hint-brush = Кисточку макают в краски.
hint-paper = На бумаге получаются рисунки.
hint-paints = От красок картинка становится яркой.
hint-chalk = На доске рисуют мелом.
hint-eraser = Резинкой стирают лишнее на рисунке.
hint-marker = Фломастер оставляет яркие линии.
