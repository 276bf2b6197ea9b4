### Что ребёнок может ответить на вопросы, общие для всех игр.

answer-only-child = только { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = только я, я, один, одна, { NAME($animal, form: "hear") }, { NAME($who) }
answer-same-child = только { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who) }
answer-same-group = { NAME($all) }
    .button = { NAME($all, form: "button") }
    .hear = мы, вместе, оба, обе
answer-others = кто-то другой
    .button = Кто-то другой
    .hear = другой, другая, другие

answer-child = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who) }
answer-newcomer = кто-то новенький
    .button = Кто-то новенький
    .hear = новенький, новенькая, новый, новая

## «Один, два, три», а не «двое, трое»: те слишком похожи на слух.

answer-children-1 = один
    .button = Только я
    .hear = один, одна, только я
answer-children-2 = два
    .button = Нас двое
    .hear = два, двое, вдвоём
answer-children-3 = три
    .button = Нас трое
    .hear = три, трое, втроём

answer-short = короткая
    .button = Короткая
    .hear = короткая, короткую, маленькая, быстрая
answer-long = длинная
    .button = Длинная
    .hear = длинная, длинную, большая, долгая

answer-new = что-то новое
    .button = Что-то новое
    .hear = новое, новую, новая, другое
answer-resume = играем дальше
    .button = Играть дальше
    .hear = дальше, играем, играть, продолжаем
answer-rematch = ещё раз
    .button = Ещё раз
    .hear = ещё раз, ещё, играть, заново
answer-goodbye = до свидания
    .button = До свидания
    .hear = до свидания, свидания, пока

answer-more = что-то другое
    .button = Другое
    .hear = другое, другой, другая, другую

answer-again = ещё раз
    .button = Повтори
    .hear = ещё раз, повтори
answer-help = помоги
    .button = Помоги
    .hear = помоги, помощь, подскажи
answer-score = кто впереди
    .button = Кто впереди?
    .hear = кто впереди, впереди, кто выигрывает, кто побеждает
answer-stop = стоп
    .button = Стоп
    .hear = стоп, хватит
