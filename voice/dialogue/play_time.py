"""Counts each child's minutes of the day, and knows whose time is up or whose bedtime it is."""

from collections.abc import Callable
from datetime import datetime
from enum import StrEnum

from rollalong.engine.children import Child
from rollalong.system.clock import Clock
from rollalong.voice.dialogue.party import Party
from rollalong.voice.ports.storage import Storage

LONGEST_STEP = 120
"""Seconds. Of a longer time with no move, the rest was a nap, a pause or an absence."""
STORED_EVERY = 10
"""Seconds. A power cut forgets no more than this."""


class Limit(StrEnum):
    """Why a child stops. The values name messages."""

    BEDTIME = "bedtime"
    MINUTES = "time-up"


class PlayTime:
    """The day is the local one. Time counts for every child who is in the party."""

    def __init__(
        self, storage: Storage, party: Party, clock: Clock, minutes: Callable[[], float | None]
    ) -> None:
        """`minutes` gives the limit of the children who have no limit of their own."""
        self._storage = storage
        self._party = party
        self._clock = clock
        self._minutes = minutes
        self._counted_to = clock.steady()
        self._unstored = 0.0

    @property
    def day(self) -> str:
        return self._now().date().isoformat()

    def reached(self) -> Limit | None:
        """Count the time so far. Gives the limit that some child of the party has reached."""
        self._count()
        if self._unstored >= STORED_EVERY:
            self.store()
        return next(filter(None, map(self.reached_by, self._party.children)), None)

    def reached_by(self, child: Child) -> Limit | None:
        if child.bedtime and child.bedtime.holds_at(self._now().time()):
            return Limit.BEDTIME
        minutes = self._minutes() if child.minutes is None else child.minutes
        if (
            minutes
            and self._storage.seconds_played(child, self.day) + self._unstored >= minutes * 60
        ):
            return Limit.MINUTES
        return None

    def store(self) -> None:
        """Call it before the party changes."""
        self._count()
        seconds, self._unstored = self._unstored, 0.0
        if self._party.children:
            self._storage.add_seconds_played(self._party.children, self.day, seconds)

    def _count(self) -> None:
        before, self._counted_to = self._counted_to, self._clock.steady()
        self._unstored += min(self._counted_to - before, LONGEST_STEP)

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self._clock.wall())
