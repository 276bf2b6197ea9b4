### German: for the grown-up who sets up the spoken game.

system-voice = de
vosk-model = vosk-model-small-de-0.15
piper-voice = de_DE-thorsten-medium

## Spoken as well as printed

no-microphone = Ich finde kein Mikrofon. Wähle mit einer Zahlentaste. Mit der Leertaste geht es weiter.
no-recognizer = Heute kann ich nicht zuhören. Wähle mit einer Zahlentaste. Mit der Leertaste geht es weiter.
sound-check = Ein kurzer Test. Wenn du mich hörst, sag Hallo!
sound-check-passed = Ich höre dich!

## Printed

no-speaker = Kein Lautsprecher gefunden, darum erscheint das Spiel nur als Text.
no-voice = Die Stimme ist ausgefallen, darum erscheinen manche Sätze nur als Text.
no-model = Es ist keine Spracherkennung installiert. So bekommst du eine: `rollalong models get { $language }`
hearing-with-vosk = Ich höre mit Vosk zu.
hearing-with-whisper = Ich höre mit Whisper zu.
hearing-with-whisper-small = Ich höre mit Whisper small zu.
hearing-with-builtin = Ich höre mit der eingebauten Spracherkennung zu.
sound-check-failed = Es war nichts zu hören. Prüfe die Lautstärke oder wähle die Geräte mit `rollalong doctor`.

## Getting models

models-offer = Zum Spielen mit der Stimme braucht es ein Sprachmodell. Soll ich { $name } (unter 100 MB) vom Vosk-Projekt herunterladen?
models-vosk = Vosk-Modelle, zum Zuhören:
models-piper = Piper-Stimmen, für natürliche Sprache:
models-system = Systemstimmen:
models-installed = installiert
models-got = Installiert: { $name }
models-use-voice = So verwendest du sie: `rollalong voice --voice { $name }`
models-removed = Entfernt: { $name }

## rollalong hear

hear-now = Sag jetzt eines der Wörter.
hear-word = Gehört: { $word }
hear-unclear = Das war keines der Wörter.
hear-silence = Es war nichts zu hören.

## rollalong doctor

doctor-speaker = Lautsprecher
doctor-microphone = Mikrofon
doctor-voice = Stimme
doctor-model = Spracherkennung
doctor-token = Bot-Token
doctor-database = Datenbank
doctor-default = Standard des Systems
doctor-choose = Gib eine Zahl ein oder drücke Enter, um nichts zu ändern
doctor-no-device = Kein Gerät gefunden. Schließ eines an und erlaube diesem Terminal den Zugriff.
doctor-device-gone = { $name } ist nicht da. Schließ das Gerät an oder wähle mit `--{ $flag }` ein anderes.
doctor-unknown-words = Diese Wörter kennt das Modell nicht. Nimm dafür ein anderes Wort oder eine Taste: { $words }
doctor-no-token = Nicht gesetzt. Nur `rollalong bot` braucht TELEGRAM_BOT_TOKEN.
doctor-token-refused = Telegram kennt es nicht. Kopiere es noch einmal von @BotFather.
doctor-no-telegram = Telegram antwortet nicht. Prüfe die Verbindung und, falls angegeben, `--api-url`.
