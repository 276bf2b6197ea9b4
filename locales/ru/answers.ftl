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
    .hear = { NAME($animal, form: "hear") }, { NAME($animal, form: "gen") }, { NAME($who) }
answer-newcomer = кто-то новенький
    .button = Кто-то новенький
    .hear = новенький, новенькая, новый, новая

answer-me = ты
    .button = { NAME($who, form: "button") }
    .hear = я, у меня, { NAME($animal, form: "hear") }, { NAME($animal, form: "gen") }, { NAME($who) }

## Детей считают так: «двое, трое». Но ответить можно и «два, три».

answer-children-1 = только ты
    .button = Только я
    .hear = один, одна, только я, только ты
answer-children-2 = двое
    .button = Нас двое
    .hear = два, двое, вдвоём
answer-children-3 = трое
    .button = Нас трое
    .hear = три, трое, втроём

answer-short = короткая
    .button = Короткая
    .hear = короткая, короткую, маленькая, быстрая
answer-long = длинная
    .button = Длинная
    .hear = длинная, длинную, большая, долгая

answer-new = выберем что-то новое
    .button = Что-то новое
    .hear = новое, новую, новая, другое
answer-resume = играем дальше
    .button = Играть дальше
    .hear = дальше, играем, играть, продолжаем
answer-rematch = сыграем ещё раз
    .button = Ещё раз
    .hear = ещё раз, ещё, играть, сыграем, заново
answer-goodbye = скажем до свидания
    .button = До свидания
    .hear = до свидания, свидания, пока

# Вопросы о людях и зверях называют этот ответ по-своему: «кто-то другой».
answer-more = что-то другое
    .button = Другое
    .hear = другое, другой, другая, другую, другого

answer-circus = твой цирк
    .button = Мой цирк
    .hear = цирк, мой цирк, хочу цирк, хочу в цирк
answer-sound = как я говорю
    .button = Громче, тише или медленнее
    .hear = как ты говоришь

answer-again = ещё раз
    .button = Повтори
    .hear = ещё раз, повтори, что, чего
answer-help = помоги
    .button = Помоги
    .hear = помоги, помощь, подскажи
answer-score = кто впереди
    .button = Кто впереди?
    .hear = кто впереди, впереди, кто выигрывает, кто побеждает
answer-stop = хватит
    .button = Стоп
    .hear = стоп, хватит
