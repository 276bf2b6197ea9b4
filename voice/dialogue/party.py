"""The children who are playing now: which seat each has, and storing what they achieve."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection

from rollalong.engine.children import Child
from rollalong.engine.store import children as stored
from rollalong.engine.store.database import Store
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.seats import Seat
from rollalong.engine.tables.table import Table
from rollalong.locales.narrator import speakable
from rollalong.locales.words import person
from rollalong.voice.dialogue.questions import called


def name_id(name: str) -> str | None:
    """The id by which speech says a name from a chat. None if nothing in it can be spoken."""
    return person(speakable(name)) if any(map(str.isalpha, name)) else None


def spoken_name(seat: Seat) -> str:
    """The id by which speech names a seat: its person's name, or else its animal."""
    return (seat.person and name_id(seat.person.name)) or seat.animal


class Party:
    """The children in the room. In a game for one seat, they share it and take turns."""

    def __init__(self, store: Store) -> None:
        self.children: list[Child] = []
        self._store = store
        self._seated: list[tuple[str, Child]] = []
        """Each child, after the animal of their seat."""

    def known(self) -> list[Child]:
        """All the children that are remembered, here or not."""
        with self._store.reading() as db:
            return stored.load_all(db)

    def add(self, animal: str) -> Child:
        """Remember a new child."""
        child = Child(animal)
        with self._store.writing() as db:
            stored.save(db, child)
        return child

    def gather(self, children: Sequence[Child]) -> None:
        """These children play now, and will be asked about first at the next visit."""
        self.children, self._seated = list(children), []
        visit = max((child.visit for child in self.known()), default=0) + 1
        for child in children:
            with self.changing(child):
                child.visit = visit

    @contextmanager
    def changing(self, child: Child) -> Iterator[None]:
        """Store what the block changes. It sees what a parent has changed meanwhile."""
        if child.id is None:
            yield
            return
        with self._store.writing() as db, self.changing_in(db, child):
            yield

    @contextmanager
    def changing_in(self, db: Connection, child: Child) -> Iterator[None]:
        """As `changing`, in the caller's transaction. A child who was erased goes on as a guest."""
        if child.id is not None:
            current = stored.lock(db, child.id)
            vars(child).update(vars(current) if current else {"id": None, "name": ""})
        yield
        if child.id is not None:
            stored.save(db, child)

    def sit_at(self, table: Table) -> None:
        """Take the seats of a new table, each by their own animal or else all the first."""
        own = [seat.animal for seat in table.seats if not seat.is_machine]
        self._seated = [(x.animal if x.animal in own else own[0], x) for x in self.children]

    def store_seats(self, db: Connection, table_id: int) -> None:
        for animal, child in self._seated:
            stored.seat(db, table_id, child, animal)

    def of(self, table: Table) -> list[tuple[str, Child]]:
        """The children of a stored table. A seat with no record goes by its animal."""
        assert table.id is not None
        with self._store.reading() as db:
            seated, known = stored.seated_at(db, table.id), stored.load_all(db)
        by_animal = {x.animal: x for x in known if x.id not in {y.id for _, y in seated}}
        for seat in table.seats:
            if not seat.is_machine and seat.animal not in dict(seated):
                seated.append((seat.animal, by_animal.get(seat.animal, Child(seat.animal))))
        return seated

    def return_to(self, table: Table) -> None:
        """Become the children of a stored table. If nobody is remembered yet, they now are."""
        seated = self.of(table)
        if not self.known():
            seated = [(animal, self.add(animal)) for animal, _ in seated]
        self.gather([child for _, child in seated])
        self._seated = seated

    def sit_in_chat(self, table: Table, child_ids: Mapping[int, int]) -> None:
        """Take the seats that a chat's table has for these children, by their ids as people."""
        by_id = {child.id: child for child in self.children}
        own = ((seat.animal, child_ids.get(seat.person.id)) for seat in table.seats if seat.person)
        self._seated = [(animal, by_id[id]) for animal, id in own if id is not None and id in by_id]

    def seats(self, table: Table) -> list[int]:
        """The seats that are played in this room."""
        return [n for n, animal in enumerate(table.animals) if animal in dict(self._seated)]

    def at(self, table: Table, seat: int | None) -> Child | None:
        """The child who answers for a seat now, if it is played in this room."""
        animal = None if seat is None else table.animals[seat]
        sharing = [child for own, child in self._seated if own == animal]
        turns = (table.id or 0) + sum(entry.kind is Played.BY_HAND for entry in table.log)
        return sharing[turns % len(sharing)] if sharing else None

    def names(self, table: Table) -> list[str]:
        """The id by which speech names each seat."""
        seated = (self.at(table, seat) for seat in range(len(table.seats)))
        return [
            called(child) if child and (child.name or self.shares_a_seat) else spoken_name(seat)
            for child, seat in zip(seated, table.seats, strict=True)
        ]

    @property
    def seated(self) -> list[Child]:
        return [child for _, child in self._seated]

    @property
    def shares_a_seat(self) -> bool:
        return len(dict(self._seated)) < len(self._seated)
