### The bot's pages about one person, and about a chat's family. See chat.ftl for the rest.

time-invitation = 🕰 { $names }: tell me what time it is where you are, and I will never alert you at night.
time-invitation-again = 🕰 { $names }: tell me your time once more, and from then on I will follow summer time by myself.
my-time = What time is it where you are now? Tap the hour: at 14:40, tap 14.
    .button = 🕰 My time
my-place = Tap a place whose clocks agree with yours all year, and I will follow summer time by myself.
my-place-none = None of these
my-language = In which language shall I ask you? The story stays in the chat's language.
    .button = 🌍 My language
my-animal = Which animal do you want to be in this chat?
    .button = 🐾 My animal
me-time = 🕰 It is { $time } where you are. I keep quiet from 22:00 to 8:00.
me-no-time = 🕰 You have not told me your time, so I guess that it is { $time }. I keep quiet from 22:00 to 8:00.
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
# Two children of one name are the same child only if the adults say so.
namesake-found = The child of that name here is { $name }, whose parent is { $parent }. Did you mean a child of your own?
namesake-ask = There is a child of that name here already: { $name }, whose parent is { $parent }. Is that the same child?
namesake-confirm = { $parent }: is your { $name } the child who now plays from home? If so, you stay the parent here, and whoever made the link may play for them too.
namesake-yes = The same child
namesake-no = Another child
namesake-apart = They are two children, each with their own animal.
