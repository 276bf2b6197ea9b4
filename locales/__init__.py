"""Every word that a player reads or hears. A language is a folder of Fluent files here."""

from rollalong.locales.languages import (
    ENGLISH,
    find_language,
    languages,
    nearest_language,
    system_language,
)
from rollalong.locales.words import Words, words_in

__all__ = [
    "ENGLISH",
    "Words",
    "find_language",
    "languages",
    "nearest_language",
    "system_language",
    "words_in",
]
