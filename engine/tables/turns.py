"""The ways in which an account takes a turn: with an option, by rolling, or by rolling ahead.

`moves_seen` is how many moves the game had when the person was asked. Each function raises
`RefusedError`, with nothing changed, if the request is stale or out of turn.
"""

from rollalong.engine.game import Due
from rollalong.engine.questions import ROLL
from rollalong.engine.tables.attendance import own_seats
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.engine.tables.table import Chance, Status, Table


def answer(
    table: Table, account: int, key: str, moves_seen: int, chance: Chance, now: float
) -> None:
    """Take the option that has this key."""
    question = table.match.question() if table.has_started else None
    move = (question.move_for(key) if question else None) or ""
    table.answer(move, chance, now, seats=table.seats_played_by(account), moves_seen=moves_seen)


def is_asked(table: Table, account: int) -> bool:
    """Whether the account may answer the question that is due."""
    return table.awaited in table.seats_played_by(account)


def roll(table: Table, account: int, chance: Chance, now: float) -> bool:
    """Roll now if the account is asked to, and otherwise ahead. Says whether it rolled now."""
    if not is_asked(table, account):
        return roll_ahead(table, account, len(table.match.moves), chance, now)
    answer(table, account, ROLL, len(table.match.moves), chance, now)
    return True


def roll_ahead(table: Table, account: int, moves_seen: int, chance: Chance, now: float) -> bool:
    """Ask for the account's next roll in advance. Says whether it was thrown at once."""
    table.require(Status.PLAYING)
    seats = own_seats(table, account)
    if table.awaited in seats and table.match.due is not Due.CHOICE:
        # The turn may have come before the message showed it. A repeated tap still counts once.
        since = [entry for entry in table.log if isinstance(entry.kind, Played)][moves_seen:]
        if any(entry.seat == table.awaited for entry in since):
            raise RefusedError(Refusal.STALE)
        answer(table, account, ROLL, len(table.match.moves), chance, now)
        return True
    for number in seats:
        table.seats[number].ahead = 1
    return False
