### The grown-ups' page, which a parent reads on a phone. Buttons and labels must be short.
### $name and $names are names as the parent typed them, and cannot be inflected.

## On many pages

page-for-grownups = For grown-ups
page-back = Back
page-next = Next
page-later = Not now
page-finish = Done
page-save = Save
page-cancel = Cancel
page-details = Technical details
page-step = Step { $number } of { $of }
page-trouble = That did not work

## A device that is not paired

page-not-paired = This device is not paired. Enter a grown-up’s short code: the computer shows one when Rollalong is first started, and a paired phone makes one under Devices.
page-wrong-code = That code is wrong, used or too old. A tablet’s code does not work here.
# A command follows.
page-no-device-left = If no phone is paired, run this on the computer:

## The first page. The lines with `todo` are links.

page-todo-trouble = A part of Rollalong keeps stopping. See what is wrong.
page-todo-downloads = A download gives the game a better voice and better hearing.
page-todo-tablet = No tablet is paired yet. Pair one, so that your child can play.
page-stars = Stars: { $stars }
page-child-settings = Settings
page-child-progress = Play and album
page-add-child = Add a child
page-bookmark = Bookmark this page to find it again. It opens at home, on the same Wi-Fi as the computer.

## The menu. Each is also a page's heading.

page-voice = Voice
page-rules = House rules
page-language = Language
page-devices = Devices
page-telegram = Telegram
page-doctor = Check-up
page-backup = Backup

## The language and the downloads

page-welcome = Welcome to Rollalong
page-language-question = Which language do you speak at home? Each child can also have their own.
page-downloads = Voice and hearing
page-downloads-why = One download gives the game a natural voice, and lets it hear your child across the room. Both then work on your computer, with no internet.
page-downloads-start = Download about { $megabytes } MB
page-downloads-running = The computer is downloading. You need not wait: your child can already play, and the game takes up each part as it arrives.
page-downloads-progress = { $done } of { $megabytes } MB
page-downloads-done = Everything is downloaded.
# One of the `page-error` sentences follows.
page-downloads-failed = The download did not finish.

## A child

page-first-child = Who is going to play?
page-name = Name
page-name-hint = The game calls your child by this name.
page-animal = Animal
page-minutes = Play time
page-minutes-a-day =
    { $minutes ->
        [one] 1 minute a day
       *[other] { $minutes } minutes a day
    }
page-no-limit = No limit
# An option. $value is a language, or one of the two lines above.
page-as-household = As usual: { $value }
# Two labels side by side, each above a time of day.
page-bedtime = Bedtime
page-bedtime-until = Until
page-no-bedtime = None
page-limits-hint = When time is up, the fox says goodbye and keeps the unfinished game. Times follow the computer’s clock, which now shows { $time }.
page-level = Number questions
# $level is one of the four options below.
page-level-adapts = Automatic, now: { $level }
page-level-listen = None
page-level-count = Counting
page-level-add = Adding
page-level-subtract = Taking away
page-captions = Captions
page-captions-hint = The tablet also shows what the game says.
page-erase-child = Erase this child…
page-erase-question = Erase { $name }?
page-erase-what = This erases the child’s name, stars, album, circus and unfinished game, at home and in a linked Telegram group. Messages that are already in the group stay there.
page-erase-undo = Only a backup from before can bring the child’s data back.
page-erase = Erase

## Voice messages with the relatives in a child's Telegram group

page-messages = Voice messages
page-messages-hears = { $name } hears voice messages
page-messages-hears-hint = A relative records up to 20 seconds in the group, and your child hears it at the next visit. Nobody checks what is said, so tick only people whom you trust.
page-messages-answers = { $name } may send voice messages
page-messages-answers-hint = After a bell, the game records a few seconds and plays them back. Only if your child then says yes do they go to the group, where everyone can play them.
page-messages-who = With whom?
page-messages-who-hint = Someone who is missing appears here after sending /family in the group.
page-messages-kept = This computer keeps each relative’s latest message and cheer. Any other sound is deleted once it is delivered, or after a week. Switching off deletes it at once.
page-messages-not-linked = For this, { $name } must be linked to a Telegram group.

## What a child has played. Each chart has a bar for each of six weeks.

page-played = Played, by week
page-nothing-played = Nothing has been played in the last six weeks.
page-minutes-played = Minutes
page-games-finished = Games finished
page-practised = Practised, by week
page-practised-hint = Each bar shows the questions that were answered. Its dark part is the right answers.
page-no-claim = This is a record of play, not a test. The game sometimes mishears, and nobody has studied whether it helps children learn.
page-quiz = Matching things to hobbies
# These three are only for a screen reader. $value is a number, or one of the next two lines.
page-week = Week of { $date }: { $value }
page-right-of = { $right } right of { $given }
page-not-asked = none answered
page-album = Album
# Below a picture: how many of its acts or stories the child has.
page-album-page = { $have } of { $of }
page-circus = Their own circus

## One idea for each kind of number question, for a parent and a child at a table.

page-idea = An idea for real dice
page-idea-next = Roll a die, and count its dots aloud together. Stop just before the last dot, and let your child say which number comes next.
page-idea-how-many = Roll a die. Your child counts the dots, and then fetches as many spoons, or jumps as many times.
page-idea-more = Roll one die each. Ask who has more dots. Whoever it is takes a button, and the first with five buttons wins.
page-idea-one-more = Roll a die, and lay out as many buttons. Add one, cover them with your hand, and ask how many are there now.
page-idea-two-dice = Roll two dice. Your child puts a finger on each dot in turn, and tells you how many there are together.
page-idea-our-pieces = Roll one die each, and build a tower of as many bricks. Ask how tall the two will be together, then stack them and count.
page-idea-hops = Roll a die, and let your child hop as many times. Then ask for one or two hops more. How many hops was that in all?
page-idea-one-less = Roll a die, and lay out as many spoons. Let a teddy take one away, and ask how many are left.
page-idea-take-away = Roll two dice, and lay out buttons for the larger one. Your child takes away as many as the smaller one shows. How many are left?
page-idea-missing = Set out an egg box for six. Roll a die, and fill as many places. Ask how many are still missing.

## The voice

page-todo-voice = A natural voice can be downloaded.
page-voice-natural = The natural voice
page-voice-simple = The computer’s simple voice
page-speed = Speed
page-speed-slowest = Very slow
page-speed-slow = Slow
page-speed-usual = Normal
page-speed-fast = Fast
page-hear-sample = Hear a sample
# This is spoken, as to a child.
page-sample = Hello! Shall we roll the dice together? It’s your turn!

## House rules

page-rules-hint = They hold from the next new game at home. “As usual” lets the game choose what suits a short or a long game.
page-minutes-hint = For each child who has no limit of their own.
page-skill = The computer plays
page-skill-random = At random
page-skill-gentle = Gently
page-skill-clever = Cleverly
page-computer = The computer always joins in
page-computer-hint = Otherwise it plays only against a child who is alone.
page-template = Help with the pictures
page-template-hint = The game tells in advance which things belong to a hobby.
page-as-usual = As usual
page-as-set = As set on the computer
page-on = On
page-off = Off
# A label for each house rule that is a number.
page-rule-artists = Number of artists
page-rule-goal = Who wins
page-rule-hobbies = Hobbies for each player
page-rule-pieces = Pieces in a picture, in every game that has one

## Devices

page-tablets = Children’s tablets
page-grownups = Grown-ups’ phones
# $kind is a name such as iPad or Android.
page-device =
    { $kind ->
        [unknown] A device
       *[other] { $kind }
    }, paired { $date }
page-this-device = This is the one that you are holding.
# An address follows.
page-tablet-address = A paired tablet finds the game at
page-revoke = Unpair
page-test-again = Test again
page-pair-tablet = Pair a tablet
page-pair-grownup = Pair a grown-up’s phone
page-scan-tablet = Scan this code with the tablet’s camera. The tablet must be on the same Wi-Fi.
page-scan-grownup = Scan this code with the other phone’s camera. It must be on the same Wi-Fi.
page-qr-code = The QR code for pairing
# Use the names that Chrome's and Safari's buttons have in your language.
page-warning-step = The browser warns that the connection is not private, as it does for any computer at home. Choose “Advanced” or “Show Details”, and go on.
page-no-camera = With no camera, open this address and enter the code:
# A link, for a family with no tablet.
page-play-here = Or let your child play on this phone
page-code-lasts = The code works once, within { $minutes } minutes.
# The short code follows.
page-code-if-asked = If the tablet asks for a short code, enter
page-code-over = That code no longer works.
page-new-code = Make a new code
page-grownup-warning = This code opens the grown-ups’ page. Do not use it on your child’s tablet.
page-grownup-paired = The phone is paired.
page-tablet-paired = The tablet is paired.
page-sound-how = Now test its sound. Touch the green button on the tablet, allow the microphone, and say hello when the fox asks you to.
page-sound-due = Its sound will be tested when the next game begins.
page-sound-passed = Its speaker and microphone work.
page-sound-silent = Nothing was heard. Turn the tablet’s volume up, check that nothing covers its microphone, and test again.
page-sound-no-microphone = The microphone is not allowed, so your child plays by touch. Allow it in the tablet’s browser, beside the address, and test again.
page-home-screen = On the tablet, choose “Add to Home Screen” in the browser’s menu, so that your child can find the game again.

## Telegram

page-telegram-why = This is optional. With a bot of your own in the family’s Telegram group, relatives can play with your child from anywhere.
page-bot-step-1 = Open @BotFather in Telegram.
page-bot-step-2 = Send it /newbot, and give your bot a name and a username.
page-bot-step-3 = Copy its answer, which holds the token, and paste it here.
page-token = Token
page-token-hint = It is kept on your computer, and never shown again.
page-connect = Connect
page-finish-without = Finish without Telegram
page-add-group = Add to a group
page-add-group-how = Tap the button, and choose your family’s group. The bot plays only in groups that you add here.
page-add-group-children = This also links { $names } to that group. The group sees the children’s names and moves. The relatives’ names and moves are read aloud at home.
page-add-group-nameless = A child is linked only once you have entered their name.
page-add-group-again = A child plays with one group at a time. To link a new child, choose the same group again.
# In place of a group's title, if that is not known.
page-group = A group
page-group-children = Playing here from home: { $names }. The game on the tablet now offers to play with the family.
page-group-no-children = No child plays here from home.
page-group-left = The bot is no longer in this group.
page-remove-group = Remove this group
page-change-bot = Change or disconnect the bot
page-disconnect = Disconnect the bot

## The check-up

page-check-voice-ok = The game can speak.
page-check-voice-failed = The chosen voice does not work, so a simpler one may be speaking.
page-check-model-ok = The game can understand answers.
page-check-model-failed = The game cannot understand spoken answers. Your child can still play by touch.
page-check-tablet-ok = A tablet is paired.
page-check-tablet-failed = A tablet has failed its sound test.
page-check-no-tablet = No tablet is paired.
page-check-token-ok = Telegram knows your bot.
page-check-token-failed = Telegram cannot be reached, or no longer knows your bot’s token.
page-check-database-ok = The children’s games and albums are in order.
page-check-database-note = Some games cannot be read, and are set aside. Everything else is in order.
page-check-database-failed = The children’s games and albums cannot be read or saved. If they are damaged, restore a backup, or try a repair.
page-check-settings-failed = The settings file cannot be read. It has to be corrected or deleted on the computer.
page-check-game-stops = The game keeps stopping, and is started again each time. If nothing else is wrong here, restart the computer.
page-check-bot-stops = The bot keeps stopping. Check that no other program or computer uses its token.
page-repair = Repair
page-download-again = Download it again

## Backups

page-backup-what = A backup is one file with the children, their stars and albums, and all games. It holds their names, so keep it somewhere private.
page-backup-download = Download a backup
page-backup-not = The voice, the house rules, the paired devices and the bot’s token are not in it.
page-backup-postgresql = Your games are in a PostgreSQL database. Back it up and restore it with PostgreSQL’s own tools.
page-restore = Restore
page-restore-file = Backup file
page-restore-hint = You will see what is in it before anything changes.
page-restore-look = Look at this backup
page-restore-question = Restore this backup?
page-restore-children = Children in it: { $names }.
page-restore-no-children = It has no children in it.
page-restore-games = Games in it: { $games }.
page-restore-warning = It replaces all the children’s data and games. Whatever was played since this backup is lost.
page-restore-confirm = Restore it

## What has been done

page-done-saved = That is saved.
page-done-erased = The child’s data is erased.
page-done-revoked = That device can no longer get in.
page-done-test-due = The test runs when the next game begins on that tablet. Stop any game there, and touch the green button.
page-done-connected = Your bot is connected.
page-done-disconnected = The bot is disconnected, and its token is deleted.
page-done-group-removed = The group is removed, and its children are unlinked.
page-done-restored = The backup is restored.
page-done-repaired = The repair is done, and nothing was lost.
page-done-repaired-partly = The repair is done, but some things were lost. Restoring a recent backup may lose less.

## What has gone wrong

page-error-name = Enter a name of at most { $letters } letters.
page-error-name-taken = Another child has that name. Enter a different one.
page-error-animal-taken = Another child has that animal. Choose a different one.
page-error-no-animal = All six animals are taken, so no more children can be added.
page-error-bedtime = Bedtime must begin and end at different times.
page-error-no-child = That child is no longer here.
page-error-not-wiped = That is done, but another program on the computer is keeping the old data from being wiped. Restart the computer to finish it.
page-error-last-device = This is the only grown-up’s phone. Pair another before you unpair it.
page-error-token = That is not a token. Copy the whole of @BotFather’s answer, and paste it again.
page-error-token-refused = Telegram does not know that token. Copy it again from @BotFather.
page-error-token-in-use = Another program is using that bot. Make a new bot for Rollalong with @BotFather.
page-error-no-telegram = Telegram did not answer. Check the computer’s internet connection, and try again.
page-error-download = Check the computer’s internet connection, and try again.
page-error-no-backup = That file is damaged, or is not a Rollalong backup. Nothing was changed.
page-error-newer-backup = That backup is from a newer Rollalong, so update Rollalong first. Nothing was changed.
page-error-too-large = That file is over { $megabytes } MB, which is too large for this page. Nothing was changed.
page-error-stale = This page was out of date, so nothing was changed. Try again.
page-error-busy = The games cannot be saved just now. Try again in a moment, and check that the computer’s disk is not full.
page-error-damaged = The stored games are damaged. The check-up can repair them, or you can restore a backup.
page-error-settings = The settings file cannot be read. It has to be corrected or deleted on the computer.
page-error-other = Something went wrong on the computer. Try again, and check that its disk is not full.
