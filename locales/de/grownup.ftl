### German: for the grown-up who sets up the spoken game.

system-voice = de
vosk-model = vosk-model-small-de-0.15
piper-voice = de_DE-thorsten-medium
alphabet = A-Za-z

## Spoken as well as printed

no-microphone = Ich finde kein Mikrofon. Wähle mit einer Zahlentaste. Mit der Leertaste geht es weiter.
no-recognizer = Heute kann ich nicht zuhören. Wähle mit einer Zahlentaste. Mit der Leertaste geht es weiter.
sound-check = Ein kurzer Test. Wenn du mich hörst, sag Hallo!
sound-check-allow = Hallo! Bitte einen Erwachsenen, das Mikrofon zu erlauben.
sound-check-touch = Ich kann dich nicht hören, aber du kannst auf die Bilder tippen.
sound-check-passed = Ich höre dich!

## Printed

no-speaker = Kein Lautsprecher gefunden, darum erscheint das Spiel nur als Text.
no-voice = Die Stimme ist ausgefallen, darum erscheinen manche Sätze nur als Text.
no-model = Es ist keine Spracherkennung installiert. Hol dir eine mit `rollalong models get whisper` oder das kleinere Vosk mit `rollalong models get { $language }`.
hearing-with-vosk = Ich höre mit Vosk zu.
hearing-with-whisper = Ich höre mit Whisper zu.
hearing-with-whisper-small = Ich höre mit Whisper small zu.
hearing-with-builtin = Ich höre mit der eingebauten Spracherkennung zu.
sound-check-failed = Es war nichts zu hören. Prüfe die Lautstärke oder wähle die Geräte mit `rollalong doctor`.

## Getting models

offer-voice = Soll ich eine natürliche Stimme herunterladen (etwa { $megabytes } MB)?
offer-recognizer = Soll ich eine Spracherkennung herunterladen, damit das Spiel zuhören kann (etwa { $megabytes } MB)?
offer-both = Soll ich eine natürliche Stimme und eine Spracherkennung herunterladen, damit das Spiel zuhören kann (etwa { $megabytes } MB)?
offer-keys = Drücke Enter für Ja oder tippe n für Nein:
offer-keys-with-vosk = Drücke Enter für Ja, tippe v für die kleinere Spracherkennung Vosk (zusammen etwa { $megabytes } MB) oder n für Nein:
offer-yes = j, ja
offer-no = n, nein
offer-declined = Ich frage nicht noch einmal. `rollalong models` zeigt, was du später holen kannst.
offer-failed = Das Spiel beginnt ohne diesen Download und bietet ihn beim nächsten Mal wieder an.

models-whisper = Whisper-Modelle, zum Zuhören in jeder Sprache:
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
doctor-settings = Einstellungen
doctor-libraries = Bibliotheken
doctor-default = Standard des Systems
doctor-choose = Gib eine Zahl ein oder drücke Enter, um nichts zu ändern
doctor-no-device = Kein Gerät gefunden. Schließ eines an und erlaube diesem Terminal den Zugriff.
doctor-not-for-bot = Der Bot braucht keines.
doctor-device-gone = { $name } ist nicht da. Schließ das Gerät an oder wähle mit `--{ $flag }` ein anderes.
doctor-other-voice = Stattdessen spricht { $name }. Mit `rollalong models` kannst du eine Stimme neu holen.
doctor-no-onnxruntime = onnxruntime oder eine Bibliothek, die es braucht, ist für { $system } nicht installiert. Darum fehlen Whisper, die eingebaute Spracherkennung und die natürliche Stimme; Vosk und die Systemstimme funktionieren. Siehe docs/install.md.
doctor-unknown-words = Jede Antwort wird erkannt, aber nicht mit diesen Synonymen: { $words }
doctor-unheard-options = Für diese Antworten kennt das Modell kein Wort. Nimm dafür eine Taste oder Whisper: { $words }
doctor-no-token = Nicht gesetzt. Nur `rollalong bot` braucht TELEGRAM_BOT_TOKEN.
doctor-no-database = Unter { $path } gibt es noch keine. Das erste Spiel legt sie an.
doctor-repaired = { $path } ist neu aufgebaut, und nichts ging verloren.
doctor-repaired-partly = { $path } ist aus allem Lesbaren neu aufgebaut. Zeilen fehlen in: { $parts }. Mit einer aktuellen Sicherung verliert `rollalong restore` vielleicht weniger.
doctor-set-aside = Spiele, die nicht lesbar und beiseitegelegt sind: { $count }.
doctor-token-refused = Telegram kennt es nicht. Kopiere es noch einmal von @BotFather.
doctor-no-telegram = Telegram antwortet nicht. Prüfe die Verbindung und, falls angegeben, `--api-url`.
doctor-no-telegram-by-proxy = Telegram antwortet nicht über den Proxy { $proxy }. Prüfe seine Adresse und sein Passwort.
