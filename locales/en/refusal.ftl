### Words with which a player refuses an option, and words that are too common to count in other talk.
###
### Each message is a list with commas, or {""} if the language has no such word. A * stands for
### any letters, for endings that are joined to a word. It may not begin a line.

# Refuses the next option of its clause ("not the clown"). If none follows, it refuses the one
# before it ("the clown I don't want").
refusal-before =
    not, don't, doesn't, won't, can't, cannot, never, neither, nor, without, except, no more,
    anything but, anyone but, anybody but, instead of, rather than, hate, didn't, isn't,
    wouldn't, shouldn't, mustn't, no way, no want, no need

# Refuses an option only if it is the very next word: "no clown", but not "no I want the clown".
refusal-directly-before = no

# Refuses the option before it: "the clown, no".
refusal-after = no, nope, nah

# Often stands on either side of its option, as German "nicht" does. Between two options, it
# refuses the second and leaves the first in doubt.
refusal-either-side = {""}

# Begins a new clause, as a comma does: "not the clown but the dancer".
refusal-contrast = but, because

# Extends a refusal to every option of the clause: "not the clown or the dancer".
refusal-alternative = or

# Holds a word of refusal, but refuses nothing.
refusal-harmless = why not, don't know, don't mind, don't care, can't wait

# Holds an answer word, but has nothing to do with it.
refusal-unrelated = sausage roll, bread roll, toilet roll, spring roll, cookie monster, monster truck

## Common words that are an answer by themselves, but not inside other talk. "Me!" asks for the roll,
## and "tell me a story" does not. No * here.

# Each of these is in some `.hear` list.
lone-words =
    me, go, okay, ok, sure, what, us, mine, I do, I have, play, playing, same, more, new, else, other,
    big, little, quick, back, better, alone, mummy, daddy, mommy, mama, mum, mom, dad, papa, grandma,
    granny, grandpa, grandad

# A lone word counts only if every other word of its clause is an answer, a refusal or one of these.
company-words =
    I, I'm, me, my, it, it's, is, am, are, you, we, a, an, the, one, that, this, to, and, then, too,
    um, uh, oh, well, hey, so, please, now, just, really, yes, yeah, no, let, let's, can, want, wanna,
    need, like, think, would, do, have, has, got, go, on, for, with, some, something, somebody, someone,
    game, turn, come, here, where, where's, get, miss, find, call, thanks, feel, all, say
