"""Stores the changes to a table: one that only this room plays, or one shared with a chat."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection

from rollalong.engine.store import children, links, shared_tables, tables
from rollalong.engine.store.database import Store
from rollalong.engine.store.links import Link
from rollalong.engine.store.shared_tables import SignalKind
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.engine.tables.table import Table

RENEW_SECONDS = 10


class TableGoneError(Exception):
    """A shared table is no longer this room's to play: the child was unlinked, say."""


class Keeper:
    """Keeps a table that nobody else changes. The table's own told-mark is the room's."""

    def __init__(self, store: Store, table: Table) -> None:
        self.table = table
        self._store = store

    @contextmanager
    def changing(self) -> Iterator[Connection]:
        """One transaction, which stores what the block does to `table`."""
        with self._store.writing() as db:
            yield db
            tables.save(db, self.table)

    def note_told(self, db: Connection, told: int) -> None:
        """Within `changing`: the room has heard so many entries of the log."""
        self.table.told = told

    def check_unanswered(self, moves_seen: int) -> None:
        """Raise `RefusedError` if the question has been answered elsewhere."""


class SharedKeeper(Keeper):
    """Keeps a chat's table. Every change begins by locking it and loading it as it is now."""

    def __init__(
        self, store: Store, table: Table, linked: Sequence[Link], now: Callable[[], float]
    ) -> None:
        super().__init__(store, table)
        assert table.id is not None
        self.id = table.id
        self.links = linked
        self.is_live = False
        self._now = now
        self._renewed_at = 0.0

    @contextmanager
    def changing(self) -> Iterator[Connection]:
        with self._store.writing() as db:
            if not shared_tables.lock(db, self.id):
                raise TableGoneError
            self._load(db)
            before = repr(self.table)
            yield db
            if repr(self.table) != before:
                tables.save(db, self.table)
                self._signal(db)

    def note_told(self, db: Connection, told: int) -> None:
        for link in self.links:
            if children.lock(db, link.child):
                shared_tables.mark_told(db, self.id, link.child, told)

    def told(self) -> int:
        with self._store.reading() as db:
            return min(shared_tables.told(db, self.id, link.child) or 0 for link in self.links)

    def check_unanswered(self, moves_seen: int) -> None:
        self.refresh()
        if self.table.awaited is None or len(self.table.match.moves) != moves_seen:
            raise RefusedError(Refusal.STALE)

    def refresh(self) -> None:
        """Load the table if the chat has changed it, and show that the child is still here."""
        if self.is_live and abs(self._now() - self._renewed_at) > RENEW_SECONDS:
            self._renewed_at = self._now()
            with self.changing() as db:
                if shared_tables.note_live(db, self.id, self._renewed_at):
                    self._signal(db)
        with self._store.reading() as db:
            has_changed = shared_tables.version(db, self.id) != self.table.version
        if has_changed:
            with self.changing():  # under the lock, so that seats and log are of one moment
                pass

    def leave(self) -> None:
        if self.is_live:
            with self._store.writing() as db:
                shared_tables.note_left(db, self.id)

    def _load(self, db: Connection) -> None:
        if not set(self.links) <= set(links.load_all(db)):
            raise TableGoneError
        try:
            vars(self.table).update(vars(tables.load(db, self.id)))
        except tables.DamagedTableError:
            raise TableGoneError from None

    def _signal(self, db: Connection) -> None:
        shared_tables.send(db, SignalKind.CHANGED, self.links[0].chat, self._now(), table=self.id)
