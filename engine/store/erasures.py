"""Notes each erasure in its own transaction, so that whichever program runs next can finish it.

A deleted row's bytes stay in SQLite's files until they are wiped, which no transaction can do. And
a backup still holds the person, so their key is kept, to erase them again after a restore.
"""

from sqlalchemy import Connection, delete, func, insert, select, update

from rollalong.engine.store.schema import erasures, people

NO_PERSON = "none"
"""The key for someone who asked to be forgotten, and had never been in a game or a family."""


def note(db: Connection, person_key: str | None = None) -> None:
    """Something about a person has been deleted. With their key, no restore brings them back."""
    db.execute(insert(erasures).values(person_key=person_key, is_wiped=False))


def last_unwiped(db: Connection) -> int | None:
    last: int | None = db.scalar(select(func.max(erasures.c.id)).where(~erasures.c.is_wiped))
    return last


def mark_wiped(db: Connection, last: int) -> None:
    done = (erasures.c.id <= last) & ~erasures.c.is_wiped
    db.execute(delete(erasures).where(done, erasures.c.person_key.is_(None)))
    db.execute(update(erasures).where(done).values(is_wiped=True))


def returned_accounts(db: Connection) -> list[int]:
    """Those who asked to be forgotten, and whom a restore has brought back."""
    query = select(people.c.account).where(people.c.key.in_(select(erasures.c.person_key)))
    return list(db.scalars(query.distinct()))
