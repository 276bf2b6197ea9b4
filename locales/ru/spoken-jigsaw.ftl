### The jigsaw by ear. See spoken.ftl for how these messages work.

say-jigsaw-rules = Мы разберём картинку, а ты соберёшь её снова.

## Questions. Nothing is said before each piece, so that the child can work in peace.

say-jigsaw-ask-hobby = Какую картинку хочешь: { $options }?
say-jigsaw-ask-hobby-answer-more = другую
say-jigsaw-ask-hobby-football = про футбол
say-jigsaw-ask-hobby-riding = про лошадок
say-jigsaw-ask-hobby-swimming = про плавание
say-jigsaw-ask-hobby-drawing = про рисование
say-jigsaw-ask-size = Сколько возьмём: { $options }?
say-jigsaw-ask-piece = { "" }
retry-jigsaw-ask-piece = Передвинь кусочек в рамку. Или нажми на него, а потом на его место.
say-jigsaw-ask-again = Можно попробовать с пустой рамкой. Что нам сделать с картинкой: { $options }?
say-jigsaw-ask-again-no-template = Можно собрать ещё раз. Что нам сделать с картинкой: { $options }?

## Events

say-jigsaw-mixed = Вжух! Передвинь каждый кусочек на его место в рамке.
say-jigsaw-mixed-again = Вжух! Теперь рамка пустая. Помнишь, где что было?
say-jigsaw-mixed-again-no-template = Вжух! Помнишь, где что было?
say-jigsaw-placed = Подходит!
    .b = { "" }
    .c = Да, сюда!
    .d = { "" }
    .e = Точно!
    .f = { "" }
say-jigsaw-whole = Вот и вся картинка!
say-jigsaw-finished = Ура, твой пазл про { NAME($hobby, form: "acc") } собран!
say-jigsaw-left =
    { $count ->
        [1] Остался один кусочек.
        [few] Осталось { NAME($count) } кусочка.
       *[other] Осталось { NAME($count) } кусочков.
    }
