"""The board while one entry of a table's log is being told. It depends only on that log."""

from rollalong import art
from rollalong.art import overlays
from rollalong.art.items import Board, CountedThing, Shape
from rollalong.art.motions import Motion
from rollalong.art.overlays.counting import drumbeats
from rollalong.engine import Due, Event, Match
from rollalong.engine.counting import DRUM, NumberQuestion, Things
from rollalong.engine.events import Tone
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Table
from rollalong.voice.screen.stage import Drawing


class ToldMove:
    """The last of a table's first `told` entries. The board shows only its events told so far.

    With each drawing comes the animal whose turn it shows. In a game for one seat, that is the
    `player`: whichever of the children who share the seat was last asked.
    """

    def __init__(self, table: Table, told: int) -> None:
        self._layout = art.layout(table.game)
        self._animals = table.animals
        self._earlier: list[Event] = []
        """The events of this turn that came before the entry."""
        self._events: list[Event] = []
        self._told = 0
        self._begins_turn = False
        match = Match(table.game, len(table.seats), table.match.options)
        self._before, self._mover = match.view(table.template), match.seat
        for number, (kind, _, move) in enumerate(table.log[:told], 1):
            self._earlier = self._recent(len(self._events))
            if number == told:
                self._before, self._mover = match.view(table.template), match.seat
            self._events = match.play(move) if isinstance(kind, Played) else []
            is_throw = any(event.tone is Tone.DICE for event in self._events)
            self._begins_turn = kind is Played.BY_HAND or is_throw
        self._after = match.view(table.template)
        self._due, self._next = match.due, match.seat

    def tell(self, event: Event, player: str | None) -> tuple[Drawing, str | None] | None:
        """The board as this event is told, or None if it is not one of the entry's."""
        if event not in self._events[self._told :]:
            return None
        self._told = self._events.index(event, self._told) + 1
        view = self._layout.partway(self._before, self._after, self._events[: self._told])
        animals, recent = self._seated(player), self._recent(self._told)

        def draw(shape: Shape) -> tuple[Board, list[Motion]]:
            board = self._layout.lay_out(view, animals, recent, shape)
            return board, self._layout.animate(self._before, view, event, shape)

        return draw, None if self._mover is None else animals[self._mover]

    def ending(self, player: str | None) -> tuple[Drawing, str | None]:
        """The board when all has been told. Dice that are to be thrown are their next thrower's."""
        self._told, animals = len(self._events), self._seated(player)
        recent = [] if self._due in (Due.ROLL, Due.EXTRA_ROLL) else self._recent(self._told)
        turn = None if self._next is None else animals[self._next]
        return lambda shape: (self._layout.lay_out(self._after, animals, recent, shape), ()), turn

    def counting(self, question: NumberQuestion, is_counted: bool) -> Drawing:
        """The marks on the things that a question is about."""

        def draw(shape: Shape) -> tuple[Board, list[Motion]]:
            height = self._layout.lay_out(self._after, self._animals, [], shape).height
            spots = [self._spots(x, question, shape, height) for x in question.things]
            sum_at = self._layout.sum_place(self._after, shape)
            return overlays.counting(question, spots, sum_at, height, is_counted=is_counted)

        return draw

    def _spots(
        self, things: Things, question: NumberQuestion, shape: Shape, height: int
    ) -> list[CountedThing]:
        if things.place == DRUM:
            every = drumbeats(sum(question.numbers), height)
        else:
            every = self._layout.counted(self._before, self._after, things, shape)
        return every[things.first : things.first + things.number]

    def _seated(self, player: str | None) -> list[str]:
        return [player] if player and len(self._animals) == 1 else self._animals

    def _recent(self, told: int) -> list[Event]:
        return [*([] if self._begins_turn else self._earlier), *self._events[:told]]
