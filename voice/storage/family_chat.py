"""Finds a linked child's games in the family's chat, and invites the family to a new one."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection

from rollalong.engine.children import Child
from rollalong.engine.store import links, shared_tables, tables
from rollalong.engine.store.links import Link
from rollalong.engine.store.shared_tables import SignalKind
from rollalong.engine.tables.table import OPEN, Status, Table
from rollalong.system.clock import Clock
from rollalong.voice.ports.storage import SharedKeeper
from rollalong.voice.storage.table_keepers import ChatTableKeeper
from rollalong.voice.storage.transactions import Transactions

ANSWER_SECONDS = 5
"""How long the bot may take to open a lobby."""


class LinkedChats:
    """The dialogue's `FamilyChat`. It reaches the bot only through the database."""

    def __init__(self, db: Transactions, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    def linked_children(self) -> set[int]:
        return {link.child for link in self._db.read(links.load_all)}

    def is_bot_there(self) -> bool:
        return self._db.read(lambda db: shared_tables.is_bot_there(db, self._clock.wall()))

    def can_reach(self, children: Sequence[Child]) -> bool:
        return bool(self._links(children))

    def games(self, children: Sequence[Child]) -> list[SharedKeeper]:
        return self._db.read(self._games, self._links(children))

    def may_invite(self, children: Sequence[Child]) -> bool:
        linked = self._links(children)
        if len(linked) < len(children) or len({link.chat for link in linked}) != 1:
            return False
        return self._db.read(links.may_invite, linked[0].chat, self._clock.wall())

    def invite(self, children: Sequence[Child], game: str) -> SharedKeeper | None:
        if not (linked := self._links(children)):
            return None
        details = {"game": game, "children": [link.child for link in linked]}
        signal = self._db.write(
            lambda db: shared_tables.send(
                db, SignalKind.INVITE, linked[0].chat, self._clock.wall(), **details
            )
        )
        for _ in self._clock.polling(ANSWER_SECONDS):
            if all(x.id != signal for x in self._db.read(shared_tables.waiting, SignalKind.INVITE)):
                break
        self._db.write(shared_tables.take, signal)  # withdraws it, if the bot has not taken it
        return next((x for x in self.games(children) if x.table.status is Status.LOBBY), None)

    def _links(self, children: Sequence[Child]) -> list[Link]:
        """Those to chats in which the bot can write."""
        ids = {child.id for child in children}
        return [link for link in self._db.read(links.usable) if link.child in ids]

    def _games(self, db: Connection, linked: Sequence[Link]) -> list[SharedKeeper]:
        found = {}
        for link in linked:
            for number, table in enumerate(_tables(db, link)):
                assert table.id is not None
                told = shared_tables.told(db, table.id, link.child)
                is_live = shared_tables.is_live(db, table.id, self._clock.wall())
                is_owed = (told is not None or number == 0) and (told or 0) < len(table.log)
                if (
                    table.status is Status.PLAYING
                    or (table.status is Status.LOBBY and is_live)
                    or (table.status is Status.FINISHED and is_owed)
                ):
                    found[table.id] = self._keeper(table, linked, link.chat, is_live)
        return [found[table_id] for table_id in sorted(found)]

    def _keeper(
        self, table: Table, linked: Sequence[Link], chat: int, is_live: bool
    ) -> SharedKeeper:
        people = {seat.person.id for seat in table.seats if seat.person}
        seated = [link for link in linked if link.chat == chat and link.person in people]
        is_live = is_live and table.status in OPEN
        return ChatTableKeeper(self._db, table, seated, self._clock.wall, is_live=is_live)


def _tables(db: Connection, link: Link) -> Iterator[Table]:
    """A damaged table is left for the bot to set aside."""
    for table_id in shared_tables.tables_of(db, link):
        try:
            yield tables.load(db, table_id)
        except tables.DamagedTableError:
            continue
