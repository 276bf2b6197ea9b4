"""What the page should show. It keeps pace with the voice, not with the table."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rollalong.engine import Event, Match
from rollalong.engine.events import Tone
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Table
from rollalong.voice.ports import Answer, Choice, Cue, Input, NoAnswer, Output, Refused

WAKE = Choice("wake", "", (), "wake")


class Board(NamedTuple):
    """The arguments of `art.board`."""

    game: str
    view: object
    animals: Sequence[str]
    recent: Sequence[Event]


@dataclass(frozen=True)
class Scene:
    board: Board | None = None
    board_number: int = 0
    options: Sequence[Choice] = ()
    anytime: Sequence[Choice] = ()


class Presenter:
    """Ears that also show their choices, and a watcher of the table."""

    def __init__(self, output: Output, input: Input) -> None:
        self.scene = Scene()
        self.on_change: Callable[[], object] = lambda: None
        self._output = output
        self._input = input
        self._changing = threading.RLock()
        self._coming: deque[Board | None] = deque()
        self._choices: Sequence[Choice] = ()
        self._question = 0

    def show_table(self, table: Table | None, told: int) -> None:
        """Show the table as it was after so many entries, when the voice gets that far."""
        with self._changing:
            self._coming.append(_board(table, told) if table else None)
        self._output.then(lambda _: self._next_board())

    def listen(self, choices: Sequence[Choice], *, again: bool = False) -> Answer:
        # Keys carry their question's number, so a late touch fits no later question.
        self._question += not again
        prefix = f"{self._question}:"
        numbered = [replace(choice, key=prefix + choice.key) for choice in choices]
        self._offer(numbered)
        answer = self._input.listen(numbered, again=again)
        self._offer(())
        while self._coming:  # an early answer has cut the voice short
            self._next_board()
        if isinstance(answer, Refused):
            return Refused(frozenset(key.removeprefix(prefix) for key in answer.keys))
        return answer if isinstance(answer, NoAnswer) else answer.removeprefix(prefix)

    def show(self, cue: Cue) -> None:
        """The page is a still picture of the table, so it has no use for cues."""

    def can_hear(self) -> bool:
        return self._input.can_hear()

    def nap(self) -> None:
        self._offer([WAKE])
        self._input.nap()
        self._offer(())

    def _next_board(self) -> None:
        with self._changing:
            if (board := self._coming.popleft()) != self.scene.board:
                number = self.scene.board_number + 1
                self.scene = replace(self.scene, board=board, board_number=number)
            self._offer(self._choices)

    def _offer(self, choices: Sequence[Choice]) -> None:
        """They wait until the story has been told, or a child would touch past it."""
        with self._changing:
            self._choices = choices
            shown = () if self._coming else choices
            self.scene = replace(
                self.scene,
                options=[x for x in shown if x.offered],
                anytime=[x for x in shown if x.shortcut],
            )
        self.on_change()


def _board(table: Table, told: int) -> Board | None:
    if not table.has_started:
        return None
    match = Match(table.game, len(table.seats), table.match.options)
    recent: list[Event] = []
    for kind, _, move in table.log[:told]:
        if isinstance(kind, Played):
            events = match.play(move)
            begins = kind is Played.BY_HAND or any(event.tone is Tone.DICE for event in events)
            recent = events if begins else recent + events
    return Board(table.game, match.view(table.template), table.animals, recent)
