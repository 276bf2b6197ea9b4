"""Who sits at a table."""

from dataclasses import dataclass
from enum import StrEnum

ANIMALS = ("lion", "rabbit", "frog", "panda", "monkey", "elephant")

MISSES_UNTIL_AWAY = 2


class Kind(StrEnum):
    PERSON = "person"
    ROLLED_FOR = "rolled-for"
    COMPUTER = "computer"


@dataclass(frozen=True)
class Person:
    """Someone in a chat. A child plays from an adult's account."""

    id: int
    account: int
    name: str
    is_child: bool = False


@dataclass
class Seat:
    animal: str
    kind: Kind = Kind.PERSON
    person: Person | None = None
    """None for the computer's own seat, and for children in the room, who go by their animal."""
    wishes: tuple[str, ...] = ()
    ahead: bool = False
    """Its next roll has been asked for already."""
    missed: int = 0
    """Turns in a row in which the computer had to choose for it."""
    seen_at: float | None = None

    @property
    def account(self) -> int | None:
        return self.person.account if self.person else None

    @property
    def is_machine(self) -> bool:
        """The computer's own seat, as opposed to one that it plays for somebody."""
        return self.kind is Kind.COMPUTER and self.person is None

    @property
    def is_present(self) -> bool:
        return self.kind is not Kind.COMPUTER and self.missed < MISSES_UNTIL_AWAY
