"""Asks a child a question, and decides what follows if it gets no answer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import NamedTuple

from rollalong.engine import Option, Question
from rollalong.voice.dialogue import intents
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.attention import Attention
from rollalong.voice.dialogue.exchange import Exchange, ExchangeContext, Unsettled
from rollalong.voice.dialogue.offered_options import OfferedOptions
from rollalong.voice.dialogue.questions import ASK_GO_ON, is_roll
from rollalong.voice.ports.room import Choice


class SettledMove(NamedTuple):
    """The move that settles a question."""

    move: str
    is_own: bool = True
    """The child gave it, as opposed to the game choosing for them."""


class Asker:
    """Runs an `Exchange` for each question. Its three ways of asking differ in how they give up."""

    def __init__(
        self,
        announcer: Announcer,
        order: Random,
        after_hearing: Callable[[], None] = lambda: None,
        *,
        ends_at_nap: bool = False,
    ) -> None:
        self._announcer = announcer
        self._attention = Attention(announcer, ends_at_nap=ends_at_nap)
        self._order = order
        self._requests: dict[str, Callable[[], None]] = {
            intents.AGAIN.key: announcer.repeat,
            intents.HELP.key: announcer.help,
            intents.SCORE.key: announcer.score,
            intents.NEED.key: announcer.needs,
        }
        self._context = ExchangeContext(
            announcer, self._attention, order, self._requests, after_hearing
        )
        announcer.check_in = lambda: self.try_asking(ASK_GO_ON)

    @property
    def has_answer(self) -> bool:
        return self._attention.has_answer

    def on(self, intent: Option, meet: Callable[[], None]) -> None:
        """Say what meets a request at any question. The question is then asked again."""
        self._requests[intent.key] = meet

    def also_listen_for(self, choices: Callable[[], Sequence[Choice]]) -> None:
        """These are asked for anew at each hearing. Each needs a way to meet it, by `on`."""
        self._context = replace(self._context, further_choices=choices)

    def ask(
        self, question: Question, advice: str | None = None, seat: int | None = None
    ) -> SettledMove:
        """With no answer, the game chooses `advice`, or else the first option."""
        offer = OfferedOptions(question, self._order)
        while True:
            outcome = Exchange(self._context, offer, seat, advice, may_delegate=True).run()
            if isinstance(outcome, Option):
                return SettledMove(self._settle(outcome))
            self._attention.unanswered += outcome in (Unsettled.SILENT, Unsettled.UNANSWERED)
            may_choose = outcome is not Unsettled.ENDLESS and not question.by_touch
            if may_choose and not self._attention.is_away and (option := offer.best(advice)):
                self._announcer.say_chosen(option, is_roll(question))
                return SettledMove(self._settle(option), is_own=False)
            self._attention.nap()
            offer.restart()

    def insist(self, question: Question, seat: int | None = None) -> str:
        """For what only the child can know. With no answer, the game naps and then asks again."""
        offer = OfferedOptions(question, self._order)
        while not isinstance(outcome := Exchange(self._context, offer, seat).run(), Option):
            self._attention.nap()
            offer.restart()
        return self._settle(outcome)

    def try_asking(
        self, question: Question, seat: int | None = None, *, if_unclear: str | None = None
    ) -> str | None:
        """For what the game can do without. Silence is not asked again, and gives None."""
        silent, offer = self._attention.silent, OfferedOptions(question, self._order)
        outcome = Exchange(self._context, offer, seat, is_brief=True).run()
        self._attention.silent = min(silent, self._attention.silent)
        if isinstance(outcome, Option):
            return self._settle(outcome)
        return None if outcome is Unsettled.SILENT else if_unclear

    @contextmanager
    def checking(self, check: Callable[[], None]) -> Iterator[None]:
        """Run a check whenever nothing was understood. It may raise, to withdraw the question."""
        before, self._context = self._context, replace(self._context, after_miss=check)
        try:
            yield
        finally:
            self._context = before

    def _settle(self, option: Option) -> str:
        self._announcer.move_on()
        self._attention.is_worried = False
        assert option.move is not None
        return option.move
