"""Finds a linked child's games in the family's chat, and invites the family to a new one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from rollalong.engine.children import Child
from rollalong.engine.games import AnyGame
from rollalong.engine.store import links, shared_tables, tables
from rollalong.engine.store.links import Link
from rollalong.engine.store.shared_tables import SignalKind
from rollalong.engine.tables.table import OPEN, Status, Table
from rollalong.system.clock import Clock
from rollalong.voice.storage.table_keepers import SharedKeeper
from rollalong.voice.storage.transactions import Storage

ANSWER_SECONDS = 5
"""How long the bot may take to open a lobby."""


@dataclass
class Family:
    """The room's view of the linked chats. It reads and writes only the database."""

    storage: Storage
    clock: Clock

    def is_reachable(self) -> bool:
        return self.storage.read(lambda db: shared_tables.is_bot_there(db, self.clock.wall()))

    def linked(self, children: Sequence[Child]) -> list[Link]:
        """Their links to chats in which the bot can write."""
        ids = {child.id for child in children}
        return [link for link in self.storage.read(links.usable) if link.child in ids]

    def games(self, children: Sequence[Child]) -> list[SharedKeeper]:
        """The chats' open games with a seat for these children, and endings that they missed."""
        return self.storage.read(self._games, self.linked(children))

    def may_invite(self, children: Sequence[Child]) -> bool:
        """Only if nobody in the room would be left out."""
        linked = self.linked(children)
        if len(linked) < len(children) or len({link.chat for link in linked}) != 1:
            return False
        return self.storage.read(links.may_invite, linked[0].chat, self.clock.wall())

    def invite(self, children: Sequence[Child], game: AnyGame) -> SharedKeeper | None:
        """Ask the bot to open a lobby for these children. None if it does not."""
        linked, storage = self.linked(children), self.storage
        if not linked:
            return None
        details = {"game": game.name, "children": [link.child for link in linked]}
        signal = storage.write(
            lambda db: shared_tables.send(
                db, SignalKind.INVITE, linked[0].chat, self.clock.wall(), **details
            )
        )
        for _ in self.clock.polling(ANSWER_SECONDS):
            if all(x.id != signal for x in storage.read(shared_tables.waiting, SignalKind.INVITE)):
                break
        storage.write(shared_tables.take, signal)  # withdraws it, if the bot has not taken it
        lobbies = (x for x in self.games(children) if x.table.status is Status.LOBBY)
        return next(lobbies, None)

    def _games(self, db: Connection, linked: Sequence[Link]) -> list[SharedKeeper]:
        found = {}
        for link in linked:
            for number, table in enumerate(_tables(db, link)):
                assert table.id is not None
                told = shared_tables.told(db, table.id, link.child)
                is_live = shared_tables.is_live(db, table.id, self.clock.wall())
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
        keeper = SharedKeeper(self.storage, table, seated, self.clock.wall)
        keeper.is_live = is_live and table.status in OPEN
        return keeper


def _tables(db: Connection, link: Link) -> Iterator[Table]:
    """A damaged table is left for the bot to set aside."""
    for table_id in shared_tables.tables_of(db, link):
        try:
            yield tables.load(db, table_id)
        except tables.DamagedTableError:
            continue
