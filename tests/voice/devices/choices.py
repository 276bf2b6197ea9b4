from rollalong.voice.ports.room import Choice

STOP = Choice("stop", "Stop", ("stop",), "", offered=False)
AGAIN = Choice("again", "Again", ("again",), "", offered=False)
ROLL = [Choice("roll", "Roll", ("roll", "go"), ""), STOP, AGAIN]
ARTISTS = [
    STOP,
    Choice("magician", "Magician", ("magician", "wizard"), ""),
    Choice("dancer", "Dancer", ("dancer",), ""),
]
QUESTION = "The magician, or the dancer?"
