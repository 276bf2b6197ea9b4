"""The rule of Dutch spelling that Fluent cannot state. Its words are in the folder `nl`."""


def as_written(line: str) -> str:
    """A capital takes no accent, so "één" begins a sentence as "Eén"."""
    return line.replace("Één", "Eén")


def as_spoken(sentence: str) -> str:
    """eSpeak NG, and so Piper, says "Eén" as two syllables."""
    return sentence.replace("Eén", "Één")
