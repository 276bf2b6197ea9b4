### The bot's pages about one person, and about a chat's family. See chat.ftl for the rest.

time-invitation = 🕰 { $names }: tell me what time it is where you are, and I will never alert you at night.
my-time = What time is it where you are now? Tap the hour: at 14:40, tap 14.
    .button = 🕰 My time
my-language = In which language shall I ask you? The story stays in the chat's language.
    .button = 🌍 My language
my-animal = Which animal do you want to be in this chat?
    .button = 🐾 My animal
me-time = 🕰 It is { $time } where you are. I keep quiet from 22:00 to 8:00.
me-no-time = 🕰 I do not know your time, so I may alert you at night.
me-in-group = 🔔 When it is your turn, I mention you in the group.
me-private = 🔔 When it is your turn, I write to you privately.
me-alerts = Alert me privately
toast-alerts = I am sending you a private message. If none arrives, open a chat with me, tap Start, and switch this on again.
alerts-on = 🔔 From now on I tell you here when it is your turn in a group.
alert-turn = 👉 { $name }, it is your turn in the group.
alert-won = 🏆 The game in the group is over. Well done, { $names }!
toast-animal = For new games in this chat: { $animal }
family = 👪 Who is who
    .button = 👪 Family
family-children = A parent can tap their child, to change the name or animal, or to let others play for them.
family-no-children = You can add a child before a game starts.
child-guardians = Tick the adults who may also play for your child. Someone who is missing appears here after sending /family.
child-rename = ✏️ Change the name
child-ask-name = { $name }: what is your child's name? Send it in reply to this message.
