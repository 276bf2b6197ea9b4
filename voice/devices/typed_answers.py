"""Works out which choice a pressed key or a typed line means."""

from collections.abc import Sequence

from rollalong.locales import Words
from rollalong.locales.refusal import find_mentions, plain_text
from rollalong.voice.ports.room import Answer, Choice, NoAnswer, Refused


def pressed(character: str, choices: Sequence[Choice]) -> str | None:
    """Space takes a lone offered choice, and a digit the one with that number or position."""
    offered = [choice.key for choice in choices if choice.offered]
    if numbers := {choice.digits: choice.key for choice in choices if choice.digits}:
        return numbers.get(character)
    if character == " ":
        return offered[0] if len(offered) == 1 else None
    return {str(number): key for number, key in enumerate(offered, 1)}.get(character)


def typed(line: str, choices: Sequence[Choice], words: Words) -> Answer:
    """The one choice that the line asks for, or else those that it refuses."""
    if not line.strip():
        return pressed(" ", choices) or NoAnswer.SILENCE
    text = plain_text(line)
    if text and (numbered := pressed(text, choices)):
        return numbered
    phrases = {x.key: (x.label, *x.words, x.digits or "") for x in choices}
    named, refused = find_mentions(line, phrases, words)
    meant = [choice for choice in choices if choice.key in named]
    if refused and all(choice.is_aside for choice in meant):
        return Refused(refused)
    highest = max((choice.precedence for choice in meant), default=0)
    keys = [choice.key for choice in meant if choice.precedence == highest]
    return keys[0] if len(keys) == 1 else NoAnswer.UNCLEAR
