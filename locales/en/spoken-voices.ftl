### Voice messages between a child and her relatives. See spoken.ftl for how these messages work.
###
### $who is the relative: their name in the chat, such as "Oma", or else their animal.

## Their own voice follows each of these.

say-message = { NAME($child, form: "call") }, here is a message from { NAME($who) }!
    .b = { NAME($child, form: "call") }, listen! It's { NAME($who) }!
say-message-cheer = And here is { NAME($who) }!
    .b = Listen to { NAME($who) }!

## At any question

# The phrases need no name, so the game asks who is meant if there are several. The bare greeting
# is for a name that the recogniser cannot make out.
intent-relatives =
    .button = Voice messages
    .hear = hello grandma, hello granny, hello grandpa, hello grandad, hello nana, message, messages, hello
# Only a greeting: "I want Mama" and "call Mama" must stay calls for a grown-up.
intent-hello =
    .hear = hello { NAME($who, form: "call") }, hi { NAME($who, form: "call") }
answer-relative = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($who, form: "call") }
say-ask-whom = Who shall it be: { $options }?
say-ask-who-speaks = Who is speaking: { $options }?

## What to do. The last option goes back to the game.

say-ask-message = Do you want to { $options }?
answer-hear-again = hear it again
    .button = Hear it again
    .hear = again, hear it, listen, once more
answer-hear-message = hear { NAME($who) }'s message
    .button = Hear the message
    .hear = message, listen, hear it, again
answer-talk = talk to { NAME($who) }
    .button = Talk to { NAME($who) }
    .hear = talk, answer, say something, speak, hello, talk to { NAME($who, form: "call") }, hello { NAME($who, form: "call") }, { $name }
# For a relative with one of these names, $name is empty, since it must stay a call for a grown-up.
parent-names = mama, mum, mummy, mom, mommy, papa, dad, daddy
answer-play-on = play
    .button = Play
    .hear = play, playing, game

## The child's own message. A bell rings after the first line, and another when it is over.

say-message-record = { NAME($child, form: "call") }, when the bell rings, say something to { NAME($who) }!
say-message-nothing = I didn't hear anything.
# Her own voice follows.
say-message-listen = Listen, that's you!
say-ask-send = Shall I send that to { NAME($who) }? Yes, or no?
retry-ask-send = Shall { NAME($who) } hear that? Say yes, or no.
retry-ask-send-touch = Shall { NAME($who) } hear that? Touch a picture.
# These two are understood there, but not named.
answer-send =
    .hear = send it, send
answer-retake =
    .hear = start over, redo
say-message-sent = Off it goes to { NAME($who) }!
say-message-unsent = All right. Nobody else will hear it.
# There is no microphone, or she has sent enough for today.
say-message-not-now = We can talk to { NAME($who) } another time.
