### The bot's messages about a child who plays from home. $names is one name or several.

link-how = To link a child, run “rollalong children link NAME” at home, and send me the command that it prints.
link-wrong = That code is wrong, used or too old; get a new one at home with “rollalong children link”.
link-stale = That link is used or too old. Open Rollalong’s page for grown-ups again, and tap the link under Telegram.
link-wait = Too many codes have been tried. Try a new one in a quarter of an hour.
linked = 🏠 { $names } can now play with this chat from home. Players' names and moves are read aloud there. /unlink ends this.
unlinked = { $names } no longer plays with this chat from home.
unlink-nobody = No such child is linked to this chat.
unlink-which = Several children are linked. Add the name, as in /unlink Mia.
invitation = 🏠 Who wants to play with { $names } right now? The game starts in a few seconds, and latecomers can still join.
invitation-joined = ✅ { $names } is playing too.
invitation-joined-several = ✅ { $names } are playing too.
invitation-call = { $names }: tap Join to play along!
invitation-call-several = { $names }: tap Join to play along!
alert-invitation = 🏠 Come to the group to play with { $names } right now!
child-gone = 🏠 { $names }: gone for now. The game is kept, and goes on over days.
toast-quicker = The game was a moment quicker. Your next chance comes soon!
toast-cheer = I am passing that on.
toast-cheer-later = I will pass that on at the next visit.
toast-cheer-wait = I have just passed one on. Wait a few seconds.
