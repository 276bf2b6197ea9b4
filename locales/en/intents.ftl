### What a child may say besides a question's options.
###
### Each `.hear` lists phrases with commas, the likeliest first. Write what a four-year-old says.
### Every phrase can also be misheard in other talk, so keep the lists short, and avoid very short
### or very common words where a longer phrase will do. A phrase inside a longer one gives way to
### it, so "first one" does not also count as the number one.

## At a roll, besides the word "roll"

intent-ready =
    .hear = yes, yeah, okay, me, my turn, go, ready, ok, yep, can't wait

## Assent and refusal. The words that refuse a named option are in refusal.ftl.

intent-yes =
    .button = Yes
    .hear = yes, yeah, okay, that's right, ok
# A bare "wrong" is left out, because it sounds like "roll".
intent-no =
    .button = No
    .hear = no, nope, not yet, that's wrong, not right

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
    .hear = hello, back, hi
intent-need =
    .hear = what do I need, what do we need, what's missing
# The same as "stop".
intent-done =
    .hear = goodbye, bye, I'm done, I'm finished, all done, no more, have to go, go home, don't want to play
intent-album =
    .button = My album
    .hear = album, my stars, how many stars

## With real dice, both numbers at once. The button is also how they may be typed.

intent-pair =
    .button = { $a } and { $b }
    .hear = { NAME($a) } and { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } and a { NAME($b) }
intent-double =
    .button = { $a } and { $b }
    .hear = { NAME($a) } and { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a) } and a { NAME($b) }, double { NAME($a) }, two { NAME($a, form: "plural") }
