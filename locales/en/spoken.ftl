### The spoken game, for a child of three to six who cannot read. Each game has a spoken-*.ftl too.
###
### Write for the ear: short, warm, and never scolding. Every word counts, because a short game
### must be over in seven minutes.
###
### - A message's attributes are other wordings, used in turn. Have as many as you like, under
###   any names; lines that come every turn need several. { "" } says nothing.
### - `say-K` tells the event K of somebody else: $who is that seat's animal, and $others any
###   further animals. Voice notes in a chat use only these. If there is a `say-K-you`, it is
###   said to the child whose event it is, who may be a girl or a boy. `say-K-me` is the computer
###   speaking of its own seat; its whole turn should be one short sentence, so those messages
###   also get the numbers of its roll. $nth is 2 when one roll brings the same event again.
###   `say-K-with-me` is used where the computer is one of the others, and $others then leaves it
###   out: the computer never speaks of itself by its animal. `say-K-known` follows a number that
###   the child has just said, and `say-K-helped` an answer that the game gave for the child.
### - A message that ends in `-touch` replaces its namesake when there is a screen but no microphone.
### - `say-O` is how a question names the option O, where that says more than its name.
### - `say-Q` asks the question Q, and `retry-Q` asks it in other words. $options is ready text,
###   such as "the clown, or the dancer", with each name in its plain form, as the child will say
###   it back. Build the sentence around that, and let it come last.
### - Every other argument is an id or a number: say it with NAME(), in whichever form you need.
###   Numbers must come out as words.

## Asking. $first is one option or two. `retry-options` serves every question with no `retry-Q`.

say-or = { $first }, or { $last }
say-options = { $options }?
retry-options = You can say { $options }.
    .b = Tell me: { $options }?
    .c = Which one: { $options }?
retry-options-touch = Touch a picture: { $options }?
    .b = Which picture: { $options }?
# The child said "that one", or "yes" to "this or that".
say-which = Which one: { $options }?
    .b = Can you tell me which: { $options }?
# The child has refused all the options but this one.
say-ask-confirm = { $options }, then?
retry-ask-confirm = { $options }? Yes, or no?
# The child has refused them all. The question follows.
say-only-these = Those are all we have.
    .b = There's nothing else this time.
# The child said "I don't know". $options is a good one, and the question follows.
say-tip = I would pick { $options }.
    .b = How about { $options }?
# Comes before a question when several children play.
say-call = Your turn, { NAME($who, form: "call") }.
# The child said something that was not understood. The question follows.
say-unclear = Oops, I missed that.
    .b = Once more, please.
    .c = I didn't quite hear.
# The child asked for what another child has already chosen. The question follows.
say-taken = That one is taken already.
    .b = Somebody has that one.
    .c = Let's find one just for you.
# No answer came, so the game gives one. $options is that one option.
say-chosen = I'll choose this time: { $options }.
    .b = Let's say { $options }.
    .c = I'll help: { $options }.

## The roll. The first wording teaches the word to say.

say-ask-roll = Your turn, { NAME($who, form: "call") }. Say: roll!
    .b = { NAME($who, form: "call") }, roll!
    .c = Your turn, { NAME($who, form: "call") }!
    .d = Now you, { NAME($who, form: "call") }. Roll!
    .e = Over to you, { NAME($who, form: "call") }!
    .f = Your roll, { NAME($who, form: "call") }!
    .g = { NAME($who, form: "call") }, time to roll!
retry-ask-roll = When you are ready, say: roll!
    .b = { NAME($who, form: "call") }, can you say: roll?
    .c = The magic word is: roll!
say-ask-roll-touch = Your turn, { NAME($who, form: "call") }. Touch the dice!
    .b = { NAME($who, form: "call") }, your turn!
    .c = Now you, { NAME($who, form: "call") }!
retry-ask-roll-touch = When you are ready, touch the dice!
    .b = { NAME($who, form: "call") }, can you touch the dice?
# The roll, after the child has heard what they need.
say-ask-ready = Ready?
    .b = Shall we roll?
    .c = Are you ready?
retry-ask-ready = When you are ready, say: roll!
    .b = Can you say: roll?
retry-ask-ready-touch = When you are ready, touch the dice!
say-rolled-for = I'll roll for you.
    .b = Let me roll this one for you.
    .c = Here comes your roll.

## Before a game. The options are the games' names, and those in answers.ftl.

say-hello = Hello!
say-hello-again = Hello again!
say-ask-game = Shall we play { $options }?
say-ask-length = Shall we make it { $options }?
say-ask-resume = We were playing { NAME($game) }, and it isn't finished. { $options }?
say-damaged = I can't find our last game any more, so let's have a new one.
# Comes before news that was cut off when the program ended.
say-last-time = Here is what happened last.

## Who is who. $who is the first child's animal, $all every child's, and $computer the game's own.

say-seat = You are { NAME($who) }.
say-seats = You are { NAME($all) }.
say-seat-computer = I am { NAME($computer) }.

## The words that work at any time

# For a game that has no `say-<game>-rules`.
say-rules = Listen to my question, and tell me what you choose.
say-help = You can always ask: what do I need? Or say: wait, or stop.
say-help-touch = Touch the picture that you want.
say-no-needs = First we need to choose!
say-no-score = Nobody is winning yet.
say-ahead = { NAME($who) } is ahead.
say-ahead-you = You are ahead!
say-ahead-me = I am ahead, for now.
say-level = It's neck and neck!
say-ask-stop = Shall we { $options }?
# The child said "wait".
say-ask-back = I'll wait. Say hello when you're back.
say-ask-back-touch = I'll wait. Touch the picture when you're back.
say-back = There you are!
    .b = Welcome back!

## The end of a game

# Comes in place of many rolls of the computer's in a row.
say-hurry = I get lots of goes, so I'll be quick!
say-won = { NAME($who) } wins! Hooray for { NAME($who) }, and well played, everyone!
say-won-you = You win, { NAME($who, form: "call") }! Hip, hip, hooray!
    .b = Hooray, { NAME($who, form: "call") }! You are the winner!
say-won-me = I win this time. Well played, that was fun!
    .b = The dice were kind to me, and I win. Thank you for a lovely game!
say-won-together = { NAME($others) } win together! Hooray!
say-won-together-with-me = { NAME($others) } and I win together! Hooray!
say-ask-another = What now: { $options }?
    .b = { $options }?

## Resting and leaving

say-doze = I'll have a little nap. Press any key to wake me up.
# The same, when there is a screen, where any touch wakes the game.
say-doze-screen = I'll have a little nap. Touch the screen to wake me up.
say-awake = I'm awake!
    .b = Oh, there you are!
# The grown-up's time limit.
say-nearly-time = It's nearly time to stop. Let's have one last go.
say-time-up = That's all our playing time for today.
say-kept = I'll keep our game safe for next time.
say-goodbye = Thank you for playing with me. Goodbye!
# The game cannot be stored.
say-trouble = Oh dear, I'm stuck. Please fetch a grown-up.
# The database is busy or away, and the game waits for it.
say-moment = Just a moment. I'll be right with you.
# A grown-up has restored a backup during the visit.
say-restored = Oops! Let me see where we were.

## Printed for the grown-up. Leave commands in `backticks` as they are.

remembered = Remembered from last time: { $flags } (`--forget` drops them)
screen-address = The picture is at { $address }
