### What a child may say besides a question's options.
###
### Each `.hear` lists phrases with commas, the likeliest first. Write what a four-year-old says.
### Every phrase can also be misheard in other talk, so keep the lists short, and avoid very short
### or very common words where a longer phrase will do. A phrase inside a longer one gives way to
### it, so "first one" does not also count as the number one.

## At a roll, besides the word "roll"

intent-ready =
    .hear = yes, yeah, okay, me, my turn, go, ready, ok, yep, can't wait, sure

## Assent and refusal. The words that refuse a named option are in refusal.ftl.

intent-yes =
    .button = Yes
    .hear = yes, yeah, okay, that's right, ok, yep, sure
# A bare "wrong" is left out, because it sounds like "roll".
intent-no =
    .button = No
    .hear = no, nope, not yet, that's wrong, not right, not that

# At the question of who is playing: the child is not alone.
intent-with-others =
    .hear = me and, and me, brother, sister, together

## At a choice

intent-first =
    .hear = first one, the first
intent-second =
    .hear = second one, second, middle one, middle
intent-third =
    .hear = third one, third
intent-last =
    .hear = last one, the last
intent-dont-know =
    .hear = don't know, dunno, not sure
intent-you-choose =
    .hear = you choose, you pick, you decide, don't care
# The child points at something. The game asks which one.
intent-that-one =
    .hear = that one, this one

## At any time

# The game pauses until the child is back.
intent-wait =
    .hear = wait, hang on, need a wee, toilet, potty, need a poo, go pee, have to go to the toilet, let me think
intent-back =
    .button = I'm back
    .hear = hello, back, hi, ready, better
intent-need =
    .hear = what do I need, what do we need, what's missing
# The same as "stop".
intent-done =
    .hear = goodbye, bye, I'm done, I'm finished, all done, no more, have to go, go home, don't want to play, don't wanna play
intent-album =
    .button = My album
    .hear = album, my stars, how many stars, my circus, tell me a story

## What matters most, at any time. Here a miss is worse than a false alarm, so have many wordings.
## A phrase is found inside any sentence, so "hurt" covers "I hurt my finger". These win over all else.

intent-hurt =
    .button = I'm hurt
    .hear =
        hurt, hurts, ouch, ow, hurting, hurted, owie, boo boo, bleeding, blood, it's sore, is sore,
        I fell, fell down, fell over, fell off, bumped my, banged my, hit my, cut my, burnt my,
        burned my, hit me, bit me, kicked me, pushed me, pinched me, scratched me, stung, tummy ache,
        headache, feel sick, I'm sick, feel poorly, threw up, don't feel well, don't feel good,
        can't breathe, I'm stuck, plaster, wet myself, poorly, ouchie, trapped my, grazed my, been sick
intent-scared =
    .button = I'm scared
    .hear =
        scared, scary, afraid, frightened, frightening, scares me, monster, I'm sad, feel sad,
        I'm crying, I'm worried, all alone, I'm lonely, too dark, bad dream, nightmare, spooky,
        don't like that noise, don't like the noise, don't like the dark, going to eat me, gonna eat me,
        lion go away, make it go away, make him go away, made me jump
# The bare names count only by themselves: see `lone-words` in refusal.ftl. Whisper writes "I want my
# money" for "I want my mummy".
intent-grown-up =
    .button = I need a grown-up
    .hear =
        mummy, daddy, mommy, mama, mum, mom, dad, papa, grandma, granny, grandpa, grandad,
        want my mummy, want my money, mummy come, mummy coming, mommy come, mommy coming,
        want my mommy, want my daddy, can't find mummy, can't find mommy,
        can't find daddy, can't find my mummy, can't find my mommy, grown up, a cuddle, a hug,
        when is mummy coming, when is daddy coming, when's mummy coming, when's daddy coming,
        mummy gone, daddy gone
intent-tired =
    .button = I'm tired
    .hear =
        tired, sleepy, good night, goodnight, night night, go to bed, go to sleep, want to sleep,
        wanna sleep, bedtime, a nap, lie down, worn out, yawning, can't stop yawning, need a rest,
        want a rest, eyes keep closing, my blankie

## Wishes about the game itself, at any time

intent-another-game =
    .button = Another game
    .hear = different game, another game, other game, new game, play something else, boring, not this game
intent-join =
    .button = Somebody joins
    .hear =
        wants to play, want to play too, wanna play too, can I play too, can play too, wants to join,
        can I join, wants a turn, wants a go, my sister play, my brother play, play with my sister,
        play with my brother, brother have a go, sister have a go
intent-play-jumbolino =
    .hear = play circus, circus game, play the circus, want circus, want the circus
intent-play-hobby =
    .hear = hobbies, hobby game
intent-play-practice =
    .hear = play guessing, guessing game
intent-play-jigsaw =
    .hear = jigsaw, puzzle
intent-louder =
    .button = Louder
    .hear = louder, too quiet, can't hear, speak up, turn it up
intent-quieter =
    .button = Quieter
    .hear = too loud, quieter, be quiet, not so loud, too noisy, turn it down, stop shouting
intent-slower =
    .button = Slower
    .hear = slower, too fast, slow down, slowly, not so fast
intent-faster =
    .button = Faster
    .hear = faster, too slow, hurry up

## With real dice, both numbers at once. The button is also how they may be typed.

intent-pair =
    .button = { $a } and { $b }
    .hear = { NAME($a) } and { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } and a { NAME($b) }
intent-double =
    .button = { $a } and { $b }
    .hear = { NAME($a) } and { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } and a { NAME($b) }, double { NAME($a) }, two { NAME($a, form: "plural") }
