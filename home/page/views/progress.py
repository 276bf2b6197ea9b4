"""What a child has played and practised, week by week, and their album."""

from collections import Counter
from datetime import date
from math import ceil
from typing import NamedTuple

from aiohttp import web
from babel.dates import format_skeleton

from rollalong.engine import learning
from rollalong.engine.children import QUIZ, Child
from rollalong.engine.counting import Level
from rollalong.engine.number_kinds import KINDS
from rollalong.engine.weeks import Week, mondays
from rollalong.home.page.request import PageRequest
from rollalong.home.page.views.children import asked_for
from rollalong.voice.dialogue.performances import acts_of, collections


class Bar(NamedTuple):
    """One week in a chart. The `part` of its `whole` is drawn darker."""

    part: int
    whole: int
    label: str
    sentence: str
    """For someone who cannot see it."""


def show(request: PageRequest) -> web.Response:
    child, today, words = asked_for(request, request.children()), date.today(), request.words
    dates = [date.fromisoformat(monday) for monday in mondays(today.isoformat())]
    weeks = [child.weeks.get(monday.isoformat(), Week()) for monday in dates]

    def totals(numbers: list[int]) -> list[Bar]:
        return [Bar(number, number, str(number), str(number)) for number in numbers]

    def answers(kind: str) -> list[Bar]:
        counts = (week.answers.get(kind, (0, 0)) for week in weeks)
        return [
            Bar(
                right, given, f"{right}/{given}", request.text("right-of", right=right, given=given)
            )
            if given
            else Bar(0, 0, "", request.text("not-asked"))
            for right, given in counts
        ]

    titles = {kind: words.text(f"kind-{kind}") for kind in KINDS} | {QUIZ: request.text("quiz")}
    asked = {kind for week in weeks for kind in week.answers}
    pages = Counter(subject for subject, _ in child.acts)
    return request.render(
        "progress",
        child=child,
        dates=[format_skeleton("MMMd", x, locale=words.language) for x in dates],
        axis=[format_skeleton("Md", x, locale=words.language) for x in dates],
        minutes=totals([ceil(week.seconds / 60) for week in weeks]),
        games=totals([sum(week.games.values()) for week in weeks]),
        played=sum((Counter(week.games) for week in weeks), Counter()),
        kinds={title: answers(kind) for kind, title in titles.items() if kind in asked},
        idea=_kind_to_practise(child, today),
        album=[(x, pages[x], len(acts_of(x))) for each in collections() for x in each.subjects],
    )


def _kind_to_practise(child: Child, today: date) -> str:
    """One that the game now asks most. Of several, another each week."""
    level = Level.COUNT if child.level is Level.LISTEN else child.level
    kinds = [name for name, kind in KINDS.items() if kind.level.rank <= level.rank]
    weights = {kind: learning.weight(child.attempts, kind, level) for kind in kinds}
    likeliest = [kind for kind in kinds if weights[kind] == max(weights.values())]
    return likeliest[today.isocalendar().week % len(likeliest)]
