"""The timers that act when a player does not answer. Times are seconds on the caller's clock."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from rollalong.engine.game import Due
from rollalong.engine.tables.log import Entry, Notice
from rollalong.engine.tables.seats import MISSES_UNTIL_AWAY
from rollalong.engine.tables.table import Chance, Status, Table

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86400, 7 * 86400


class Tempo(StrEnum):
    """How long a chat's tables wait for their players. The values are stored."""

    DAYS = "days"
    MINUTES = "minutes"
    UNTIMED = "untimed"


class Patience(NamedTuple):
    """The seconds after which a table rolls, reminds, chooses for a player, and sleeps."""

    roll: int
    remind: int
    step_in: int
    sleep: int


PATIENCE = {
    Tempo.DAYS: Patience(roll=8 * HOUR, remind=DAY, step_in=2 * DAY, sleep=3 * DAY),
    Tempo.MINUTES: Patience(
        roll=2 * MINUTE, remind=3 * MINUTE, step_in=6 * MINUTE, sleep=HOUR // 2
    ),
}


class Timer(NamedTuple):
    """What a table will do next by itself, and when."""

    at: float
    fire: Callable[[Table, Chance, float], None]


def next_timer(table: Table, tempo: Tempo) -> Timer | None:
    patience = PATIENCE.get(tempo)
    if table.status is Status.LOBBY:
        if patience and not (table.reminded or table.asleep):
            return Timer(table.acted_at + DAY, _remind)
        return Timer(table.acted_at + WEEK, lambda table, *_: table.stop())
    if table.status is not Status.PLAYING or table.asleep or not patience:
        return None
    sleeping = Timer(table.acted_at + patience.sleep, lambda table, *_: sleep(table))
    if len(table.accounts) < 2:
        return sleeping  # nobody is kept waiting
    if table.match.due is not Due.CHOICE:
        turn = Timer(table.waiting_since + patience.roll, _roll)
    elif not table.reminded:
        turn = Timer(table.waiting_since + patience.remind, _remind)
    else:
        turn = Timer(table.waiting_since + patience.step_in, _step_in)
    return turn if turn.at < sleeping.at else sleeping


def run_timers(table: Table, tempo: Tempo, chance: Chance, now: float) -> None:
    while (timer := next_timer(table, tempo)) and timer.at <= now:
        timer.fire(table, chance, now)


def sleep(table: Table) -> None:
    if not table.asleep:
        table.asleep = True
        table.append(Entry(Notice.SLEPT))


def is_abandoned(table: Table, tempo: Tempo, now: float) -> bool:
    """Whether it has slept a week. An untimed game counts as if it had a clock of days."""
    return now >= table.acted_at + PATIENCE.get(tempo, PATIENCE[Tempo.DAYS]).sleep + WEEK


def _roll(table: Table, chance: Chance, now: float) -> None:
    table.append(Entry(Notice.ROLLED_FOR, table.awaited))
    table.play_for(chance, now)


def _remind(table: Table, chance: Chance, now: float) -> None:
    table.reminded = True
    table.append(Entry(Notice.REMINDED, table.awaited))


def _step_in(table: Table, chance: Chance, now: float) -> None:
    assert table.awaited is not None
    seat = table.seats[table.awaited]
    seat.missed += 1
    notice = Notice.TAKEN_OVER if seat.missed == MISSES_UNTIL_AWAY else Notice.STEPPED_IN
    table.append(Entry(notice, table.awaited))
    table.play_for(chance, now)
