"""What all workers count together: uptime, the sending rate, updates seen, people's requests."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, select, update

from rollalong.engine.store.database import insert_new
from rollalong.engine.store.schema import allowances, gauges, updates

HEARTBEAT_GRACE = 60
"""With no pulse for this many seconds, the bot counts as down."""
UPDATES_KEPT = 2 * 86400
"""Longer than Telegram keeps an update, and shorter than the week after which ids restart."""


class Rate(NamedTuple):
    """One every so many seconds, after a burst. Its state is the time when it has recovered."""

    seconds: float
    burst: int

    def opens_at(self, full_at: float) -> float:
        return full_at - (self.burst - 1) * self.seconds

    def spend(self, full_at: float, now: float) -> float:
        return max(full_at, now) + self.seconds


_GAUGES = select(gauges.c.name, gauges.c.value)
_LATER = case((gauges.c.value > bindparam("now"), gauges.c.value), else_=bindparam("now"))
_SEND = (
    update(gauges)
    .where(gauges.c.name == "sending_at", gauges.c.value <= bindparam("latest"))
    .values(value=_LATER + bindparam("seconds"))
)


def uptime(db: Connection, now: float) -> float:
    """The clock of the tables' timers. It stands still while the bot is down."""
    values = _read(db)
    return min(now, values["pulse_at"] + HEARTBEAT_GRACE) - values["downtime"]


def heartbeat(db: Connection, now: float, grace: float = HEARTBEAT_GRACE) -> None:
    """Note that a worker is running and can reach Telegram."""
    named = gauges.c.name == "pulse_at"
    last = db.execute(select(gauges.c.value).where(named).with_for_update()).scalar_one()
    lost = gauges.c.value + max(0, now - last - grace)
    db.execute(update(gauges).where(gauges.c.name == "downtime").values(value=lost))
    db.execute(update(gauges).where(named).values(value=max(now, last)))


def sending_opens_at(db: Connection, rate: Rate) -> float:
    return rate.opens_at(_read(db)["sending_at"])


def may_send(db: Connection, rate: Rate, now: float) -> bool:
    """Take one message from the limit for all chats, if it has one left."""
    latest = now + (rate.burst - 1) * rate.seconds
    return bool(db.execute(_SEND, {"now": now, "latest": latest, "seconds": rate.seconds}).rowcount)


def may_ask(db: Connection, chat: int, account: int, rates: dict[str, Rate], now: float) -> bool:
    """Take one from each of a person's allowances, or from none if any is used up."""
    own = (allowances.c.chat == chat) & (allowances.c.account == account)
    full_at = {row.purpose: row.full_at for row in db.execute(select(allowances).where(own))}
    if any(rate.opens_at(full_at.get(purpose, 0)) > now for purpose, rate in rates.items()):
        return False
    db.execute(delete(allowances).where(own, allowances.c.purpose.in_(rates)))
    for purpose, rate in rates.items():
        spent = rate.spend(full_at.get(purpose, 0), now)
        insert_new(db, allowances, chat=chat, account=account, purpose=purpose, full_at=spent)
    return True


def is_new_update(db: Connection, update_id: int, now: float) -> bool:
    return insert_new(db, updates, id=update_id, handled_at=now)


def prune(db: Connection, now: float) -> None:
    db.execute(delete(updates).where(updates.c.handled_at < now - UPDATES_KEPT))
    db.execute(delete(allowances).where(allowances.c.full_at < now))


def _read(db: Connection) -> dict[str, float]:
    return {row.name: row.value for row in db.execute(_GAUGES)}
