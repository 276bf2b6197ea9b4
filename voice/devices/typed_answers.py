"""Works out which choice a pressed key or a typed line means."""

from collections.abc import Sequence

from rollalong.locales import Words, words_in
from rollalong.locales.refusal import find_mentions, plain_text
from rollalong.voice.ports.room import Answer, Choice, NoAnswer, Precedence, Refused, translated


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
    lists = {words: choices} | {words_in(x): own for x, own in translated(choices).items()}
    answers = (_meant(line, own, language) for language, own in lists.items())
    return next((x for x in answers if x is not NoAnswer.UNCLEAR), NoAnswer.UNCLEAR)


def _meant(line: str, choices: Sequence[Choice], words: Words) -> Answer:
    phrases = {x.key: (x.label, *x.words, x.digits or "") for x in choices}
    urgent = {x.key for x in choices if x.precedence >= Precedence.URGENT}
    named, refused = find_mentions(line, phrases, words, urgent)
    meant = [choice for choice in choices if choice.key in named]
    highest = max((choice.precedence for choice in meant), default=0)
    if refused and all(choice.is_aside for choice in meant) and highest < Precedence.URGENT:
        return Refused(refused)
    keys = [choice.key for choice in meant if choice.precedence == highest]
    return keys[0] if len(keys) == 1 else NoAnswer.UNCLEAR
