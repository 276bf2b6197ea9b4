"""The ids of the updates that have been handled, so that a repeated one changes nothing.

Their age is counted in uptime, so that no step of the wall clock makes the bot forget one early.
"""

from sqlalchemy import Connection, delete

from rollalong.bot.store.schema import seen_updates
from rollalong.engine.store.database import insert_new

KEPT_SECONDS = 2 * 86400
"""Longer than Telegram keeps an update, and shorter than the week after which ids restart."""


def add(db: Connection, update_id: int, uptime: float) -> bool:
    """Says whether the update is new."""
    return insert_new(db, seen_updates, id=update_id, handled_at=uptime)


def prune(db: Connection, uptime: float) -> None:
    db.execute(delete(seen_updates).where(seen_updates.c.handled_at < uptime - KEPT_SECONDS))
