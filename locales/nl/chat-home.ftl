### The bot's messages about a child who plays from home. $names is one name or several.

link-how = Voer thuis ‘rollalong children link NAAM’ uit om een kind te koppelen, en stuur me de opdracht die verschijnt.
link-wrong = Die code is onjuist, gebruikt of te oud; haal thuis een nieuwe met ‘rollalong children link’.
link-stale = Die link is al gebruikt of te oud. Open de Rollalong-pagina voor volwassenen opnieuw en tik bij Telegram op de link.
link-wait = Er zijn te veel codes geprobeerd. Probeer het over een kwartier met een nieuwe.
linked = 🏠 { $names } kan nu thuis met deze chat meespelen. Namen en zetten worden daar voorgelezen. Met /unlink stop je dat.
unlinked = { $names } speelt niet meer thuis met deze chat mee.
unlink-nobody = Zo'n kind is niet aan deze chat gekoppeld.
unlink-which = Er zijn meerdere kinderen gekoppeld. Zet de naam erbij, zoals /unlink Mia.
invitation = 🏠 Wie speelt er nu meteen met { $names }? Het spel begint over een paar seconden, en later instappen kan ook.
invitation-joined = ✅ { $names } doet mee.
invitation-joined-several = ✅ { $names } doen mee.
invitation-call = { $names }: tik op Meedoen en speel mee!
invitation-call-several = { $names }: tik op Meedoen en speel mee!
alert-invitation = 🏠 Kom naar de groep en speel nu meteen met { $names }!
child-gone = 🏠 { $names }: nu even weg. Het spel blijft bewaard en gaat over meerdere dagen verder.
toast-quicker = Het spel was net iets sneller. Je krijgt zo weer een kans!
toast-cheer = Ik geef het door.
toast-cheer-later = Ik geef het door bij het volgende bezoek.
toast-cheer-wait = Ik heb net al iets doorgegeven. Wacht een paar seconden.
