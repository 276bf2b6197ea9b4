from rollalong.voice.ports.room import Choice, Precedence, Role

STOP = Choice("stop", "Stop", ("stop",), "", Role.ASIDE, Precedence.LOW)
AGAIN = Choice("again", "Again", ("again",), "", Role.ASIDE, Precedence.LOW)
ROLL = [Choice("roll", "Roll", ("roll", "go"), ""), STOP, AGAIN]
ARTISTS = [
    STOP,
    Choice("magician", "Magician", ("magician", "wizard"), ""),
    Choice("dancer", "Dancer", ("dancer",), ""),
]
QUESTION = "The magician, or the dancer?"
