"""The numbers that set the balance between missed answers and false ones.

They were chosen on half of the development speakers: see docs/hearing.md. Evidence is in log odds.
"""

# What is speech
SPEECH_CHANCE = 0.3  # Silero must give at least this chance...
SPEECH_CHUNKS = 3  # ...to so many chunks of 32 ms

# Which sound belongs to a voice, in decibels
ABOVE_ROOM_DB = 6  # above the room's hum
BELOW_PEAK_DB = 35  # no further below its own peak, so breath and echo do not keep it going
STANDS_OUT_DB = 9  # its peak, above a television's usual peaks, whose own reach about 7
ABOVE_BACKGROUND_DB = 4  # the rest of it, above those...
NEAR_PEAK_DB = 16  # ...and no further below its own peak

# How much evidence a phrase has
OFFSETS = {  # in quiet, and beside a television; a higher one takes more, right or wrong
    "adapted, English": (0.75, 0.75),
    "adapted": (1.75, 1.5),  # chosen on the other languages' recordings, which have no second half
    "whisper": (2.0, 2.0),
    "builtin": (0.2, -0.55),
}
SLOWER = 1.15  # for the built-in recogniser's second take of a sound
DEEPER = 1.2  # and for its third, beside a television
PRIOR_WEIGHT = 0.7  # the share that is taken back of a model's liking for common words
MID_CLAUSE = 0.1  # scales the chance of a phrase whose clause goes on: "we go home"
DOUBT = 0.3  # and that of a faint phrase, for each sign that it is no answer
PLAIN = 0.5  # the chance from which a phrase was plainly said
RIVAL = 0.2  # beside such a phrase, the chance from which another was said too
FAINT_CUE = 0.015  # the chance from which a "not" may have been said

# How much more evidence an option needs
LEAD = 1.0  # than the next best
ASIDE = 4.5  # if the question did not name it
SYNONYM = 1.5  # for a later word of its list, times the log of that word's rank
