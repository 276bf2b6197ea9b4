"""The room in which the dialogue talks: it says lines, takes answers, and may show pictures.

The dialogue is the same with a terminal, a microphone or a tablet, since it knows only this.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from typing import Protocol

from rollalong.engine.counting import NumberQuestion
from rollalong.engine.events import Event
from rollalong.engine.tables.table import Table


class Role(Enum):
    """Why a choice is listened for."""

    OFFERED = auto()
    """It is an option of the question. The voice names these, and keys number them from 1."""
    EXPECTED = auto()
    """It is not offered, but is as likely an answer as those that are."""
    SHORTCUT = auto()
    """It works at every question, and a screen keeps a small button for it."""
    ASIDE = auto()


class Precedence(IntEnum):
    """Of choices that are named together, the highest counts. So "roll again" is "roll"."""

    YIELDS = -1
    """As "yes" does in "yes, the first one"."""
    LOW = 0
    USUAL = 1
    OVERRULES = 2
    """As "help" does in "help me"."""
    URGENT = 3
    """This and anything higher count whatever else is said or refused, as "it hurts" does."""


@dataclass(frozen=True)
class Choice:
    """One answer that would be understood now."""

    key: str
    label: str
    words: tuple[str, ...]
    picture: str
    role: Role = Role.OFFERED
    precedence: int = Precedence.USUAL
    digits: str | None = None
    """What is typed for it, if it is a number. Then a digit means itself, not a position."""
    place: int | None = None
    """Where a screen shows it among the others. A screen shows more than the voice names."""
    is_board: bool = False
    """It goes on with the game, so a screen lets the game's board stand for it."""
    seat: int | None = None
    """A touch on this seat's animal gives it. That leaves the question open, as a shortcut does."""
    translations: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Other languages of the household, each with its words for this. They are tried second."""

    @property
    def offered(self) -> bool:
        return self.role is Role.OFFERED

    @property
    def is_aside(self) -> bool:
        """Whether it is unlikely, so that a recogniser should ask for more evidence."""
        return self.role in (Role.SHORTCUT, Role.ASIDE)


def translated(choices: Sequence[Choice]) -> dict[str, list[Choice]]:
    """For each other language, the choices that it has words for, with those words."""
    found: dict[str, list[Choice]] = {}
    for choice in choices:
        for language, words in choice.translations:
            found.setdefault(language, []).append(replace(choice, words=words))
    return found


class NoAnswer(Enum):
    """Why a question got no answer."""

    SILENCE = auto()
    UNCLEAR = auto()
    EARLY = auto()
    """Somebody said a word over the question, where it cannot be told from the game's echo."""
    EARLY_TALK = auto()
    """The same, but they said more than a word."""
    FUMBLED = auto()
    """The screen was touched, but not on an answer. So the child is there, and is trying."""

    @property
    def is_early(self) -> bool:
        return self in (NoAnswer.EARLY, NoAnswer.EARLY_TALK)


@dataclass(frozen=True)
class Refused:
    """The child named choices only to refuse them, as in "not that one"."""

    keys: frozenset[str]


Answer = str | Refused | NoAnswer
"""A text is the key of the choice that was taken."""


class InputEndedError(Exception):
    """Nobody can answer any more: typed input has run out."""


@dataclass(frozen=True)
class Manner:
    """How the room speaks and shows its lines, and which language it listens for."""

    language: str | None = None
    """None is the household's."""
    semitones: float = 0
    """The host speaks at 0, and each of the computer's characters higher or lower."""
    tempo: float = 1
    decibels: float = 0
    captions: bool = False
    """A screen shows each line too."""


@dataclass(frozen=True)
class TurnCue:
    """The coming question is for the child with this animal, or for anyone if there is none."""

    animal: str | None


@dataclass(frozen=True)
class EventCue:
    """This event's sound and line come next."""

    event: Event


@dataclass(frozen=True)
class NumberCue:
    """A number question begins or is counted through. One with no `question` ends it."""

    question: NumberQuestion | None = None
    counting: bool = False
    """The next line counts aloud to the result."""


@dataclass(frozen=True)
class ActCue:
    """The next beat of a finished figure's or picture's act. One with no `subject` ends the act."""

    subject: str | None = None
    """The id of its drawing."""
    number: int = 0
    """Which of the subject's acts it is, from 1."""
    beat: int = 0
    """It counts on from the opening into the ending."""
    ending: int = 0
    """From 1, once the child has chosen it."""


@dataclass(frozen=True)
class CircusCue:
    """The circus of the child with this animal is shown. One with no `animal` closes it."""

    animal: str | None = None
    attractions: tuple[str, ...] = ()
    starring: str | None = None
    """The attraction that the next line is about."""


@dataclass(frozen=True)
class AlbumCue:
    """The children's album is opened. One with no `owners` closes it."""

    owners: tuple[tuple[str, int], ...] = ()
    """Each child's animal and stars."""
    pages: tuple[tuple[str, int, int], ...] = ()
    """Each subject's drawing, how many of its acts they have, and how many there are."""


@dataclass(frozen=True)
class FinaleCue:
    """The next event ends the game. Both fields hold animals."""

    players: tuple[str, ...]
    winners: tuple[str, ...]


@dataclass(frozen=True)
class HelpCue:
    """The next lines say how to answer the open question."""


class Voicing(Enum):
    """What is going on between a child and a relative."""

    HEARING = auto()
    WAITING = auto()
    RECORDING = auto()


@dataclass(frozen=True)
class RelativeCue:
    """A relative is shown, by their animal if they have one. One with no `voicing` ends that."""

    animal: str | None = None
    voicing: Voicing | None = None


Cue = (
    TurnCue
    | EventCue
    | NumberCue
    | ActCue
    | AlbumCue
    | CircusCue
    | RelativeCue
    | FinaleCue
    | HelpCue
)


class Room(Protocol):
    """Lines, sounds and pictures are queued, and come in order. Only `finish` and answers wait."""

    has_screen: bool
    manner: Manner
    """It holds for whatever is queued or listened for after it was set."""

    def say(self, text: str) -> None: ...

    def play(self, sound: str) -> None:
        """A sound effect, by its name."""

    def prepare(self, texts: Iterable[str]) -> None:
        """Get lines ready that may soon be said."""

    def show_table(self, table: Table | None, told: int) -> None:
        """Show the table as it was after so many entries of its log."""

    def show(self, cue: Cue) -> None:
        """Show what goes with the lines that are queued next."""

    def finish(self) -> None:
        """Wait until everything has been played."""

    def listen(self, choices: Sequence[Choice]) -> Answer:
        """Wait for the last line to end, then for an answer by speech, key or touch."""

    def overhear(self, choices: Sequence[Choice], waiting: Iterator[float]) -> str | None:
        """With no question, wait for a choice to be said or touched. None if `waiting` ends first.

        Each step of `waiting` pauses briefly, and looks whether there is still reason to wait.
        """

    def nap(self) -> None:
        """Wait, with the microphone off, for any key or touch."""

    def can_hear(self) -> bool:
        """Whether a spoken answer could be heard now."""

    def can_play(self) -> bool:
        """Whether it has sound at all."""

    def play_recording(self, sound: bytes) -> bool:
        """Play a person's voice, given as OGG/Opus, and wait. False if its end was not heard."""

    def record(self, seconds: float) -> bytes | None:
        """Ring a bell, take what is said until a pause, and ring again. None if nothing was."""
