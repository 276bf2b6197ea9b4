"""What each account has told the bot about itself. It holds in all of that person's chats."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, bindparam, select, update

from rollalong.bot.store.schema import preferences
from rollalong.engine.store.database import insert_new
from rollalong.engine.tables import nights


@dataclass
class Preferences:
    """One account's language, local time and way of being alerted."""

    account: int
    telegram_language: str | None = None
    language: str | None = None
    """The one that they chose, which comes before Telegram's."""
    utc_offset: int | None = None
    """In seconds, from 0 up to a day. None until they have told their time."""
    private_alerts: bool = False
    was_asked_time: bool = False

    def is_night(self, now: float) -> bool:
        return self.utc_offset is not None and nights.is_night(now + self.utc_offset)

    def seconds_until_morning(self, now: float) -> float:
        """0 by day, and if their time is not known."""
        local = now + (self.utc_offset or 0)
        return nights.first_waking(local) - local if self.is_night(now) else 0


_LOAD = select(preferences).where(preferences.c.account.in_(bindparam("accounts", expanding=True)))


def load(db: Connection, accounts: Collection[int]) -> dict[int, Preferences]:
    """An account with nothing stored gets the defaults."""
    rows = db.execute(_LOAD, {"accounts": list(accounts)})
    stored = {row.account: Preferences(*row) for row in rows}
    return {account: stored.get(account) or Preferences(account) for account in accounts}


def change(db: Connection, own: Preferences, **values: object) -> None:
    """Set some fields and store only those, as another chat may be changing the others."""
    vars(own).update(values)
    if not insert_new(db, preferences, **asdict(own)):
        db.execute(update(preferences).where(preferences.c.account == own.account).values(values))
