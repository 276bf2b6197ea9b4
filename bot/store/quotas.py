"""The quotas that all workers share: the overall sending rate, and each person's requests."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, select, update

from rollalong.bot.store.schema import allowances, gauges
from rollalong.bot.store.uptime import CLOCK_TOLERANCE
from rollalong.engine.store.database import insert_new

LONGEST_ALLOWANCE = 86400
"""No allowance takes longer than this many seconds to recover."""


class Rate(NamedTuple):
    """One every `seconds`, after a burst. Its state is the time when it will be full again."""

    seconds: float
    burst: int

    def opens_at(self, full_at: float) -> float:
        return full_at - (self.burst - 1) * self.seconds

    def spend(self, full_at: float, now: float) -> float:
        return max(full_at, now) + self.seconds

    def latest(self, now: float) -> float:
        """A state beyond this was stored before the clock stepped back, and counts as full."""
        return now + self.burst * self.seconds + CLOCK_TOLERANCE

    def checked(self, full_at: float | None, now: float) -> float:
        return 0 if full_at is None or full_at > self.latest(now) else full_at


_IS_SENDING = gauges.c.name == "sending_at"
_SENDING = select(gauges.c.value).where(_IS_SENDING)
_IS_STEPPED = gauges.c.value > bindparam("latest")
_START = case(
    ((gauges.c.value < bindparam("now")) | _IS_STEPPED, bindparam("now")), else_=gauges.c.value
)
_SEND = (
    update(gauges)
    .where(_IS_SENDING, (gauges.c.value <= bindparam("open_until")) | _IS_STEPPED)
    .values(value=_START + bindparam("seconds"))
)


def sending_opens_at(db: Connection, rate: Rate, now: float) -> float:
    return rate.opens_at(rate.checked(db.scalar(_SENDING), now))


def may_send(db: Connection, rate: Rate, now: float) -> bool:
    """Take one message from the limit for all chats, if it has one left."""
    values = {
        "now": now,
        "open_until": now + (rate.burst - 1) * rate.seconds,
        "latest": rate.latest(now),
        "seconds": rate.seconds,
    }
    is_taken = bool(db.execute(_SEND, values).rowcount)
    return is_taken or insert_new(db, gauges, name="sending_at", value=rate.spend(0, now))


def may_ask(db: Connection, chat: int, account: int, rates: dict[str, Rate], now: float) -> bool:
    """Take one from each of a person's allowances, or from none if any is used up."""
    own = (allowances.c.chat == chat) & (allowances.c.account == account)
    stored = {row.purpose: row.full_at for row in db.execute(select(allowances).where(own))}
    full_at = {purpose: rate.checked(stored.get(purpose), now) for purpose, rate in rates.items()}
    if any(rate.opens_at(full_at[purpose]) > now for purpose, rate in rates.items()):
        return False
    db.execute(delete(allowances).where(own, allowances.c.purpose.in_(rates)))
    for purpose, rate in rates.items():
        spent = rate.spend(full_at[purpose], now)
        insert_new(db, allowances, chat=chat, account=account, purpose=purpose, full_at=spent)
    return True


def reset(db: Connection) -> None:
    db.execute(delete(allowances))


def prune(db: Connection, now: float) -> None:
    db.execute(
        delete(allowances).where(~allowances.c.full_at.between(now, now + LONGEST_ALLOWANCE))
    )
