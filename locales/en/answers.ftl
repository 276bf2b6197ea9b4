### What a child may answer outside a game's own questions.
###
### The value is how the question names the option, and a child mostly echoes its last word.
### `.hear` lists what is understood, and must hold that word. Options of one question must sound
### unlike each other, and unlike those that work at any time.

## Who is playing? The last players stand against `others`. $who is a child's name, or else their
## $animal. `only-child` is used where just one child is remembered, so that "me" must be them.

answer-only-child = just { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = just me, me, alone, { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-same-child = just { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-same-group = { NAME($all) }
    .button = { NAME($all, form: "button") }
    .hear = us, both, same, all of us
answer-others = somebody else
    .button = Somebody else
    .hear = somebody else, someone else, else

## Which child? Remembered ones, and a new one.

answer-child = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-newcomer = somebody new
    .button = Somebody new
    .hear = new

## The child themselves, at "who has more?"

answer-me = you
    .button = { NAME($who, form: "button") }
    .hear = me, I do, I have, mine, { NAME($animal, form: "hear") }, { NAME($who, form: "call") }

## How many children?

answer-children-1 = just you
    .button = Just me
    .hear = just me, me, just you, alone, one
answer-children-2 = two children
    .button = Two children
    .hear = two
answer-children-3 = three children
    .button = Three children
    .hear = three

## How long a game?

answer-short = short
    .button = Short
    .hear = short, quick, little
answer-long = long
    .button = Long
    .hear = long, big

## At the start of a visit, `new` stands against `resume`. After a game it stands against
## `rematch` and `goodbye`. `rematch` may take a word of `again`: there it means another game.

answer-new = try something new
    .button = Something new
    .hear = new, different
answer-resume = keep playing
    .button = Keep playing
    .hear = keep playing, playing, play, keep going, carry on
answer-rematch = play again
    .button = Play again
    .hear = again, play, same, more
answer-goodbye = say goodbye
    .button = Goodbye
    .hear = goodbye, bye

## Follows two options when there are more, of any kind.

answer-more = something else
    .button = Something else
    .hear = something else, else, other

## In the album

answer-circus = your circus
    .button = My circus
    .hear = circus, my circus

## A picture that leads to louder, quieter, slower and faster

answer-sound = how I talk
    .button = Louder, quieter or slower
    .hear = how you talk

## These work at every question. `stop` is confirmed, against `resume`.

answer-again = again
    .button = Again
    .hear = again, repeat, what, pardon
answer-help = help
    .button = Help
    .hear = help
answer-score = who's winning
    .button = Who's winning?
    .hear = who's winning, winning
answer-stop = stop
    .button = Stop
    .hear = stop
