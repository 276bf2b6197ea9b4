### The bot's pages about one person, and about a chat's family. See chat.ftl for the rest.

time-invitation = 🕰 { $names }: Wie spät ist es bei dir? Wenn ich das weiß, störe ich dich nachts nie.
my-time = Wie spät ist es gerade bei dir? Tippe auf die Stunde: um 14:40 auf 14.
    .button = 🕰 Meine Uhrzeit
my-language = In welcher Sprache soll ich dich fragen? Der Spielverlauf bleibt in der Sprache des Chats.
    .button = 🌍 Meine Sprache
my-animal = Welches Tier möchtest du in diesem Chat sein?
    .button = 🐾 Mein Tier
me-time = 🕰 Bei dir ist es { $time }. Von 22:00 bis 8:00 bleibe ich still.
me-no-time = 🕰 Ich kenne deine Uhrzeit nicht und könnte dich nachts stören.
me-in-group = 🔔 Wenn du dran bist, erwähne ich dich in der Gruppe.
me-private = 🔔 Wenn du dran bist, schreibe ich dir privat.
me-alerts = Privat benachrichtigen
toast-alerts = Ich schicke dir eine private Nachricht. Kommt keine an, öffne den Chat mit mir, tippe auf „Starten“ und schalte das hier noch einmal ein.
alerts-on = 🔔 Ab jetzt sage ich dir hier, wenn du in einer Gruppe dran bist.
alert-turn = 👉 { $name }, du bist in der Gruppe dran.
alert-won = 🏆 Das Spiel in der Gruppe ist zu Ende. Glückwunsch, { $names }!
toast-animal = Für neue Spiele in diesem Chat: { $animal }
family = 👪 Wer ist wer
    .button = 👪 Familie
family-children = Eltern können auf ihr Kind tippen, um Name oder Tier zu ändern oder andere für es spielen zu lassen.
family-no-children = Ein Kind kannst du vor dem Start eines Spiels anmelden.
child-guardians = Hake die Erwachsenen an, die auch für dein Kind spielen dürfen. Wer fehlt, schickt /family und erscheint dann hier.
child-rename = ✏️ Namen ändern
child-ask-name = { $name }: Wie heißt dein Kind? Schick den Namen als Antwort auf diese Nachricht.
