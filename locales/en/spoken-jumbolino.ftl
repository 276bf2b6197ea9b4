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
say-jumbolino-ask-head = Who gets the head: { $options }?
# How that question names each option, since it has said "head" already.
say-jumbolino-ask-head-jumbolino-take-option = { NAME($artist) }
say-jumbolino-ask-piece = { $options }?
say-jumbolino-ask-jackpot = Jackpot! { $options }?
say-jumbolino-ask-steal = You may take a piece from someone else! { $options }?

## What the child needs. $artist needs $piece, whose number is $number. One is a free artist's head.

say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) } needs a one, for a new artist.
       *[other] { NAME($who) } needs a { NAME($number) }, for { NAME($artist) }.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] A new artist needs a one.
       *[other] { NAME($artist) } needs a { NAME($number) }.
    }

## The start

say-jumbolino-begins-with = { NAME($who) } starts with { NAME($artist) }.
say-jumbolino-begins-with-you = You start with { NAME($artist) }.
say-jumbolino-begins-with-me = { "" }

## A roll of $a and $b. The computer says only what came of its own.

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
        [1] A new artist needs a one.
       *[other] { NAME($artist) } still needs a { NAME($number) }.
    }
    .b =
        { $number ->
            [0] No lucky double this time.
            [1] Only a one starts an artist.
           *[other] No { NAME($number) } for { NAME($artist) } yet.
        }
    .c =
        { $number ->
            [0] Only a lucky double helps now.
            [1] We are waiting for a one.
           *[other] { NAME($artist) } wants a { NAME($number) }.
        }
say-jumbolino-nothing-me =
    { $groan } { $number ->
        [0] Nothing fits.
       *[other] I wanted a { NAME($number) }.
    }
    .b = { $groan } Nothing fits.
    .c = { $groan } Nothing for me.
say-jumbolino-double = A double! Another go!
say-jumbolino-double-me = I go again!

## $artist gets $piece, whose $number is one die, or the sum or difference of $high and $low.
## A child always hears the arithmetic.

say-jumbolino-took =
    { $how ->
        [sum] Together that's { NAME($number) }! { NAME($artist) }
        [difference] { NAME($high) } take away { NAME($low) } is { NAME($number) }! { NAME($artist) }
       *[face] { NAME($artist) }
    } gets { NAME($piece, form: "a") }!
    .b =
        { $how ->
            [sum] That makes { NAME($number) }! Here's
            [difference] Take away { NAME($low) }, that's { NAME($number) }! Here's
           *[face] Here comes
        } { NAME($artist) }'s { NAME($piece, form: "plain") }!
# After the child has answered a number question.
say-jumbolino-took-known = { NAME($artist) } gets { NAME($piece, form: "a") }!
    .b = Here comes { NAME($artist) }'s { NAME($piece, form: "plain") }!
# One roll can bring two pieces, and $nth counts them.
say-jumbolino-took-me =
    { $nth ->
        [1] { $glad } { NAME($artist, form: "my") } gets { NAME($piece, form: "a") }.
       *[other] So does { NAME($artist, form: "my") }.
    }
    .b = { NAME($artist, form: "my") } gets { NAME($piece, form: "a") }.
    .c = { NAME($artist, form: "my") } gets { NAME($piece, form: "a") }!

## A whole artist. Every one is cheered, the computer's too, and then performs an act.

say-jumbolino-built = Hooray, { NAME($artist) } is finished!
    .b = Ta-da! { NAME($artist) } is ready for the show!
    .c = { NAME($artist) } is all done!
say-jumbolino-last = The last artist jumps into the ring: hooray for { NAME($artist) }!
say-jumbolino-jackpot = Wow, { NAME($artist) }, all in one go!
say-jumbolino-jackpot-me = I have two sixes! I get { NAME($artist) }, all in one go.

## $artist changes hands, and $others had it.

say-jumbolino-jackpot-from = Whoosh! { NAME($artist) } goes from { NAME($others) } to { NAME($who) }.
say-jumbolino-jackpot-from-me = Whoosh! With two sixes, I get { NAME($artist) } from { NAME($others) }.
say-jumbolino-jackpot-from-with-me = Whoosh! You get { NAME($artist) } from me!
say-jumbolino-stole-me = Whoosh! With two ones, I get { NAME($artist) }'s head from { NAME($others) }.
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
say-jumbolino-has-nothing = { NAME($who) } has no artist yet.
say-jumbolino-has-nothing-you = You have no artist yet.
say-jumbolino-has-nothing-me = I have no artist yet.

## In the family's game. `building` begins a visit: $artist is the seat's furthest, with $pieces.

say-jumbolino-building = { NAME($who) } is building { NAME($artist) }.
    .b = { NAME($who) } is busy with { NAME($artist) }.
    .c =
        { NAME($who) }'s { NAME($artist, form: "bare") } { $pieces ->
            [1] has only a head.
            [2] has no arms yet.
            [3] has just one arm.
            [4] has no legs yet.
           *[other] stands on one leg.
        }
say-jumbolino-building-you = You are building { NAME($artist) }.
    .b = Your { NAME($artist, form: "bare") } is waiting for you.
    .c =
        Your { NAME($artist, form: "bare") } { $pieces ->
            [1] has only a head.
            [2] has no arms yet.
            [3] has just one arm.
            [4] has no legs yet.
           *[other] stands on one leg.
        }
say-jumbolino-nothing-theirs =
    { $number ->
        [0] No piece for { NAME($who) } this time.
        [1] But { NAME($who) } needs a one.
       *[other] But { NAME($who) }'s { NAME($artist, form: "bare") } needs a { NAME($number) }.
    }
    .b = No piece for { NAME($who) } this time.
    .c =
        { $number ->
            [0] Nothing fits for { NAME($who) }.
            [1] No new artist for { NAME($who) } yet.
           *[other] Oh! { NAME($who) }'s { NAME($artist, form: "bare") } has to wait.
        }
say-jumbolino-took-theirs =
    { $number ->
        [1] { NAME($who) } starts building { NAME($artist) }!
       *[other] { NAME($who) }'s { NAME($artist, form: "bare") } gets { NAME($piece, form: "a") }!
    }
    .b =
        { $number ->
            [1] { NAME($who) } starts building { NAME($artist) }!
           *[other] That's { NAME($piece, form: "a") } for { NAME($who) }'s { NAME($artist, form: "bare") }!
        }
    .c =
        { $number ->
            [1] { NAME($who) } starts building { NAME($artist) }!
           *[other] { NAME($who) } gives { NAME($artist) } { NAME($piece, form: "a") }!
        }
say-jumbolino-double-theirs = A double! { NAME($who) } goes again.
    .b = Two the same! Another go for { NAME($who) }.
say-jumbolino-built-theirs = Hooray, { NAME($who) } has finished { NAME($artist) }!
    .b = Ta-da! { NAME($who) }'s { NAME($artist, form: "bare") } is ready for the show!
say-jumbolino-last-theirs = The last artist jumps into the ring: it's { NAME($who) }'s { NAME($artist, form: "bare") }!
say-jumbolino-jackpot-theirs = Wow, { NAME($who) } gets { NAME($artist) }, all in one go!
say-jumbolino-jackpot-from-theirs-with-me = Whoosh! { NAME($who) } gets { NAME($artist) } from me!
say-jumbolino-stole-theirs-with-me = Whoosh! { NAME($who) } gets { NAME($artist) }'s head from me!
