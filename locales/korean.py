"""The rules of Korean grammar that Fluent cannot state. Its words are in the folder `ko`."""

import unicodedata


def ending(name: str) -> str:
    """`consonant` or `vowel`. The particle after a name is chosen by the name's last sound."""
    last = unicodedata.normalize("NFD", name)[-1:].lower()
    is_consonant = "\u11a8" <= last <= "\u11c2" or last in ("l", "m", "n")
    return "consonant" if is_consonant else "vowel"


def takes_particles(phrase: str) -> bool:
    """Whether a particle may follow with no space. A lone syllable begins too many other words."""
    return len(phrase) > 1 and unicodedata.east_asian_width(phrase[-1]) == "W"
