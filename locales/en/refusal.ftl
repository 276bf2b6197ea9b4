### Words with which a player refuses an option, in speech or in writing.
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
