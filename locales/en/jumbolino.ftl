### Jumbolino: its things, and the game in writing.

jumbolino = circus
    .title = Jumbolino
    .button = 🎪 Jumbolino
    .hear = circus, clowns
    .rules =
        Build circus artists, piece by piece and in order: 1 head, 2 belly, 3 right arm, 4 left arm, 5 right leg, 6 left leg. Whoever takes the head owns the artist.
        Roll two dice. Either die, their sum or their difference can be the number of the piece that you need next. A roll earns one piece. A double can earn that number twice, and you roll again.
        The last artist is finished as soon as it has a head and a belly. Most artists wins.

## The artists

clown = the clown
    .button = 🤡 Clown
    .hear = clown
    .their = his
    .my = my clown
    .bare = clown
juggler = the juggler
    .button = 🤹 Juggler
    .hear = juggler, juggling
    .their = his
    .my = my juggler
    .bare = juggler
acrobat = the acrobat
    .button = 🤸 Acrobat
    .hear = acrobat
    .their = her
    .my = my acrobat
    .bare = acrobat
magician = the magician
    .button = 🎩 Magician
    .hear = magician, magic, wizard
    .their = his
    .my = my magician
    .bare = magician
strongman = the strongman
    .button = 🏋️ Strongman
    .hear = strongman, strong
    .their = his
    .my = my strongman
    .bare = strongman
dancer = the dancer
    .button = 💃 Dancer
    .hear = dancer, dancing, ballerina
    .their = her
    .my = my dancer
    .bare = dancer

## Their pieces. `.a` is how a spoken option names one, and `.hear` what a child may say for it.

head = head
    .a = a head
    .hear = head
belly = belly
    .a = a belly
    .hear = belly, tummy
right-arm = right arm
    .plain = arm
    .a = an arm
    .hear = arm
left-arm = left arm
    .plain = arm
    .a = an arm
    .hear = arm
right-leg = right leg
    .plain = leg
    .a = a leg
    .hear = leg
left-leg = left leg
    .plain = leg
    .a = a leg
    .hear = leg

## House rules. The value says what one does, and is shown while it is in force.

jumbolino-rule-jackpot = Double six takes a whole free artist or, with none free, someone's finished one.
    .button = Jackpot
jumbolino-rule-steal = With no artist free, double one steals an artist of up to four pieces. Only its head comes along.
    .button = Stealing
jumbolino-rule-artists = { $value } artists are in the show.
    .button = Artists: { $value }
jumbolino-rule-heads = Everyone starts with a head.
    .button = Start with a head
jumbolino-rule-goal =
    { $value ->
        [0] The game goes on until every artist is finished.
        [one] The first to finish an artist wins.
       *[other] The first to finish { $value } artists wins.
    }
    .button =
        { $value ->
            [0] To win: the most artists
            [one] To win: 1 artist
           *[other] To win: { $value } artists
        }
jumbolino-rule-sums = The sum of the dice counts.
    .button = Adding
jumbolino-rule-differences = The difference of the dice counts.
    .button = Taking away

## Questions and their options

jumbolino-ask-head = { $name }, a new head! Whose?
jumbolino-ask-piece = { $name }, which piece?
jumbolino-ask-jackpot = { $name }, jackpot! Which artist?
jumbolino-ask-steal = { $name }, you may steal! Which artist?
jumbolino-take-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: { NAME($piece) }
    .hear = { NAME($artist, form: "hear") }
    .hear-also = { NAME($piece, form: "hear") }
jumbolino-jackpot-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: jackpot
    .hear = { NAME($artist, form: "hear") }
jumbolino-steal-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: steal
    .hear = { NAME($artist, form: "hear") }

## Events. Those after a roll go on in its line, so they need not name the player again.

jumbolino-begins-with = { $name } starts with { NAME($artist) }'s head.
jumbolino-rolled = { $name } rolled { $a } and { $b }.
jumbolino-nothing = No piece.
jumbolino-took =
    { $how ->
        [sum] { $high } + { $low } = { $number }:
        [difference] { $high } − { $low } = { $number }:
       *[face] A { $number }:
    } { NAME($artist) } gets { NAME($artist, form: "their") } { NAME($piece) }.
jumbolino-double = A double rolls again!
jumbolino-built = 🎉 Finished: { NAME($artist) }!
jumbolino-last = 🎉 { $name } finishes the last artist, { NAME($artist) }!
jumbolino-jackpot = 🎉 Jackpot: { NAME($artist) }, all in one go!
jumbolino-jackpot-from = 😮 Jackpot: { NAME($artist) } is whisked away from { $other }!
jumbolino-stole = 😮 Stolen from { $other }: { NAME($artist) }, back to just a head!
jumbolino-passed = { $name } has nothing left to roll for, and sits out.
jumbolino-has =
    { $name }: { NAME($artists) }, { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    }.
jumbolino-has-nothing = { $name }: no artist.
