"""Uptime: the clock of the tables' timers. It stands still while the bot is down.

Workers store a heartbeat while they can reach Telegram. Uptime is the time of the last heartbeat,
less all downtime before it. A step of the wall clock in either direction counts as downtime.
"""

from sqlalchemy import Connection, func, select, update

from rollalong.bot.store.schema import gauges
from rollalong.engine.store.database import insert_new
from rollalong.engine.store.schema import tables

HEARTBEAT_GRACE = 60
"""With no heartbeat for this many seconds, the bot counts as down."""
CLOCK_TOLERANCE = 1.0
"""Workers' clocks may differ by this many seconds. A greater difference is taken for a step."""

_HEARTBEAT, _DOWNTIME = "pulse_at", "downtime"
_GAUGES = select(gauges.c.name, gauges.c.value)
_LOCK = _GAUGES.where(gauges.c.name == _HEARTBEAT).with_for_update()


def read(db: Connection, now: float) -> float:
    last, downtime = _stored(db, now)
    return last - downtime + min(max(now - last, 0), HEARTBEAT_GRACE)


def heartbeat(db: Connection, now: float, grace: float = HEARTBEAT_GRACE) -> None:
    """Note that a worker is running and can reach Telegram."""
    db.execute(_LOCK)
    last, downtime = _stored(db, now)
    if last - CLOCK_TOLERANCE < now < last:
        return
    downtime += now - last - min(max(now - last, 0), grace)
    for name, value in ((_HEARTBEAT, now), (_DOWNTIME, downtime)):
        if not db.execute(update(gauges).where(gauges.c.name == name).values(value=value)).rowcount:
            insert_new(db, gauges, name=name, value=value)


def _stored(db: Connection, now: float) -> tuple[float, float]:
    """The last heartbeat and the downtime. If either is lost, uptime goes on from the last move."""
    values = {row.name: row.value for row in db.execute(_GAUGES)}
    if _HEARTBEAT in values and _DOWNTIME in values:
        return values[_HEARTBEAT], values[_DOWNTIME]
    times = (func.max(tables.c.acted_at), func.max(tables.c.waiting_since))
    latest = db.execute(select(*times).where(tables.c.chat.is_not(None))).one()
    return now, now - max(time or 0 for time in latest)
