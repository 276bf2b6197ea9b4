"""Asks a child a question until it is settled, with rewording, hints, pauses and naps."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from rollalong.engine import Option, Question
from rollalong.locales.narrator import Narrator
from rollalong.voice.dialogue import answers, intents
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.intents import DONE, NO, STOP, YES
from rollalong.voice.dialogue.offered_options import Offer
from rollalong.voice.dialogue.questions import (
    ASK_BACK,
    ASK_STOP,
    GOODBYE,
    MORE,
    OwnQuestion,
    is_roll,
)
from rollalong.voice.ports.room import Answer, Input, NoAnswer, Refused

SILENT_UNTIL_NAP = 4
"""Wholly silent questions in a row. A child who is silent one time in five almost never does so."""
UNANSWERED_UNTIL_NAP = 6
"""Questions in a row with no answer that was understood: there is noise, but perhaps no child."""
MOST_HEARINGS = 12
"""At one question. After so many the game naps, so that nothing goes round for ever."""
PAUSE_HEARINGS = 40
"""About five minutes. After so long a pause, or so long at a puzzle, the game naps."""
MOST_EARLY = 2
"""Times that a choice is asked again at once, because somebody spoke over it."""


class StoppedError(Exception):
    """The conversation is over: the child has asked to stop, or it ends at a nap."""


class Reply(NamedTuple):
    """The move that settles a question."""

    move: str
    is_own: bool = True
    """The child gave it, as opposed to the game choosing for them."""


class _Unsettled(Enum):
    """Why an exchange ended with no option."""

    SILENT = auto()
    UNANSWERED = auto()
    DELEGATED = auto()
    ENDLESS = auto()


class Asker:
    """Puts questions, and handles all that a child may say instead of answering."""

    def __init__(
        self, announcer: Announcer, input: Input, order: Random, *, ends_at_nap: bool = False
    ) -> None:
        self.requests: dict[str, Callable[[], None]] = {
            intents.AGAIN.key: announcer.repeat,
            intents.HELP.key: announcer.help,
            intents.SCORE.key: announcer.score,
            intents.NEED.key: announcer.needs,
            intents.ALBUM.key: lambda: announcer.say("say-no-album"),
            intents.WAIT.key: self._pause,
        }
        """What to do for each intent that leaves the question open."""
        self.after_miss: Callable[[], None] = lambda: None
        """Runs whenever nothing was understood. It may raise, to withdraw the question."""
        self._announcer = announcer
        self._narrator = announcer.narrator
        self._input = input
        self._order = order
        self._ends_at_nap = ends_at_nap
        self._silent = self._unanswered = 0

    def ask(self, question: Question, advice: str | None = None, seat: int | None = None) -> Reply:
        """With no answer, the game chooses `advice`, or else the first option."""
        offer = Offer(question, self._order)
        while not isinstance(outcome := self._exchange(offer, advice, seat), Option):
            self._unanswered += outcome in (_Unsettled.SILENT, _Unsettled.UNANSWERED)
            is_away = self._silent >= SILENT_UNTIL_NAP or self._unanswered >= UNANSWERED_UNTIL_NAP
            may_choose = outcome is not _Unsettled.ENDLESS and not question.by_touch
            if may_choose and not is_away and (option := offer.best(advice)):
                self._announcer.say_chosen(option, is_roll(question))
                return Reply(self._settle(option), is_own=False)
            self.nap()
            offer.restart()
        return Reply(self._settle(outcome))

    def insist(self, question: Question, seat: int | None = None) -> str:
        """For what only the child can know. With no answer, the game naps and then asks again."""
        offer = Offer(question, self._order)
        while not isinstance(
            outcome := self._exchange(offer, None, seat, may_delegate=False), Option
        ):
            self.nap()
            offer.restart()
        return self._settle(outcome)

    def try_asking(
        self, question: Question, seat: int | None = None, *, if_unclear: str | None = None
    ) -> str | None:
        """For what the game can do without. Silence is not asked again, and gives None."""
        silent, offer = self._silent, Offer(question, self._order)
        outcome = self._exchange(offer, None, seat, may_delegate=False, is_brief=True)
        self._silent = min(silent, self._silent)
        if isinstance(outcome, Option):
            return self._settle(outcome)
        return None if outcome is _Unsettled.SILENT else if_unclear

    def nap(self) -> None:
        if self._ends_at_nap:
            raise StoppedError
        self._announcer.say("say-doze-screen" if self._announcer.display else "say-doze")
        self._input.nap()
        self._announcer.say("say-awake")
        self._silent = self._unanswered = 0

    def _settle(self, option: Option) -> str:
        self._announcer.move_on()
        assert option.move is not None
        return option.move

    def _exchange(
        self,
        offer: Offer,
        advice: str | None,
        seat: int | None,
        *,
        may_delegate: bool = True,
        is_brief: bool = False,
    ) -> Option | _Unsettled:
        """Ask and listen until an option is taken, or until it is clear that none will be."""
        self._narrator.by_touch = bool(self._announcer.display) and not self._input.can_hear()
        line = self._narrator.question(offer.question, offer.named, seat)
        if offer.question.by_touch:
            return self._await_touch(offer, line)
        misses: list[NoAnswer] = []
        early = 0
        for hearing in range(MOST_HEARINGS):
            answer = self._hear(offer, line, seat, again=bool(misses))
            if answer is NoAnswer.EARLY and is_roll(offer.question):
                return offer.offered[0]
            if answer is NoAnswer.EARLY and early < MOST_EARLY:
                early += 1
                line = self._briefly(offer, seat)
            elif isinstance(answer, NoAnswer):
                misses.append(answer)
                if _is_enough(misses, offer.question, is_brief):
                    is_silent = misses.count(NoAnswer.SILENCE) == hearing + 1
                    self._silent = self._silent + 1 if is_silent else 0
                    return _Unsettled.SILENT if is_silent else _Unsettled.UNANSWERED
                line = self._reword(offer, seat, misses)
            else:
                misses, self._silent, self._unanswered = [], 0, 0
                is_lost = answer == intents.DONT_KNOW.key
                gives_up = answer == intents.YOU_CHOOSE.key or (is_lost and offer.is_hinted)
                if may_delegate and gives_up:
                    return _Unsettled.DELEGATED
                if may_delegate and is_lost:
                    line = self._hint(offer, advice, seat)
                elif isinstance(outcome := self._respond(offer, answer, seat), Option):
                    return outcome
                else:
                    line = outcome
        # A child who keeps turning the pages cannot decide. Any other has only asked for things.
        return _Unsettled.UNANSWERED if answer == MORE.key else _Unsettled.ENDLESS

    def _hear(self, offer: Offer, line: str, seat: int | None, *, again: bool) -> Answer:
        """While the child thinks, a slow voice gets ready the lines for not having understood."""
        self._announcer.say_line(line)
        rehearsal = self._narrator.rehearsal()
        repair = self._retry_line(rehearsal, offer, seat)
        self._announcer.output.prepare([rehearsal.line("say-unclear"), repair])
        choices = answers.choices(self._narrator.words, offer.question, offer.offered)
        answer = self._input.listen(choices, again=again)
        if isinstance(answer, NoAnswer):
            self.after_miss()
        return answer

    def _respond(self, offer: Offer, answer: str | Refused, seat: int | None) -> Option | str:
        """The option that an understood answer takes, or else the line to ask next."""
        narrator, whole = self._narrator, offer.whole
        if isinstance(answer, Refused):
            return self._refuse(offer, answer.keys, seat)
        if offer.proposed and answer == NO.key:
            return self._refuse(offer, {offer.proposed.key}, seat)
        if offer.proposed and answer in (YES.key, intents.THAT_ONE.key):
            answer = offer.proposed.key
        answer = offer.key_of(answer)
        if answer in (STOP.key, DONE.key):
            answer = GOODBYE.key if GOODBYE in whole.options else STOP.key
        if option := offer.find(answer):
            if not option.further:
                return option
            offer.open(option.further)
            return narrator.question(offer.question, offer.named, None)
        if answer == MORE.key or (answer == NO.key and MORE in offer.offered):
            offer.turn_page()
            return narrator.options(offer.offered)
        if answer == NO.key and is_roll(whole):
            self._pause()
        elif answer == STOP.key:
            self._confirm_stop()
        elif answer in self.requests:
            self.requests[answer]()
        else:  # "that one", or "yes" to "this or that"
            return narrator.options(offer.offered, "say-which")
        if answer == intents.HELP.key:
            return self._retry(offer, seat)
        return narrator.question(offer.question, offer.named, seat)

    def _refuse(
        self, offer: Offer, keys: frozenset[str] | set[str], seat: int | None
    ) -> Option | str:
        whole = offer.whole
        keys = {offer.key_of(key) for key in keys}
        refused = {key for key in keys if offer.find(key) or key == MORE.key}
        if DONE.key in keys and STOP in whole.options:
            refused.add(STOP.key)
        if refused and NO in (*whole.options, *whole.likely) and whole.is_open:
            return NO
        if refused and is_roll(whole):
            offer.refuse(refused)
            self._pause()
        elif refused and not whole.is_open:
            is_any_left = offer.refuse(refused)
            if whole is ASK_STOP and offer.is_confirming:
                return offer.offered[0]  # asking once more would be pleading
            if not is_any_left:
                self._announcer.say("say-only-these")
        return self._narrator.question(offer.question, offer.named, seat)

    def _briefly(self, offer: Offer, seat: int | None) -> str:
        if offer.question.is_open:
            return self._narrator.retry(offer.question, offer.named, seat)
        return self._narrator.options(offer.offered)

    def _reword(self, offer: Offer, seat: int | None, misses: Sequence[NoAnswer]) -> str:
        if len(misses) > 1 and not offer.question.is_open:
            return self._narrator.options(offer.offered, "retry-options")
        if misses[-1] is not NoAnswer.SILENCE:
            self._announcer.say("say-unclear")
        return self._retry(offer, seat)

    def _retry(self, offer: Offer, seat: int | None) -> str:
        line = self._retry_line(self._narrator, offer, seat)
        offer.is_hinted |= self._has_hint(offer.question)
        return line

    def _retry_line(self, narrator: Narrator, offer: Offer, seat: int | None) -> str:
        """The question in other words. A hint is given once, since the verdict may repeat it."""
        if offer.is_hinted and self._has_hint(offer.question):
            return narrator.options(offer.offered, "retry-options")
        return narrator.retry(offer.question, offer.named, seat)

    def _has_hint(self, question: OwnQuestion) -> bool:
        is_choice = len(question.options) > 1 and not (question.is_open or question.by_touch)
        return is_choice and self._narrator.words.has(f"retry-{question.message}")

    def _hint(self, offer: Offer, advice: str | None, seat: int | None) -> str:
        """A question that can be got wrong has its hint. For any other, the game says its pick."""
        best = None if self._has_hint(offer.question) else offer.best(advice)
        offer.is_hinted = True
        if best is None:
            return self._narrator.retry(offer.question, offer.named, seat)
        offer.suggest(best)
        self._announcer.say_line(self._narrator.options([best], "say-tip"))
        return self._narrator.options(offer.offered)

    def _confirm_stop(self) -> None:
        """With no clear answer, the game is kept and naps. It neither goes on nor ends."""
        outcome = self._exchange(Offer(ASK_STOP, self._order), None, None, may_delegate=False)
        if outcome in (STOP, YES):
            raise StoppedError
        if not isinstance(outcome, Option):
            if not self._ends_at_nap:
                self._announcer.say_kept()
            self.nap()

    def _pause(self) -> None:
        """Wait in silence for the child to come back. Nothing said meanwhile is a move."""
        self._announcer.say("say-ask-back")
        choices = answers.choices(self._narrator.words, ASK_BACK, ASK_BACK.options)
        for _ in range(PAUSE_HEARINGS):
            answer = self._input.listen(choices)
            if answer in (STOP.key, DONE.key):
                self._confirm_stop()
                return
            if isinstance(answer, str) and answer != intents.WAIT.key:
                self._announcer.say("say-back")
                return
        self.nap()

    def _await_touch(self, offer: Offer, line: str) -> Option | _Unsettled:
        """A puzzle takes as long as it takes, so silence brings no rewording."""
        choices = answers.choices(self._narrator.words, offer.question, offer.offered)
        for _ in range(PAUSE_HEARINGS):
            self._announcer.say_line(line)
            answer, line = self._input.listen(choices), ""
            if isinstance(answer, str):
                self._silent = self._unanswered = 0
                if isinstance(outcome := self._respond(offer, answer, None), Option):
                    return outcome
                line = outcome
        return _Unsettled.ENDLESS


def _is_enough(misses: Sequence[NoAnswer], question: Question, is_brief: bool) -> bool:
    """Two tries, or three for a child who is trying to make a choice. A brief one has one less."""
    is_trying = misses[-1] is not NoAnswer.SILENCE and len(question.options) > 1
    return len(misses) >= 2 + is_trying - is_brief
