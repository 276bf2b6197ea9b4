"""Joining, leaving and being away while a game lasts for days.

After any of these, the caller runs `Table.play_on`. `uptime` is the timers' clock, which stands
still while the bot is down. `now` is the wall clock.
"""

from collections.abc import Collection

from rollalong.engine.tables import lobby
from rollalong.engine.tables.log import Entry, Notice
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.seats import MISSES_UNTIL_AWAY, Kind, Person, Seat
from rollalong.engine.tables.table import OPEN, Status, Table

AROUND_FOR = 5 * 60
"""Seconds after a tap for which its person is taken to be still looking."""


def is_around(seat: Seat, now: float) -> bool:
    """A tap that seems to lie far in the future was stored before the clock stepped back."""
    return seat.seen_at is not None and abs(now - seat.seen_at) < AROUND_FOR


def own_seats(table: Table, account: int) -> list[int]:
    seats = table.seats_of(account)
    if not seats:
        raise RefusedError(Reason.NOT_SEATED)
    return seats


def is_missed(table: Table, account: int) -> bool:
    """Whether `see` would wake the game, or give the account a seat back from the computer."""
    seats = [table.seats[number] for number in table.seats_of(account)]
    is_away = any(seat.missed >= MISSES_UNTIL_AWAY for seat in seats)
    return table.status is Status.PLAYING and bool(seats) and (table.asleep or is_away)


def see(table: Table, account: int, now: float, uptime: float) -> None:
    """Note that a player did something. That wakes the game and gives them their seats back."""
    for number in table.seats_played_by(account) if table.status in OPEN else ():
        seat = table.seats[number]
        if seat.missed >= MISSES_UNTIL_AWAY:
            table.append(Entry(Notice.CAME_BACK, number))
        if table.asleep:
            table.asleep, table.reminded, table.waiting_since = False, False, uptime
        seat.missed, table.acted_at = 0, uptime
        if seat.account == account:
            seat.seen_at = now


def set_kind(table: Table, account: int, kind: Kind) -> None:
    if table.status not in OPEN:
        raise RefusedError(Reason.CLOSED)
    own = [table.seats[number] for number in own_seats(table, account)]
    # The adult's own seat, or their children's if the adult is not playing.
    own = [seat for seat in own if not seat.is_child] or own
    if kind is Kind.COMPUTER and not any(x.is_present for x in table.seats if x not in own):
        raise RefusedError(Reason.LAST_PERSON)
    for seat in own:
        seat.kind = kind


def join(table: Table, person: Person) -> None:
    """Seat a person. A latecomer gets their own former seat, or else one of the computer's."""
    if table.status is Status.LOBBY and lobby.seats_left(table):
        lobby.add_seat(table, person=person)
        return
    if table.status not in OPEN:
        raise RefusedError(Reason.CLOSED)
    if any(seat.person == person for seat in table.seats):
        raise RefusedError(Reason.ALREADY_SEATED)
    free = {
        number: seat.former_person for number, seat in enumerate(table.seats) if seat.is_machine
    }
    if not free:
        raise RefusedError(Reason.TOO_LATE if lobby.seats_left(table) else Reason.FULL)
    # A seat that somebody else gave up comes last, since they may return.
    number = min(free, key=lambda number: (free[number] != person.id, free[number] is not None))
    table.seats[number] = Seat(table.seats[number].animal, person=person)
    table.append(Entry(Notice.TOOK_SEAT, number))


def leave(table: Table, account: int) -> None:
    """The computer takes the account's seats. With nobody left, the table closes."""
    if table.status not in OPEN:
        raise RefusedError(Reason.CLOSED)
    give_up(table, own_seats(table, account))


def give_up(table: Table, numbers: Collection[int]) -> None:
    """These seats go to the computer, or out of a lobby. With nobody left, an open table closes."""
    for seat in [table.seats[number] for number in numbers]:
        number = table.animals.index(seat.animal)
        if table.has_started:
            former = seat.person.id if seat.person else None
            table.seats[number] = Seat(seat.animal, Kind.COMPUTER, former_person=former)
            table.append(Entry(Notice.LEFT, number))
        else:
            lobby.remove_seat(table, number)
    if table.status in OPEN and all(seat.is_machine for seat in table.seats):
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
        raise RefusedError(Reason.NOT_ABSENT)
    table.seats[number].missed = MISSES_UNTIL_AWAY
    table.append(Entry(Notice.TAKEN_OVER, number))
