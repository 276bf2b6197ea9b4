### Para la persona adulta que prepara el juego hablado.

system-voice = es
vosk-model = vosk-model-small-es-0.42
piper-voice = es_ES-davefx-medium
alphabet = A-Za-z

no-microphone = No encuentro ningún micrófono. Presiona un número para elegir, o la barra espaciadora para seguir.
no-recognizer = Hoy no puedo escuchar. Presiona un número para elegir, o la barra espaciadora para seguir.
sound-check = Una prueba rápida. Si me oyes, di: ¡hola!
sound-check-allow = ¡Hola! Pide a un mayor que permita el micrófono.
sound-check-touch = No te oigo, pero puedes tocar los dibujos.
sound-check-passed = ¡Te oigo!

no-speaker = No se encontró ningún altavoz, así que el juego solo sale por escrito.
no-voice = La voz falló, así que algunas frases solo salen por escrito.
no-model = No hay ningún reconocedor de voz instalado. Instala uno con `rollalong models get whisper`, o Vosk, que es más pequeño, con `rollalong models get { $language }`.
hearing-with-vosk = Escuchando con Vosk.
hearing-with-whisper = Escuchando con Whisper.
hearing-with-whisper-small = Escuchando con Whisper small.
hearing-with-builtin = Escuchando con el reconocedor incluido.
sound-check-failed = No se oyó nada. Revisa el volumen, o elige los dispositivos con `rollalong doctor`.

offer-voice = ¿Descargar una voz natural (unos { $megabytes } MB)?
offer-recognizer = ¿Descargar un reconocedor de voz para que el juego pueda escuchar (unos { $megabytes } MB)?
offer-both = ¿Descargar una voz natural y un reconocedor para que el juego pueda escuchar (unos { $megabytes } MB)?
offer-keys = Presiona Enter para aceptar, o escribe n para rechazar:
offer-keys-with-vosk = Presiona Enter para aceptar, escribe v para usar Vosk, un reconocedor más pequeño (unos { $megabytes } MB en total), o escribe n para rechazar:
offer-yes = s, sí, si
offer-no = n, no
offer-declined = No se volverá a preguntar. `rollalong models` muestra lo que puedes descargar más adelante.
offer-failed = El juego empieza sin esa descarga, y la volverá a ofrecer la próxima vez.

models-whisper = Modelos de Whisper, para escuchar en cualquier idioma:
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
doctor-settings = Ajustes
doctor-libraries = Bibliotecas
doctor-default = lo que use el sistema
doctor-choose = Escribe un número, o presiona Enter para no cambiar nada
doctor-no-device = No se encontró ninguno. Conecta uno y permite que esta terminal lo use.
doctor-not-for-bot = El bot no necesita ninguno.
doctor-device-gone = No se encuentra { $name }. Conéctalo, o elige otro con `--{ $flag }`.
doctor-other-voice = En su lugar habla { $name }. Con `rollalong models` puedes volver a descargar una voz.
doctor-no-onnxruntime = onnxruntime, o una biblioteca que lo necesita, no está instalado para { $system }. Por eso faltan Whisper, el reconocedor incluido y la voz natural; Vosk y la voz del sistema sí funcionan. Consulta docs/install.md.
doctor-unknown-words = Reconoce todas las opciones, pero no con estos sinónimos: { $words }
doctor-unheard-options = No conoce ninguna palabra para estas opciones, así que usa una tecla, o Whisper: { $words }
doctor-no-token = Sin configurar. Solo `rollalong bot` necesita TELEGRAM_BOT_TOKEN.
doctor-no-database = Aún no hay ninguna en { $path }. La primera partida la crea.
doctor-repaired = Se ha reconstruido { $path }, y no se ha perdido nada.
doctor-repaired-partly = Se ha reconstruido { $path } con todo lo legible. Faltan filas en: { $parts }. Si tienes una copia reciente, `rollalong restore` quizá pierda menos.
doctor-set-aside = Partidas ilegibles, que quedan apartadas: { $count }.
doctor-token-refused = Telegram no lo reconoce. Vuelve a copiarlo de @BotFather.
doctor-no-telegram = Telegram no responde. Revisa la conexión, y `--api-url` si lo indicaste.
doctor-no-telegram-by-proxy = Telegram no responde a través del proxy { $proxy }. Revisa su dirección y su contraseña.
