"""Stores the changes to a table: one that only this room plays, or one shared with a chat."""

from collections.abc import Callable, Sequence
from copy import copy

from sqlalchemy import Connection

from rollalong.engine.store import children, links, shared_tables, tables
from rollalong.engine.store.links import Link
from rollalong.engine.store.shared_tables import SignalKind
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.engine.tables.table import Table
from rollalong.voice.storage.transactions import Storage

RENEW_SECONDS = 10

Change = Callable[[Connection], object]


class TableGoneError(Exception):
    """A shared table is no longer this room's to play: the child was unlinked, say."""


class Keeper:
    """Keeps a table that nobody else changes. The table's own told-mark is the room's."""

    def __init__(self, storage: Storage, table: Table) -> None:
        assert table.id is not None
        self.table = table
        self.id = table.id
        self._storage = storage

    def change(self, change: Change) -> None:
        """One transaction, which stores what `change` does to `table`."""
        before, tries = copy(self.table), 0

        def attempt(db: Connection) -> None:
            nonlocal tries
            if shared_tables.version(db, self.id) != before.version:
                raise tables.TableChangedError
            if (tries := tries + 1) > 1:  # the last try was rolled back
                vars(self.table).update(vars(tables.load(db, self.id)), real_dice=before.real_dice)
            change(db)
            tables.save(db, self.table)

        self._storage.write(attempt)

    def note_told(self, db: Connection, told: int) -> None:
        """Within `change`: the room has heard so many entries of the log."""
        self.table.told = told

    def check_unanswered(self, moves_seen: int) -> None:
        """Raise `RefusedError` if the question has been answered elsewhere."""


class SharedKeeper(Keeper):
    """Keeps a chat's table. Every change begins by locking it and loading it as it is now."""

    def __init__(
        self, storage: Storage, table: Table, linked: Sequence[Link], now: Callable[[], float]
    ) -> None:
        super().__init__(storage, table)
        self.links = linked
        self.is_live = False
        self._now = now
        self._renewed_at = 0.0

    def change(self, change: Change) -> None:
        def attempt(db: Connection) -> None:
            if not shared_tables.lock(db, self.id):
                raise TableGoneError
            self._load(db)
            before = repr(self.table)
            change(db)
            if repr(self.table) != before:
                tables.save(db, self.table)
                self._signal(db)

        self._storage.write(attempt)

    def note_told(self, db: Connection, told: int) -> None:
        for link in self.links:
            if children.lock(db, link.child):
                shared_tables.mark_told(db, self.id, link.child, told)

    def told(self) -> int:
        return min(
            self._storage.read(shared_tables.told, self.id, x.child) or 0 for x in self.links
        )

    def check_unanswered(self, moves_seen: int) -> None:
        self.refresh()
        if self.table.awaited is None or len(self.table.match.moves) != moves_seen:
            raise RefusedError(Refusal.STALE)

    def refresh(self) -> None:
        """Load the table if the chat has changed it, and show that the child is still here."""
        if self.is_live and abs(self._now() - self._renewed_at) > RENEW_SECONDS:
            self._renewed_at = self._now()
            self.change(self._renew)
        if self._storage.read(shared_tables.version, self.id) != self.table.version:
            self.change(lambda _: None)  # under the lock, so that seats and log are of one moment

    def leave(self) -> None:
        if self.is_live:
            self._storage.write(shared_tables.note_left, self.id)

    def _renew(self, db: Connection) -> None:
        if shared_tables.note_live(db, self.id, self._now()):
            self._signal(db)

    def _load(self, db: Connection) -> None:
        if not set(self.links) <= set(links.usable(db)):
            raise TableGoneError
        try:
            vars(self.table).update(vars(tables.load(db, self.id)))
        except tables.DamagedTableError:
            raise TableGoneError from None

    def _signal(self, db: Connection) -> None:
        shared_tables.send(db, SignalKind.CHANGED, self.links[0].chat, self._now(), table=self.id)
