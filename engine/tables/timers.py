"""The timers that act when a player does not answer. Times are seconds on the caller's clock."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from rollalong.engine.game import Due
from rollalong.engine.tables import nights
from rollalong.engine.tables.log import Entry, Notice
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


LocalTimes = Mapping[int, nights.LocalTime]
"""Each account's local time by the table's clock. One that is left out has no night."""
_UNKNOWN: LocalTimes = MappingProxyType({})


def next_timer(
    table: Table, tempo: Tempo, now: float, local_times: LocalTimes = _UNKNOWN
) -> Timer | None:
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
    is_choice = table.match.due is Due.CHOICE
    if is_choice and not table.reminded:
        turn = Timer(_after(table, patience.remind, tempo, now, local_times), _remind)
    else:
        at = _after(table, _longest_wait(table, patience), tempo, now, local_times)
        turn = Timer(at, Table.step_in if is_choice else _roll)
    return turn if turn.at < sleeping.at else sleeping


def deadline(
    table: Table, tempo: Tempo, now: float, local_times: LocalTimes = _UNKNOWN
) -> float | None:
    """When the table will roll or choose for the awaited seat. None if it will not."""
    patience = PATIENCE.get(tempo)
    if table.awaited is None or table.asleep or not patience or len(table.accounts) < 2:
        return None
    at = _after(table, _longest_wait(table, patience), tempo, now, local_times)
    return at if at < table.acted_at + patience.sleep else None


def run_timers(
    table: Table, tempo: Tempo, chance: Chance, now: float, local_times: LocalTimes = _UNKNOWN
) -> None:
    while (timer := next_timer(table, tempo, now, local_times)) and timer.at <= now:
        timer.fire(table, chance, now)


def sleep(table: Table) -> None:
    if not table.asleep:
        table.asleep = True
        table.append(Entry(Notice.SLEPT))


def is_abandoned(table: Table, tempo: Tempo, now: float) -> bool:
    """Whether it has slept a week. An untimed game counts as if it had a clock of days."""
    return now >= table.acted_at + PATIENCE.get(tempo, PATIENCE[Tempo.DAYS]).sleep + WEEK


def _longest_wait(table: Table, patience: Patience) -> int:
    """A child's roll is waited for as long as a choice, since rolling is the fun of it."""
    is_child = table.seats[table.awaited or 0].is_child
    return patience.step_in if is_child or table.match.due is Due.CHOICE else patience.roll


def _after(table: Table, wait: int, tempo: Tempo, now: float, local_times: LocalTimes) -> float:
    """When the awaited seat's wait ends. Over days, its clock stands still during its night."""
    local = local_times.get(table.seats[table.awaited or 0].account or 0)
    if local is None or tempo is not Tempo.DAYS:
        return table.waiting_since + wait
    days, seconds = divmod(wait, DAY)
    end = nights.after_waking(local.at(table.waiting_since), days * nights.WAKING_DAY + seconds)
    if end <= local.at(now) and local.is_night(now):  # it is late, as after downtime
        end = nights.first_waking(local.at(now))
    return local.when(end)


def _roll(table: Table, chance: Chance, now: float) -> None:
    table.append(Entry(Notice.ROLLED_FOR, table.awaited))
    table.play_for(chance, now)


def _remind(table: Table, chance: Chance, now: float) -> None:
    table.reminded = True
    table.append(Entry(Notice.REMINDED, table.awaited))
