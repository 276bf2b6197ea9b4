"""The board while one entry of a table's log is being told. It depends only on that log."""

from rollalong import art
from rollalong.art.items import Board
from rollalong.art.motions import Motion
from rollalong.engine import Event, Match
from rollalong.engine.events import Tone
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Table


class ToldMove:
    """The last of a table's first `told` entries. The board shows only its events told so far."""

    def __init__(self, table: Table, told: int) -> None:
        self._layout = art.layout(table.game)
        self._animals = table.animals
        self._earlier: list[Event] = []
        """The events of this turn that came before the entry."""
        self._events: list[Event] = []
        self._told = 0
        self._begins_turn = False
        match = Match(table.game, len(table.seats), table.match.options)
        self._before = match.view(table.template)
        for number, (kind, _, move) in enumerate(table.log[:told], 1):
            self._earlier = self._recent(len(self._events))
            if number == told:
                self._before = match.view(table.template)
            self._events = match.play(move) if isinstance(kind, Played) else []
            is_throw = any(event.tone is Tone.DICE for event in self._events)
            self._begins_turn = kind is Played.BY_HAND or is_throw
        self._after = match.view(table.template)

    def tell(self, event: Event) -> tuple[Board, list[Motion]] | None:
        """The board as this event is told, or None if it is not one of the entry's."""
        if event not in self._events[self._told :]:
            return None
        self._told = self._events.index(event, self._told) + 1
        view = self._layout.partway(self._before, self._after, self._events[: self._told])
        board = self._layout.lay_out(view, self._animals, self._recent(self._told))
        return board, self._layout.animate(self._before, view, event)

    def ending(self) -> Board:
        """The board when all has been told."""
        self._told = len(self._events)
        return self._layout.lay_out(self._after, self._animals, self._recent(self._told))

    def _recent(self, told: int) -> list[Event]:
        return [*([] if self._begins_turn else self._earlier), *self._events[:told]]
