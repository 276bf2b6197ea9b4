"""The lines of a live message that tell what a linked child has earned at home."""

from collections.abc import Iterable, Sequence

from rollalong.engine.store.home_news import NewsItem
from rollalong.engine.tables.table import Table
from rollalong.locales import Words

ATTRACTIONS_NAMED = 2

ChildNews = Sequence[tuple[int, NewsItem]]
"""Each item after its child's seat, the oldest first."""


def news_since(table: Table, start: int, items: Iterable[NewsItem]) -> ChildNews:
    """What has come since this place in the log, of the children who still have their seats."""
    seats = {seat.person.id: number for number, seat in enumerate(table.seats) if seat.person}
    return [(seats[x.person], x) for x in items if x.place > start and x.person in seats]


def news_lines(words: Words, news: ChildNews, names: Sequence[str]) -> list[str]:
    """`names` has each seat's name."""
    lines = []
    for seat, name in enumerate(names):
        own = [item for number, item in news if number == seat]
        if stars := [item for item in own if item.stars]:
            count = sum(item.stars for item in stars)
            lines.append(words.line("home-stars", name=name, count=count, total=stars[-1].total))
        if added := tuple(item.attraction for item in own if item.attraction):
            lines.append(words.line("home-circus", name=name, added=added[-ATTRACTIONS_NAMED:]))
    return lines
