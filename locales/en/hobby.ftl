### The hobby game and practice: their things, and the games in writing.

hobby = hobbies
    .title = The hobby game
    .button = 🧩 Hobby game
    .hear = hobbies, hobby
    .rules =
        Everyone has a hobby, and collects the pieces of its picture. The tiles lie in a ring: eight things for each hobby, and four Cups that each hide one hobby's last piece.
        Roll, and walk that many tiles. If someone stands there, you stop just before them. A thing of your hobby is yours. A Cup is turned over for all to see, and is yours if it hides your hobby. Remember where yours is!
        Roll the Cup, and you may pick any of your things, or try a Cup. The first finished picture wins.
practice = guessing
    .title = Practice
    .button = 🐣 Practice
    .hear = guessing, guess, practice
    .rules =
        For the smallest: choose a hobby, and build its picture. Two things are offered at a time, and the one that belongs to the hobby adds a piece. The last piece is a gift, and nobody loses.

## The hobbies

football = football
    .button = ⚽ Football
    .hear = football, soccer
riding = riding
    .button = 🐴 Riding
    .hear = riding, horses, horse
swimming = swimming
    .button = 🏊 Swimming
    .hear = swimming, swim
drawing = drawing
    .button = 🎨 Drawing
    .hear = drawing, painting, draw

## The Cups

cup = a cup
    .button = 🏆 A Cup
    .hear = cup, trophy
cup-red = the red cup
    .button = 🔴 Red Cup
    .hear = red
cup-blue = the blue cup
    .button = 🔵 Blue Cup
    .hear = blue
cup-green = the green cup
    .button = 🟢 Green Cup
    .hear = green
cup-yellow = the yellow cup
    .button = 🟡 Yellow Cup
    .hear = yellow

## House rules. The value says what one does, and is shown while it is in force.

hobby-rule-hobbies =
    { $value ->
        [1] Everyone has one hobby.
       *[other] Two players have two hobbies each, and either picture wins.
    }
    .button = Hobbies each: { $value }
hobby-rule-quiz = To win a thing, you must say which hobby it is for.
    .button = Quiz
hobby-rule-long = Empty fields count too, and an empty Cup field earns a pick.
    .button = Long version
hobby-rule-pieces = { $value } pieces make a picture.
    .button = Pieces: { $value }
practice-rule-pieces = { $value } pieces make the picture.
    .button = Pieces: { $value }

## Questions

hobby-ask-hobbies = Tap a hobby to make it yours.
hobby-ask-quiz = { $name }, which hobby is it for: { NAME($motif) }?
hobby-ask-pick = { $name }, pick one of your things, or try a Cup!
hobby-ask-cup = { $name }, which Cup hides your hobby?
practice-ask-hobby = { $name }, which picture shall we build?
practice-ask-pair = { $name }, which one is for { NAME($hobby) }?

## Events. Those after a roll go on in its line, so they need not name the player again.

hobby-plays = { $name } collects { NAME($hobbies) }.
hobby-rolled = { $name } rolled a { $pips }.
hobby-rolled-cup = { $name } rolled the Cup!
hobby-blocked = The way is blocked.
hobby-stopped-short = { $other } is in the way.
hobby-gap = An empty field.
hobby-lucky-gap = An empty Cup field earns a pick!
hobby-landed = On this tile: { NAME($motif, form: "a") }.
hobby-took = { NAME($motif) }: a piece for { NAME($hobby) }!
hobby-not-yours = { NAME($motif) }: that's for { NAME($hobby) }.
hobby-cup-won = { NAME($cup) } hides { NAME($hobby) }: a piece!
hobby-cup-missed = { NAME($cup) } hides { NAME($hobby) }, and goes back.
hobby-quiz-won = Yes, { NAME($hobby) }: a piece!
hobby-quiz-right = Yes, that's for { NAME($hobby) }, so it stays.
hobby-quiz-wrong = Not quite: that's for { NAME($hobby) }.
hobby-one-to-go = One to go!
hobby-finished = 🎉 The { NAME($hobby) } picture is finished!
hobby-has = { $name }: { NAME($hobby) }, { $count } of { $of }.
hobby-template = For { NAME($hobby) }: { NAME($motifs, form: "button") }.
practice-begun = Let's build the { NAME($hobby) } picture!
practice-found = Yes, { NAME($motif) }! That's piece { $count }.
practice-missed = { NAME($chosen) }? That's for { NAME($its) }. For { NAME($hobby) } we need { NAME($motif) }.
practice-finished = 🎉 The last piece is a gift. Your { NAME($hobby) } picture is finished!
