"""The kinds of number question. A new one is a function here, and its words in each language.

A function gives every question of its kind that fits a moment. Its message is `ask-<kind>`, which
gets the `sort` and `place` of the things, and their numbers `a` and `b`.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from rollalong.engine.counting import (
    DRUM,
    LARGEST,
    Countables,
    Level,
    Method,
    NumberQuestion,
    Things,
)

MOST_BEATS = 6


class QuestionKind(NamedTuple):
    """Its name is stored with a child's answers."""

    name: str
    level: Level
    questions: Callable[[Countables], Iterable[NumberQuestion]]
    is_two_way: bool = False
    """It has two options, so a right answer may well be a guess."""


KINDS: dict[str, QuestionKind] = {}

_Maker = Callable[[Countables], Iterable[NumberQuestion]]


def questions_about(moment: Countables) -> Iterator[NumberQuestion]:
    for kind in KINDS.values():
        for question in kind.questions(moment):
            if min(question.numbers) >= 1 <= question.answer <= LARGEST:
                yield question._replace(kind=kind.name)


def _kind(name: str, level: Level, *, is_two_way: bool = False) -> Callable[[_Maker], _Maker]:
    def register(questions: _Maker) -> _Maker:
        KINDS[name] = QuestionKind(name, level, questions, is_two_way)
        return questions

    return register


@_kind("next", Level.COUNT)
def _next(moment: Countables) -> Iterator[NumberQuestion]:
    growing = [work.part(work.number + 1) for work in _growing(moment)]
    for things in (*growing, *_hops(moment), *_beats(moment)):
        if things.number > 2:
            yield _question(Method.NEXT, things.number, things, a=things.number - 1)


@_kind("how-many", Level.COUNT)
def _how_many(moment: Countables) -> Iterator[NumberQuestion]:
    for things in (*moment.untold_dice, *_standing(moment), *_beats(moment)):
        if things.number > 1:
            question = _question(Method.COUNT, things.number, things)
            yield question._replace(needs_screen=things.place != DRUM)


@_kind("more", Level.COUNT, is_two_way=True)
def _more(moment: Countables) -> Iterator[NumberQuestion]:
    for pair in (moment.dice, moment.players):
        if len(numbers := {x.number for x in pair}) == 2 and _is_wanted(moment, max(numbers)):
            yield _question(Method.COMPARE, max(numbers), *pair)


@_kind("one-more", Level.ADD)
def _one_more(moment: Countables) -> Iterator[NumberQuestion]:
    for things in (*_growing(moment), *_beats(moment)):
        yield _sum(things, things.part(1, first=things.number))


@_kind("two-dice", Level.ADD)
def _two_dice(moment: Countables) -> Iterator[NumberQuestion]:
    if len(moment.dice) == 2 and _is_wanted(moment, (question := _sum(*moment.dice)).answer):
        yield question


@_kind("our-pieces", Level.ADD)
def _our_pieces(moment: Countables) -> Iterator[NumberQuestion]:
    if moment.players:
        yield _sum(*moment.players)


@_kind("hops", Level.ADD)
def _hops_together(moment: Countables) -> Iterator[NumberQuestion]:
    for hops in _hops(moment):
        for done in range(1, hops.number):
            yield _sum(hops.part(done), hops.part(hops.number - done, first=done))


@_kind("one-less", Level.SUBTRACT)
def _one_less(moment: Countables) -> Iterator[NumberQuestion]:
    gaps = [work.part(moment.whole - work.number, first=work.number) for work in _growing(moment)]
    for things in (*gaps, *(moment.dice if moment.is_afterwards else ())):
        yield _difference(things, 1)


@_kind("take-away", Level.SUBTRACT)
def _take_away(moment: Countables) -> Iterator[NumberQuestion]:
    if len(moment.dice) == 2:
        high, low = moment.dice
        if _is_wanted(moment, high.number - low.number):
            yield _difference(high, low.number)
    else:
        for things in (*moment.dice, *_hops(moment)):
            yield from (_difference(things, taken) for taken in range(2, things.number))


@_kind("missing", Level.SUBTRACT)
def _missing(moment: Countables) -> Iterator[NumberQuestion]:
    for work in _standing(moment):
        gaps = work.part(moment.whole - work.number, first=work.number)
        if work.number:
            yield _question(Method.COUNT, gaps.number, gaps, a=work.number, b=moment.whole)


def _question(method: Method, answer: int, *things: Things, **told: int) -> NumberQuestion:
    numbers = dict(zip("ab", (x.number for x in things), strict=False))
    facts: dict[str, str | int] = {"sort": things[0].sort, "place": things[0].place}
    return NumberQuestion("", method, things, answer, {**facts, **numbers, **told})


def _sum(first: Things, second: Things) -> NumberQuestion:
    return _question(Method.ADD, first.number + second.number, first, second)


def _difference(things: Things, taken: int) -> NumberQuestion:
    leaving = things.part(taken, things.first)
    return _question(Method.SUBTRACT, things.number - taken, things, leaving)


def _is_wanted(moment: Countables, answer: int) -> bool:
    return moment.wanted in (None, answer)


def _growing(moment: Countables) -> list[Things]:
    """The work, if it is about to get a piece."""
    return [moment.work] if moment.work and not moment.is_afterwards else []


def _standing(moment: Countables) -> list[Things]:
    return [moment.work] if moment.work and moment.is_afterwards else []


def _hops(moment: Countables) -> list[Things]:
    return [moment.hops] if moment.hops else []


def _beats(moment: Countables) -> list[Things]:
    """The drum has nothing to do with the game, so it waits until the turn has been told."""
    numbers = range(2, MOST_BEATS + 1) if moment.is_afterwards else ()
    return [Things("beats", number, DRUM) for number in numbers]
