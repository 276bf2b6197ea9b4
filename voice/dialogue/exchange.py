"""The state machine of one question, from its first wording to an answer or to giving up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from rollalong.engine import Option, Question
from rollalong.voice.dialogue import answers, intents
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.attention import Attention, StoppedError
from rollalong.voice.dialogue.intents import DONE, NO, STOP, YES
from rollalong.voice.dialogue.offered_options import OfferedOptions
from rollalong.voice.dialogue.questions import (
    ASK_BACK,
    ASK_BETTER,
    ASK_STOP,
    GOODBYE,
    MORE,
    is_roll,
)
from rollalong.voice.dialogue.repairs import Repairs
from rollalong.voice.ports.room import Answer, Choice, HelpCue, NoAnswer, Refused

MOST_HEARINGS = 12
"""At one question, so that nothing goes round for ever."""
PAUSE_HEARINGS = 40
"""About five minutes. After so long a pause, or so long at a puzzle, the game naps."""
HINT_AFTER, NAP_AFTER = (2, 4), 7
"""Hearings in a row, at a puzzle, in which nothing is said or touched."""
MOST_EARLY = 2
"""Times that a choice is asked again at once, because somebody spoke over it."""
MISSES_UNTIL_ONE_BY_ONE = 2
CARES = {care.key for care in intents.CARES}


class Step(Enum):
    """The states of an exchange. Each has a method below, which gives the next one."""

    POSING = auto()
    """The question is put into words. The exchange begins here."""
    LISTENING = auto()
    """The lines are said, and an answer is awaited."""
    REPAIRING = auto()
    """Nothing was understood, so the question is reworded or given up."""
    RESPONDING = auto()
    """Something was understood: an option, a refusal or a request."""
    PAUSED = auto()
    """The child has asked the game to wait, or needs a grown-up."""
    CONFIRMING_STOP = auto()
    NAPPING = auto()


class Unsettled(Enum):
    """The ways in which an exchange ends with no option."""

    SILENT = auto()
    UNANSWERED = auto()
    DELEGATED = auto()
    """The child has asked the game to choose."""
    ENDLESS = auto()
    """The child has only asked for things, again and again."""


Next = Step | Option | Unsettled


@dataclass(frozen=True)
class ExchangeContext:
    """What all the exchanges of a conversation share."""

    announcer: Announcer
    attention: Attention
    order: Random
    requests: Mapping[str, Callable[[], None]]
    """What to do for each intent that leaves the question open."""
    after_hearing: Callable[[], None]
    """It may raise, to end the visit."""
    after_miss: Callable[[], None] = lambda: None
    """It may raise, to withdraw the question."""
    further_choices: Callable[[], Sequence[Choice]] = tuple
    """Requests that are not always there."""


@dataclass
class Exchange:
    """Asks and listens until an option is taken, or until it is clear that none will be."""

    context: ExchangeContext
    offer: OfferedOptions
    seat: int | None = None
    advice: str | None = None
    may_delegate: bool = False
    is_brief: bool = False
    """It gives up one try sooner."""

    def __post_init__(self) -> None:
        self._announcer, self._attention = self.context.announcer, self.context.attention
        self._room, self._narrator = self._announcer.room, self._announcer.narrator
        self._lines: list[str] = []
        self._answer: Answer = NoAnswer.SILENCE
        self._misses: list[NoAnswer] = []
        self._hearings = self._interruptions = self._idle = self._not_understood = 0
        self._care: str | None = None

    def run(self) -> Option | Unsettled:
        steps: dict[Step, Callable[[], Next]] = {
            Step.POSING: self._pose,
            Step.LISTENING: self._await_touch if self.offer.question.by_touch else self._listen,
            Step.REPAIRING: self._repair,
            Step.RESPONDING: self._respond,
            Step.PAUSED: self._pause,
            Step.CONFIRMING_STOP: self._confirm_stop,
            Step.NAPPING: self._nap,
        }
        self._narrator.by_touch = self._room.has_screen and not self._room.can_hear()
        state: Next = Step.POSING
        while isinstance(state, Step):
            state = steps[state]()
        return state

    def _pose(self) -> Next:
        return self._ask(self._narrator.question(self.offer.question, self.offer.named, self.seat))

    def _listen(self) -> Next:
        if self._hearings == MOST_HEARINGS:
            # A child who keeps turning the pages cannot decide.
            return Unsettled.UNANSWERED if self._answer == MORE.key else Unsettled.ENDLESS
        self._say_lines()
        self._room.prepare(self._repairs.rehearse())  # a slow voice works while the child thinks
        if isinstance(self._hear(), NoAnswer):
            self.context.after_miss()
            return Step.REPAIRING
        return Step.RESPONDING

    def _await_touch(self) -> Next:
        """A puzzle takes as long as it takes. Only a child who has stopped trying gets a hint."""
        if self._hearings == PAUSE_HEARINGS or self._idle == NAP_AFTER:
            return Unsettled.ENDLESS
        self.seat = None  # the child is called by name only once
        self._say_lines()
        answer = self._hear()
        self._idle = self._idle + 1 if answer is NoAnswer.SILENCE else 0
        if self._idle in HINT_AFTER:
            return self._demonstrate()
        return Step.RESPONDING if isinstance(answer, str) else Step.LISTENING

    def _repair(self) -> Next:
        miss, question = self._answer, self.offer.question
        assert isinstance(miss, NoAnswer)
        if miss is NoAnswer.FUMBLED:
            self._misses = []
            self._attention.note_answer()
            return self._demonstrate()
        if miss is NoAnswer.EARLY and is_roll(question):
            return self.offer.offered[0]
        if miss.is_early and self._interruptions < MOST_EARLY:
            self._interruptions += 1
            return self._ask(*self._repairs.after_interruption())
        self._misses.append(miss)
        if miss is not NoAnswer.SILENCE and self._is_time_for_one_by_one():
            self._misses = [miss]
            return self._one_by_one()
        # Two tries, or three for a child who is trying to make a choice.
        is_trying = miss is not NoAnswer.SILENCE and len(question.options) > 1
        if len(self._misses) < 2 + is_trying - self.is_brief:
            return self._ask(*self._repairs.after_misses(self._misses))
        is_silent = self._misses.count(NoAnswer.SILENCE) == self._hearings
        self._attention.silent = self._attention.silent + 1 if is_silent else 0
        return Unsettled.SILENT if is_silent else Unsettled.UNANSWERED

    def _respond(self) -> Next:
        answer, offer = self._answer, self.offer
        assert not isinstance(answer, NoAnswer)
        self._misses = []
        self._attention.note_answer()
        if answer == Refused(frozenset({intents.THAT_ONE.key})):
            answer = NO.key
        if isinstance(answer, Refused):
            return self._take_refusal(answer.keys)
        if answer in CARES:
            return self._take_care(answer)
        if answer == intents.DONT_KNOW.key and is_roll(offer.whole):
            return self._one_by_one()
        if self.may_delegate and answer == intents.DONT_KNOW.key and not offer.is_hinted:
            return self._ask(*self._repairs.with_a_tip(self.advice))
        if self.may_delegate and answer in (intents.DONT_KNOW.key, intents.YOU_CHOOSE.key):
            return Unsettled.DELEGATED
        if offer.proposed and answer == NO.key:
            return self._take_refusal({offer.proposed.key})
        if offer.proposed and answer in (YES.key, intents.THAT_ONE.key):
            return self._take(offer.proposed.key)
        return self._take(offer.key_of(answer))

    def _take_care(self, care: str) -> Next:
        self._attention.is_worried = True
        self._announcer.say(f"say-{care}")
        if care == intents.TIRED.key:
            return self._take(DONE.key)
        self._care = care
        return Step.PAUSED

    def _pause(self) -> Next:
        """Nothing that is said meanwhile is a move."""
        care, self._care = self._care, None
        self._announcer.say("say-ask-better" if care else "say-ask-back")
        question = ASK_BETTER if care else ASK_BACK
        choices = self._choices(question, question.options)
        for _ in range(PAUSE_HEARINGS):
            answer = self._room.listen(choices)
            self._announcer.note_turn_taken()
            if not isinstance(answer, str) or answer in (intents.WAIT.key, care):
                continue
            if answer in CARES:
                return self._take_care(answer)
            if answer in (STOP.key, DONE.key):
                return Step.CONFIRMING_STOP
            if not (care and answer == intents.HELP.key):  # that is meant for the grown-up
                self._announcer.say("say-back")
                return self._take(answer) if answer in self.context.requests else Step.POSING
        return Step.NAPPING

    def _confirm_stop(self) -> Next:
        """With no clear answer, the game is kept and naps. It neither goes on nor ends."""
        outcome = Exchange(self.context, OfferedOptions(ASK_STOP, self.context.order)).run()
        if outcome in (STOP, YES):
            raise StoppedError
        if isinstance(outcome, Option):
            return Step.POSING
        if not self._attention.ends_at_nap:
            self._announcer.say_kept()
        return Step.NAPPING

    def _nap(self) -> Next:
        self._attention.nap()
        return Step.POSING

    def _take(self, key: str) -> Next:
        offer, narrator = self.offer, self._narrator
        if key in (STOP.key, DONE.key):
            key = GOODBYE.key if GOODBYE in offer.whole.options else STOP.key
        if key in self.context.requests:
            self.context.requests[key]()
            return self._demonstrate() if key == intents.HELP.key else Step.POSING
        if option := offer.find(key):
            if not option.further:
                return option
            offer.open(option.further)
            return self._ask(narrator.question(offer.question, offer.named, None))
        if key == MORE.key or (key == NO.key and MORE in offer.offered):
            offer.turn_page()
            return self._ask(narrator.further_options(offer.question, offer.offered))
        if key == intents.WAIT.key or (key == NO.key and is_roll(offer.whole)):
            return Step.PAUSED
        if key == STOP.key:
            return Step.CONFIRMING_STOP
        # It was "that one", or "yes" or "no" to "this or that".
        if self._is_time_for_one_by_one() or (key == NO.key and not offer.question.is_open):
            return self._one_by_one()
        return self._ask(narrator.options(offer.offered, "say-which"))

    def _is_time_for_one_by_one(self) -> bool:
        """Call it whenever the child was not understood."""
        self._not_understood += 1
        can_be = not (self.offer.question.is_open or self.offer.is_one_by_one)
        return can_be and self._not_understood >= MISSES_UNTIL_ONE_BY_ONE

    def _one_by_one(self) -> Next:
        if is_roll(self.offer.whole):
            self.offer.is_one_by_one = True
            return self._ask(self._narrator.line("say-roll-or-not"))
        self.offer.go_one_by_one()
        return Step.POSING

    def _take_refusal(self, named: Collection[str]) -> Next:
        offer, whole = self.offer, self.offer.whole
        keys = set(map(offer.key_of, named))
        refused = {key for key in keys if offer.find(key) or key == MORE.key}
        if DONE.key in keys and STOP in whole.options:
            refused.add(STOP.key)
        if not refused:
            return Step.POSING
        if whole.is_open and NO in (*whole.options, *whole.likely):
            return NO
        if is_roll(whole):
            offer.refuse(refused)
            return Step.PAUSED
        if not whole.is_open:
            is_any_left = offer.refuse(refused)
            if whole is ASK_STOP and offer.is_confirming:
                return offer.offered[0]  # asking once more would be pleading
            if not is_any_left:
                self._announcer.say("say-only-these")
        return Step.POSING

    @property
    def _repairs(self) -> Repairs:
        return Repairs(self._narrator, self.offer, self.seat)

    def _ask(self, *lines: str) -> Next:
        self._lines = list(lines)
        return Step.LISTENING

    def _demonstrate(self) -> Next:
        self._room.show(HelpCue())
        return self._ask(*self._repairs.in_other_words())

    def _say_lines(self) -> None:
        while self._lines:
            line = self._lines.pop(0)
            self._announcer.say_line(line, is_question=not self._lines)

    def _hear(self) -> Answer:
        self._hearings += 1
        choices = self._choices(self.offer.question, self.offer.offered)
        self._answer = self._room.listen([*choices, *self.context.further_choices()])
        self._announcer.note_turn_taken()
        self.context.after_hearing()
        return self._answer

    def _choices(self, question: Question, offered: Sequence[Option]) -> list[Choice]:
        listing = answers.screen_choices if self._room.has_screen else answers.choices
        heard = listing(self._narrator.words, question, offered)
        return answers.with_translations(heard, self._announcer.other_languages)
