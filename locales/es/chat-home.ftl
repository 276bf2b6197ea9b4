### The bot's messages about a child who plays from home. $names is one name or several.

link-how = Para vincular a un peque, ejecuta en casa «rollalong children link NOMBRE» y envíame el comando que aparezca.
link-wrong = Ese código es incorrecto, ya se usó o caducó; pide otro en casa con «rollalong children link».
link-stale = Ese enlace ya se usó o es muy antiguo. Abre otra vez la página de Rollalong para adultos y toca el enlace de Telegram.
link-wait = Se probaron demasiados códigos. Prueba con uno nuevo dentro de un cuarto de hora.
linked = 🏠 { $names } ya puede jugar con este chat desde casa. Allí se leen en voz alta los nombres y las jugadas. /unlink lo termina.
unlinked = { $names } ya no juega con este chat desde casa.
unlink-nobody = Ese peque no está vinculado a este chat.
unlink-which = Hay varios peques vinculados. Añade el nombre, como en /unlink Lucía.
invitation = 🏠 ¿Quién juega ahora mismo con { $names }? La partida empieza en unos segundos, y también se puede entrar después.
invitation-joined = ✅ { $names } también juega.
invitation-joined-several = ✅ { $names } también juegan.
invitation-call = { $names }: ¡toca Unirme y ven a jugar!
invitation-call-several = { $names }: ¡toquen Unirme y vengan a jugar!
alert-invitation = 🏠 ¡Ven al grupo a jugar ahora mismo con { $names }!
child-gone = 🏠 { $names }: en pausa por ahora. La partida se guarda y sigue en varios días.
toast-quicker = La partida se adelantó un instante. ¡Pronto tendrás otra oportunidad!
toast-cheer = Se lo digo.
toast-cheer-later = Se lo diré en su próxima visita.
toast-cheer-wait = Acabo de pasarle uno. Espera unos segundos.
