"""The ways in which a model that writes transcripts may spell a phrase."""

import re

from rollalong.locales import Words
from rollalong.locales.korean import takes_particles


class Speller:
    """Spells one language's phrases, by the lists in its `hearing.ftl`."""

    def __init__(self, words: Words) -> None:
        articles = words.text("hearing-articles").replace(",", " ").split()
        self.articles = [form for article in articles for form in (article, article.capitalize())]
        self.guesses = words.text("hearing-guesses").replace(",", " ").split()
        self._greetings = words.text("hearing-greetings").replace(",", " ").split()
        numbers = enumerate(words.text("hearing-numbers").split(","))
        self._digits = {word: str(number) for number, names in numbers for word in names.split()}
        pairs = (pair.partition(":") for pair in words.text("hearing-spellings").split(","))
        self._respelt = {word.strip(): other.strip() for word, _, other in pairs if other}

    def is_number(self, phrase: str) -> bool:
        return phrase in self._digits

    def spellings(self, phrase: str) -> set[str]:
        """As it is given, and with the other spellings that its words have."""
        return self._forms(phrase) | self._forms(self.respelt(phrase))

    def respelt(self, phrase: str) -> str:
        """With each word in its other spelling, if it has one."""
        return " ".join(self._respelt.get(word, word) for word in phrase.split())

    def _forms(self, phrase: str) -> set[str]:
        """In lower case and with capitals, and with its numbers as digits."""
        own = re.sub(r"\bi\b", "I", phrase)
        digits = " ".join(self._digits.get(word, word) for word in phrase.split())
        found = {own, own[0].upper() + own[1:], own.title(), digits}
        if digits.replace(" ", "").isdigit():  # counting aloud, or two dice
            found |= {spelling.replace(" ", ", ") for spelling in found}
        if any(word in self._greetings for word in phrase.split()):
            found |= {spelling.replace(" ", ", ", 1) for spelling in found}
        # Where words take particles, writers do not agree on the spaces between them either.
        return found | {own.replace(" ", "")} if takes_particles(phrase) else found
