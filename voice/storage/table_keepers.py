"""Stores the changes to a table: one that only this room plays, or one shared with a chat."""

from collections.abc import Callable, Mapping, Sequence

from sqlalchemy import Connection

from rollalong.engine.children import Child
from rollalong.engine.store import children, links, shared_tables, tables
from rollalong.engine.store.home_news import NewsItem
from rollalong.engine.store.links import Link
from rollalong.engine.store.shared_tables import SignalKind
from rollalong.engine.tables.table import Status, Table
from rollalong.voice.ports.storage import (
    ChildChange,
    ChildErasedError,
    TableChange,
    TableGoneError,
)
from rollalong.voice.storage import chat_news
from rollalong.voice.storage.transactions import Transactions

RENEW_SECONDS = 10
"""How often the chat is shown that the child is still at a live game."""


class OwnTableKeeper:
    """Keeps a table that nobody else changes. The table's own told-mark is the room's."""

    def __init__(self, db: Transactions, table: Table) -> None:
        assert table.id is not None
        self.id = table.id
        self.table = table
        self._db = db

    def change(self, change: TableChange, *, told: int | None = None) -> None:
        version, real_dice = self.table.version, self.table.real_dice

        def attempt(db: Connection) -> None:
            if shared_tables.version(db, self.id) != version:
                raise tables.TableChangedError
            if self.table.has_changed or self.table.version != version:  # by a try that failed
                self.table = tables.load(db, self.id)
                self.table.real_dice = real_dice
            if told is not None:
                self.table.told = told
            _apply(db, self.table, change)
            tables.save(db, self.table)

        self._db.write(attempt)

    def refresh(self) -> None: ...


class ChatTableKeeper:
    """Keeps a chat's table. Every change begins by locking it and loading it as it is now."""

    def __init__(
        self,
        db: Transactions,
        table: Table,
        linked: Sequence[Link],
        now: Callable[[], float],
        *,
        is_live: bool,
    ) -> None:
        assert table.id is not None
        self.id = table.id
        self.table = table
        self.children: Mapping[int, int] = {link.person: link.child for link in linked}
        self.is_live = is_live
        self._db = db
        self._links = linked
        self._now = now
        self._renewed_at = 0.0

    def change(self, change: TableChange, *, told: int | None = None) -> None:
        def attempt(db: Connection) -> None:
            self._lock_and_load(db)
            if told is not None:
                self._note_told(db, told)
            _apply(db, self.table, change)
            if self.table.has_changed:
                tables.save(db, self.table)
                self._signal(db)

        self._db.write(attempt)

    def refresh(self) -> None:
        self.stay()
        if self._db.read(shared_tables.version, self.id) != self.table.version:
            self._db.write(self._lock_and_load)  # so that its seats and log are of one moment

    def told(self) -> int:
        return min(self._db.read(shared_tables.told, self.id, x.child) or 0 for x in self._links)

    def note_told(self, told: int) -> None:
        self._db.write(self._note_told, told)

    def note_choice(self, child: Child, subject: str, act: int, ending: int) -> None:
        if child.id is not None and child.id in self.children.values():
            item = NewsItem(subject=subject, act=act, ending=ending)
            self._db.write(chat_news.leave, child.id, [item], self.id)

    def stay(self) -> None:
        if self.is_live and abs(self._now() - self._renewed_at) > RENEW_SECONDS:
            self._renewed_at = self._now()
            self._db.write(self._renew)

    def leave(self) -> None:
        if self.is_live:
            self._db.write(shared_tables.note_left, self.id)

    def _note_told(self, db: Connection, told: int) -> None:
        for link in self._links:
            if children.lock(db, link.child):
                shared_tables.mark_told(db, self.id, link.child, told)
                if self.table.status in (Status.PLAYING, Status.FINISHED):
                    chat_news.leave(db, link.child, (), self.id)  # whatever has waited for a game

    def _renew(self, db: Connection) -> None:
        self._lock(db)
        if shared_tables.note_live(db, self.id, self._now()):
            self._signal(db)

    def _lock(self, db: Connection) -> None:
        if not (shared_tables.lock(db, self.id) and set(self._links) <= set(links.usable(db))):
            raise TableGoneError

    def _lock_and_load(self, db: Connection) -> None:
        self._lock(db)
        try:
            self.table = tables.load(db, self.id)
        except tables.DamagedTableError:
            raise TableGoneError from None

    def _signal(self, db: Connection) -> None:
        shared_tables.send(db, SignalKind.CHANGED, self._links[0].chat, self._now(), table=self.id)


def change_child(db: Connection, child: Child, change: ChildChange) -> None:
    if child.id is None:  # a guest is not remembered
        change(child)
    else:
        child.refresh(lock_child(db, child.id))
        stars, attractions = child.stars, len(child.circus)
        change(child)
        children.save(db, child)
        chat_news.note_gains(db, child, stars, attractions)


def lock_child(db: Connection, child_id: int) -> Child:
    if (child := children.lock(db, child_id)) is None:
        raise ChildErasedError
    return child


def _apply(db: Connection, table: Table, change: TableChange) -> None:
    for child, earned in change(table) or ():
        change_child(db, child, earned)
