"""A table's append-only log. It names seats, never people. The enums' values are stored."""

from enum import StrEnum
from typing import NamedTuple


class Played(StrEnum):
    """Entries whose detail is a move. Together they are the game's record."""

    BY_HAND = "answer"
    BY_TABLE = "move"


class Notice(StrEnum):
    """Entries that record something other than a move, such as a player leaving."""

    JOINED = "joined"
    STARTED = "started"
    """Its detail is JSON: the game, the number of players, and every option's value."""
    LEFT = "left"
    TOOK_SEAT = "took-seat"
    ROLLED_FOR = "rolled-for"
    ROLLED_AHEAD = "rolled-ahead"
    """A child at home has asked for their next roll."""
    REMINDED = "reminded"
    STEPPED_IN = "stepped-in"
    TAKEN_OVER = "taken-over"
    CAME_BACK = "came-back"
    SLEPT = "slept"
    STOPPED = "stopped"


NEWS = frozenset(Notice) - {
    Notice.JOINED,
    Notice.STARTED,
    Notice.ROLLED_AHEAD,
    Notice.REMINDED,
    Notice.SLEPT,
    Notice.STOPPED,
}
"""The notices that belong in the story of a game. Each has the message `notice-<value>`."""


class Entry(NamedTuple):
    """One line of the log."""

    kind: Played | Notice
    seat: int | None = None
    detail: str = ""


def entry_kind(stored: str) -> Played | Notice:
    return _KINDS[stored]


_KINDS: dict[str, Played | Notice] = {kind.value: kind for kind in (*Played, *Notice)}
