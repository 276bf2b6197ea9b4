"""The wording of repairs: how a question is put again when it got no answer."""

from collections.abc import Sequence

from rollalong.locales.narrator import Narrator
from rollalong.voice.dialogue.offered_options import OfferedOptions
from rollalong.voice.ports.room import NoAnswer


class Repairs:
    """Each method gives the lines that ask for these options again."""

    def __init__(self, narrator: Narrator, offer: OfferedOptions, seat: int | None) -> None:
        self._narrator = narrator
        self._offer = offer
        self._seat = seat

    def after_interruption(self) -> list[str]:
        """Somebody spoke over the question, so they know it already."""
        if self._offer.question.is_open:
            return [self._retry(self._narrator)]
        return [self._narrator.options(self._offer.offered)]

    def after_misses(self, misses: Sequence[NoAnswer]) -> list[str]:
        """First in other words, and then only the options."""
        if len(misses) > 1 and not self._offer.question.is_open:
            return [self._narrator.options(self._offer.offered, "retry-options")]
        apology = [] if misses[-1] is NoAnswer.SILENCE else [self._narrator.line("say-unclear")]
        return [*apology, *self.in_other_words()]

    def in_other_words(self) -> list[str]:
        line = self._reworded(self._narrator)
        self._offer.is_hinted |= self._has_hint()
        return [line]

    def with_a_tip(self, advice: str | None) -> list[str]:
        """A question that can be got wrong has its hint. For any other, the game says its pick."""
        offer = self._offer
        best = None if self._has_hint() else offer.best(advice)
        offer.is_hinted = True
        if best is None:
            return [self._retry(self._narrator)]
        offer.suggest(best)
        return [self._narrator.options([best], "say-tip"), self._narrator.options(offer.offered)]

    def rehearse(self) -> list[str]:
        """What would follow an unclear answer. It uses up no wording."""
        rehearsal = self._narrator.rehearsal()
        return [rehearsal.line("say-unclear"), self._reworded(rehearsal)]

    def _reworded(self, narrator: Narrator) -> str:
        """A hint is given once, since the verdict may repeat it."""
        if self._offer.is_hinted and self._has_hint():
            return narrator.options(self._offer.offered, "retry-options")
        return self._retry(narrator)

    def _retry(self, narrator: Narrator) -> str:
        return narrator.retry(self._offer.question, self._offer.named, self._seat)

    def _has_hint(self) -> bool:
        question = self._offer.question
        is_choice = len(question.options) > 1 and not (question.is_open or question.by_touch)
        return is_choice and self._narrator.words.has(f"retry-{question.message}")
