### The bot's messages about voice messages. The English file explains each one.

voices = 🎤 Mensajes de voz con { $name }
    .button = ⚙️ Mensajes de voz con { $name }
voices-choose = Activa un sentido o los dos, y marca a los adultos que pueden hablar con { $name }. Quien falte aparecerá aquí tras enviar /family.
voices-private = Todo el chat puede escuchar lo que envíe { $name }, y se queda aquí hasta que alguien lo borre.
voices-hears = { $name } oye sus mensajes
voices-answers = { $name } puede enviar mensajes
voices-parent-only = Eso lo decide quien vinculó a su peque. También puede hacerlo en la página de Rollalong para adultos.
voices-open = 🎤 { $names }: ya se pueden enviar mensajes de voz a { $name }. Suenan en casa, con la voz de quien los graba.

voice-message-ask = 🎤 { $relative }: responde a esto con una nota de voz para { $name }, de hasta { $seconds } segundos. Mantén pulsado el micrófono mientras hablas.
    .button = 🎤 Dile algo a { $name }
voice-cheer-ask = 🎉 { $relative }: responde a esto con una nota de voz de hasta { $seconds } segundos, como «¡Muy bien, cariño!». Sonará cada vez que { $name } termine algo.
    .button = 🎉 Graba un «¡bravo!» para { $name }
voice-too-long = { $relative }: duraba más de { $seconds } segundos, así que { $name } no la oirá. Responde a esto con una más corta.
voice-silent = { $relative }: no oigo nada en esa nota, y { $name } tampoco lo oiría. Responde a esto con una nueva.
voice-lost = { $relative }: no he podido obtener el sonido de esa nota, así que { $name } no la oirá. Responde a esto con una nueva.
voice-wrong-kind = { $relative }: a { $name } solo le llegan notas de voz. Responde a esto y mantén pulsado el micrófono mientras hablas. Si ves una cámara, tócala una vez antes.
toast-voice-asked = Acabo de pedirte una nota de voz. Responde a ese mensaje.

voice-off = Los mensajes de voz para { $name } están desactivados. Su madre o su padre puede activarlos en /family.
voice-not-named = Con { $name } solo hablan los adultos que marque su madre o su padre. Pide que te marquen en /family.
voice-too-many = A { $name } le quedan { $most } grabaciones tuyas por oír. Después podrás enviar otra.
voice-no-child = Ya no juega con este chat desde casa, así que no puedo hacérselo llegar.
refused-not-at-home = Ya no juega con este chat desde casa.

voice-message-waiting = 📬 Tu mensaje espera a { $name }. Avisaré aquí cuando lo haya oído.
voice-message-heard = ✅ { $name } ha oído tu mensaje.
voice-message-dropped = 🗑 Este mensaje se borró antes de que { $name } lo oyera.
voice-void = 🗑 Esta grabación se borró antes de que se oyera.
voice-cheer-waiting = 🎉 Pondré tu «¡bravo!» cada vez que { $name } termine algo. Si grabas otro, lo sustituye.
voice-cheer-heard = ✅ { $name } ha terminado algo y ha oído tu «¡bravo!».
voice-cheer-dropped = 🗑 Este «¡bravo!» se sustituyó o se borró antes de que { $name } lo oyera.

voice-answer = 🎤 De { $name }, para { $relative }
voice-forbidden = { $name } ha grabado un mensaje, pero este chat no me deja enviar notas de voz. Si un administrador las permite antes de una semana, llegará.
