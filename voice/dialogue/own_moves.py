"""Tells a child that a move at a chat's table is theirs, and who made it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rollalong.engine.events import Event, Tone
from rollalong.engine.tables.log import Notice, Played
from rollalong.engine.tables.table import Table
from rollalong.voice.dialogue.announcer import WORDS_OF_A_ROLL, Announcer


class MadeBy(StrEnum):
    """Who made a move for a child's seat. The values are parts of the messages' ids."""

    CHILD = "ahead"
    """The child threw these dice ahead, at home."""
    FAMILY = "chat"
    UNKNOWN = "own"
    """The table did, or the log cannot tell."""


def was_thrown_ahead(table: Table, place: int) -> bool:
    """Whether the move at this place in the log is a roll that a child left at home."""
    kind, seat, _ = table.log[place]
    last = next((x.kind for x in reversed(table.log[:place]) if x.seat == seat), None)
    return kind is Played.BY_TABLE and last is Notice.ROLLED_AHEAD


@dataclass
class OwnMoves:
    """Follows one stretch of a log. At a table of the room's own, it does nothing."""

    announcer: Announcer
    table: Table
    seats: Sequence[int]
    """Those of the children in the room."""
    start: int
    mover: int | None = None
    """The seat whose child has just answered, until another turn begins."""

    def __post_init__(self) -> None:
        self._seat, self._made_by = self.mover, MadeBy.UNKNOWN

    def introduce(self, told: int, event: Event) -> None:
        """Turn to the child whose move gave this event, and say so where their turn begins."""
        kind, seat, _ = self.table.log[told - 1]
        if not (self.table.over_days and isinstance(kind, Played)):
            return
        if seat is None or seat not in self.seats:
            self._seat = self.mover = None
            self.announcer.turn_to(None)
            return
        made_by = self._who_made(told - 1)
        if seat == self._seat and made_by in (MadeBy.UNKNOWN, self._made_by):
            return
        self._seat, self._made_by, self.mover = seat, made_by, None
        narrator = self.announcer.narrator
        what = "dice" if event.tone is Tone.DICE else "move"
        line = narrator.line(f"say-family-{made_by}-{what}", who=narrator.animals[seat])
        self.announcer.make_room_for(len(line.split()) + WORDS_OF_A_ROLL)
        self.announcer.turn_to(seat)
        self.announcer.say_line(line)

    def variant(self, event: Event) -> str:
        """A child is neither praised nor corrected for an answer that they have not just given."""
        is_own = self.table.over_days and event.seat == self.announcer.narrator.you
        return "unasked" if is_own and self.table.match.game.verdict(event) is not None else ""

    def _who_made(self, place: int) -> MadeBy:
        """An answer at home marks all before it as told, so a later one was given in the chat.

        Siblings may have heard different amounts, so for them the log cannot tell.
        """
        if was_thrown_ahead(self.table, place):
            return MadeBy.CHILD
        is_later = len(self.seats) == 1 and place > self.start
        is_answer = self.table.log[place].kind is Played.BY_HAND
        return MadeBy.FAMILY if is_answer and is_later else MadeBy.UNKNOWN
