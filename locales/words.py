"""Formats Fluent messages, with functions that inflect names and numbers."""

import logging
import re
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime.resolver import Message, Pattern, TextElement

from rollalong.locales.dutch import as_written
from rollalong.locales.korean import ending
from rollalong.locales.languages import ENGLISH, FOLDER
from rollalong.locales.lazy_bundle import LazyBundle
from rollalong.locales.names import sayable

log = logging.getLogger(__name__)

KEPT_TEXTS = 4096
"""For each language. Fluent is slow, and the same few lines come again and again."""

_PERSON = "person:"
_SENTENCE_START = re.compile(r"(?:^|[.!?] )[¡¿]?\w")


class Words:
    """One language. An id is a message's, such as `clown`, or an attribute's: `clown.button`."""

    def __init__(self, language: str, folder: Path | None = None) -> None:
        self.language = language
        self._folder = folder or FOLDER / language
        self._formatted = lru_cache(KEPT_TEXTS, typed=True)(self._format)

    def text(self, id: str, /, **facts: object) -> str:
        """The message as it would stand inside a sentence. One that is missing comes in English."""
        return self._formatted(id, **facts)

    def _format(self, id: str, /, **facts: object) -> str:
        pattern = self._pattern(id)
        if pattern is not None:
            text, errors = self._bundle.format_pattern(pattern, _arguments(facts))
            if not errors:
                return str(text)
            if self.language == ENGLISH:
                raise ValueError(f"Cannot format {id}: {errors[0]}")
            log.warning("The %s message %s is faulty: %s", self.language, id, errors[0])
        if self.language == ENGLISH:
            raise KeyError(id)
        return words_in(ENGLISH).text(id, **facts)

    def line(self, id: str, /, **facts: object) -> str:
        """The message with its sentences capitalised, so that a name may begin one."""
        return as_written(_SENTENCE_START.sub(lambda x: x[0].upper(), self.text(id, **facts)))

    def has(self, id: str) -> bool:
        """In this language or in English."""
        return any(words._pattern(id) is not None for words in (self, words_in(ENGLISH)))

    def wordings(self, id: str, /, **facts: object) -> list[str]:
        """A spoken line, and each of its attributes, which are other ways to say it."""
        message = self._message(id)
        if message is None and self.language != ENGLISH:
            return words_in(ENGLISH).wordings(id, **facts)
        ids = [id, *(f"{id}.{other}" for other in (message.attributes if message else ()))]
        return [self.line(each, **facts) for each in ids]

    def answers(self, id: str, attribute: str = "hear", /, **facts: object) -> tuple[str, ...]:
        """What a child may say to choose an option. Speech and typing both use these."""
        return _phrases(self.text(f"{id}.{attribute}", **facts))

    def all_answers(self) -> set[str]:
        """Every answer word of the language."""
        return {
            phrase
            for id in self._bundle.sources
            if isinstance(self._pattern(f"{id}.hear"), TextElement)
            for phrase in self.answers(id)
        }

    def said(self, name: str) -> str:
        """Somebody's name as this language's voice is given it. Empty if it cannot be spoken."""
        return sayable(name, self.text("alphabet"))

    def join(self, names: list[str]) -> str:
        """A, B and C."""
        if len(names) < 2:
            return "".join(names)
        return self.text("and", first=", ".join(names[:-1]), last=names[-1])

    @cached_property
    def _bundle(self) -> LazyBundle:
        functions: dict[str, Any] = {
            "NAME": self.name,
            "GENDER": self._gender,
            "COUNT": self.count,
            "TIMES": _times,
        }
        files = (file.read_text("utf-8-sig") for file in sorted(self._folder.rglob("*.ftl")))
        return LazyBundle(self.language, files, functions)

    def _message(self, name: str) -> Message | None:
        return self._bundle.get_message(name) if self._bundle.has_message(name) else None

    def _pattern(self, id: str) -> Pattern | None:
        name, _, attribute = id.partition(".")
        message = self._message(name)
        if message is None:
            return None
        return message.attributes.get(attribute) if attribute else message.value

    def name(self, things: object, form: str = "") -> str:
        """NAME($artist, form: "acc"): the attribute of a thing or a number, else its plain name."""
        if isinstance(things, int):
            known = self._message(f"number-{things}")
            return self._form(f"number-{things}", form) if known else str(int(things))
        return self.join([self._form(thing, form) for thing in str(things).split()])

    def count(self, first: int, last: int) -> str:
        """COUNT(1, $pips): the numbers from the first to the last, upwards or downwards."""
        step = 1 if last >= first else -1
        return ", ".join(self.name(n, "counting") for n in range(first, last + step, step))

    def _form(self, thing: str, form: str) -> str:
        if thing.startswith(_PERSON):
            name = self.said(bytes.fromhex(thing.removeprefix(_PERSON)).decode())
            id = f"person.{form}" if form and self._pattern(f"person.{form}") else "person"
            return self.text(id, name=name, ending=ending(name))
        inflected = form and self._pattern(f"{thing}.{form}")
        return self.text(f"{thing}.{form}" if inflected else thing)

    def _gender(self, things: object) -> str:
        """GENDER($artist): whichever class the grammar selects by. Of several, the last one's."""
        thing = f"number-{things}" if isinstance(things, int) else str(things).split()[-1]
        thing = "person" if thing.startswith(_PERSON) else thing
        return self.text(f"{thing}.gender") if self._pattern(f"{thing}.gender") else "other"


@cache
def words_in(language: str) -> Words:
    return Words(language)


def person(name: str) -> str | None:
    """An id for somebody's name, which a message can use wherever it takes an animal's id.

    None if the name cannot be spoken.
    """
    return _PERSON + name.encode(errors="replace").hex() if sayable(name) else None


def _arguments(facts: dict[str, object]) -> dict[str, object]:
    """Fluent knows no lists, so several ids travel as one text."""
    return {k: " ".join(v) if isinstance(v, tuple) else v for k, v in facts.items()}


def _times(text: str, count: int) -> str:
    """TIMES(say-drumbeat, $a): the text, so many times."""
    return " ".join([text] * count)


@lru_cache(maxsize=2048)
def _phrases(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(phrase.strip() for phrase in text.split(",") if phrase.strip()))
