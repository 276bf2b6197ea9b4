"""Picks a number question about a child's turn, asks it, and counts through it together."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from rollalong.engine import Due, Event, learning
from rollalong.engine.children import Child
from rollalong.engine.counting import DRUM, Level, Method, NumberQuestion
from rollalong.engine.events import Tone
from rollalong.engine.number_kinds import KINDS, questions_about
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Table
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.play_time import PlayTime
from rollalong.voice.ports.room import NumberCue

TURNS_APART = 2
UNHEARD_UNTIL_QUIET = 3
"""A child who answers none of so many in a row is asked no more in this game."""
NOT_REPEATED_WITHIN = 10
"""Of a child's questions. So none can be a tenth of all that they are asked."""
DULL = 0.3
"""How much less a question is asked if it has the kind of the last one, or only the drum."""


class PlannedQuestion(NamedTuple):
    """A question, and the event that it leads up to or follows."""

    question: NumberQuestion
    event: Event
    is_afterwards: bool


class NumberCoach:
    """At most one question comes in a turn, and none in the child's next turn."""

    def __init__(
        self,
        announcer: Announcer,
        asker: Asker,
        party: Party,
        play_time: PlayTime,
        level: Level | None,
        whim: Random,
    ) -> None:
        """`level` holds for every child, and leaves their own as it is."""
        self._announcer = announcer
        self._asker = asker
        self._party = party
        self._play_time = play_time
        self._level = level
        self._whim = whim
        self.begin_game()

    def begin_game(self) -> None:
        self._turns_since: dict[str, int] = {}
        self._unheard: Counter[str] = Counter()
        self._asked: set[str] = set()

    def begin_turn(self, child: Child) -> None:
        if child.animal in self._turns_since:
            self._turns_since[child.animal] += 1

    def plan(self, child: Child, seat: int, table: Table, start: int) -> PlannedQuestion | None:
        """A question for the child's events from this place in the log, if the time is right."""
        level = self._level or child.level
        is_due = self._turns_since.get(child.animal, TURNS_APART) >= TURNS_APART
        if (
            not is_due
            or level is Level.LISTEN
            or self._unheard[child.animal] >= UNHEARD_UNTIL_QUIET
        ):
            return None
        by_kind: dict[str, list[PlannedQuestion]] = {}
        for plan in _possible(table, seat, start):
            if self._suits(plan.question, child, level):
                by_kind.setdefault(plan.question.kind, []).append(plan)
        plans = [self._pick(each) for each in by_kind.values()]
        weights = [self._weight(plan.question, child, level) for plan in plans]
        return self._whim.choices(plans, weights)[0] if plans else None

    def ask(self, child: Child, seat: int, table: Table, question: NumberQuestion) -> None:
        announcer, names = self._announcer, self._announcer.narrator.animals
        self._turns_since[child.animal] = 0
        self._asked.add(question.key)
        announcer.room.show(NumberCue(question))
        try:
            answer = self._asker.try_asking(
                questions.ask_number(question, names, table.animals), seat
            )
            is_right = None if answer is None else answer == str(question.answer)
            self._unheard[child.animal] = self._unheard[child.animal] + 1 if answer is None else 0
            self._note(child, question, is_right)
            if is_right:
                announcer.room.play("star")
                is_compared = question.method is Method.COMPARE
                praise = "say-more-right" if is_compared else "say-number-right"
                announcer.say(praise, number=question.answer)
            else:
                announcer.room.show(NumberCue(question, counting=True))
                self._count_through(question)
        finally:
            announcer.room.show(NumberCue())

    def _suits(self, question: NumberQuestion, child: Child, level: Level) -> bool:
        recent = (attempt.question for attempt in child.attempts[-NOT_REPEATED_WITHIN:])
        return (
            KINDS[question.kind].level.rank <= level.rank
            and question.key not in (*self._asked, *recent)
            and (self._announcer.room.has_screen or not question.needs_screen)
        )

    def _pick(self, plans: list[PlannedQuestion]) -> PlannedQuestion:
        """The drum is always there, so it is taken only where the game has nothing."""
        return self._whim.choice([x for x in plans if not _is_drummed(x.question)] or plans)

    def _weight(self, question: NumberQuestion, child: Child, level: Level) -> float:
        is_as_last = any(attempt.kind == question.kind for attempt in child.attempts[-1:])
        dullness = is_as_last + _is_drummed(question)
        return learning.weight(child.attempts, question.kind, level) * DULL**dullness

    def _note(self, child: Child, question: NumberQuestion, is_right: bool | None) -> None:
        def note(child: Child) -> None:
            child.note_attempt(question, is_right, self._play_time.day)
            if self._level is None:
                child.adapt_level()

        self._party.change(child, note)

    def _count_through(self, question: NumberQuestion) -> None:
        method, first, last = question.method, question.numbers[0], question.numbers[-1]
        step = -1 if method is Method.SUBTRACT else 1
        facts = {"a": first, "b": last, "next": first + step, "fewer": min(first, last)}
        name = Method.COUNT if method is Method.NEXT else method
        self._announcer.say(f"say-together-{name}", number=question.answer, **facts)


def _is_drummed(question: NumberQuestion) -> bool:
    return question.things[0].place == DRUM


def _possible(table: Table, seat: int, start: int) -> Iterator[PlannedQuestion]:
    """Those about the seat's moves from this place, up to another seat's."""
    match, last = table.match_at(start), []
    for number, (kind, mover, move) in enumerate(table.log[start:], start):
        if not isinstance(kind, Played):
            continue
        if mover != seat:
            break
        before = match.view()
        match.play(move)
        for event in table.story(number, number + 1):
            is_known = table.real_dice and event.tone is Tone.DICE
            moments = match.game.countables(before, match.view(), event) if not is_known else []
            plans = [
                PlannedQuestion(question, event, moment.is_afterwards)
                for moment in moments
                for question in questions_about(moment)
            ]
            yield from (plan for plan in plans if not plan.is_afterwards)
            last = [plan for plan in plans if plan.is_afterwards and event.seat == seat]
    if match.due is Due.ROLL and match.seat != seat:
        yield from last
