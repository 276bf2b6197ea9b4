"""Checks a button's value or a command's argument, either of which may be anything."""

from collections.abc import Iterable
from typing import TypeVar

from rollalong.bot.messages.games import chat_games
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.locales import ENGLISH, Words, words_in

T = TypeVar("T")


def one_of(choices: Iterable[T], value: str) -> T:
    """The choice that a button's value names. Any other value is refused as stale."""
    for choice in choices:
        if str(int(choice) if isinstance(choice, bool) else choice) == value:
            return choice
    raise RefusedError(Reason.STALE)


def game_called(words: Words, text: str) -> str | None:
    """By its id, its title or its spoken name, in the chat's language or in English."""
    wanted = " ".join(text.casefold().split())
    for name in chat_games():
        for language in (words, words_in(ENGLISH)):
            called = (name, language.text(f"{name}.title"), *language.answers(name))
            if wanted in map(str.casefold, called):
                return name
    return None
