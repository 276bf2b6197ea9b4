### For the grown-up who sets up the spoken game. Leave commands in `backticks` as they are.

## Not sentences: the names of this language's models.

# The language tag of the system voice. For eSpeak NG: en-us, de, nl, es, ru, ko and many more.
system-voice = en-us
# A small model from https://alphacephei.com/vosk/models, such as vosk-model-small-de-0.15,
# -nl-0.22, -es-0.42, -ru-0.22 or -ko-0.22.
vosk-model = vosk-model-small-en-us-0.15
# A voice from https://huggingface.co/rhasspy/piper-voices, such as de_DE-thorsten-medium,
# nl_NL-pim-medium, es_ES-davefx-medium, ru_RU-dmitri-medium or ko_KR-kss-medium.
piper-voice = en_US-ljspeech-medium
# The letters that those voices read, as ranges such as А-я. Any other name is said in Latin letters.
alphabet = A-Za-z

## Spoken as well as printed.

no-microphone = I can't find a microphone. Press a number to choose, or the space bar to go on.
no-recognizer = I can't listen today. Press a number to choose, or the space bar to go on.
sound-check = A quick test. If you can hear me, say hello!
sound-check-allow = Hello! Please ask a grown-up to allow the microphone.
sound-check-touch = I can't hear you, but you can touch the pictures.
sound-check-passed = I can hear you!

## Printed.

no-speaker = No speaker was found, so the game is only printed.
no-voice = The voice failed, so some lines are only printed.
no-model = No recogniser is installed. Get one with `rollalong models get whisper`, or the smaller Vosk with `rollalong models get { $language }`.
hearing-with-vosk = Listening with Vosk.
hearing-with-whisper = Listening with Whisper.
hearing-with-whisper-small = Listening with Whisper small.
hearing-with-builtin = Listening with the built-in recogniser.
sound-check-failed = Nothing was heard. Check the volume, or choose devices with `rollalong doctor`.

## Getting models.

offer-voice = Download a natural voice (about { $megabytes } MB)?
offer-recognizer = Download a speech recogniser, so that the game hears your child across the room (about { $megabytes } MB)?
offer-both = Download a natural voice, and a speech recogniser so that the game hears your child across the room (about { $megabytes } MB)?
offer-keys = Press Enter for yes, or type n for no:
offer-keys-with-vosk = Press Enter for yes, type v for the smaller recogniser Vosk (about { $megabytes } MB in all), or type n for no:
# What may be typed for yes and for no, in lower case. Enter, y, n and v always work.
offer-yes = y, yes
offer-no = n, no
offer-declined = You will not be asked again. `rollalong models` shows what you can get later.
offer-failed = The game starts without it, and will offer it again next time.

models-whisper = Whisper models, for listening in any language:
models-vosk = Vosk models, for listening:
models-piper = Piper voices, for natural speech:
models-system = System voices:
models-installed = installed
models-got = Installed { $name }.
models-use-voice = To use it: `rollalong voice --voice { $name }`
models-removed = Removed { $name }.

## rollalong hear

hear-now = Say one of the words now.
hear-word = Heard: { $word }
hear-unclear = That was none of the words.
hear-silence = Nothing was heard.

## rollalong doctor

doctor-speaker = Speaker
doctor-microphone = Microphone
doctor-voice = Voice
doctor-model = Recogniser
doctor-token = Bot token
doctor-database = Database
doctor-settings = Settings
doctor-libraries = Libraries
doctor-default = the system's default
doctor-choose = Type a number, or press Enter to change nothing
doctor-no-device = None was found. Plug one in, and allow this terminal to use it.
doctor-not-for-bot = The bot needs none.
doctor-device-gone = { $name } is not there. Plug it in, or choose another with `--{ $flag }`.
doctor-other-voice = { $name } speaks instead. `rollalong models` can get a voice anew.
doctor-no-onnxruntime = onnxruntime or a library that needs it is not installed for { $system }. Without it there is no Whisper, built-in recogniser or natural voice; Vosk and the system's voice work. See docs/install.md.
doctor-unknown-words = Every option can be heard, but not by these synonyms: { $words }
doctor-unheard-options = It knows no word for these options, so use a key for them, or Whisper: { $words }
doctor-no-token = Not set. Only `rollalong bot` needs TELEGRAM_BOT_TOKEN.
doctor-no-database = There is none at { $path } yet. The first game makes it.
doctor-repaired = { $path } is rebuilt, and nothing was lost.
doctor-repaired-partly = { $path } is rebuilt from all that could be read. Rows were lost in: { $parts }. If you have a recent backup, `rollalong restore` may lose less.
doctor-set-aside = Games that cannot be read, and are set aside: { $count }.
doctor-token-refused = Telegram does not know it. Copy it again from @BotFather.
doctor-no-telegram = Telegram did not answer. Check the connection, and `--api-url` if you gave one.
doctor-no-telegram-by-proxy = Telegram did not answer through the proxy { $proxy }. Check the proxy's address and password.
