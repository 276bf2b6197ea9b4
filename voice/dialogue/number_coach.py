"""Asks a child the number questions that a game supplies, and counts through them together."""

from collections import Counter

from rollalong.engine.children import Child
from rollalong.engine.counting import Level, NumberQuestion, suitable
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.party import Party
from rollalong.voice.ports.room import NumberCue

UNHEARD_UNTIL_QUIET = 3
"""A child who answers none of so many in a row is asked no more in this game."""


class NumberCoach:
    """At most one question comes in a turn, and usually none in the child's next turn."""

    def __init__(
        self, announcer: Announcer, asker: Asker, party: Party, level: Level | None
    ) -> None:
        """`level` holds for every child, and leaves their own as it is."""
        self._announcer = announcer
        self._asker = asker
        self._party = party
        self._level = level
        self._turns_since: dict[str, int] = {}
        self._unheard: Counter[str] = Counter()

    def begin_game(self) -> None:
        self._turns_since.clear()
        self._unheard.clear()

    def begin_turn(self, child: Child) -> None:
        if child.animal in self._turns_since:
            self._turns_since[child.animal] += 1

    def ask(self, child: Child, seat: int, candidates: list[NumberQuestion]) -> bool:
        """Ask one of these if the time is right, and say whether one was asked."""
        question = suitable(candidates, self._level or child.level)
        if question is None or self._unheard[child.animal] >= UNHEARD_UNTIL_QUIET:
            return False
        if self._turns_since.get(child.animal, 2) < (1 if question.is_rare else 2):
            return False
        self._turns_since[child.animal] = 0
        self._announcer.room.show(NumberCue(question))
        answer = self._asker.try_asking(questions.ask_number(question), seat)
        is_right = answer == str(question.answer)
        self._unheard[child.animal] = self._unheard[child.animal] + 1 if answer is None else 0
        if answer is not None:  # not being heard is not being wrong
            self._note(child, question, is_right)
        if is_right:
            self._announcer.room.play("star")
            self._announcer.say("say-number-right", number=question.answer)
        else:
            self._announcer.room.show(NumberCue(question, counting=True))
            self._count_through(question)
        self._announcer.room.show(NumberCue())
        return True

    def _note(self, child: Child, question: NumberQuestion, is_right: bool) -> None:
        def note(child: Child) -> None:
            child.note_answer(question.level, is_right)
            if self._level is None:
                child.adapt_level(is_right)

        self._party.change(child, note)

    def _count_through(self, question: NumberQuestion) -> None:
        first, last = question.numbers[0], question.numbers[-1]
        step = -1 if question.level is Level.SUBTRACT else 1
        facts = {"a": first, "b": last, "next": first + step, "number": question.answer}
        self._announcer.say(f"say-together-{question.level}", **facts)
