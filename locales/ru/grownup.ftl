### Для взрослого, который настраивает голосовую игру.

system-voice = ru
vosk-model = vosk-model-small-ru-0.22
piper-voice = ru_RU-dmitri-medium
alphabet = А-яЁё

no-microphone = Не могу найти микрофон. Чтобы выбрать, нажми цифру, а чтобы продолжить, нажми пробел.
no-recognizer = Сегодня я не могу слушать. Чтобы выбрать, нажми цифру, а чтобы продолжить, нажми пробел.
sound-check = Проверим звук. Если меня слышно, скажи: привет!
sound-check-allow = Привет! Попроси взрослых разрешить микрофон.
sound-check-touch = Я тебя не слышу, но ты можешь нажимать на картинки.
sound-check-passed = Я тебя слышу!

no-speaker = Динамик не найден, поэтому игра идёт только текстом.
no-voice = Голос дал сбой, поэтому часть реплик будет только на экране.
no-model = Распознавание речи не установлено. Установи его: `rollalong models get whisper`, или более компактный Vosk: `rollalong models get { $language }`.
hearing-with-vosk = Речь распознаёт Vosk.
hearing-with-whisper = Речь распознаёт Whisper.
hearing-with-whisper-small = Речь распознаёт Whisper small.
hearing-with-builtin = Работает встроенное распознавание.
sound-check-failed = Ничего не слышно. Проверь громкость или выбери устройства через `rollalong doctor`.

offer-voice = Скачать естественный голос (около { $megabytes } МБ)?
offer-recognizer = Скачать распознавание речи, чтобы игра могла слушать (около { $megabytes } МБ)?
offer-both = Скачать естественный голос и распознавание речи, чтобы игра могла слушать (около { $megabytes } МБ)?
offer-keys = Нажми Enter, если да, или введи n, если нет:
offer-keys-with-vosk = Нажми Enter, если да, введи v для более компактного распознавания Vosk (всего около { $megabytes } МБ) или n, если нет:
offer-yes = д, да
offer-no = н, нет
offer-declined = Больше не спрошу. Что можно скачать позже, покажет `rollalong models`.
offer-failed = Игра начнётся без этой загрузки и предложит её в следующий раз.

models-whisper = Модели Whisper, чтобы слушать на любом языке:
models-vosk = Модели Vosk, чтобы слушать:
models-piper = Голоса Piper, для живой речи:
models-system = Системные голоса:
models-installed = установлено
models-got = Установлено: { $name }.
models-use-voice = Чтобы включить: `rollalong voice --voice { $name }`
models-removed = Удалено: { $name }.

hear-now = Скажи одно из слов.
hear-word = Распознано: { $word }
hear-unclear = Это не похоже ни на одно из слов.
hear-silence = Ничего не слышно.

doctor-speaker = Динамик
doctor-microphone = Микрофон
doctor-voice = Голос
doctor-model = Распознавание
doctor-token = Токен бота
doctor-database = База данных
doctor-settings = Настройки
doctor-libraries = Библиотеки
doctor-default = как в системе
doctor-choose = Введи номер или нажми Enter, чтобы ничего не менять
doctor-no-device = Устройство не найдено. Подключи его и разреши терминалу им пользоваться.
doctor-not-for-bot = Боту оно не нужно.
doctor-device-gone = Устройства «{ $name }» нет. Подключи его или выбери другое через `--{ $flag }`.
doctor-other-voice = Вместо него говорит { $name }. Скачать голос заново можно через `rollalong models`.
doctor-no-onnxruntime = Для { $system } не установлена onnxruntime или зависящая от неё библиотека. Поэтому нет Whisper, встроенного распознавания и естественного голоса; Vosk и системный голос работают. См. docs/install.md.
doctor-unknown-words = Все варианты распознаются, но не по этим синонимам: { $words }
doctor-unheard-options = Для этих вариантов модель не знает ни одного слова, нужна клавиша или Whisper: { $words }
doctor-no-token = Не задан. TELEGRAM_BOT_TOKEN нужен только для `rollalong bot`.
doctor-no-database = В { $path } её пока нет. Она появится при первой игре.
doctor-repaired = База { $path } пересобрана, ничего не потеряно.
doctor-repaired-partly = База { $path } пересобрана из всего, что удалось прочитать. Потеряны строки в: { $parts }. Если есть свежая копия, `rollalong restore` может потерять меньше.
doctor-set-aside = Игр, которые не читаются и отложены: { $count }.
doctor-token-refused = Telegram его не узнаёт. Скопируй его у @BotFather ещё раз.
doctor-no-telegram = Telegram не отвечает. Проверь соединение и `--api-url`, если этот адрес указан.
doctor-no-telegram-by-proxy = Telegram не отвечает через прокси { $proxy }. Проверь его адрес и пароль.
