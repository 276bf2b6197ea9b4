"""The act of whatever was finished last, as two lines of a live message."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rollalong.art.acts import repertoire
from rollalong.art.acts.script import Beat
from rollalong.bot.messages.home_news import ChildNews
from rollalong.engine.tables.table import Table
from rollalong.locales import Words


class ChatAct(NamedTuple):
    """An act and its ending, each numbered from 1."""

    subject: str
    number: int
    ending: int
    chooser: int | None = None
    """The seat of the child who chose the ending at home."""


def latest_act(table: Table, start: int, news: ChildNews) -> ChatAct | None:
    """Of what has happened since this place in the log. A child's choice replaces the usual one."""
    finished = (
        (place, subject)
        for place in reversed(range(start, len(table.log)))
        for event in reversed(table.story(place, place + 1))
        if (subject := table.match.game.completed(event))
    )
    place, subject = next(finished, (-1, None))
    for seat, item in reversed(news):
        if item.subject and item.place > place:
            return ChatAct(item.subject, item.act, item.ending, seat)
    if subject is None:
        return None
    # It must be the same whenever the message is written, and differ from game to game.
    acts = repertoire(subject).acts
    turn, number = divmod(place + (table.id or 0), len(acts))
    return ChatAct(subject, number + 1, turn % len(acts[number].endings) + 1)


def act_lines(words: Words, act: ChatAct, names: Sequence[str]) -> list[str]:
    """`names` has each seat's name."""
    script, id = repertoire(act.subject).acts[act.number - 1], f"act-{act.subject}-{act.number}"
    chosen = script.endings[act.ending - 1]

    def told(beats: Iterable[Beat]) -> str:
        return " ".join(words.line(f"{id}-{beat.line}") for beat in beats if beat.line)

    opening, ending = told(script.opening), told(chosen.beats)
    if act.chooser is not None:
        option = words.text(f"{id}-option-{chosen.name}")
        opening += f" {words.line(f'{id}-question')}"
        ending = f"{words.line('home-chose', name=names[act.chooser], option=option)} {ending}"
    return [f"🎭 {opening}", ending]
