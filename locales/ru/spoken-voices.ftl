### Voice messages between a child and her relatives. The English file explains each message.

say-message = { NAME($child) }, тебе послание! Говорит { NAME($who) }!
    .b = { NAME($child) }, слушай! Это { NAME($who) }!
say-message-cheer = А вот и { NAME($who) }!
    .b = Послушай, что говорит { NAME($who) }!

intent-relatives =
    .button = Голосовые сообщения
    .hear = привет бабушка, привет дедушка, привет бабуля, привет деда, послание, сообщение, привет
intent-hello =
    .hear = привет { NAME($who) }, { NAME($who) } привет
answer-relative = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($who) }
say-ask-whom = Кто тебе нужен: { $options }?
say-ask-who-speaks = Кто говорит: { $options }?

say-ask-message = Хочешь { $options }?
answer-hear-again = послушать ещё раз
    .button = Послушать ещё раз
    .hear = послушать, ещё раз, слушать, повтори
answer-hear-message = послушать, что говорит { NAME($who) }
    .button = Послушать
    .hear = послушать, послание, слушать, ещё раз
answer-talk = сказать что-нибудь
    .button = { NAME($who) }: сказать
    .hear = сказать, ответить, поговорить, привет, привет { NAME($who) }, { $name }
parent-names = мама, мамочка, папа, папочка
answer-play-on = играть
    .button = Играть
    .hear = играть, играем, дальше

say-message-record = { NAME($child) }, тебя услышит { NAME($who) }. Говори после звоночка!
say-message-nothing = Ничего не слышно.
say-message-listen = Послушай, это ты!
say-ask-send = Пусть { NAME($who) } это услышит? Да или нет?
retry-ask-send = Отправить? Это услышит { NAME($who) }. Скажи: да или нет.
retry-ask-send-touch = Пусть { NAME($who) } это услышит? Нажми на картинку.
answer-send =
    .hear = отправь, отправить
answer-retake =
    .hear = заново, сначала
say-message-sent = Полетело! Скоро { NAME($who) } это услышит.
say-message-unsent = Хорошо. Больше никто этого не услышит.
say-message-not-now = { NAME($who) } услышит тебя в другой раз.
