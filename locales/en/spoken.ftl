### The spoken game, for a child of three to six who cannot read. Each game has a spoken-*.ftl too.
###
### Write for the ear: short, warm, and never scolding. Every word counts, because a short game
### must be over in seven minutes. Outside acts and help, the game says at most 18 words for each
### answer on average. Do not say left or right to a child who sees nothing.
###
### - A message's attributes are other wordings, used in turn. Have as many as you like, under
###   any names; lines that come every turn need several. { "" } says nothing.
### - `say-K` tells the event K of somebody else: $who is that seat's animal, and $others any
###   further animals. Voice notes in a chat use only these. If there is a `say-K-you`, it is
###   said to the child whose event it is, who may be a girl or a boy. `say-K-me` is the computer
###   speaking of its own seat, in its character's voice and in short, whole sentences. Those also
###   get the numbers of its roll, and the character's $groan and $glad. $nth is 2 when one roll brings the same event again.
###   `say-K-with-me` is used where the computer is one of the others, and $others then leaves it
###   out: the computer never speaks of itself by its animal. `say-K-known` follows a number that
###   the child has just said, and `say-K-helped` an answer that the game gave for the child.
###   `say-K-unasked` stands for a question that the child was spared, and `say-K-new` tells of a
###   thing that they meet for the first time. In the family's game, `say-K-theirs` tells the event
###   of anyone who is not spoken to. It says whose it is, and never praises or corrects the child.
### - A message that ends in `-touch` replaces its namesake when there is a screen but no microphone,
###   and one that ends in `-no-template` when a grown-up has switched the template off.
### - `say-O` is how a question names the option O, where that says more than its name.
###   `say-Q-O` is how the question Q alone names it.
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
# The child was not understood twice, so the options come one at a time.
say-ask-one = { $options }? Yes, or no?
retry-ask-one = { $options }? Say yes, or no.
# The child has refused them all. The question follows.
say-only-these = Those are all we have.
    .b = There's nothing else this time.
# The child said "I don't know". $options is a good one, and the question follows.
say-tip = I would pick { $options }.
    .b = How about { $options }?
# Comes before a question when several children play.
say-call = Your turn, { NAME($who, form: "call") }.
# Likewise, before the choice in an act.
say-you-choose = { NAME($who, form: "call") }, you choose!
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
    .d = Now you, { NAME($who, form: "call") }!
    .e = Your roll, { NAME($who, form: "call") }!
    .f = Roll, { NAME($who, form: "call") }!
    .g = Your go, { NAME($who, form: "call") }!
    .h = { NAME($who, form: "call") }, ready?
retry-ask-roll = When you are ready, say: roll!
    .b = { NAME($who, form: "call") }, can you say: roll?
    .c = The magic word is: roll!
say-ask-roll-touch = Your turn, { NAME($who, form: "call") }. Touch the dice!
    .b = { NAME($who, form: "call") }, your turn!
    .c = Now you, { NAME($who, form: "call") }!
retry-ask-roll-touch = When you are ready, touch the dice!
    .b = { NAME($who, form: "call") }, can you touch the dice?
# The roll, after the child has heard what they need, or that a double rolls again.
say-ask-ready = Ready?
    .b = Shall we roll?
    .c = Are you ready?
retry-ask-ready = When you are ready, say: roll!
    .b = Can you say: roll?
retry-ask-ready-touch = When you are ready, touch the dice!
# The child was not understood twice, or said "I don't know".
say-roll-or-not = Shall we roll the dice? Yes, or no?
    .b = Do you want to roll? Say yes, or no.
say-roll-or-not-touch = When you are ready, touch the dice!
# It breaks up a long speech, and is answered as the roll is. Five words at most.
say-ask-go-on = Shall we go on?
    .b = Ready for more?
retry-ask-go-on = Shall we go on? Say yes!
say-rolled-for = I'll roll for you.
    .b = Let me roll this one for you.
    .c = Here comes your roll.

## Before a game. The options are the games' names, and those in answers.ftl.

say-hello = Hello!
say-hello-again = Hello again!
say-ask-game = Shall we play { $options }?
say-ask-length = Shall we make it { $options }?
say-ask-resume = We were playing { NAME($game) }, and it isn't finished. Shall we { $options }?
say-damaged = I can't find our last game any more, so let's have a new one.
# Comes before news that was cut off when the program ended.
say-last-time = Here's what happened last time.

## Who is who. $who is the first child's animal, and $all every child's.

say-seat = You are { NAME($who) }.
say-seats = You are { NAME($all) }.

## The words that work at any time

# For a game that has no `say-<game>-rules`.
say-rules = Listen to my question, and tell me what you choose.
say-help = You can always ask: what do I need? Or say: wait, or stop.
say-help-touch = To stop or to change something, touch the red hand.
say-no-needs = First we need to choose!
say-no-score = Nobody is winning yet.
say-ahead = { NAME($who) } is ahead.
say-ahead-you = You are ahead!
say-ahead-me = I am ahead, for now.
say-level = It's so close! Nobody is ahead.
say-ask-stop = Shall we { $options }?
# The child said "wait".
say-ask-back = I'll wait. Say hello when you're back.
say-ask-back-touch = I'll wait. Touch the picture when you're back.
say-back = There you are!
    .b = Welcome back!

## What matters most. The game makes no move, and says one kind thing that sends the child to a
## grown-up. It never asks what happened, promises help, or says that all is well.

say-intent-hurt = Oh no. Go and show a grown-up.
say-intent-scared = Everyone gets scared sometimes. Go and find a grown-up for a cuddle.
say-intent-grown-up = Of course. Go and find your grown-up.
# This follows each of those three.
say-ask-better = I'll wait here. Say hello when you're back.
say-ask-better-touch = I'll wait here. Touch the picture when you're back.
# The question whether to stop follows, or the goodbye.
say-intent-tired = A rest is a good idea. Go and tell a grown-up.

## Wishes about the game. The question is then asked again.

say-louder = I'll speak up.
say-quieter = I'll be quieter.
say-slower = I'll talk more slowly.
say-faster = I'll talk faster.
# It is as loud, quiet, slow or fast as it can be.
say-no-further = That's as much as I can do.
# A screen shows pictures for those four.
say-ask-sound = How shall I talk?
retry-ask-sound = Touch a picture, or say: louder, quieter, or slower.
# The wish will be met after the open question.
say-in-a-moment = Yes, in a moment.
# The child asked for the game that is being played.
say-this-game = That's what we are playing!
# A grown-up has fixed the game, or there is no room.
say-not-now = We can't do that just now.

## The end of a game

# The computer says it in place of many rolls in a row.
say-hurry = My turn! I get lots of goes, so I'll be quick.
say-won = { NAME($who) } wins! Hooray for { NAME($who) }, and well played, everyone!
say-won-you = You win, { NAME($who, form: "call") }! Hooray!
    .b = { NAME($who, form: "call") }, you are the winner!
say-won-me = { $glad } I win this time. You played so well!
    .b = I win! Thank you for a lovely game.
say-won-together = { NAME($others) } win together! Hooray!
say-won-together-with-me = { NAME($others) } and I win together! Hooray!
say-ask-another = Shall we { $options }?

## Resting and leaving

say-doze = I'll have a little nap. Press any key to wake me up.
# The same, when there is a screen, where any touch wakes the game.
say-doze-screen = I'll have a little nap. Touch the screen to wake me up.
say-awake = I'm awake!
    .b = Oh, there you are!
# The day's minutes have run out, or it is bedtime.
say-nearly-time = It's nearly time to stop. Let's have one last go.
say-time-up = That's all our playing time for today.
say-bedtime = It's bedtime now. Sleep well!
# The same, to a child who has only just come. Others may play on.
say-time-up-for = { NAME($who, form: "call") }, that's all our playing time for today.
say-bedtime-for = { NAME($who, form: "call") }, it's bedtime now. Sleep well!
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
