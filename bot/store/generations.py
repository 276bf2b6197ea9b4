"""The generation of the database that the chats have been shown. See `database.generation`."""

from sqlalchemy import Connection, select, update

from rollalong.bot.store.schema import gauges
from rollalong.engine.store.database import generation, insert_new

_IS_SERVED = gauges.c.name == "generation"
_SERVED = select(gauges.c.value).where(_IS_SERVED)


def is_new(db: Connection) -> bool:
    return (db.scalar(_SERVED) or 0) != generation(db)


def take_new(db: Connection) -> bool:
    """Of several workers that find a new generation, only one gets True."""
    if not is_new(db):
        return False
    current = generation(db)
    taken = update(gauges).where(_IS_SERVED, gauges.c.value != current).values(value=current)
    return bool(db.execute(taken).rowcount) or insert_new(
        db, gauges, name="generation", value=current
    )
