### For the grown-up who sets up the spoken game. Leave commands in `backticks` as they are.

## Not sentences: the names of this language's models.

# The language tag of the system voice. For eSpeak NG: en-us, de, nl, es, ru, ko and many more.
system-voice = en-us
# A small model from https://alphacephei.com/vosk/models, such as vosk-model-small-de-0.15,
# -nl-0.22, -es-0.42, -ru-0.22 or -ko-0.22.
vosk-model = vosk-model-small-en-us-0.15
# A voice from https://huggingface.co/rhasspy/piper-voices, such as de_DE-thorsten-medium,
# nl_NL-pim-medium, es_ES-davefx-medium, ru_RU-irina-medium or ko_KR-kss-medium.
piper-voice = en_US-ljspeech-medium

## Spoken as well as printed.

no-microphone = I can't find a microphone. Press a number to choose, or the space bar to go on.
no-recognizer = I can't listen today. Press a number to choose, or the space bar to go on.
sound-check = A quick test. If you can hear me, say hello!
sound-check-passed = I can hear you!

## Printed.

no-speaker = No speaker was found, so the game is only printed.
no-voice = The voice failed, so some lines are only printed.
no-model = No recogniser is installed. To get one: `rollalong models get { $language }`
hearing-with-vosk = Listening with Vosk.
hearing-with-whisper = Listening with Whisper.
hearing-with-whisper-small = Listening with Whisper small.
hearing-with-builtin = Listening with the built-in recogniser.
sound-check-failed = Nothing was heard. Check the volume, or choose devices with `rollalong doctor`.

## Getting models.

models-offer = Playing by voice needs a speech model. Download { $name } (under 100 MB) from Vosk's makers?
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
doctor-default = the system's default
doctor-choose = Type a number, or press Enter to change nothing
doctor-no-device = None was found. Plug one in, and allow this terminal to use it.
doctor-device-gone = { $name } is not there. Plug it in, or choose another with `--{ $flag }`.
doctor-unknown-words = It cannot hear these words, so use a synonym or a key for them: { $words }
doctor-no-token = Not set. Only `rollalong bot` needs TELEGRAM_BOT_TOKEN.
doctor-token-refused = Telegram does not know it. Copy it again from @BotFather.
doctor-no-telegram = Telegram did not answer. Check the connection, and `--api-url` if you gave one.
