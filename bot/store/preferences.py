"""What each account has told the bot about itself. It holds in all of that person's chats."""

from collections import Counter
from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, bindparam, select, update

from rollalong.bot.store.schema import preferences
from rollalong.engine.store.database import insert_new
from rollalong.engine.store.schema import members, people


@dataclass
class Preferences:
    """One account's language, local time and way of being alerted."""

    account: int
    telegram_language: str | None = None
    language: str | None = None
    """The one that they chose, which comes before Telegram's."""
    utc_offset: int | None = None
    """In seconds, from 0 up to a day, if they have told the hour but no place."""
    private_alerts: bool = False
    was_asked_time: bool = False
    zone: str | None = None
    """The name of their time zone, such as Europe/Berlin."""

    @property
    def told_zone(self) -> tzinfo | None:
        if self.zone:
            return ZoneInfo(self.zone)
        if self.utc_offset is None:
            return None
        is_west = self.utc_offset > 14 * 3600
        return timezone(timedelta(days=-is_west, seconds=self.utc_offset))


_LOAD = select(preferences).where(preferences.c.account.in_(bindparam("accounts", expanding=True)))
_OF_CHAT = (
    select(preferences)
    .join(people, people.c.account == preferences.c.account)
    .join(members)
    .where(members.c.chat == bindparam("chat"), ~people.c.is_child)
    .order_by(people.c.id)
)


def load(db: Connection, accounts: Collection[int]) -> dict[int, Preferences]:
    """An account with nothing stored gets the defaults."""
    rows = db.execute(_LOAD, {"accounts": list(accounts)})
    stored = {row.account: Preferences(*row) for row in rows}
    return {account: stored.get(account) or Preferences(account) for account in accounts}


def usual_zone(db: Connection, chat: int) -> tzinfo | None:
    """The one that most of a chat's adults have told. None if nobody has."""
    zones = (Preferences(*row).told_zone for row in db.execute(_OF_CHAT, {"chat": chat}))
    return next((zone for zone, _ in Counter(filter(None, zones)).most_common(1)), None)


def change(db: Connection, own: Preferences, **values: object) -> None:
    """Set some fields and store only those, as another chat may be changing the others."""
    vars(own).update(values)
    if not insert_new(db, preferences, **asdict(own)):
        db.execute(update(preferences).where(preferences.c.account == own.account).values(values))
