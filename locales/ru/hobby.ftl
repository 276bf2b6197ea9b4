### «Хобби» и тренировка: названия и игра в переписке.

hobby = хобби
    .title = Хобби
    .button = 🧩 Хобби
    .hear = хобби, увлечения
    .rules =
        У каждого своё хобби, и каждый собирает его картинку. Карточки лежат по кругу: по восемь предметов на хобби и четыре кубка. Под каждым кубком спрятан последний кусочек одной из картинок.
        Брось кубик и пройди столько карточек, сколько выпало. Если там кто-то стоит, остановись перед ним. Предмет для твоего хобби достаётся тебе. Кубок переворачивают при всех: если под ним твоё хобби, он твой. Запоминай, где какой!
        Если на кубике выпал кубок, возьми любой свой предмет или загляни под один из кубков. Побеждает тот, кто первым соберёт картинку.
practice = загадки
    .title = Тренировка
    .button = 🐣 Тренировка
    .hear = загадки, загадка, загадку, тренировка
    .rules =
        Для самых маленьких: выбери хобби и собери его картинку. Из двух предметов найди подходящий и получишь кусочек. Последний кусочек достаётся в подарок, а проиграть нельзя.

## `.gen` идёт после «для», `.acc` после «про».
## Малышу трудно выговорить «верховая езда», поэтому он выбирает «лошадки».

football = футбол
    .button = ⚽ Футбол
    .hear = футбол, футбола
    .gen = футбола
riding = лошадки
    .button = 🐴 Лошадки
    .hear = лошадки, лошадок, лошадка, лошадь, пони
    .gen = лошадок
    .acc = лошадок
swimming = плавание
    .button = 🏊 Плавание
    .hear = плавание, плавания, плавать, купаться
    .gen = плавания
drawing = рисование
    .button = 🎨 Рисование
    .hear = рисование, рисования, рисовать
    .gen = рисования

cup = кубок
    .button = 🏆 Кубок
    .hear = кубок, кубком, приз, сюрприз
    .ins = кубком
cup-red = красный кубок
    .button = 🔴 Красный
    .hear = красный, красным
    .ins = красным кубком
cup-blue = синий кубок
    .button = 🔵 Синий
    .hear = синий, синим, голубой
    .ins = синим кубком
cup-green = зелёный кубок
    .button = 🟢 Зелёный
    .hear = зелёный, зелёным
    .ins = зелёным кубком
cup-yellow = жёлтый кубок
    .button = 🟡 Жёлтый
    .hear = жёлтый, жёлтым
    .ins = жёлтым кубком

hobby-rule-hobbies =
    { $value ->
        [1] У каждого одно хобби.
       *[other] У двух игроков по два хобби, и для победы хватит любой из картинок.
    }
    .button = Хобби у каждого: { $value }
hobby-rule-quiz = Чтобы получить предмет, нужно сказать, для какого он хобби.
    .button = Викторина
hobby-rule-long = Пустые клетки тоже считаются, а пустая клетка из-под кубка даёт выбрать кусочек.
    .button = Длинная игра
hobby-rule-pieces =
    В картинке { $value } { $value ->
        [few] кусочка
       *[many] кусочков
    }.
    .button = Кусочков: { $value }
practice-rule-pieces =
    В картинке { $value } { $value ->
        [few] кусочка
       *[many] кусочков
    }.
    .button = Кусочков: { $value }

hobby-ask-hobbies = Нажми на хобби, и оно станет твоим.
hobby-ask-quiz =
    { $name }, для чего { GENDER($motif) ->
       *[masculine] нужен
        [feminine] нужна
        [neuter] нужно
        [plural] нужны
    } { NAME($motif) }?
hobby-ask-pick = { $name }, возьми один из своих предметов или загляни под кубок!
hobby-ask-cup = { $name }, под каким кубком твоё хобби?
practice-ask-hobby = { $name }, какую картинку будем собирать?
practice-ask-pair = { $name }, что нужно для { NAME($hobby, form: "gen") }?

hobby-plays = { $name } собирает всё для { NAME($hobbies, form: "gen") }.
hobby-rolled = { $name } бросает: { $pips }.
hobby-rolled-cup = { $name } бросает: кубок!
hobby-blocked = Пройти некуда.
hobby-stopped-short = На пути стоит { $other }.
hobby-gap = Пустая клетка.
hobby-lucky-gap = Здесь был кубок: можно выбрать кусочек!
hobby-landed = На карточке { NAME($motif) }.
hobby-took = { NAME($motif) }: кусочек картинки про { NAME($hobby, form: "acc") }!
hobby-not-yours = { NAME($motif) } — это для { NAME($hobby, form: "gen") }.
hobby-cup-won = Под { NAME($cup, form: "ins") } — { NAME($hobby) }. Есть кусочек!
hobby-cup-missed = Под { NAME($cup, form: "ins") } — { NAME($hobby) }. Кладём обратно.
hobby-quiz-won = Да, это для { NAME($hobby, form: "gen") }. Есть кусочек!
hobby-quiz-right = Да, это для { NAME($hobby, form: "gen") }. Пусть лежит.
hobby-quiz-wrong = Не совсем: это для { NAME($hobby, form: "gen") }.
hobby-one-to-go = Остался один кусочек!
hobby-finished = 🎉 Картинка про { NAME($hobby, form: "acc") } собрана!
hobby-has = { $name }: { NAME($hobby) }, { $count } из { $of }.
hobby-template = Для { NAME($hobby, form: "gen") }: { NAME($motifs) }.
practice-begun = Собираем картинку про { NAME($hobby, form: "acc") }!
practice-found = Да, { NAME($motif) }! Это { $count }-й кусочек.
practice-missed = { NAME($chosen) }? Это для { NAME($its, form: "gen") }. А для { NAME($hobby, form: "gen") } выберем { NAME($motif, form: "acc") }.
practice-finished = 🎉 Последний кусочек — в подарок. Твоя картинка про { NAME($hobby, form: "acc") } собрана!
