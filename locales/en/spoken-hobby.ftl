### The hobby game and practice by ear. See spoken.ftl for how these messages work.
### $motif-hint and $hobby-hint are the ready sentences at the end of this file.

# Said before the first game, and for "help". $pieces make a picture.
say-hobby-rules = Hop along, and find { NAME($pieces) } things for your hobby to win!
say-practice-rules = Each right answer adds a piece to your picture.

## Questions

say-hobby-ask-hobbies = Pick a hobby: { $options }?
# The options are two hobbies.
say-hobby-ask-quiz = You land on { NAME($motif, form: "a") }. Is that for { $options }?
    .b = Look, { NAME($motif, form: "a") }! For { $options }?
    .c = You find { NAME($motif, form: "a") }. Is it for { $options }?
retry-hobby-ask-quiz = { $motif-hint } So, { $options }?
# The options are motifs, and perhaps a Cup.
say-hobby-ask-pick = Choose a piece: { $options }?
    .b = Pick a piece: { $options }?
say-cup = a peek under a cup
say-hobby-ask-cup = Which one hides your piece: { $options }?
say-practice-ask-hobby = Which picture shall we build: { $options }?
# The options are two motifs.
say-practice-ask-pair = What do we need for { NAME($hobby) }: { $options }?
    .b = Which goes with { NAME($hobby) }: { $options }?
    .c = For { NAME($hobby) }, is it { $options }?
retry-practice-ask-pair = { $hobby-hint } { $options }?

## What the child needs: $count more pieces, or a roll of $pips, which leads to their own $motif.

say-hobby-needs =
    { NAME($who) } needs { $count ->
        [one] one more piece
       *[other] { NAME($count) } more pieces
    } for { NAME($hobby) }.
say-hobby-needs-you =
    You need { $count ->
        [one] one more piece
       *[other] { NAME($count) } more pieces
    } for { NAME($hobby) }.
say-hobby-hope = A { NAME($pips) } would take { NAME($who) } to { NAME($motif) }.
say-hobby-hope-you = A { NAME($pips) } would take you to { NAME($motif) }!

## The start. $hobbies is one hobby or two.

say-hobby-plays = { NAME($who) } is collecting { NAME($hobbies) } things.
say-hobby-plays-you = You're collecting { NAME($hobbies) } things.
say-hobby-plays-me = I'll take { NAME($hobbies) }.

## The roll, of $pips or the Cup. The computer says only what came of its own.

say-hobby-rolled = { NAME($who) } rolls a { NAME($pips) }.
# The hops are counted aloud, in the last sentence.
say-hobby-rolled-you =
    { $pips ->
        [one] One hop!
       *[other] { COUNT(1, $pips) } hops!
    }
say-hobby-rolled-known = { "" }
say-hobby-rolled-me = { "" }
say-hobby-rolled-cup = { NAME($who) } rolls the lucky cup!
say-hobby-rolled-cup-you = The lucky cup!
say-hobby-rolled-cup-me = { "" }

## The walk. $others stands on the field.

say-hobby-blocked = There is no room, so { NAME($who) } stays put.
say-hobby-blocked-you = There is no room, so you stay put.
say-hobby-blocked-me = { $groan } There is no room for me.
say-hobby-stopped-short = Oops, { NAME($others) } is in the way.
say-hobby-stopped-short-with-me = Oops, I am in the way.
say-hobby-stopped-short-me = { "" }
say-hobby-gap = Nothing here!
say-hobby-gap-me = { $groan } There's nothing here.
say-hobby-lucky-gap = A cup was here, so it's a lucky spot!
say-hobby-lucky-gap-me = { "" }
# The question, or its answer, names the motif.
say-hobby-landed = { "" }

## A $motif of $hobby, with no quiz, or picked after a Cup. With it, the picture has $count pieces.

say-hobby-count =
    { $count ->
        [one] That's your first piece.
       *[other] That's { NAME($count) } pieces.
    }
say-hobby-count-me =
    { $count ->
        [one] That's my first piece.
       *[other] Now I have { NAME($count) }.
    }
say-hobby-took = { NAME($motif) }: a piece for the { NAME($hobby) } picture!
    .b = A new piece: { NAME($motif) }!
say-hobby-took-you = { NAME($motif) }! { say-hobby-count }
say-hobby-took-me = { $glad } I get { NAME($motif) }. { say-hobby-count-me }
say-hobby-not-yours = { NAME($motif, form: "a") }: that's for { NAME($hobby) }.
say-hobby-not-yours-new = { say-hobby-quiz-right-new }
say-hobby-not-yours-me = { $groan } I can't use { NAME($motif) }.
    .b = { $groan } It's only { NAME($motif, form: "a") }.

## The quiz. `won` is right and earns the piece; `right` is right, of somebody else's hobby. Both
## earn a star. A child is not asked about most tiles of other hobbies, and hears `unasked` instead,
## or `new` if they have never met the thing. After `helped`, the question has named it already.

say-hobby-quiz-won = { NAME($motif) }: that's a piece!
say-hobby-quiz-won-you = Yes, a star! { say-hobby-count }
    .b = That's right! { say-hobby-count }
say-hobby-quiz-won-helped = That's for your picture! { say-hobby-count }
say-hobby-quiz-won-me = { $glad } I've found { NAME($motif) }. { say-hobby-count-me }
    .b = { $glad } I get { NAME($motif) }!
say-hobby-quiz-right = { NAME($motif, form: "a") }: that's for { NAME($hobby) }, so we leave it.
say-hobby-quiz-right-you = Yes! You get a star.
    .b = That's right! Here's a star.
    .c = Well done, that's a star!
say-hobby-quiz-right-helped = We leave it for { NAME($hobby) }.
say-hobby-quiz-right-unasked = You find { NAME($motif, form: "a") }, for { NAME($hobby) }.
    .b = Look, { NAME($motif, form: "a") } for { NAME($hobby) }!
say-hobby-quiz-right-new = You discover { NAME($motif, form: "a") }! { $motif-hint }
    .b = That's new! { $motif-hint }
say-hobby-quiz-right-me = { $groan } I can't use { NAME($motif) }.
    .b = It's only { NAME($motif, form: "a") }.
    .c = { $groan } That's not mine.
say-hobby-quiz-wrong = Good try! { $motif-hint } That's for { NAME($hobby) }.
    .b = Nearly! { $motif-hint } So it's for { NAME($hobby) }.
say-hobby-quiz-wrong-me = I find { NAME($motif) }, and get all muddled!

## A $cup is turned over, and hides $hobby.

say-hobby-cup-won = { NAME($cup) } hides a { NAME($hobby) } piece. Just the right one!
say-hobby-cup-won-you = { NAME($cup) } hides your piece! { say-hobby-count }
say-hobby-cup-won-me = { $glad } { NAME($cup) } hides my piece!
say-hobby-cup-missed = Look! { NAME($cup) } hides a { NAME($hobby) } piece.
    .b = { NAME($cup) } hides a { NAME($hobby) } piece. Remember that!
say-hobby-cup-missed-me = { $groan } { NAME($cup) } hides a { NAME($hobby) } piece.

## The picture, which has $count pieces

say-hobby-one-to-go = Just one more to find!
say-hobby-one-to-go-me = I need one more!
say-hobby-finished = Hooray, the { NAME($hobby) } picture is finished!
say-hobby-has =
    { NAME($who) } has { $count ->
        [0] no pieces yet
        [one] one piece
       *[other] { NAME($count) } pieces
    } for { NAME($hobby) }.
say-hobby-has-you =
    You have { $count ->
        [0] no pieces yet
        [one] one piece
       *[other] { NAME($count) } pieces
    } for { NAME($hobby) }.
say-hobby-has-me =
    I have { $count ->
        [0] no pieces yet
        [one] one piece
       *[other] { NAME($count) } pieces
    } for { NAME($hobby) }.
# The template card. $some is two of its motifs, since eight are too many to remember.
say-hobby-template = For { NAME($hobby) }, look out for things like { NAME($some) }.

## Practice. The child needed $motif; the picture then has $count pieces.

say-practice-begun = { "" }
say-practice-found = Yes! A star for you! That's piece number { NAME($count) }.
    .b = Well done! A star, and piece number { NAME($count) }!
    .c = That's right! { $motif-hint } That's piece number { NAME($count) }.
say-practice-found-helped = { $motif-hint } That's piece number { NAME($count) }.
say-practice-missed = Good try! We need { NAME($motif) }. { $motif-hint }
    .b = Nearly! It's { NAME($motif) }. { $motif-hint }
say-practice-finished = And the last piece is a present from me. Hooray, your { NAME($hobby) } picture is finished!

## In the family's game. `building` begins a visit, with the $count of the seat's fuller picture.
## `unasked` also tells an answer that somebody gave for the child, which earns no star.

say-hobby-building = { NAME($who) } is collecting { NAME($hobby) } things.
    .b = { NAME($who) } is making the { NAME($hobby) } picture.
    .c = { say-hobby-has }
say-hobby-building-you = You're collecting { NAME($hobby) } things.
    .b = Your { NAME($hobby) } picture is waiting for you.
    .c = { say-hobby-has-you }
say-hobby-stopped-short-theirs = { "" }
say-hobby-gap-theirs = { NAME($who) } finds nothing there.
say-hobby-lucky-gap-theirs = A lucky spot! { NAME($who) } may pick a piece.
say-hobby-took-theirs = { NAME($who) } gets { NAME($motif) } for the { NAME($hobby) } picture!
    .b = { NAME($who) } has found { NAME($motif) }. That's a piece!
    .c = { NAME($who) } takes { NAME($motif) } home!
say-hobby-not-yours-theirs = { NAME($who) } finds { NAME($motif, form: "a") }, but that's for { NAME($hobby) }.
    .b = Hop, hop, to { NAME($motif) }. { NAME($who) } can't use that.
    .c = { NAME($who) } doesn't need { NAME($motif) }.
say-hobby-quiz-won-theirs = { say-hobby-took-theirs }
    .b = { say-hobby-took-theirs.b }
    .c = { say-hobby-took-theirs.c }
say-hobby-quiz-right-theirs = { say-hobby-not-yours-theirs }
    .b = { say-hobby-not-yours-theirs.b }
    .c = { say-hobby-not-yours-theirs.c }
say-hobby-quiz-wrong-theirs = { NAME($who) } finds { NAME($motif, form: "a") }, but gets no piece this time.
say-hobby-quiz-won-unasked = { say-hobby-took-you }
say-hobby-quiz-wrong-unasked = You find { NAME($motif, form: "a") }, but there's no piece this time.
say-hobby-cup-won-theirs = { NAME($who) } peeks under { NAME($cup) }, and gets a piece!
say-hobby-cup-missed-theirs = { NAME($who) } peeks under { NAME($cup) }. It hides a { NAME($hobby) } piece.
say-hobby-one-to-go-theirs = { NAME($who) } needs just one more!
say-hobby-finished-theirs = Hooray, { NAME($who) } has finished the { NAME($hobby) } picture!
say-practice-found-unasked = You get { NAME($motif) }! That's piece number { NAME($count) }.
say-practice-missed-unasked = We are still looking for { NAME($motif) }.

## Hints: one sentence each, which points to the hobby without quite naming it. A hobby's hint helps
## to find any of its motifs, and comes often, so it has several wordings.

hint-football = Think of kicking and scoring.
    .b = What do you see at a match?
    .c = What does a player need?
hint-riding = Think of horses.
    .b = What do you see on a farm?
    .c = Think of going clip, clop.
hint-swimming = Think of splashing about.
    .b = Which one gets wet?
    .c = Think of paddling like a duck.
hint-drawing = Think of making a picture.
    .b = What does an artist need?
    .c = Think of lines and scribbles.

hint-ball = You kick a ball across the grass.
hint-goal = You kick the ball into the goal.
hint-whistle = The referee blows the whistle.
hint-shirt = Players wear a team shirt for the match.
hint-boots = You kick the ball with your boots.
hint-flag = The flag stands at the corner of the pitch.
hint-gloves = The goalie catches the ball with gloves.
hint-team = A team kicks the ball together.

hint-pony = You sit on a pony and trot along.
hint-saddle = A saddle sits on a horse's back.
hint-carrot = Ponies love to crunch carrots.
hint-horseshoe = A horseshoe goes on a pony's hoof.
hint-hay = Ponies munch hay.
hint-barn = The pony sleeps in the barn.
hint-helmet = You wear a helmet on a pony.
hint-fence = The pony jumps over the fence.

hint-pool = A pool is full of water to splash in.
hint-towel = A towel dries you after a splash.
hint-goggles = Goggles let you see underwater.
hint-swimsuit = You wear a swimsuit in the pool.
hint-flippers = Flippers make you as fast as a fish.
hint-duck = A rubber duck floats in the water.
hint-armbands = Armbands help you float.
hint-slide = A water slide ends with a splash.

hint-crayon = You colour a picture with a crayon.
hint-pencil = A pencil makes lines on paper.
hint-brush = You make a picture with a paintbrush.
hint-paper = You make your picture on paper.
hint-paints = Paints make a picture colourful.
hint-chalk = Chalk makes pictures on the pavement.
hint-eraser = An eraser rubs out pencil lines.
hint-marker = A marker makes big, bright lines.
