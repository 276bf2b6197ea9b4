"""The kinds of option that a game can declare.

Each can `check` a value strictly, as a record needs; list the `choices` that a menu offers; and
turn such a choice into a value that will `fit` the players who turn up.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rollalong.engine.errors import SetupError

Options = Mapping[str, Any]
Wishes = Sequence[Sequence[str]]
"""For each seat, what it would like of a `Share`."""


def quote(value: object) -> str:
    """A user's value as printable JSON, shortened to fit in an error message."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = text if len(text) <= 40 else text[:39] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in text)


@dataclass(frozen=True)
class Switch:
    """A house rule that is on or off."""

    name: str
    default: bool = False

    def choices(self, players: int) -> Sequence[int]:
        return (False, True)

    def fit(self, choice: int, players: int, wishes: Wishes = ()) -> bool:
        return bool(choice)

    def check(self, value: object, players: int) -> bool:
        if not isinstance(value, bool):
            raise SetupError(f'The option "{self.name}" must be true or false, not {quote(value)}.')
        return value


@dataclass(frozen=True)
class Number:
    """A house rule that is a whole number in a range."""

    name: str
    default: int
    low: int
    high: int
    one_per_seat: bool = False
    """It may be no less than the number of seats."""

    def choices(self, players: int) -> Sequence[int]:
        return range(max(self.low, players) if self.one_per_seat else self.low, self.high + 1)

    def fit(self, choice: int, players: int, wishes: Wishes = ()) -> int:
        return choice

    def check(self, value: object, players: int) -> int:
        allowed = self.choices(players)
        if type(value) is not int or value not in allowed:
            seats = f" with {players} players" if self.one_per_seat else ""
            raise SetupError(
                f'The option "{self.name}" must be a whole number from {allowed[0]} to '
                f"{allowed[-1]}{seats}, not {quote(value)}."
            )
        return value


@dataclass(frozen=True)
class Share:
    """Things shared out among the seats, equally and with no repeats. A choice is how many each."""

    name: str
    things: tuple[str, ...]
    default: int = 1

    def choices(self, players: int) -> Sequence[int]:
        return range(1, len(self.things) // players + 1)

    def fit(self, choice: int, players: int, wishes: Wishes = ()) -> list[list[str]]:
        left = list(self.things)
        shares: list[list[str]] = [[] for _ in range(players)]
        for share, wanted in zip(shares, wishes, strict=False):
            share += [thing for thing in wanted if thing in left][-choice:]
            left = [thing for thing in left if thing not in share]
        for share in shares:
            while len(share) < choice:
                share.append(left.pop(0))
        return shares

    def check(self, value: object, players: int) -> list[list[str]]:
        if isinstance(value, list) and all(isinstance(share, list) for share in value):
            given = [thing for share in value for thing in share]
            if (
                len(value) == players
                and all(thing in self.things for thing in given)
                and len(set(given)) == len(given)
                and all(share and len(share) == len(value[0]) for share in value)
            ):
                return [list(share) for share in value]
        raise SetupError(
            f'The option "{self.name}" must give each of the {players} seats an equally long list '
            f"from {', '.join(self.things)}, with no repeats, not {quote(value)}."
        )


HouseRule = Switch | Number | Share
