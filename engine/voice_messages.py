"""What a child at home and her relatives in a chat may say to each other, and its limits."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

CHEERS = ("clap", "heart", "wave")
"""Those that a button sends. They hold no sound, so they need no parent's consent."""
MOST_UNHEARD = 3
"""Messages from one relative to one child."""
ANSWERS_A_DAY = 6
KEPT_SECONDS = 7 * 86400


class VoiceKind(StrEnum):
    """What a recording is for. The values are stored."""

    MESSAGE = "message"
    """From a relative to the child. Each relative's latest one is kept."""
    CHEER = "cheer"
    """From a relative, for whenever the child finishes something. Each has one."""
    ANSWER = "answer"
    """From the child to a relative."""

    @property
    def seconds(self) -> int:
        """The longest that it may be."""
        return {VoiceKind.MESSAGE: 20, VoiceKind.CHEER: 5, VoiceKind.ANSWER: 8}[self]


@dataclass(frozen=True)
class Consent:
    """What a parent allows for one child. By default, that is nothing."""

    hears: bool = False
    answers: bool = False
    relatives: frozenset[int] = frozenset()
    """The ids of the adults with whom she may do so."""

    def allows(self, kind: VoiceKind, relative: int) -> bool:
        is_on = self.answers if kind is VoiceKind.ANSWER else self.hears
        return is_on and relative in self.relatives


class Relative(NamedTuple):
    """An adult of a child's linked chat."""

    id: int
    chat: int
    name: str
    animal: str | None
    key: str = ""
    """An erased person's id may be given out again, but not their key."""


class VoiceMessage(NamedTuple):
    """A relative's recording, as OGG/Opus."""

    id: int
    relative: Relative
    sound: bytes


class Cheer(NamedTuple):
    """One of the `CHEERS`, from an adult of the chat."""

    kind: str
    relative: Relative
    sent_at: float
