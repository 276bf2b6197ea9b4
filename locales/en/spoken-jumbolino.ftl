### Jumbolino by ear. See spoken.ftl for how these messages work.

# Said before the first game, and for "help". $goal artists win; with 0, the most artists do.
say-jumbolino-rules =
    The dice build circus artists, from head to toe. { $goal ->
        [0] Build the most to win!
       *[other] Finish { NAME($goal) } to win!
    }
# Said in its place to children who know the game.
say-jumbolino-goal =
    { $goal ->
        [0] Build the most artists to win!
        [1] Finish one artist to win!
       *[other] Finish { NAME($goal) } artists to win!
    }

## Questions. Each option says which piece it brings, and ends with the artist's name.

say-jumbolino-take-option = { NAME($piece, form: "a") } for { NAME($artist) }
say-jumbolino-jackpot-option = every piece of { NAME($artist) }
say-jumbolino-steal-option = the head of { NAME($artist) }
say-jumbolino-ask-head = { $options }?
say-jumbolino-ask-piece = { $options }?
say-jumbolino-ask-jackpot = Jackpot! { $options }?
say-jumbolino-ask-steal = You may take from someone else! { $options }?

## A number question. The artist has $before pieces, and is about to get the next.

say-jumbolino-ask-next = Let's count { NAME($artist) }'s pieces: { COUNT(1, $before) }, and?
    .b = { NAME($artist) } gets another piece. { COUNT(1, $before) }, and?
retry-jumbolino-ask-next = What comes after { NAME($before) }?

## What the child needs. $artist needs $piece, whose number is $number. One is a free artist's head.

say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) } needs a one, for a new head.
       *[other] { NAME($who) } needs a { NAME($number) }, for { NAME($artist) }.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] You need a one, for a new head.
       *[other] { NAME($artist) } needs a { NAME($number) }, for { NAME($artist, form: "their") } { NAME($piece) }.
    }

## The start

say-jumbolino-begins-with = { NAME($who) } has { NAME($artist) }'s head.
say-jumbolino-begins-with-you = You have { NAME($artist) }'s head.
say-jumbolino-begins-with-me = { "" }

## A roll of $a and $b. The computer's is said with what came of it.

say-jumbolino-rolled = { NAME($who) } rolls { NAME($a) } and { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } and { NAME($b) }.
say-jumbolino-rolled-me = { "" }
# With real dice, the numbers have just been repeated.
say-jumbolino-rolled-known = { "" }
# A child always hears why. $artist needed $number. One is for a new head; with 0, only a special
# double would have helped.
say-jumbolino-nothing = No piece this time.
    .b = Nothing fits.
    .c = Not this time!
    .d = Maybe next time!
say-jumbolino-nothing-you =
    { $number ->
        [0] You need a lucky double.
        [1] You need a one for a head.
       *[other] But { NAME($artist) } needs a { NAME($number) }.
    }
    .b =
        { $number ->
            [0] No lucky double this time.
            [1] A head needs a one. Maybe next time!
           *[other] No { NAME($number) } for { NAME($artist) } yet.
        }
    .c =
        { $number ->
            [0] Only a lucky double helps now.
            [1] We are waiting for a one.
           *[other] { NAME($artist) } is waiting for a { NAME($number) }.
        }
say-jumbolino-nothing-me = I get { NAME($a) } and { NAME($b) }: no piece.
    .b = No luck for me!
    .c = Nothing fits for me.
    .d = No piece for me!
say-jumbolino-double = A double rolls again!
    .b = A double, so one more roll!
say-jumbolino-double-me = A double, so I go again.

## $artist gets $piece, whose $number is one die, or the sum or difference of $high and $low.
## A child always hears the arithmetic. The computer says its own only now and then, to be quick.

say-jumbolino-took =
    { $how ->
        [sum] { NAME($high) } plus { NAME($low) } is { NAME($number) }:
        [difference] { NAME($high) } take away { NAME($low) } is { NAME($number) }:
       *[face] A { NAME($number) }:
    } { NAME($artist) }'s { NAME($piece) }!
    .b =
        { $how ->
            [sum] { NAME($high) } and { NAME($low) } make { NAME($number) }, so
            [difference] { NAME($high) } take away { NAME($low) } leaves { NAME($number) }, so
           *[face] With the { NAME($number) },
        } { NAME($artist) } gets { NAME($artist, form: "their") } { NAME($piece) }!
# After the child has worked out the number.
say-jumbolino-took-known = { NAME($artist) } gets { NAME($artist, form: "their") } { NAME($piece) }!
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] For me, { NAME($high) } plus { NAME($low) } is { NAME($number) }:
            [difference] For me, { NAME($high) } take away { NAME($low) } is { NAME($number) }:
           *[face] I roll { NAME($a) } and { NAME($b) }:
        }
       *[other] And
    } { NAME($artist) }'s { NAME($piece) }.
    .b = I get { NAME($artist) }'s { NAME($piece) }.
    .c = For me, { NAME($artist) }'s { NAME($piece) }.

## A whole artist. Every one is cheered, the computer's too, and then performs an act.

say-jumbolino-built = Hooray, { NAME($artist) } is finished!
    .b = Ta-da! { NAME($artist) } is ready for the show!
    .c = { NAME($artist) } is all done!
say-jumbolino-last = The last artist jumps into the ring: hooray for { NAME($artist) }!
say-jumbolino-jackpot = Wow, { NAME($artist) }, all in one go!
say-jumbolino-jackpot-me = Two sixes for me: I get { NAME($artist) }, all in one go!

## $artist changes hands, and $others had it.

say-jumbolino-jackpot-from = Whoosh! { NAME($artist) } goes from { NAME($others) } to { NAME($who) }.
say-jumbolino-jackpot-from-me = Whoosh! Two sixes: I get { NAME($artist) } from { NAME($others) }.
say-jumbolino-jackpot-from-with-me = Whoosh! You get { NAME($artist) } from me!
say-jumbolino-stole-me = Whoosh! Two ones: I get { NAME($artist) }'s head from { NAME($others) }.
say-jumbolino-stole-with-me = Whoosh! You get { NAME($artist) }'s head from me!
say-jumbolino-stole = Whoosh! { NAME($artist) }'s head goes from { NAME($others) } to { NAME($who) }.

## A seat with nothing left to roll for

say-jumbolino-passed = { NAME($who) } has nothing left to build, and can watch the show.
say-jumbolino-passed-you = You have nothing left to build, so sit back and enjoy the show.
say-jumbolino-passed-me = I have nothing left to build, so I'll watch.

## "Who's winning?" $artists is one artist or several.

# In a game with a goal. `done` is told only if $done artists are finished, and `best` names the
# unfinished $artist with the most $pieces.
say-jumbolino-done =
    { NAME($who) } has { $done ->
        [one] one whole artist.
       *[other] { NAME($done) } whole artists.
    }
say-jumbolino-done-you =
    You have { $done ->
        [one] one whole artist.
       *[other] { NAME($done) } whole artists.
    }
say-jumbolino-done-me =
    I have { $done ->
        [one] one whole artist.
       *[other] { NAME($done) } whole artists.
    }
say-jumbolino-best =
    { NAME($who) } has { $pieces ->
        [one] one piece
       *[other] { NAME($pieces) } pieces
    } of { NAME($artist) }.
say-jumbolino-best-you =
    You have { $pieces ->
        [one] one piece
       *[other] { NAME($pieces) } pieces
    } of { NAME($artist) }.
say-jumbolino-best-me =
    I have { $pieces ->
        [one] one piece
       *[other] { NAME($pieces) } pieces
    } of { NAME($artist) }.
# In a game with no goal, the most artists win.
say-jumbolino-has = { NAME($who) } has { NAME($artists) }.
say-jumbolino-has-you = You have { NAME($artists) }.
say-jumbolino-has-me = I have { NAME($artists) }.
say-jumbolino-has-nothing = { NAME($who) } is waiting for a head.
say-jumbolino-has-nothing-you = You are waiting for a head.
say-jumbolino-has-nothing-me = I am waiting for a head.
