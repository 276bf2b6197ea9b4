"""Stores how long each child has played on their latest day. The guests count as one, None."""

from sqlalchemy import Connection, delete, func, insert, select

from rollalong.engine.store.schema import play_time


def seconds(db: Connection, child_id: int | None, day: str) -> float:
    query = select(func.sum(play_time.c.seconds)).where(play_time.c.child == child_id)
    return db.scalar(query.where(play_time.c.day == day)) or 0.0


def add(db: Connection, child_id: int | None, day: str, more: float) -> None:
    total = seconds(db, child_id, day) + more
    db.execute(delete(play_time).where(play_time.c.child == child_id))
    db.execute(insert(play_time).values(child=child_id, day=day, seconds=total))
