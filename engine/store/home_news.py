"""What a linked child has earned or chosen at home, kept for her chat's live message."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from rollalong.engine.store.schema import entries, home_news, links, seats, tables
from rollalong.engine.tables.table import Status

MOST_KEPT = 20
"""Of one child's items. Of older ones, only the sum of the stars is kept."""

_ITEMS = select(home_news.c.item).order_by(home_news.c.id)


class NewsItem(NamedTuple):
    """Stars, an attraction for her circus, or an act's ending. The fields are stored by name."""

    stars: int = 0
    total: int = 0
    """All her stars, with these."""
    attraction: str = ""
    subject: str = ""
    act: int = 0
    ending: int = 0
    person: int = 0
    """Who she is in the chat. It is filled in when the item is read for a table."""
    table: int | None = None
    """None while it waits for her next game."""
    place: int = 0
    """How long that table's log was."""


def add(db: Connection, child_id: int, news: Iterable[NewsItem], table_id: int | None) -> bool:
    """Keep news with this table, and with it any that has waited. Says whether the table got any.

    What she had with other tables is dropped.
    """
    link = db.execute(select(links).where(links.c.child == child_id).with_for_update()).first()
    if link is None:
        return False
    own = home_news.c.child == child_id
    old = [NewsItem(**x) for x in db.scalars(_ITEMS.where(own))]
    fresh = [*(item for item in old if item.table is None), *news]
    if not fresh:
        return False
    place = db.scalar(select(func.count()).where(entries.c.table_id == table_id)) or 0
    kept = [item for item in old if item.table is not None and table_id in (None, item.table)]
    kept += [x._replace(table=table_id, place=place) for x in fresh]
    db.execute(delete(home_news).where(own))
    for item in _shortened(_merged(kept)):
        db.execute(insert(home_news).values(child=child_id, item=item._asdict()))
    return table_id is not None


def game_of(db: Connection, child_id: int) -> int | None:
    """The newest table that is being played in her linked chat, with a seat for her."""
    newest: int | None = db.scalar(
        select(func.max(tables.c.id))
        .join(seats)
        .join(links, (links.c.person == seats.c.person) & (links.c.chat == tables.c.chat))
        .where(
            links.c.child == child_id, tables.c.status == Status.PLAYING.value, ~tables.c.damaged
        )
    )
    return newest


def of_table(db: Connection, chat: int, table_id: int | None) -> list[NewsItem]:
    """The oldest first."""
    rows = db.execute(_ITEMS.add_columns(links.c.person).join(links).where(links.c.chat == chat))
    items = (NewsItem(**row.item)._replace(person=row.person) for row in rows)
    return sorted((item for item in items if item.table == table_id), key=lambda item: item.place)


def _merged(items: Iterable[NewsItem]) -> list[NewsItem]:
    """Stars that came with no move between them are one item."""
    merged: dict[object, NewsItem] = {}
    for item in items:
        key = (item.table, item.place) if item.stars else item
        earlier = merged.pop(key, NewsItem())
        merged[key] = item._replace(stars=earlier.stars + item.stars)
    return list(merged.values())


def _shortened(items: list[NewsItem]) -> list[NewsItem]:
    stars = [item for item in items[:-MOST_KEPT] if item.stars]
    summed = [stars[-1]._replace(stars=sum(item.stars for item in stars))] if stars else []
    return [*summed, *items[-MOST_KEPT:]]
