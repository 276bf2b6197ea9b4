### Jumbolino by ear. See spoken.ftl for how these messages work.

# Said before the first game, and for "help". $goal artists win; with 0, the most artists do.
say-jumbolino-rules =
    The dice build circus stars, from head to toe. { $goal ->
        [0] Build the most to win!
       *[other] Finish { NAME($goal) } to win!
    }

## Questions. The options are artists.

say-jumbolino-ask-head = A new head! { $options }?
    .b = Who joins your circus: { $options }?
    .c = You get a head! { $options }?
say-jumbolino-ask-piece = Who gets a piece: { $options }?
    .b = You can choose! { $options }?
    .c = A piece for { $options }?
say-jumbolino-ask-jackpot = Jackpot! Who do you want: { $options }?
say-jumbolino-ask-steal = You may take a star from someone else! { $options }?

## The start

say-jumbolino-begins-with = { NAME($who) } has { NAME($artist) }'s head.
say-jumbolino-begins-with-you = You have { NAME($artist) }'s head.
say-jumbolino-begins-with-me = { "" }

## A roll of $a and $b. The computer's is said with what came of it.

say-jumbolino-rolled = { NAME($who) } rolls { NAME($a) } and { NAME($b) }.
say-jumbolino-rolled-you = { NAME($a) } and { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-nothing = No piece this time.
    .b = Nothing fits.
    .c = Not this time!
    .d = Maybe next time!
say-jumbolino-nothing-me = I roll { NAME($a) } and { NAME($b) }: nothing for me!
    .b = { NAME($a) } and { NAME($b) } for me: no luck!
    .c = I get { NAME($a) } and { NAME($b) }, and nothing fits.
    .d = Oh, { NAME($a) } and { NAME($b) }: no piece for me.
say-jumbolino-double = A double rolls again!
    .b = A double, so one more roll!
say-jumbolino-double-me = A double, so I go again.

## $artist gets $piece, whose $number is one die, or the sum or difference of $high and $low.
## Always say the arithmetic: it is what the game teaches.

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
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] For me, { NAME($high) } plus { NAME($low) } is { NAME($number) }:
            [difference] For me, { NAME($high) } take away { NAME($low) } is { NAME($number) }:
           *[face] I roll { NAME($a) } and { NAME($b) }:
        }
       *[other] And
    } { NAME($artist) }'s { NAME($piece) }.
    .b =
        { $nth ->
            [1] { $how ->
                [sum] My { NAME($high) } and { NAME($low) } make { NAME($number) }:
                [difference] My { NAME($high) } take away { NAME($low) } is { NAME($number) }:
               *[face] A { NAME($number) } for me:
            }
           *[other] And
        } { NAME($artist) }'s { NAME($piece) }.

## A whole artist. Every one is cheered, the computer's too.

say-jumbolino-built = Hooray, { NAME($artist) } is finished, and takes a bow!
    .b = Ta-da! { NAME($artist) } is ready for the show!
    .c = { NAME($artist) } is all done! Clap your hands!
say-jumbolino-last = The last star jumps into the ring: hooray for { NAME($artist) }!
say-jumbolino-jackpot = Wow, { NAME($artist) }, all in one go!
say-jumbolino-jackpot-me = Two sixes for me: I get { NAME($artist) }, all in one go!

## $artist changes hands, and $others had it.

say-jumbolino-jackpot-from = Whoosh! { NAME($artist) } goes from { NAME($others) } to { NAME($who) }.
say-jumbolino-stole = Whoosh! { NAME($artist) }'s head goes from { NAME($others) } to { NAME($who) }.

## A seat with nothing left to roll for

say-jumbolino-passed = { NAME($who) } has nothing left to build, and can watch the show.
say-jumbolino-passed-you = You have nothing left to build, so sit back and enjoy the show.
say-jumbolino-passed-me = I have nothing left to build, so I'll watch.

## "Who's winning?" $artists is one artist or several.

say-jumbolino-has = { NAME($who) } has { NAME($artists) }.
say-jumbolino-has-you = You have { NAME($artists) }.
say-jumbolino-has-me = I have { NAME($artists) }.
say-jumbolino-has-nothing = { NAME($who) } is waiting for a head.
say-jumbolino-has-nothing-you = You are waiting for a head.
say-jumbolino-has-nothing-me = I am waiting for a head.
