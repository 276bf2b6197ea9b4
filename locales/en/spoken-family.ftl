### Playing with the family's chat. See spoken.ftl for how these messages work.
###
### A relative's $who is the name that they have in the chat, such as "Oma", with no known gender.

## Play now

answer-family = with the family
    .button = With the family
    .hear = family, grandma, granny, everyone
# A bare "you" is left out, because recognisers hear it in any noise.
answer-just-us = just with me
    .button = Just us
    .hear = me, with you, just us, alone
# She has just had her turn in the game over days, and is asked about another one.
say-family-new-game = And now, a new game!
say-ask-family = Do you want to play { $options }?
say-family-calling = I'm calling the family. Let's see who comes!
say-family-joined = { NAME($who) } is here!
say-family-nobody = Everyone is busy just now, so let's begin. Somebody may still come!
say-family-unreachable = I can't reach the family just now.
say-family-tomorrow = We have called the family already today. Let's call again tomorrow.
say-family-turn = Now it's { NAME($who) }'s turn.
    .b = Over to { NAME($who) }!
    .c = Now { NAME($who) }.
# The child answered, but a parent had just moved for them in the chat.
say-family-quicker = Oh! Somebody in the family has just played that for you.
# The game was stopped in the chat, or the child is no longer part of it.
say-family-gone = The family's game has stopped for now.

## Cheers. `somebody` stands in for a name that cannot be spoken.

somebody = somebody
say-family-clap = { NAME($who) } is clapping for you!
say-family-heart = { NAME($who) } sends you a big hug!
say-family-wave = { NAME($who) } is waving to you!

## Play over days

say-family-game = Let's see how the family's game is going.
    .b = It's time for the family's game!
    .c = Back to the family's game!
# Comes before the big news, in place of many rolls.
say-family-lots = A lot has happened!
# At the first visit to a game that began in the chat. $others is one relative or several.
say-family-players = Guess who is playing with us: { NAME($others) }!
# It follows what everyone is building, and is answered as the roll is. Five words at most.
say-ask-news = Shall we hear what happened?
    .b = Ready for the news?
    .c = Shall I tell you more?
retry-ask-news = Shall I tell you what happened? Say yes!
# One of these comes before a turn of the child's that she has not just played: before its dice, or
# before another move. She threw `ahead` herself, somebody in the `chat` moved for her, or else it
# is just her `own`.
say-family-ahead-dice = Here are the dice that you threw, { NAME($who, form: "call") }.
    .b = { NAME($who, form: "call") }, I kept your dice hidden. Here they are!
    .c = And now the dice that you threw, { NAME($who, form: "call") }!
say-family-chat-dice = Somebody in the family rolled for you, { NAME($who, form: "call") }.
say-family-chat-move = Somebody in the family chose for you, { NAME($who, form: "call") }.
say-family-own-dice = Here are your dice, { NAME($who, form: "call") }.
    .b = Now come your dice, { NAME($who, form: "call") }.
say-family-own-move = Here's what your turn brought, { NAME($who, form: "call") }.
say-family-later = Now it's { NAME($who) }'s turn. That may take a while.
    .b = Now the dice travel to { NAME($who) }. That takes a while.
    .c = { NAME($who) } is next. We'll hear about it another time.
answer-ahead = throw your next dice now
    .button = Roll ahead
    .hear = now, roll, throw, dice
answer-later = wait until later
    .button = Later
    .hear = later
say-ask-ahead = Do you want to { $options }?
say-family-ahead = Rattle, rattle! I'll keep your dice hidden until it's your turn.
    .b = Rattle, rattle! Your dice are a secret until next time.
    .c = Rattle, rattle! No peeking until it's your turn.

## What happens to a seat. $who is whoever has it now.

say-notice-took-seat = { NAME($who) } has come to play, and takes over from me!
say-notice-took-seat-you = You are in the game now!
say-notice-left = Somebody had to go, so I'll play for them.
say-notice-rolled-for = I roll for { NAME($who) }.
say-notice-rolled-for-you = You were away, so I rolled for you.
say-notice-stepped-in = I'll play for { NAME($who) } this time.
say-notice-stepped-in-you = You were away, so I chose for you.
say-notice-taken-over = { NAME($who) } is busy, so I'll help out for a while.
say-notice-taken-over-you = You were away, so I played for you.
say-notice-came-back = { NAME($who) } is back!
say-notice-came-back-you = Good to have you back!

## Printed for the grown-up by `rollalong children`

children-link-code = Send this in the family's Telegram group within { $minutes } minutes. Whoever sends it can play for { $name } there.
children-linked = Linked to a Telegram chat
children-unlinked = { $name } is no longer linked to a chat.
