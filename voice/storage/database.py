"""The children and the tables that only they play, in the database."""

from collections.abc import Sequence

from sqlalchemy import Connection

from rollalong.engine.children import Child
from rollalong.engine.store import children, play_time, tables
from rollalong.engine.store.database import Store
from rollalong.engine.tables.table import Table
from rollalong.locales import Words, words_in
from rollalong.system.clock import Clock
from rollalong.voice.ports.room import Room
from rollalong.voice.ports.storage import ChildChange, FamilyChat, FamilyVoices, Keeper, Seating
from rollalong.voice.storage.family_chat import LinkedChats
from rollalong.voice.storage.family_voices import StoredVoices
from rollalong.voice.storage.table_keepers import OwnTableKeeper, change_child, lock_child
from rollalong.voice.storage.transactions import Transactions


class DatabaseStorage:
    """The dialogue's `Storage`. While it waits for the database, it says so in the room."""

    def __init__(self, store: Store, words: Words, room: Room, clock: Clock) -> None:
        def say(id: str) -> None:
            room.say(words_in(room.manner.language or words.language).line(id))

        self._db = Transactions(store, clock, say)
        self.family: FamilyChat = LinkedChats(self._db, clock)
        self.voices: FamilyVoices = StoredVoices(self._db, clock)

    def children(self) -> list[Child]:
        return self._db.read(children.load_all)

    def add_child(self, animal: str) -> Child:
        def add(db: Connection) -> Child:
            known = (child for child in children.load_all(db, lock=True) if child.animal == animal)
            children.save(db, child := next(known, Child(animal)))
            return child

        return self._db.write(add)

    def change_child(self, child: Child, change: ChildChange) -> None:
        self._db.write(change_child, child, change)

    def games_begun(self, game: str | None = None) -> int:
        return self._db.read(children.count_spoken, game)

    def seconds_played(self, child: Child, day: str) -> float:
        return self._db.read(play_time.seconds, child.id, day)

    def add_seconds_played(self, children: Sequence[Child], day: str, seconds: float) -> None:
        def add(db: Connection) -> None:
            for child in {child.id: child for child in children}.values():
                change_child(db, child, lambda child: child.note_seconds(seconds, day))
                play_time.add(db, child.id, day, seconds)

        self._db.write(add)

    def latest_tables(self) -> list[int]:
        return self._db.read(children.latest_tables)

    def unfinished_tables(self) -> list[int]:
        return self._db.read(tables.unfinished_spoken)

    def open_table(self, table_id: int) -> Keeper | None:
        try:
            return OwnTableKeeper(self._db, self._db.read(tables.load, table_id))
        except tables.DamagedTableError:
            self._db.write(tables.set_aside, table_id)
            return None

    def add_table(self, table: Table, seating: Seating, instead_of: int | None) -> Keeper:
        def add(db: Connection) -> None:
            # The old one may have been erased or finished meanwhile.
            if instead_of and instead_of in tables.unfinished_spoken(db):
                old = tables.load(db, instead_of)
                old.stop()
                tables.save(db, old)
            table.id, table.stored = None, 0  # an earlier try may have been rolled back
            _seat(db, tables.save(db, table), seating)

        self._db.write(add)
        return OwnTableKeeper(self._db, table)

    def seating(self, table: Table) -> Seating:
        return self._db.read(children.players_of, table)

    def seat(self, table_id: int, seating: Seating) -> None:
        self._db.write(_seat, table_id, seating)


def _seat(db: Connection, table_id: int, seating: Seating) -> None:
    for animal, child in seating:
        if child.id is not None:  # a guest is not remembered
            children.seat(db, table_id, lock_child(db, child.id), animal)
