### Para la persona adulta que prepara el juego hablado.

system-voice = es
vosk-model = vosk-model-small-es-0.42
piper-voice = es_ES-davefx-medium

no-microphone = No encuentro ningún micrófono. Presiona un número para elegir, o la barra espaciadora para seguir.
no-recognizer = Hoy no puedo escuchar. Presiona un número para elegir, o la barra espaciadora para seguir.
sound-check = Una prueba rápida. Si me oyes, di: ¡hola!
sound-check-passed = ¡Te oigo!

no-speaker = No se encontró ningún altavoz, así que el juego solo sale por escrito.
no-voice = La voz falló, así que algunas frases solo salen por escrito.
no-model = No hay ningún reconocedor de voz instalado. Para instalarlo: `rollalong models get { $language }`
hearing-with-vosk = Escuchando con Vosk.
hearing-with-whisper = Escuchando con Whisper.
hearing-with-whisper-small = Escuchando con Whisper small.
hearing-with-builtin = Escuchando con el reconocedor incluido.
sound-check-failed = No se oyó nada. Revisa el volumen, o elige los dispositivos con `rollalong doctor`.

models-offer = Para jugar hablando hace falta un modelo de voz. ¿Descargar { $name } (menos de 100 MB) del sitio de Vosk?
models-vosk = Modelos de Vosk, para escuchar:
models-piper = Voces de Piper, para hablar con naturalidad:
models-system = Voces del sistema:
models-installed = ya en el equipo
models-got = Se instaló { $name }.
models-use-voice = Para usarla: `rollalong voice --voice { $name }`
models-removed = Se eliminó { $name }.

hear-now = Di ahora una de las palabras.
hear-word = Se oyó: { $word }
hear-unclear = No era ninguna de las palabras.
hear-silence = No se oyó nada.

doctor-speaker = Altavoz
doctor-microphone = Micrófono
doctor-voice = Voz
doctor-model = Reconocedor
doctor-token = Token del bot
doctor-database = Base de datos
doctor-default = lo que use el sistema
doctor-choose = Escribe un número, o presiona Enter para no cambiar nada
doctor-no-device = No se encontró ninguno. Conecta uno y permite que esta terminal lo use.
doctor-device-gone = No se encuentra { $name }. Conéctalo, o elige otro con `--{ $flag }`.
doctor-unknown-words = No reconoce estas palabras, así que usa un sinónimo o una tecla en su lugar: { $words }
doctor-no-token = Sin configurar. Solo `rollalong bot` necesita TELEGRAM_BOT_TOKEN.
doctor-token-refused = Telegram no lo reconoce. Vuelve a copiarlo de @BotFather.
doctor-no-telegram = Telegram no responde. Revisa la conexión, y `--api-url` si lo indicaste.
