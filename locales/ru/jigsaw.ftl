### The jigsaw: its options, and the game in writing.

jigsaw = пазл
    .title = Пазл
    .button = 🖼️ Пазл
    .hear = кусочки, пазл, пазлы
    .rules = Для одного ребёнка у экрана: выбери картинку и передвинь её кусочки в рамку. В первый раз картинка в рамке слегка видна. Во второй раз рамка пустая.
jigsaw-rule-pieces =
    { $value ->
        [0] Число кусочков выбирает ребёнок.
       *[other] Кусочков в картинке: { $value }.
    }
    .button = Кусочков: { $value }

## Options. A piece is only ever touched, so it has no answer words.

pieces-4 = четыре кусочка
    .button = Четыре кусочка
    .hear = четыре, маленькую
pieces-6 = шесть кусочков
    .button = Шесть кусочков
    .hear = шесть, среднюю
pieces-9 = девять кусочков
    .button = Девять кусочков
    .hear = девять, большую
jigsaw-again = перемешать
    .button = Перемешать
    .hear = перемешать, перемешай
jigsaw-finish = оставить
    .button = Оставить
    .hear = оставить, оставь
jigsaw-piece = Кусочек { $piece }
    .button = Кусочек { $piece }

## Questions

jigsaw-ask-hobby = { $name }, какую картинку будем собирать?
jigsaw-ask-size = { $name }, сколько кусочков?
jigsaw-ask-piece = { $name }, положи кусочек на место.
jigsaw-ask-again = { $name }, ещё раз, с пустой рамкой?

## Events

jigsaw-mixed = Кусочки перемешаны.
jigsaw-mixed-again = Кусочки снова перемешаны, а рамка пустая.
jigsaw-placed = Кусочек { $piece } на месте.
jigsaw-whole = Картинка целая.
jigsaw-finished = 🎉 Картинка про { NAME($hobby, form: "acc") } собрана!
jigsaw-left = Осталось кусочков: { $count }.
