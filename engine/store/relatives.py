"""The adults of a child's linked chat: whom her parent lets speak with her, and their cheers."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from rollalong.engine.store.database import generation
from rollalong.engine.store.schema import cheers, links, members, people, relatives
from rollalong.engine.voice_messages import KEPT_SECONDS, Cheer, Consent, Relative

_ADULTS = (
    select(people.c.id, members.c.chat, people.c.name, members.c.animal, people.c.key)
    .select_from(links.join(members, members.c.chat == links.c.chat))
    .join(people, people.c.id == members.c.person)
    .where(~people.c.is_child)
)


def adults(db: Connection, child_id: int) -> list[Relative]:
    """All whom the bot knows in her chat."""
    query = _ADULTS.where(links.c.child == child_id).order_by(people.c.id)
    return [_relative(row) for row in db.execute(query)]


def consent(db: Connection, child_id: int, *, lock: bool = False) -> Consent:
    """With `lock`, it holds until the transaction ends."""
    query = select(links.c.hears, links.c.answers).where(links.c.child == child_id)
    if (row := db.execute(query.with_for_update() if lock else query).first()) is None:
        return Consent()
    own = (relatives.c.child == child_id) & (relatives.c.generation == _generation(db))
    named = _ADULTS.join(relatives, own & (relatives.c.relative == people.c.id))
    return Consent(
        row.hears, row.answers, frozenset(db.scalars(named.where(links.c.child == child_id)))
    )


def save_consent(db: Connection, child_id: int, new: Consent) -> None:
    own = update(links).where(links.c.child == child_id)
    db.execute(own.values(hears=new.hears, answers=new.answers))
    db.execute(delete(relatives).where(relatives.c.child == child_id))
    for relative in new.relatives:
        db.execute(
            insert(relatives).values(child=child_id, relative=relative, generation=_generation(db))
        )


def add_cheer(db: Connection, child_id: int, relative: int, kind: str, now: float) -> None:
    """It replaces one from the same adult that she has not been told."""
    db.execute(delete(cheers).where(cheers.c.child == child_id, cheers.c.relative == relative))
    db.execute(insert(cheers).values(child=child_id, relative=relative, kind=kind, sent_at=now))


def waiting_cheers(db: Connection, child_ids: Collection[int], now: float) -> list[Cheer]:
    """The oldest first. One that was sent to several of these children comes once."""
    query = (
        _ADULTS.join(cheers, (cheers.c.child == links.c.child) & (cheers.c.relative == people.c.id))
        .add_columns(cheers.c.kind, cheers.c.sent_at)
        .where(cheers.c.child.in_(child_ids), cheers.c.sent_at > now - KEPT_SECONDS)
        .order_by(cheers.c.sent_at, people.c.id)
    )
    return list(dict.fromkeys(Cheer(x.kind, _relative(x), x.sent_at) for x in db.execute(query)))


def remove_cheers(db: Connection, child_ids: Collection[int], told: Collection[Cheer]) -> None:
    for cheer in told:
        same = (cheers.c.relative == cheer.relative.id) & (cheers.c.sent_at == cheer.sent_at)
        db.execute(delete(cheers).where(cheers.c.child.in_(child_ids), same))


def prune_cheers(db: Connection, now: float) -> None:
    db.execute(delete(cheers).where(cheers.c.sent_at <= now - KEPT_SECONDS))


def _generation(db: Connection) -> int:
    """`pg_restore` would bring back consent that was withdrawn, so none outlasts it.

    Our own restore, of SQLite, carries over what a parent has chosen since.
    """
    return 0 if db.dialect.name == "sqlite" else generation(db)


def _relative(row: Any) -> Relative:
    return Relative(row.id, row.chat, row.name, row.animal, row.key)
