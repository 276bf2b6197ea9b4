"""Writes a game's events as text, with one line for each roll and what came of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rollalong.engine.events import Event, Tone
from rollalong.engine.match import Match
from rollalong.engine.tables.seats import ANIMALS
from rollalong.locales.words import Words

_STAND_ALONE = (Tone.WIN, Tone.NOTICE)


@dataclass
class StoryLine:
    """One line of the written story. Big news is kept when a recap is shortened."""

    text: str
    is_big_news: bool


def write_event(words: Words, event: Event, names: Sequence[str]) -> str:
    """`names` has each seat's name."""
    name = "" if event.seat is None else names[event.seat]
    other = words.join([names[seat] for seat in event.others])
    return words.line(event.kind, name=name, other=other, **event.facts)


def write_story(words: Words, events: Iterable[Event], names: Sequence[str]) -> list[StoryLine]:
    lines: list[StoryLine] = []
    roller = None
    for event in events:
        text = write_event(words, event, names)
        if event.tone is Tone.DICE:
            roller = event.seat
        elif roller is not None and event.seat == roller and event.tone not in _STAND_ALONE:
            lines[-1].text += f" {text}"
            lines[-1].is_big_news |= event.tone.is_big_news
            continue
        else:
            roller = None
        lines.append(StoryLine(text, event.tone.is_big_news))
    return lines


def write_game(words: Words, match: Match) -> list[str]:
    """A whole game, with the seats going by their animals."""
    names = [words.text(f"{animal}.button") for animal in ANIMALS[: match.players]]
    lines = [words.line("replay-title", game=match.game.name, players=words.join(names))]
    lines += [line.text for line in write_story(words, match.events, names)]
    if match.seat is not None:
        lines.append(words.line("replay-unfinished", name=names[match.seat]))
    return lines
