"""The children who are playing now: which seat each has, and storing what they achieve."""

from collections.abc import Mapping, Sequence

from rollalong.engine.children import Child
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.seats import Seat
from rollalong.engine.tables.table import Table
from rollalong.locales.words import person
from rollalong.voice.dialogue.questions import called, has_name
from rollalong.voice.ports.storage import ChildChange, ChildErasedError, Seating, Storage


def spoken_name(seat: Seat) -> str:
    """The id by which speech names a seat: its person's name, or else its animal."""
    return (seat.person and person(seat.person.name)) or seat.animal


class Party:
    """The children in the room. In a game for one seat, they share it and take turns."""

    def __init__(self, storage: Storage) -> None:
        self.children: list[Child] = []
        self._storage = storage
        self.seating: Seating = []

    def known(self) -> list[Child]:
        """All the children that are remembered, here or not."""
        return self._storage.children()

    def add(self, animal: str) -> Child:
        """Remember a new child."""
        return self._storage.add_child(animal)

    def gather(self, children: Sequence[Child]) -> None:
        """These children play now, and will be asked about first at the next visit."""
        self.children, self.seating = list(children), []
        visit = max((child.visit for child in self.known()), default=0) + 1
        for child in children:
            self.change(child, lambda child: setattr(child, "visit", visit))

    def change(self, child: Child, change: ChildChange) -> None:
        """A guest is not remembered."""
        change(child) if child.id is None else self._storage.change_child(child, change)

    def refresh(self, known: Sequence[Child]) -> None:
        """Take in what a parent has changed. Raises `ChildErasedError`."""
        if self.has_lost_a_child(known):
            raise ChildErasedError
        stored = {child.id: child for child in known}
        for child in self.children:
            child.refresh(stored.get(child.id, child))  # a guest is not stored

    def has_lost_a_child(self, known: Sequence[Child]) -> bool:
        return not {x.id for x in self.children} <= {None, *(x.id for x in known)}

    def sit_at(self, table: Table) -> None:
        """Take the seats of a new table, each by their own animal or else all the first."""
        own = [seat.animal for seat in table.seats if not seat.is_machine]
        self.seating = [(x.animal if x.animal in own else own[0], x) for x in self.children]

    def owns(self, table: Table) -> bool:
        """Whether a stored table is just these children's. One of guests fits any such number."""
        seated = [child.id for _, child in self._storage.seating(table)]
        own = {None, *(child.id for child in self.children)}
        return len(seated) == len(self.children) and set(seated) <= own

    def become_children_of(self, table: Table) -> None:
        self.gather([child for _, child in self._storage.seating(table)])

    def return_to(self, table: Table) -> None:
        """Take the seats of a stored table that the party `owns`, those of its guests too."""
        assert table.id is not None
        seated, by_id = self._storage.seating(table), {x.id: x for x in self.children}
        others = (x for x in self.children if x.id not in {child.id for _, child in seated})
        taken = [(animal, next(others, child)) for animal, child in seated if child.id is None]
        if any(child.id is not None for _, child in taken):
            self._storage.seat(table.id, taken)
        self.seating = [
            *((animal, by_id[x.id]) for animal, x in seated if x.id is not None),
            *taken,
        ]

    def sit_in_chat(self, table: Table, child_ids: Mapping[int, int]) -> None:
        """Take the seats that a chat's table has for these children, by their ids as people."""
        by_id = {child.id: child for child in self.children}
        own = ((seat.animal, child_ids.get(seat.person.id)) for seat in table.seats if seat.person)
        self.seating = [(animal, by_id[id]) for animal, id in own if id is not None and id in by_id]

    def seats(self, table: Table) -> list[int]:
        """The seats that are played in this room."""
        return [n for n, animal in enumerate(table.animals) if animal in dict(self.seating)]

    def at(self, table: Table, seat: int | None) -> Child | None:
        """The child who answers for a seat now, if it is played in this room."""
        animal = None if seat is None else table.animals[seat]
        sharing = [child for own, child in self.seating if own == animal]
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
        return [child for _, child in self.seating]

    @property
    def shares_a_seat(self) -> bool:
        return len(dict(self.seating)) < len(self.seating)
