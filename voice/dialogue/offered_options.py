"""Tracks which of a question's options are on offer, as a child pages through and refuses them."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import cycle
from random import Random

from rollalong.engine import Option, Question
from rollalong.voice.dialogue import answers, questions
from rollalong.voice.dialogue.intents import POSITIONS
from rollalong.voice.dialogue.questions import GOODBYE, MORE, NEWCOMER, OwnQuestion


class OfferedOptions:
    """One question while it is being answered."""

    def __init__(self, question: Question, order: Random) -> None:
        self.whole = OwnQuestion.of(question)
        """The question as it was put."""
        self._order = order
        self._refused: set[str] = set()
        self.restart()

    def restart(self) -> None:
        """Offer every option again. A refused one is still never chosen for the child."""
        self.is_hinted = False
        """The child has heard the question's hint, or the game's tip."""
        self.is_one_by_one = False
        self._branch = self.whole
        self._show(self.whole)

    def open(self, further: Question) -> None:
        """Go down to an option's further question."""
        self._branch = OwnQuestion.of(further)
        self._show(self._branch)
        if self.is_one_by_one:
            self.go_one_by_one()

    def go_one_by_one(self) -> None:
        """From now on, ask about one option at a time: first those that were just named."""
        self.is_one_by_one = True
        every = dict.fromkeys(x for x in (*self.offered, *self._branch.options) if x is not MORE)
        first = next((x for x in every if x.key not in self._refused), next(iter(every)))
        others = [option for option in self._branch.options if option != first]
        shown = answers.shown_options(self.question, self.offered)
        self._show(
            replace(questions.ask_about_one(first, others, shown), on_board=self.whole.on_board)
        )

    def turn_page(self) -> None:
        self.offered = next(self._pages)
        self._suggested: Option | None = None

    def suggest(self, option: Option) -> None:
        """Turn to the page that has this option, and let a "yes" take it."""
        if option not in self._options:
            branches = (x.further for x in self.whole.options if x.further)
            self.open(next((x for x in branches if option in x.options), self.whole))
        for _ in self._options:  # there are never more pages than options
            if option not in self.offered:
                self.turn_page()
        self._suggested = option

    def refuse(self, keys: Collection[str]) -> bool:
        """Offer the other options, or ask about the only one left. False if none is left."""
        self._refused.update(keys)
        branch = self._branch
        left = tuple(x for x in branch.options if x.key not in self._refused)
        refused = tuple(x for x in branch.options if x.key in self._refused)
        if left and self.is_one_by_one:
            self.go_one_by_one()
        elif len(left) == 1:
            self._show(questions.ask_to_confirm(left[0], refused))
        elif left:
            self._show(replace(branch, options=left, possible=(*branch.possible, *refused)))
        else:
            self.restart()
        return bool(left)

    @property
    def named(self) -> list[Option]:
        """The options that are read out."""
        return [] if self.question.is_open or self.question.by_touch else self.offered

    @property
    def is_confirming(self) -> bool:
        return len(self.question.options) == 1 < len(self._branch.options)

    @property
    def proposed(self) -> Option | None:
        """The option that a "yes" takes and a "no" refuses: a tip, or the last one left."""
        return self.offered[0] if self.is_confirming else self._suggested

    def key_of(self, answer: str) -> str:
        """The key of the option at a position such as "the first one". Any other key is itself."""
        return self.offered[POSITIONS[answer]].key if answer in POSITIONS else answer

    def find(self, key: str) -> Option | None:
        """The option with this key that answers the question, whether or not it was named."""
        own = (
            *self._branch.options,
            *self.whole.likely,
            *self.whole.possible,
            *self.whole.overruling,
            *self.whole.shown,
            *self._branch.flat(),
        )
        return next((option for option in own if option.key == key), None)

    def best(self, advice: str | None) -> Option | None:
        """The option to choose for the child: never one that they refused, nor any below it."""
        allowed = list(self._allowed(self._branch)) or list(self._allowed(self.whole))
        return next((x for x in allowed if x.move == advice), allowed[0] if allowed else None)

    def _allowed(self, question: Question) -> Iterator[Option]:
        options = self._options if question is self.question else question.options
        for option in options:
            if option.key not in self._refused:
                yield from self._allowed(option.further) if option.further else [option]

    def _show(self, question: OwnQuestion) -> None:
        self.question = question
        """What is being asked now."""
        self._options = question.options
        if question.any_order:
            self._options = tuple(self._order.sample(question.options, len(question.options)))
        self._pages = self._arranged(answers.pages(replace(question, options=self._options)))
        self.turn_page()

    def _arranged(self, pages: list[tuple[Option, ...]]) -> Iterator[list[Option]]:
        """Toddlers favour the last option, so the order varies. A way out is never the first."""
        question = self.question
        for page in cycle(pages):
            is_fixed = question.in_order or question.is_open or question.by_touch
            offered = list(page) if is_fixed else self._order.sample(page, len(page))
            offered.sort(key=lambda option: (option is MORE, option is NEWCOMER))
            if offered[0] is GOODBYE:
                offered[:2] = reversed(offered[:2])
            yield offered
