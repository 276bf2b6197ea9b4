"""Adds, changes and erases the children, for the page and for `rollalong children`."""

import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sqlalchemy import Connection

from rollalong.bot.store import erasing, renaming
from rollalong.engine import SetupError
from rollalong.engine.bedtime import Bedtime
from rollalong.engine.children import Child
from rollalong.engine.counting import Level
from rollalong.engine.house_rules import quote
from rollalong.engine.store import children as stored
from rollalong.engine.store import links, people
from rollalong.engine.store.database import Store
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.tables.table import Chance
from rollalong.home.backups import finish_erasing
from rollalong.home.errors import ExplainedError
from rollalong.locales import Words, find_language
from rollalong.locales.names import LONGEST, clean_name, has_letters, is_same_name, visible
from rollalong.system.errors import RollalongError

AUTOMATIC, OFF = "auto", "off"
MOST_MINUTES = 1440


@dataclass(frozen=True)
class ChildEdit:
    """What a grown-up has typed or chosen. None changes nothing."""

    name: str | None = None
    animal: str | None = None
    level: str | None = None
    language: str | None = None
    minutes: str | None = None
    bedtime: str | None = None
    captions: bool | None = None


class Roster:
    """All the children, locked for one transaction. An animal may be named in these `words`."""

    def __init__(self, db: Connection, words: Words) -> None:
        self.db = db
        self.children = stored.load_all(db, lock=True)
        self._words = words

    def find(self, who: str) -> Child:
        """By their name, or else by their animal."""
        by_name = (child for child in self.children if child.name and is_same_name(child.name, who))
        by_animal = (x for x in self.children if _folded(who) in self._spellings(x.animal))
        if child := next(by_name, None) or next(by_animal, None):
            return child
        raise RollalongError(f"There is no child {quote(who)}: `rollalong children` lists them.")

    def add(self, name: str, animal: str | None, level: str | None = None) -> Child:
        """With the animal of a child who has no name yet, it names that child."""
        wanted = self._free_animal() if animal is None else self._animal(animal)
        nameless = (child for child in self.children if child.animal == wanted and not child.name)
        return self.change(next(nameless, Child("")), ChildEdit(name, wanted, level))

    def change(self, child: Child, edit: ChildEdit) -> Child:
        others = [other for other in self.children if other is not child]
        if edit.name is not None:
            old, child.name = child.name, _name(edit.name)
            if any(is_same_name(other.name, child.name) for other in others):
                taken = f"There is a child {quote(edit.name)} already: give another name."
                raise ExplainedError("name-taken", taken)
            renaming.show_new_names(self.db, links.people_of(self.db, child.id), time.time())
            people.rename_linked(self.db, child.id, clean_name(old), clean_name(child.name))
        if edit.animal is not None:
            child.animal = self._animal(edit.animal)
            if any(other.animal == child.animal for other in others):
                taken = f"Another child is the {child.animal}: choose another --animal."
                raise ExplainedError("animal-taken", taken)
        if edit.level is not None:
            if (level := _folded(edit.level)) not in (*Level, AUTOMATIC):
                raise RollalongError(f"--level must be {', '.join(Level)} or {AUTOMATIC}.")
            child.is_level_fixed = level != AUTOMATIC
            child.level = Level(level) if child.is_level_fixed else child.level
        if edit.language is not None:
            is_own = _folded(edit.language) != AUTOMATIC
            child.language = find_language(edit.language) if is_own else None
        if edit.minutes is not None:
            child.minutes = None if _folded(edit.minutes) == AUTOMATIC else _minutes(edit.minutes)
        if edit.bedtime is not None:
            child.bedtime = None if _folded(edit.bedtime) == OFF else _bedtime(edit.bedtime)
        if edit.captions is not None:
            child.captions = edit.captions
        stored.save(self.db, child)
        return child

    def erase(self, child: Child) -> None:
        erasing.erase_child(self.db, child, time.time(), Chance())

    def _animal(self, text: str) -> str:
        for animal in ANIMALS:
            if _folded(text) in self._spellings(animal):
                return animal
        raise RollalongError(f"There is no animal {quote(text)}; choose from {', '.join(ANIMALS)}.")

    def _free_animal(self) -> str:
        for animal in ANIMALS:
            if animal not in {child.animal for child in self.children}:
                return animal
        advice = "Every animal is taken: name a child with `rollalong children set`."
        raise ExplainedError("no-animal", advice)

    def _spellings(self, animal: str) -> set[str]:
        return {animal, _folded(self._words.text(f"{animal}.button"))}


@contextmanager
def editing(store: Store, words: Words) -> Iterator[Roster]:
    """One transaction. Afterwards, whoever it has erased is wiped from the database's files."""
    with store.writing() as db:
        yield Roster(db, words)
    finish_erasing(store)


def _minutes(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (number := float(text.replace(",", "."))) <= MOST_MINUTES:
            return number
    raise RollalongError(f"--minutes must be a number from 0 to {MOST_MINUTES}, or {AUTOMATIC}.")


def _bedtime(text: str) -> Bedtime:
    try:
        return Bedtime.parse(text)
    except SetupError as error:
        raise ExplainedError("bedtime", str(error)) from None


def _name(text: str) -> str:
    name = visible(text)
    has_controls = any(unicodedata.category(x) in ("Cc", "Cs") for x in "".join(text.split()))
    if len(name) > LONGEST or has_controls or not has_letters(name):
        advice = f"Give a name of at most {LONGEST} letters that can be spoken."
        raise ExplainedError("name", advice, letters=LONGEST)
    return name


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split())).casefold()
