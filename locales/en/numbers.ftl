### Number questions. See spoken.ftl for how spoken messages work.
###
### Each kind of question has a `say-ask-` message, a `retry-ask-` one, and a name. They are about
### things, never bare numbers: $a and $b are how many there are, and $sort says of what:
###
### - `dots` on the dice, `hops` of the child's figure, and `beats` of a drum;
### - `artist` or `picture`: the pieces of the child's artist or picture, which is $place;
### - `pieces`: all that the child has, and then all that $rival has.
###
### The child answers with a number, so no options are read out. COUNT($a, $b) counts from one
### number to another, and TIMES(say-drumbeat, $a) says the drumbeat so many times.

say-drumbeat = Boom!
say-pieces-a =
    { $a ->
        [one] one piece
       *[other] { NAME($a) } pieces
    }
say-dots-a =
    { $a ->
        [one] one dot
       *[other] { NAME($a) } dots
    }

## Counting

# $a is at least two. The answer is the number after it.
say-ask-next =
    { $sort ->
        [hops] Count your hops:
        [beats] Count with the drum:
       *[artist] Count the pieces:
    } { COUNT(1, $a) }, and?
retry-ask-next = What comes after { NAME($a) }?
kind-next = What comes next

# Only the drumbeats must give $a away. The others are marked on a screen.
say-ask-how-many =
    { $sort ->
        [beats] Listen! { TIMES(say-drumbeat, $a) } How many booms?
        [dots] How many dots have I coloured?
        [picture] How many pieces does your picture have?
       *[artist] How many pieces does { NAME($place) } have?
    }
retry-ask-how-many =
    { $sort ->
        [beats] Count along! { TIMES(say-drumbeat, $a) } How many?
       *[dots] Count the purple spots. How many are there?
    }
kind-how-many = How many

# Here $options is read out: the two numbers, or the two players.
say-ask-more =
    { $sort ->
        [pieces] You have { say-pieces-a }, { NAME($rival) } has { NAME($b) }. Who has more?
       *[dots] Which has more dots: { $options }?
    }
retry-ask-more =
    { $sort ->
        [pieces] You have { NAME($a) }, { NAME($rival) } has { NAME($b) }. Who has more: { $options }?
       *[dots] Show them on your fingers. Which is more: { $options }?
    }
kind-more = Which is more

## Adding

say-ask-one-more =
    { $sort ->
        [beats] { NAME($a) } booms, and one more. { say-drumbeat } How many now?
        [picture] You have { say-pieces-a }, and get one more. How many now?
       *[artist] { NAME($place) } has { say-pieces-a }, and gets one more. How many now?
    }
retry-ask-one-more = Hold up { NAME($a) }, and then one more. How many fingers?
kind-one-more = One more

say-ask-two-dice = { say-dots-a }, and { NAME($b) } more. How many altogether?
retry-ask-two-dice = { retry-adding }
kind-two-dice = Two dice together

say-ask-our-pieces = You have { say-pieces-a }, { NAME($rival) } has { NAME($b) }. How many altogether?
retry-ask-our-pieces = { retry-adding }
kind-our-pieces = Two players' pieces together

say-ask-hops = You hop { NAME($a) }, then { NAME($b) } more. How many hops?
retry-ask-hops = { retry-adding }
kind-hops = Hops so far and hops to come

retry-adding = Hold up { NAME($a) }, and then { NAME($b) } more. How many fingers?

## Taking away. $a is at least two.

# Of an artist or picture, $a pieces are missing, and one of them is about to come.
say-ask-one-less =
    { $sort ->
        [dots] { NAME($a) } dots. One rolls away. How many are left?
        [picture] You need { NAME($a) } pieces. Here's one. How many are still missing?
       *[artist] { NAME($place) } is missing { NAME($a) } pieces. Here's one. How many are still missing?
    }
retry-ask-one-less = Hold up { NAME($a) } fingers, and hide one. How many are left?
kind-one-less = One less

say-ask-take-away =
    { $sort ->
        [hops] { NAME($a) } hops! You do { NAME($b) }. How many are left?
       *[dots] { NAME($a) } dots. We hide { NAME($b) }. How many are left?
    }
retry-ask-take-away = Hold up { NAME($a) } fingers, and hide { NAME($b) }. How many are left?
kind-take-away = Taking away

# It has $a pieces, and $b finish it.
say-ask-missing =
    { $sort ->
        [picture] You need { NAME($b) } pieces, and have { NAME($a) }.
       *[artist] { NAME($place) } needs { NAME($b) } pieces, and has { NAME($a) }.
    } How many are missing?
retry-ask-missing = Hold up { NAME($b) } fingers, and hide { NAME($a) }. How many are left?
kind-missing = How many are missing

## After a right answer, which is $number

say-number-right = { NAME($number) }! A star for you!
    .b = Yes, { NAME($number) }!
    .c = That's right, { NAME($number) }!
    .d = Exactly, { NAME($number) }!
say-more-right = Yes, { NAME($number) } is more!
    .b = That's right, { NAME($number) } is more!

## After a wrong answer, or none. Never say that it was wrong. The answer is $number, and $next is
## the first step from $a towards it. Of two numbers, $fewer is the smaller.

say-together-count = Let's count together: { COUNT(1, $number) }!
    .b = Count with me: { COUNT(1, $number) }!
say-together-compare = Let's count: { COUNT(1, $number) }. { NAME($number) } is more than { NAME($fewer) }!
say-together-add =
    { $b ->
        [1] One more than { NAME($a) } is { NAME($number) }!
       *[other] Let's count on from { NAME($a) }: { COUNT($next, $number) }. That makes { NAME($number) }!
    }
say-together-subtract =
    { $b ->
        [1] One less than { NAME($a) } is { NAME($number) }!
       *[other] Let's count back from { NAME($a) }: { COUNT($next, $number) }. That leaves { NAME($number) }!
    }
