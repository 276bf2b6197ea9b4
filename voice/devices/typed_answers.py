"""Which choice a key or a typed line means."""

import re
import unicodedata
from collections.abc import Sequence

from rollalong.locales import Words
from rollalong.voice.ports import Answer, Choice, NoAnswer


def pressed(character: str, choices: Sequence[Choice]) -> str | None:
    """Space takes a lone offered choice, and a digit the one with that number or position."""
    offered = [choice.key for choice in choices if choice.offered]
    if numbers := {choice.digits: choice.key for choice in choices if choice.digits}:
        return numbers.get(character)
    if character == " ":
        return offered[0] if len(offered) == 1 else None
    return {str(number): key for number, key in enumerate(offered, 1)}.get(character)


def typed(line: str, choices: Sequence[Choice], words: Words) -> Answer:
    if not line.strip():
        return pressed(" ", choices) or NoAnswer.SILENCE
    text = _plain(line)
    if text and (numbered := pressed(text, choices)):
        return numbered
    found = [
        (phrase, choice)
        for choice in choices
        for phrase in map(_plain, (choice.label, *choice.words))
        if phrase and _holds(text, phrase)
    ]
    # "Ice cream" is not also "ice", and "roll again" is the offered "roll".
    meant = [
        choice
        for phrase, choice in found
        if not any(other != phrase and _holds(other, phrase) for other, _ in found)
    ]
    keys = {choice.key for choice in meant if choice.offered} or {choice.key for choice in meant}
    return keys.pop() if len(keys) == 1 else NoAnswer.UNCLEAR


def _plain(text: str) -> str:
    """Lower case, without accents or punctuation, which many leave out when they type."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f'’]", "", letters))
    return " ".join(re.findall(r"\w+", bare))


def _holds(text: str, phrase: str) -> bool:
    # East Asian scripts join particles to the end of a word.
    joins = len(phrase) > 1 and unicodedata.east_asian_width(phrase[-1]) == "W"
    return (f" {phrase}" if joins else f" {phrase} ") in f" {text} "
