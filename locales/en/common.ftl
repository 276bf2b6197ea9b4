### What every game and both front ends share.
###
### A thing's value is its name inside a sentence. `.button` is its label, and `.hear` lists what
### a child may say for it. Add whatever further forms your sentences ask for with NAME().

language = English

and = { $first } and { $last }

## Numbers, as they are said. COUNT() uses a number's `.counting` form, if it has one.

number-0 = zero
    .hear = zero
number-1 = one
    .plural = ones
    .hear = one
number-2 = two
    .plural = twos
    .hear = two
number-3 = three
    .plural = threes
    .hear = three
number-4 = four
    .plural = fours
    .hear = four
number-5 = five
    .plural = fives
    .hear = five
number-6 = six
    .plural = sixes
    .hear = six
number-7 = seven
    .hear = seven
number-8 = eight
    .hear = eight
number-9 = nine
    .hear = nine
number-10 = ten
    .hear = ten
number-11 = eleven
    .hear = eleven
number-12 = twelve
    .hear = twelve

## The seats. `.call` is how a child is addressed.

# Somebody who goes by a $name in speech. It needs the same forms as the animals, and may select by
# whether the name has a "vowel" or a "consonant" as its $ending.
person = { $name }

lion = the lion
    .button = Lion
    .emoji = 🦁
    .call = lion
    .hear = lion
rabbit = the rabbit
    .button = Rabbit
    .emoji = 🐰
    .call = rabbit
    .hear = rabbit, bunny
frog = the frog
    .button = Frog
    .emoji = 🐸
    .call = frog
    .hear = frog, froggy
panda = the panda
    .button = Panda
    .emoji = 🐼
    .call = panda
    .hear = panda
monkey = the monkey
    .button = Monkey
    .emoji = 🐵
    .call = monkey
    .hear = monkey
elephant = the elephant
    .button = Elephant
    .emoji = 🐘
    .call = elephant
    .hear = elephant

## The roll. In writing, a question follows the name of whoever is asked.

ask-roll = { $name }, your roll!
roll = roll
    .button = 🎲 Roll
    .hear = roll, dice, throw

## Events in writing. $name and $other are players' names, whose gender is not known.

won = 🏆 { $name } wins!
won-together = 🏆 { $other } share the win!
ahead = { $name } is ahead.
level = It is neck and neck.
notice-left = { $name } takes over from a player who left.
notice-took-seat = { $name } takes over from the computer.
notice-rolled-for = ⏰ Time is up, so I roll for { $name }.
notice-stepped-in = The computer chooses for { $name } this time.
notice-taken-over = The computer keeps the seat warm for { $name }.
notice-came-back = { $name } is back!

## `rollalong replay`

replay-title = { NAME($game, form: "title") }: { $players }
replay-unfinished = The game is not over: { $name } is next.
