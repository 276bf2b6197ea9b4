"""Gets an answer from a child: asks, rewords, walks the options, and at last chooses kindly."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from rollalong.engine import Option, Question
from rollalong.engine.questions import ROLL
from rollalong.voice.dialogue import answers
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.answers import (
    AGAIN,
    ASK_STOP,
    GOODBYE,
    HELP,
    MORE,
    RESUME,
    SCORE,
    STOP,
)
from rollalong.voice.ports import Input, NoAnswer, Refused

TURNS_UNTIL_NAP = 4
"""Wholly silent ones in a row. A child who is silent one time in five does that once in 400,000."""
MOST_HEARINGS = 12
"""At one question, so that nothing can go round for ever."""


class StoppedError(Exception):
    """The child has asked to stop, and confirmed it."""


class Asker:
    def __init__(self, announcer: Announcer, input: Input, order: Random) -> None:
        self.tries = 0
        """How often a question has been put, but for the times that the child asked for."""
        self.unanswered = 0
        """Questions in a row at which nothing was understood."""
        self._announcer = announcer
        self._input = input
        self._order = order
        self._silent_turns = 0

    def ask(
        self,
        question: Question,
        kindly: str | None,
        seat: int | None = None,
        *,
        taken: Sequence[Option] = (),
    ) -> str:
        """The move of the chosen option, or with no answer `kindly`, or with none the first's.

        What is `taken` has gone to another child. It is understood, so that this can be explained.
        """
        while (chosen := self._converse(question, seat, taken)) is None:
            self.unanswered += 1
            if self._silent_turns < TURNS_UNTIL_NAP:
                chosen = self._choose(question, kindly)
                break
            self.nap()
        self._announcer.move_on()
        assert chosen.move is not None
        return chosen.move

    def nap(self) -> None:
        self._announcer.say("say-doze-screen" if self._announcer.display else "say-doze")
        self._input.nap()
        self._announcer.say("say-awake")
        self._silent_turns = self.unanswered = 0

    def _converse(
        self, question: Question, seat: int | None, taken: Sequence[Option]
    ) -> Option | None:
        narrator, output = self._announcer.narrator, self._announcer.output
        pages = self._pages(question)
        offered = next(pages)
        line = narrator.question(question, offered, seat)
        misses: list[NoAnswer] = []
        self.tries += 1
        for matcher in range(MOST_HEARINGS):
            output.say(line)
            self._rehearse(question, offered, seat)
            choices = answers.choices(narrator.words, question, offered, taken)
            answer = self._input.listen(choices, again=bool(misses))
            if isinstance(answer, Refused):
                answer = NoAnswer.UNCLEAR
            if answer is not NoAnswer.SILENCE:
                self._silent_turns = 0
            if isinstance(answer, NoAnswer):
                misses.append(answer)
                if _is_enough(misses, question):
                    self._silent_turns += misses.count(NoAnswer.SILENCE) == matcher + 1
                    return None
                line = self._reword(question, offered, seat, misses)
                continue
            misses, self.unanswered = [], 0
            option = next((x for x in question.options if x.key == answer), None)
            if option and option.further:
                question, pages = option.further, self._pages(option.further)
                offered = next(pages)
                line = narrator.question(question, offered, None)
            elif option:
                return option
            elif answer == MORE.key:
                offered = next(pages)
                line = narrator.options(offered)
            elif any(answer == x.key for x in taken):
                self._announcer.say("say-taken")
                line = narrator.retry(question, offered, seat)
            else:
                self._step_aside(answer)
                wording = narrator.retry if answer == HELP.key else narrator.question
                line = wording(question, offered, seat)
        return None

    def _pages(self, question: Question) -> Iterator[list[Option]]:
        """Toddlers favour the last option, so the order varies. A way out is never the first."""
        for page in cycle(answers.pages(question)):
            offered = self._order.sample(page, len(page))
            if page[0] is answers.CHILDREN[0]:
                offered = list(reversed(page))  # a lone child who echoes the last one is right
            offered.sort(key=lambda option: option is MORE)
            if offered[0] is GOODBYE:
                offered[:2] = offered[1], GOODBYE
            yield offered

    def _rehearse(self, question: Question, offered: list[Option], seat: int | None) -> None:
        """A slow voice gets the repair ready. Most news opens with a sound, which covers it."""
        narrator = self._announcer.narrator.rehearsal()
        lines = [narrator.line("say-unclear"), narrator.retry(question, offered, seat)]
        self._announcer.output.prepare(lines)

    def _reword(
        self, question: Question, offered: list[Option], seat: int | None, misses: list[NoAnswer]
    ) -> str:
        self.tries += 1
        if len(misses) > 1:
            return self._announcer.narrator.options(offered, "retry-options")
        if misses == [NoAnswer.UNCLEAR]:
            self._announcer.say("say-unclear")
        return self._announcer.narrator.retry(question, offered, seat)

    def _step_aside(self, key: str) -> None:
        if key == STOP.key:
            tries = self.tries
            if self.ask(ASK_STOP, RESUME.move) == STOP.move:
                raise StoppedError
            self.tries = tries
        else:
            announcer = self._announcer
            {AGAIN.key: announcer.repeat, HELP.key: announcer.help, SCORE.key: announcer.score}[
                key
            ]()

    def _choose(self, question: Question, move: str | None) -> Option:
        option = next(option for option in question.flat() if move in (None, option.move))
        if option.move == ROLL:
            self._announcer.say("say-rolled-for")
        else:
            self._announcer.output.say(self._announcer.narrator.options([option], "say-chosen"))
        return option


def _is_enough(misses: list[NoAnswer], question: Question) -> bool:
    """Two tries, or three for a child who is trying to make a real choice."""
    is_trying = misses[-1] is NoAnswer.UNCLEAR and len(question.options) > 1
    return len(misses) >= (3 if is_trying else 2)
