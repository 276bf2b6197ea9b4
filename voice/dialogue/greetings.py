"""How a child calls a relative, by word or touch."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rollalong.engine import Option
from rollalong.engine.tables.table import Table
from rollalong.engine.voice_messages import Relative
from rollalong.locales import Words
from rollalong.locales.words import person
from rollalong.voice.dialogue.intents import NO, RELATIVES
from rollalong.voice.dialogue.questions import OwnQuestion
from rollalong.voice.ports.room import Choice, Precedence, Role


def named(relative: Relative) -> str:
    """The id by which speech names them: their name in the chat, or else their animal."""
    return person(relative.name) or relative.animal or "somebody"


def option(relative: Relative) -> Option:
    key, picture = f"relative-{relative.id}", relative.animal or "grown-up"
    return Option(key, "answer-relative", picture, key, facts={"who": named(relative)})


def hello(relative: Relative) -> Option:
    """The request that calls them."""
    return replace(option(relative), key=f"hello-{relative.id}", message="intent-hello")


def choices(
    words: Words, adults: Sequence[Relative], table: Table | None, *, is_silent: bool
) -> list[Choice]:
    """One button for all relatives, and "hello Oma" for each, or a touch on her at the table."""
    if not adults:
        return []
    is_one = len(adults) == 1
    seats = {x.person.id: n for n, x in enumerate(table.seats if table else ()) if x.person}
    own = {adult: words.answers("intent-hello", who=named(adult)) for adult in adults}
    taken = {phrase.casefold() for phrases in own.values() for phrase in phrases}
    general = tuple(x for x in words.answers(RELATIVES.message) if x.casefold() not in taken)
    label = words.text(f"{RELATIVES.message}.button")
    picture = option(adults[0]).picture if is_one else RELATIVES.picture
    # Two choices that mean the same would leave a recogniser in doubt between them.
    heard = () if is_one or is_silent else general
    found = [Choice(RELATIVES.key, label, heard, picture, Role.SHORTCUT)]
    for adult, phrases in () if is_silent else own.items():
        key, heard = hello(adult).key, (*phrases, *(general if is_one else ()))
        seat = seats.get(adult.id)
        animal = table.animals[seat] if table and seat is not None else ""
        found.append(
            Choice(key, phrases[0], heard, animal, Role.ASIDE, Precedence.OVERRULES, seat=seat)
        )
    return found


def ask_whom(adults: Iterable[Relative]) -> OwnQuestion:
    return OwnQuestion("ask-whom", tuple(map(option, adults)), likely=(NO,))
