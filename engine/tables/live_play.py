"""The rules of a chat's table while a child at home is playing at it, and must not be kept waiting.

None of these moves the table's timers, whose clock only the bot knows.
"""

from rollalong.engine.game import Due
from rollalong.engine.tables import lobby
from rollalong.engine.tables.log import Entry, Notice
from rollalong.engine.tables.seats import MISSES_UNTIL_AWAY, Kind
from rollalong.engine.tables.table import Chance, Table

JOIN_SECONDS = 22
"""How long the child waits for relatives to join."""
TURN_SECONDS = 20
"""How long the child waits for a relative's roll or choice."""


def fill_up(table: Table) -> None:
    """The computer joins if there is room, so that a latecomer has a seat to take."""
    if lobby.seats_left(table) and not any(seat.is_machine for seat in table.seats):
        lobby.add_seat(table, Kind.COMPUTER)


def step_in(table: Table, seat: int, moves_seen: int, chance: Chance) -> None:
    """Play the rest of a late relative's turn. It is refused if they have moved after all."""
    table.check_turn([seat], moves_seen)
    table.step_in(chance, table.waiting_since)
    while table.awaited == seat and table.match.due is Due.CHOICE:
        table.play_for(chance, table.waiting_since)


def come_back(table: Table, seat: int) -> None:
    """A child who was played for while they were away gets their seat back."""
    if table.seats[seat].missed >= MISSES_UNTIL_AWAY:
        table.append(Entry(Notice.CAME_BACK, seat))
    table.seats[seat].missed = 0


def roll_ahead(table: Table, seat: int, chance: Chance) -> None:
    """A child leaves one roll for later. The log notes it, so that it is told as their own."""
    if not table.seats[seat].ahead:
        table.seats[seat].ahead = 1
        table.append(Entry(Notice.ROLLED_AHEAD, seat))
    table.play_on(chance, table.waiting_since)  # their turn may have come
