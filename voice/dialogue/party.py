"""The children who are playing now: which seat each has, and storing what they achieve."""

from collections.abc import Callable, Mapping, Sequence

from sqlalchemy import Connection

from rollalong.engine.children import Child
from rollalong.engine.store import children as stored
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.seats import Seat
from rollalong.engine.tables.table import Table
from rollalong.locales.words import person
from rollalong.voice.dialogue.questions import called, has_name
from rollalong.voice.storage.transactions import Storage


class ChildErasedError(Exception):
    """A grown-up has erased a child who is playing."""


def spoken_name(seat: Seat) -> str:
    """The id by which speech names a seat: its person's name, or else its animal."""
    return (seat.person and person(seat.person.name)) or seat.animal


class Party:
    """The children in the room. In a game for one seat, they share it and take turns."""

    def __init__(self, storage: Storage) -> None:
        self.children: list[Child] = []
        self._storage = storage
        self._seated: list[tuple[str, Child]] = []
        """Each child, after the animal of their seat."""

    def known(self) -> list[Child]:
        """All the children that are remembered, here or not."""
        return self._storage.read(stored.load_all)

    def add(self, animal: str) -> Child:
        """Remember a new child."""

        def add(db: Connection) -> Child:
            stored.save(db, child := Child(animal))
            return child

        return self._storage.write(add)

    def gather(self, children: Sequence[Child]) -> None:
        """These children play now, and will be asked about first at the next visit."""
        self.children, self._seated = list(children), []
        visit = max((child.visit for child in self.known()), default=0) + 1
        for child in children:
            self.change(child, lambda child: setattr(child, "visit", visit))

    def change(self, child: Child, change: Callable[[Child], object]) -> None:
        """Store a change to a child. It sees what a parent has changed meanwhile."""
        if child.id is None:
            change(child)
        else:
            self._storage.write(self.change_in, child, change)

    def change_in(self, db: Connection, child: Child, change: Callable[[Child], object]) -> None:
        """As `change`, in the caller's transaction."""
        if child.id is not None:
            vars(child).update(vars(_lock(db, child.id)))
        change(child)
        if child.id is not None:
            stored.save(db, child)

    def has_lost_a_child(self) -> bool:
        return not {x.id for x in self.children} <= {None, *(x.id for x in self.known())}

    def sit_at(self, table: Table) -> None:
        """Take the seats of a new table, each by their own animal or else all the first."""
        own = [seat.animal for seat in table.seats if not seat.is_machine]
        self._seated = [(x.animal if x.animal in own else own[0], x) for x in self.children]

    def store_seats(self, db: Connection, table_id: int) -> None:
        for animal, child in self._seated:
            if child.id is not None:  # a guest is not remembered
                stored.seat(db, table_id, _lock(db, child.id), animal)

    def of(self, table: Table) -> list[tuple[str, Child]]:
        return self._storage.read(stored.players_of, table)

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
            called(child)
            if child and (has_name(child) or self.shares_a_seat)
            else spoken_name(seat)
            for child, seat in zip(seated, table.seats, strict=True)
        ]

    @property
    def seated(self) -> list[Child]:
        return [child for _, child in self._seated]

    @property
    def shares_a_seat(self) -> bool:
        return len(dict(self._seated)) < len(self._seated)


def _lock(db: Connection, child_id: int) -> Child:
    if (child := stored.lock(db, child_id)) is None:
        raise ChildErasedError
    return child
