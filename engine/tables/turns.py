"""The ways in which an account takes a turn: with an option, by rolling, or by rolling ahead.

`moves_seen` is how many moves the game had when the person was asked. Each function raises
`RefusedError`, with nothing changed, if the request is stale or out of turn.
"""

from rollalong.engine.game import Due
from rollalong.engine.questions import ROLL
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.table import Chance, Status, Table

MOST_AHEAD = 3


def answer(
    table: Table, account: int, key: str, moves_seen: int, chance: Chance, now: float
) -> None:
    """Take the option that has this key."""
    question = table.match.question() if table.has_started else None
    move = ROLL if key == ROLL else (question and question.move_for(key)) or ""
    table.answer(move, chance, now, seats=table.seats_played_by(account), moves_seen=moves_seen)


def is_asked(table: Table, account: int) -> bool:
    """Whether the account may answer the question that is due."""
    return table.awaited in table.seats_played_by(account)


def roll(table: Table, account: int, chance: Chance, now: float) -> int:
    """Roll now if the account is asked, and otherwise ahead. Gives what `roll_ahead` gives."""
    if not is_asked(table, account):
        return roll_ahead(table, account, table.move_count, chance, now)
    answer(table, account, ROLL, table.move_count, chance, now)
    return 0


def roll_ahead(
    table: Table, account: int, moves_seen: int, chance: Chance, now: float, child: str = ""
) -> int:
    """Bank one more roll for the account's adult, or for the child who has the animal `child`.

    Gives how many are banked now, or 0 if the roll was due and has been thrown at once.
    """
    table.require(Status.PLAYING)
    number = _rolling_seat(table, account, child)
    if table.awaited == number and table.match.due is not Due.CHOICE:
        # The turn may have come before the message showed it. A repeated tap still counts once.
        since = [entry for entry in table.log if isinstance(entry.kind, Played)][moves_seen:]
        if any(entry.seat == number for entry in since):
            raise RefusedError(Reason.STALE)
        answer(table, account, ROLL, table.move_count, chance, now)
        return 0
    seat = table.seats[number]
    if seat.ahead >= MOST_AHEAD:
        raise RefusedError(Reason.ENOUGH_AHEAD)
    seat.ahead += 1
    return seat.ahead


def take_back(table: Table, account: int) -> None:
    """Cancel the banked rolls of all the seats that the account plays."""
    table.require(Status.PLAYING)
    seats = [table.seats[number] for number in table.seats_played_by(account)]
    if not any(seat.ahead for seat in seats):
        raise RefusedError(Reason.NOTHING_AHEAD)
    for seat in seats:
        seat.ahead = 0


def _rolling_seat(table: Table, account: int, child: str) -> int:
    played = table.seats_played_by(account)
    for number in played:
        seat = table.seats[number]
        if (seat.animal == child) if child else not seat.is_child:
            return number
    if child:
        raise RefusedError(Reason.PARENT_ONLY)
    raise RefusedError(Reason.CHILDS_ROLL if played else Reason.NOT_SEATED)
