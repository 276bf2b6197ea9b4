### Кто играет, настоящие кубики и альбом.
###
### $who может быть именем, поэтому стоит только в именительном падеже.

say-ask-players = Кто играет: { $options }?
say-ask-children = Сколько вас: { $options }?
say-ask-who = Кто ты: { $options }?
say-ask-who-first = Давайте по очереди! Кто ты: { $options }?
say-ask-who-next = А кто ещё: { $options }?
say-ask-animal = Выбирай, кто ты: { $options }?
say-ask-animal-first = Давайте по очереди! Выбирай, кто ты: { $options }?
say-ask-animal-next = Кто следующий? Выбирай, кто ты: { $options }?
say-ask-who-answer-more = кто-то другой
say-ask-who-first-answer-more = { say-ask-who-answer-more }
say-ask-who-next-answer-more = { say-ask-who-answer-more }
say-ask-whose-wish-answer-more = { say-ask-who-answer-more }
say-ask-animal-answer-more = { say-ask-who-answer-more }
say-ask-animal-first-answer-more = { say-ask-who-answer-more }
say-ask-animal-next-answer-more = { say-ask-who-answer-more }
say-animal-wanted = Ух ты, { NAME($animal) }!
say-ask-is-it-you = { NAME($who) }, это ты?
retry-ask-is-it-you = Ты { NAME($who) }? Да или нет?
say-ask-whose-wish = Кто хочет быть { NAME($animal, form: "ins") }: { $options }?
say-new-animal = Теперь ты { NAME($animal) }.
say-animal-here = Да, { NAME($animal) } играет с нами!
say-animal-taken = { NAME($animal) } у нас уже есть.
say-greet = Привет, { $all }!
say-greet-named = Привет, { NAME($who) }! Ты { NAME($animal) }.

say-ask-throw = Бросай! Что выпало?
    .b = { $dice ->
        [one] Твой бросок! Что на кубике?
       *[other] Твой бросок! Что на кубиках?
    }
    .c = Бросай и скажи, что выпало!
retry-ask-throw = { $dice ->
        [one] Посчитай точки. Сколько их?
       *[other] Посчитай точки на одном кубике. Сколько их?
    }
say-ask-other-die = { NAME($faces) }. А на другом?
retry-ask-other-die = Сколько точек на другом кубике?
say-ask-throw-right = { NAME($faces) }, да?
    .b = { NAME($faces) }. Правильно?
retry-ask-throw-right = У тебя { NAME($faces) }? Да или нет?
say-throw-wrong = Ой! Посмотрим ещё разок.
say-ask-throw-again = Что выпало?
retry-ask-throw-again = Сколько точек ты видишь?

say-surprise = А теперь сюрприз для твоего альбома!
say-no-album = Сначала скажи, кто играет. А потом посмотрим альбом.
say-album-stars =
    { NAME($who) }, { $stars ->
        [0] вот твой альбом.
        [one] у тебя { NAME($stars, form: "feminine") } звёздочка!
        [few] у тебя { NAME($stars, form: "feminine") } звёздочки!
       *[many] у тебя { NAME($stars) } звёздочек!
    }
say-ask-encore = Ну что, { $options }?
say-ask-encore-clown = позовём { clown.acc }
say-ask-encore-juggler = позовём { juggler.acc }
say-ask-encore-acrobat = позовём { acrobat.acc }
say-ask-encore-magician = позовём { magician.acc }
say-ask-encore-strongman = позовём { strongman.acc }
say-ask-encore-dancer = позовём { dancer.acc }
say-ask-encore-football = послушаем про футбол
say-ask-encore-riding = послушаем про лошадок
say-ask-encore-swimming = послушаем про плавание
say-ask-encore-drawing = послушаем про рисование
say-ask-encore-answer-circus = заглянем в твой цирк
say-ask-encore-answer-resume = будем играть дальше

say-album-artists = Ты уже знаешь { NAME($subjects, form: "acc") }.
say-album-artists-missing = В альбоме ещё есть место для { NAME($subjects, form: "gen") }.
say-album-artists-more = У { NAME($subject, form: "gen") } есть для тебя ещё один трюк.
say-album-artists-full = Ты знаешь все цирковые трюки!
say-album-artists-last = В прошлый раз мы видели { NAME($subject, form: "acc") }.

say-album-pictures = У тебя есть истории про { NAME($subjects, form: "acc") }.
say-album-pictures-missing = В альбоме ещё есть место для историй про { NAME($subjects, form: "acc") }.
say-album-pictures-more = Есть и ещё одна история про { NAME($subject, form: "acc") }.
say-album-pictures-full = Ты знаешь все истории!
say-album-pictures-last = В прошлый раз была история про { NAME($subject, form: "acc") }.

## Для взрослых: это печатает `rollalong children`.

children-none = Пока никто не играл. Ребёнок выберет зверя в первой игре, или можно выполнить `rollalong children add NAME`.
children-removed = { $name }: данные удалены.
children-said-as = Игра произносит: { $name }
children-level-adapts = Уровень: { $level }, подстраивается сам
children-level-fixed = Уровень: { $level }, задан вами
children-album = Звёздочки: { $stars }. Номера и истории: { $acts } из { $of }
children-circus = Свой цирк: { NAME($attractions) }
children-language = Язык: { $language }
children-minutes = Минут в день: { $minutes }
children-no-limit = Минут в день: без ограничения
children-bedtime = Время сна: { $hours }
children-captions = Субтитры: включены
children-games = { $game }, сыграно до конца: { $count }
children-topic-count = Счёт: верно { $right } из { $given }
children-topic-add = Сложение: верно { $right } из { $given }
children-topic-subtract = Вычитание: верно { $right } из { $given }
children-kind = { NAME($kind) }: верно { $right } из последних { $given }
children-topic-quiz = Подбор предметов к хобби: верно { $right } из { $given }
