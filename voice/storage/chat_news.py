"""Leaves news of a linked child for her chat, in the transaction that stores what it tells."""

from collections.abc import Iterable

from sqlalchemy import Connection

from rollalong.engine.children import Child
from rollalong.engine.store import home_news, links, shared_tables
from rollalong.engine.store.home_news import NewsItem
from rollalong.engine.store.shared_tables import SignalKind


def note_gains(db: Connection, child: Child, stars: int, attractions: int) -> None:
    """She had so many of each before a change. With no game in her chat, the news waits for one."""
    news = [NewsItem(child.stars - stars, child.stars)] if child.stars > stars else []
    news += [NewsItem(attraction=attraction) for attraction in child.circus[attractions:]]
    if news and child.id is not None:
        leave(db, child.id, news, home_news.game_of(db, child.id))


def leave(db: Connection, child_id: int, news: Iterable[NewsItem], table_id: int | None) -> None:
    if home_news.add(db, child_id, news, table_id):
        [chat] = (link.chat for link in links.load_all(db) if link.child == child_id)
        shared_tables.send(db, SignalKind.NEWS, chat, 0, table=table_id)  # it never goes stale
