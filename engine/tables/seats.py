"""Seats, and the people who sit in them."""

from dataclasses import dataclass, field
from enum import StrEnum

ANIMALS = ("lion", "rabbit", "frog", "panda", "monkey", "elephant")

MISSES_UNTIL_AWAY = 2


class Kind(StrEnum):
    """How much of a seat's play its person does: everything, only the choices, or nothing."""

    PERSON = "person"
    ROLLED_FOR = "rolled-for"
    COMPUTER = "computer"


@dataclass(frozen=True)
class Person:
    """An adult or a child in a chat. A child's `account` is that of the parent who added them."""

    id: int
    account: int
    name: str
    is_child: bool = False
    guardians: tuple[int, ...] = field(default=(), compare=False)
    """The other accounts that may play for this child."""

    def is_played_by(self, account: int) -> bool:
        return account == self.account or account in self.guardians


@dataclass
class Seat:
    """One player's place at a table."""

    animal: str
    kind: Kind = Kind.PERSON
    person: Person | None = None
    """None for the computer's own seat, and for children in the room, who go by their animal."""
    wishes: tuple[str, ...] = ()
    ahead: int = 0
    """How many of its next rolls have been asked for in advance."""
    missed: int = 0
    """Turns in a row in which the computer had to choose for it."""
    seen_at: float | None = None
    """When its person last did something, by the wall clock."""
    former_person: int | None = None
    """The id of the person who gave it up, and who gets it back by joining again."""

    @property
    def account(self) -> int | None:
        return self.person.account if self.person else None

    @property
    def is_child(self) -> bool:
        return bool(self.person and self.person.is_child)

    @property
    def is_machine(self) -> bool:
        """The computer's own seat, as opposed to one that it plays for somebody."""
        return self.kind is Kind.COMPUTER and self.person is None

    @property
    def is_present(self) -> bool:
        return self.kind is not Kind.COMPUTER and self.missed < MISSES_UNTIL_AWAY
