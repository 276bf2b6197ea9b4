"""Gives two kinds of row that release 1.0.0 stored the form that later releases store."""

from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_UPTIME = """(SELECT pulse.value - down.value FROM gauges AS pulse, gauges AS down
    WHERE pulse.name = 'pulse_at' AND down.name = 'downtime')"""
_chats = sa.table("chats", sa.column("id"), sa.column("settings", sa.JSON()))


def upgrade() -> None:
    # An update was dated by the wall clock. Uptime is at most a minute past the last heartbeat.
    op.execute(f"UPDATE updates SET handled_at = {_UPTIME} WHERE handled_at > {_UPTIME} + 60")
    db = op.get_bind()
    for chat_id in db.scalars(sa.select(_chats.c.id)).all():
        # Settings that are damaged stay as they are, and keep no other chat from being served.
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            _note_chosen_rules(db, _chats.c.id == chat_id)


def _note_chosen_rules(db: sa.Connection, is_own: sa.ColumnElement[bool]) -> None:
    """The printed rules were preselected, so any others had been chosen."""
    settings = db.execute(sa.select(_chats.c.settings).where(is_own)).scalar_one()
    for last in settings["last_choices"].values():
        last.setdefault("is_chosen", last["preset"] != "printed" or bool(last["changes"]))
    db.execute(_chats.update().where(is_own).values(settings=settings))
