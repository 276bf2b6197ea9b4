### Для взрослого, который настраивает голосовую игру.

system-voice = ru
vosk-model = vosk-model-small-ru-0.22
piper-voice = ru_RU-irina-medium

no-microphone = Не могу найти микрофон. Чтобы выбрать, нажми цифру, а чтобы продолжить, нажми пробел.
no-recognizer = Сегодня я не могу слушать. Чтобы выбрать, нажми цифру, а чтобы продолжить, нажми пробел.
sound-check = Проверим звук. Если меня слышно, скажи: привет!
sound-check-passed = Я тебя слышу!

no-speaker = Динамик не найден, поэтому игра идёт только текстом.
no-voice = Голос дал сбой, поэтому часть реплик будет только на экране.
no-model = Распознавание речи не установлено. Установить: `rollalong models get { $language }`
hearing-with-vosk = Речь распознаёт Vosk.
hearing-with-whisper = Речь распознаёт Whisper.
hearing-with-whisper-small = Речь распознаёт Whisper small.
hearing-with-builtin = Работает встроенное распознавание.
sound-check-failed = Ничего не слышно. Проверь громкость или выбери устройства через `rollalong doctor`.

models-offer = Для игры голосом нужна речевая модель. Скачать { $name } (до 100 МБ) у разработчиков Vosk?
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
doctor-default = как в системе
doctor-choose = Введи номер или нажми Enter, чтобы ничего не менять
doctor-no-device = Устройство не найдено. Подключи его и разреши терминалу им пользоваться.
doctor-device-gone = Устройства «{ $name }» нет. Подключи его или выбери другое через `--{ $flag }`.
doctor-unknown-words = Этих слов модель не знает, вместо них нужен синоним или клавиша: { $words }
doctor-no-token = Не задан. TELEGRAM_BOT_TOKEN нужен только для `rollalong bot`.
doctor-token-refused = Telegram его не узнаёт. Скопируй его у @BotFather ещё раз.
doctor-no-telegram = Telegram не отвечает. Проверь соединение и `--api-url`, если этот адрес указан.
