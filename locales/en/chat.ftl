### The Telegram bot. $name and $names are players' names, whose gender is not known.
### Keep buttons short: three may share a phone's width. A toast has 200 characters.

computer = Computer

greeting = 🎲 Hello! I play children's dice games with you, a turn whenever you have a moment.
bot-about = Children's dice games for your family group, a turn whenever you have a moment.
bot-description = Add me to your family group and tap Play. Grandparents, parents and children take turns at a dice game over a few days, each in their own language. Tell me your time, and I stay quiet at night.
button-play = 🎲 Play
which-game = Which game?
not-listed = This is a private bot. Its owner has not opened it to this chat.

## Commands. Telegram shows these in its menu too.

help-intro = Tap Play, and the buttons do the rest. Going to be away? Roll ahead, and nobody waits for you.
command-play = start a game
command-join = sit down; add a name to seat your child
command-go = begin, once everyone is in
command-roll = roll now, or ahead of your turn
command-board = show the board again
command-history = everything that has happened
command-auto = let me roll or play for you
command-leave = give your seat to the computer
command-stop = end the game
command-me = your time, language, animal and alerts
command-family = who is who, and your children's settings
command-link = link your child from the spoken game at home
command-unlink = end that link
command-settings = clocks and reading aloud
command-language = change the language
command-rules = how to play
command-stats = this chat's scoreboard
command-forget = erase what I know about you
command-help = this list of commands
command-start = say hello

## The lobby

lobby-seats-left =
    { $count ->
        [0] Every seat is taken.
        [one] Who is in? There is 1 seat left.
       *[other] Who is in? There are { $count } seats left.
    }
lobby-is-child = child
lobby-starts = starts
lobby-suggest-short = The short game keeps everyone in it until the end.
lobby-recall = ⏰ This game is still waiting to start.
lobby-closed = This game closed before it began.
lobby-join = 🙋 Join
lobby-child = ➕ Child
lobby-computer = ➕ Computer
lobby-games = Other game
lobby-rules = House rules
lobby-seats = Seats
lobby-animals = My animal
lobby-same = 👪 Same players as last time
lobby-go = ▶️ Start
lobby-back = ↩️ Back
lobby-starter = { $name } starts
lobby-template = Template card
lobby-clever = Clever computer
preset-short = Short
preset-printed = As printed
preset-everything = With everything
length-rounds =
    about { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
length-days =
    about { $days ->
        [one] 1 day
       *[other] { $days } days
    }
rule-off = { $rule }: off.
toast-time = You are in! Tap the 🕰 button below to tell me your time, and I will never alert you at night.
toast-child = Your child has a seat, and plays from your phone. In /family you can let other adults play for them too.

## The table

recap-more = … (more in /history)
# It replaces a board that is too old to be deleted.
table-replaced = ⬇️ A newer message shows this game.
table-out = 🍿 Sitting out: { $names }
table-ahead = ⏩ Rolled ahead: { $names }
table-away = 🤖 The computer plays for { $names }.
table-reminder = ⏰ Everyone is waiting for this choice.
table-asleep = 💤 The game is asleep. Any player's tap wakes it.
button-ahead = ⏩ Roll ahead
table-will-roll = ⏳ I wait until { $time }, and then roll for you.
table-will-choose = ⏳ I wait until { $time }, and then choose for you.
# For a player whose time is not known. $time is such as "in 8 hours".
table-will-roll-in = ⏳ Otherwise I roll for you { $time }.
table-will-choose-in = ⏳ Otherwise I choose for you { $time }.
table-thanks = 👏 Thank you for playing, { $names }!
button-ahead-child = ⏩ For { $name }
button-take-back = ↩️ Take back
button-card = 🃏 My things
button-rematch = 🔁 Rematch
button-new-game = 🎲 New game
rolled-ahead = Done: I will roll for you when your next turn comes.
rolled-ahead-child = Done: I will roll for the child when their turn comes.
rolls-banked = Rolls in advance: { $count } of 3.
taken-back = Taken back: I will wait for you to roll.
welcome-back = Welcome back! The game goes on.
toast-turn-of = Not yet: { $name } is next.

## Why not. These are toasts, or replies to a command.

refused-stale = The game has moved on since then. Use the newest buttons, or /board.
refused-closed = That game is over.
refused-started = The game has already begun.
refused-not-started = The game has not begun yet. Tap Start when everyone is in.
refused-not-your-turn = It is someone else's turn.
refused-choose-first = First make your choice with the buttons.
refused-not-seated = You have no seat in this game. /join takes a free one, or the computer's.
refused-already-seated = That seat is yours already.
refused-full = Every seat is taken.
refused-too-late = The game has started. You can join the next one.
refused-too-few = You need more players. Wait for someone, or add a child or the computer.
refused-too-many = There are too many of you for that game.
refused-taken = Someone else has chosen that one.
refused-not-absent = That player is not keeping anyone waiting now.
refused-last-person = Someone has to play, and you are the last one here.
refused-not-yours = That button is for someone else. Send the command yourself.
refused-no-table = There is no game here yet.
refused-busy = A game is going on here. Finish it, or /stop it first.
refused-alone-only = That game is for one. Play it in a private chat with me.
refused-players-only = That is for the players and the group's admins. Join first.
refused-admins-only = Only the group's admins can change that.
refused-anonymous = I cannot see who you are. Please use the buttons.
refused-parent-only = That is for the child's parent. In /family, they can let other adults play for the child.
refused-name-taken = A child here has that name already. Reply with another one.
refused-childs-roll = To roll ahead for a child, tap the ⏩ button with their name.
refused-enough-ahead = Three rolls in advance is the most.
refused-nothing-ahead = You have not rolled ahead.
table-damaged = Sorry, I cannot read this game any more, and have put it aside. /play starts a new one.
restored = My records had to be restored, so the latest moves may be missing. The game goes on from the newest board.
restored-without-game = My records had to be restored, and the game that you were playing is not in them. I am sorry. /play starts a new one.
try-again = That did not work. Please try again in a moment.

## Stepping back and stopping

auto-ask = Who plays your seat? Each of you can choose for yourself.
auto-person = You roll and choose yourself.
    .button = 🙋 I play myself
auto-rolled-for = I will roll for you, and ask only when there is a choice.
    .button = 🎲 Roll for me
auto-computer = I will play for you, until you change that with /auto.
    .button = 🤖 Play for me
button-hand-over = 🤖 Play for { $name }
leave-ask = Leave this game? Your children leave it with you. /join gives a seat back while it is free.
leave-yes = 🚪 Leave the game
you-left = You have left the game.
stop-ask = Stop this game for everyone? It cannot be continued.
stop-yes = 🛑 Stop the game
stop-no = Keep playing
game-stopped = The game was stopped.
game-goes-on = The game goes on.
forget-ask = I can erase your name, time, language and scores, and your children's, in every chat, and our private games. The computer takes your seats. This cannot be undone.
forget-yes = 🗑 Erase me
forgotten = Done. I know nothing about you any more.

## Settings

settings-title = Settings
tempo-days = A roll is thrown for you after 8 hours. A choice gets a reminder after a day, and the computer makes it after two. After 3 quiet days the game sleeps. A child's roll waits two days, and everyone's clock stands still in their night.
    .button = Play over days
tempo-minutes = A roll is thrown for you after 2 minutes. A choice gets a reminder after 3, and the computer makes it after 6. After 30 quiet minutes the game sleeps.
    .button = Play in minutes
tempo-untimed = The game waits for everyone, for as long as it takes.
    .button = No clocks
settings-aloud = Read turns aloud
settings-more = A child can answer with a voice note, sent in reply to the board. For the language, see /language.
which-language = Which language shall I speak here?
language-set = From now on I speak English here.

## Rules, history and the scoreboard

how-to-play = When it is your turn, tap a button under the board. /board shows the board again.
    .button = ❓ How to play
toast-rules-sent = I have sent the rules to the chat.
# A typed reply gets the rules if a whole clause of it, without the fillers, is one of the questions.
# A * stands for anything. Case, accents and spaces do not count.
how-to-play-fillers = please, pls, plz, sorry, hi, hello, hey, ok, okay, so, but, and, um, oh, again, now, just, even, exactly, actually, really, here, some
how-to-play-questions =
    help, help me, need help, i need help, we need help, can you help, can you help me,
    can someone help, can someone help me, rules, the rules, game rules, instructions,
    how to play*, how do i play*, how do we play*, how do you play, how do you play this*,
    how do you play it, how is * played, how does this work, how does it work,
    how does *game work, how do i roll*, how do i win*, how do you win, how do i start*,
    how do i join*, what are the rules*, what were the rules*, where are the rules*, explain,
    { "*" }explain the rules*, *explain the game, *show*the rules, *tell me the rules*,
    what do i do, what do we do, what should i do, what do i have to do,
    what am i supposed to do, i don't know how to play*, i don't know the rules,
    i don't know what to do, i don't understand, i don't understand *rules,
    i don't understand *game, i don't get it
rules-in-force = House rules in this game:
rules-on-offer = House rules that you can change before the start:
history-title = The game so far, page { $part } of { $parts }
history-empty = Nothing has happened yet.
history-earlier = ◀️ Earlier
history-later = Later ▶️
stats-title = 🏆 Scoreboard
stats-line =
    { $name }: { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } in { $games ->
        [one] 1 game
       *[other] { $games } games
    }
stats-nameless = Someone
stats-empty = No game has been finished here yet.

## Voice notes

note-unclear = I did not quite catch that. Say it once more, or tap a button.
note-too-long = That was too long for me. Say just your answer, or tap a button.
note-busy = My ears are busy just now. Try again in a moment, or tap a button.
note-lost = Telegram did not let me download that voice note. Send a new one, or tap a button.
note-forbidden = I cannot read turns aloud, because this chat does not allow me to send voice notes.
note-wrong-kind = I can hear only a voice note. Hold the microphone button and say your answer, or tap a button.
note-deaf = I cannot hear voice notes in this language here. Please tap a button.
