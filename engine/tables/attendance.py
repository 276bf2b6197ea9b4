"""People who come and go while a game lasts for days.

After any of these, the caller lets the table `play_on`. `uptime` is the clock of the timers, and
`now` the one on the wall, by which people look away even while the timers stand still.
"""

from rollalong.engine.tables import lobby
from rollalong.engine.tables.log import Entry, Notice
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.engine.tables.seats import MISSES_UNTIL_AWAY, Kind, Person, Seat
from rollalong.engine.tables.table import OPEN, Status, Table

AROUND_FOR = 5 * 60
"""Seconds after a tap for which its person is taken to be still looking."""


def is_around(seat: Seat, now: float) -> bool:
    return seat.seen_at is not None and now - seat.seen_at < AROUND_FOR


def own_seats(table: Table, account: int) -> list[int]:
    seats = table.seats_of(account)
    if not seats:
        raise RefusedError(Refusal.NOT_SEATED)
    return seats


def see(table: Table, account: int, now: float, uptime: float) -> None:
    """Any sign of life from a player wakes the game and gives them their seats back."""
    for number in table.seats_of(account) if table.status in OPEN else ():
        seat = table.seats[number]
        if seat.missed >= MISSES_UNTIL_AWAY:
            table.append(Entry(Notice.CAME_BACK, number))
        if table.asleep:
            table.asleep, table.reminded, table.waiting_since = False, False, uptime
        seat.missed, seat.seen_at, table.acted_at = 0, now, uptime


def roll_ahead(table: Table, account: int) -> None:
    table.require(Status.PLAYING)
    for number in own_seats(table, account):
        table.seats[number].ahead = True


def set_kind(table: Table, account: int, kind: Kind) -> None:
    if table.status not in OPEN:
        raise RefusedError(Refusal.CLOSED)
    own = [table.seats[number] for number in own_seats(table, account)]
    # An adult's own seat, or else their children's.
    own = [seat for seat in own if seat.person and not seat.person.is_child] or own
    if kind is Kind.COMPUTER and not any(x.is_present for x in table.seats if x not in own):
        raise RefusedError(Refusal.LAST_PERSON)
    for seat in own:
        seat.kind = kind


def join(table: Table, person: Person) -> None:
    """Sit down. A latecomer takes over a computer's seat: the one last given up, if any was."""
    if table.status is Status.LOBBY and lobby.seats_left(table):
        lobby.add_seat(table, person=person)
        return
    if table.status not in OPEN:
        raise RefusedError(Refusal.CLOSED)
    if any(seat.person == person for seat in table.seats):
        raise RefusedError(Refusal.ALREADY_SEATED)
    free = [number for number, seat in enumerate(table.seats) if seat.is_machine]
    if not free:
        raise RefusedError(Refusal.FULL)
    left = (x.seat for x in reversed(table.story()) if x.kind == f"notice-{Notice.LEFT}")
    number = next((seat for seat in left if seat is not None and seat in free), free[0])
    table.seats[number] = Seat(table.seats[number].animal, person=person)
    table.append(Entry(Notice.TOOK_SEAT, number))


def leave(table: Table, account: int) -> None:
    """The computer takes the account's seats. With nobody left, the table closes."""
    if table.status not in OPEN:
        raise RefusedError(Refusal.CLOSED)
    for number in own_seats(table, account):
        if table.has_started:
            table.seats[number] = Seat(table.seats[number].animal, Kind.COMPUTER)
            table.append(Entry(Notice.LEFT, number))
        else:
            lobby.remove_seat(table, table.seats_of(account)[-1])
    if all(seat.is_machine for seat in table.seats):
        table.stop()


def can_hand_over(table: Table, now: float, uptime: float) -> bool:
    """Whether the awaited seat has kept others waiting long enough to be called absent."""
    if table.awaited is None:
        return False
    seat = table.seats[table.awaited]
    others = any(other.is_present for other in table.seats if other is not seat)
    return others and not is_around(seat, now) and uptime - table.waiting_since >= AROUND_FOR


def hand_over(table: Table, number: int, now: float, uptime: float) -> None:
    """Let the computer keep an absent person's seat until they are back."""
    table.require(Status.PLAYING)
    if number != table.awaited or not can_hand_over(table, now, uptime):
        raise RefusedError(Refusal.NOT_ABSENT)
    table.seats[number].missed = MISSES_UNTIL_AWAY
    table.append(Entry(Notice.TAKEN_OVER, number))
