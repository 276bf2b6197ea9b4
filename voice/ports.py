"""What the dialogue needs of a room. It never touches audio, keys or a screen itself."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol


@dataclass(frozen=True)
class Choice:
    """One answer that would be understood now."""

    key: str
    label: str
    words: tuple[str, ...]
    picture: str
    offered: bool = True
    """Named in the question. Such choices are numbered from 1; the space bar takes a lone one."""


class NoAnswer(Enum):
    SILENCE = auto()
    UNCLEAR = auto()


class InputEndedError(Exception):
    """Nobody can answer any more: typed input has run out."""


class Output(Protocol):
    def say(self, text: str) -> None:
        """Speak after whatever is already waiting. Returns at once."""

    def play(self, sound: str) -> None:
        """Likewise for a sound: `dice`, `piece`, `picture` or `win`."""

    def prepare(self, texts: Iterable[str]) -> None:
        """Get lines ready that may soon be said."""

    def then(self, action: Callable[[object], None]) -> None:
        """Act when all that is waiting has been played, unless an answer cuts it short."""

    def finish(self) -> None:
        """Wait until everything has been played."""


class Input(Protocol):
    def listen(self, choices: Sequence[Choice], *, again: bool = False) -> str | NoAnswer:
        """Wait for the mouth to finish, then for an answer, and give the chosen key.

        `again` marks a second try at the same question.
        """

    def nap(self) -> None:
        """Wait, with the microphone off, for any key or touch."""
