"""The table: the one authority on whose turn it is and whether an answer is stale."""

import json
from collections.abc import Collection
from copy import copy
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random, SystemRandom
from typing import Any, NamedTuple

from rollalong.engine.computer_players import Skill, choose
from rollalong.engine.errors import MoveError
from rollalong.engine.events import Event, Tone
from rollalong.engine.game import Due, Preset
from rollalong.engine.match import Match
from rollalong.engine.questions import ROLL
from rollalong.engine.tables.log import NEWS, Entry, Notice, Played
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.seats import MISSES_UNTIL_AWAY, Kind, Seat


class Status(StrEnum):
    """The stage that a table has reached. The values are stored."""

    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"


OPEN = (Status.LOBBY, Status.PLAYING)


@dataclass(frozen=True)
class Chance:
    """The random sources: one for dice and deals, and a separate one for computer choices."""

    dice: Random = field(default_factory=SystemRandom)
    whim: Random = field(default_factory=SystemRandom)

    @classmethod
    def seeded(cls, seed: int | None) -> "Chance":
        """With no seed, the system's random source."""
        return cls() if seed is None else cls(Random(seed), Random(f"whim {seed}"))


class Replay(NamedTuple):
    """A log, and all that follows from it alone. Tables share it, so nothing may change it."""

    log: list[Entry]
    events: list[list[Event]]
    match: Match | None

    def copy(self) -> "Replay":
        return Replay(self.log.copy(), self.events.copy(), copy(self.match))


@dataclass
class Table:
    """A game with its seats and its log. After each answer it plays on until it needs a person."""

    game: str
    seats: list[Seat] = field(default_factory=list)
    preset: Preset = Preset.PRINTED
    changes: dict[str, Any] = field(default_factory=dict)
    """House rules set differently from the preset."""
    skill: Skill = Skill.GENTLE
    template: bool = True
    over_days: bool = False
    """It is played in a chat, where a roll that will almost surely miss is not waited for."""
    real_dice: bool = False
    """Its people throw real dice, and their answer to a roll is the throw itself. Not stored."""
    status: Status = Status.LOBBY
    told: int = 0
    """How many entries of the log its players have been told."""
    acted_at: float = 0.0
    waiting_since: float = 0.0
    reminded: bool = False
    asleep: bool = False
    id: int | None = None
    version: int = 0
    """Counts its saves, so that the store can refuse a copy that is out of date."""
    stored: int = 0
    """How many entries of the log are in the store."""
    log: list[Entry] = field(default_factory=list, init=False)
    _events: list[list[Event]] = field(default_factory=list, init=False, repr=False)
    _match: Match | None = field(default=None, init=False, repr=False)
    _as_stored: tuple[object, ...] = field(default=(), init=False, repr=False, compare=False)

    @property
    def has_changed(self) -> bool:
        """Whether anything is different since it was loaded or saved."""
        return self._snapshot() != self._as_stored

    @property
    def has_started(self) -> bool:
        return self._match is not None

    @property
    def match(self) -> Match:
        if self._match is None:
            raise RefusedError(Reason.NOT_STARTED)
        return self._match

    @property
    def move_count(self) -> int:
        return len(self.match.moves) if self.has_started else 0

    @property
    def awaited(self) -> int | None:
        """The seat whose person is needed."""
        return self.match.seat if self.status is Status.PLAYING else None

    @property
    def animals(self) -> list[str]:
        return [seat.animal for seat in self.seats]

    @property
    def accounts(self) -> set[int]:
        return {seat.person.account for seat in self.seats if seat.person}

    def seats_of(self, account: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.account == account]

    def seats_played_by(self, account: int) -> list[int]:
        """The account's own seats, and those of the children whom it may play for."""
        people = enumerate(seat.person for seat in self.seats)
        return [number for number, person in people if person and person.is_played_by(account)]

    def story(self, start: int = 0, end: int | None = None) -> list[Event]:
        """What happened in a stretch of the log."""
        events = (event for step in self._events[start:end] for event in step)
        return [event for event in events if self.template or event.tone is not Tone.TEMPLATE]

    def match_at(self, told: int) -> Match:
        """The game as it was after so many entries of the log."""
        match = Match(self.game, len(self.seats), self.match.options)
        for kind, _, move in self.log[:told]:
            if isinstance(kind, Played):
                match.play(move)
        return match

    def template_card(self, seat: int) -> list[Event]:
        return self.match.game.template(self.match.view(), seat) if self.template else []

    def restore(self, entries: list[Entry], earlier: Replay | None = None) -> Replay:
        """Replay a stored log. If it begins with that of `earlier`, only the rest is played."""
        if earlier and earlier.log == entries[: len(earlier.log)]:
            self.log, self._events, self._match = earlier.copy()
        for entry in entries[len(self.log) :]:
            self.append(entry)
        self.mark_stored()
        return Replay(self.log, self._events, self._match).copy()

    def mark_stored(self) -> None:
        self.stored = len(self.log)
        self._as_stored = self._snapshot()

    def append(self, entry: Entry) -> None:
        events: list[Event] = []
        if isinstance(entry.kind, Played):
            events = self.match.play(entry.detail)
        elif entry.kind is Notice.STARTED:
            self._match = Match(**json.loads(entry.detail))
            events = list(self._match.events)
        elif entry.kind in NEWS and self.has_started:
            events = [Event(f"notice-{entry.kind}", entry.seat, tone=Tone.NOTICE)]
        self.log.append(entry)
        self._events.append(events)

    def require(self, status: Status) -> None:
        if self.status not in OPEN:
            raise RefusedError(Reason.CLOSED)
        if self.status is not status:
            raise RefusedError(Reason.STARTED if self.has_started else Reason.NOT_STARTED)

    def check_turn(self, seats: Collection[int], moves_seen: int) -> None:
        """Refuse an answer that is stale or out of turn.

        `seats` are those that the answering person may play. `moves_seen` is how many moves the
        game had when they were asked.
        """
        self.require(Status.PLAYING)
        if moves_seen != self.move_count:
            raise RefusedError(Reason.STALE)
        if self.awaited not in seats:
            raise RefusedError(Reason.NOT_YOUR_TURN if seats else Reason.NOT_SEATED)

    def answer(
        self, move: str, chance: Chance, now: float = 0, *, seats: Collection[int], moves_seen: int
    ) -> None:
        """Play a person's answer, which is the `move` of an option, and play on.

        Every front end's answers pass through here, so `check_turn` holds for all of them.
        """
        self.check_turn(seats, moves_seen)
        if move == ROLL and self.match.due is Due.CHOICE:
            raise RefusedError(Reason.CHOOSE_FIRST)
        is_thrown = self.real_dice and self.match.due in (Due.ROLL, Due.EXTRA_ROLL)
        if move != ROLL and not is_thrown and move not in self.match.legal():
            raise RefusedError(Reason.STALE)
        try:
            self._play(self.match.draw(chance.dice) if move == ROLL else move, Played.BY_HAND, now)
        except MoveError:
            raise RefusedError(Reason.STALE) from None
        self.play_on(chance, now)

    def advice(self, chance: Chance) -> str:
        """A sensible answer, for a person who gives none."""
        if self.match.due is Due.CHOICE:
            return choose(self.match, Skill.CLEVER, chance.whim)
        return ROLL

    def play_for(self, chance: Chance, now: float) -> None:
        """Throw the awaited roll, or finish the turn of the awaited choice, and play on."""
        if self.match.due is not Due.CHOICE:
            self._play(self._own_move(chance), Played.BY_TABLE, now)
        else:
            seat = self.match.seat
            while self.match.seat == seat and self.match.due in (Due.CHOICE, Due.EXTRA_ROLL):
                self._play(self._own_move(chance), Played.BY_TABLE, now)
        self.play_on(chance, now)

    def step_in(self, chance: Chance, now: float) -> None:
        """Play for an awaited person who is late, and count that against them."""
        assert self.awaited is not None
        seat = self.seats[self.awaited]
        seat.missed += 1
        notice = Notice.TAKEN_OVER if seat.missed == MISSES_UNTIL_AWAY else Notice.STEPPED_IN
        self.append(Entry(notice, self.awaited))
        self.play_for(chance, now)

    def play_on(self, chance: Chance, now: float = 0) -> None:
        while self.awaited is not None and not self._needs_person(self.seats[self.awaited]):
            self._play(self._own_move(chance), Played.BY_TABLE, now)

    def stop(self) -> None:
        if self.status not in OPEN:
            raise RefusedError(Reason.CLOSED)
        self.status = Status.STOPPED
        self.append(Entry(Notice.STOPPED))

    def _snapshot(self) -> tuple[object, ...]:
        rules = self.game, self.preset, dict(self.changes), self.skill, self.template
        timers = self.acted_at, self.waiting_since, self.reminded, self.asleep
        return rules, timers, [*map(copy, self.seats)], self.status, self.told, len(self.log)

    def _needs_person(self, seat: Seat) -> bool:
        match = self.match
        if seat.is_machine or match.due is Due.DEAL:
            return False
        if match.due is Due.EXTRA_ROLL and not self.real_dice:
            return False
        if match.due is Due.CHOICE and len(match.legal()) == 1:
            return match.game.needs_screen  # a child wants to place the last piece herself
        if not seat.is_present:
            # If everyone is away, the table waits instead of finishing the game alone.
            return not any(other.is_present for other in self.seats)
        if match.due is Due.CHOICE:
            # Where a child plays, a quiz is meant for the child, and is answered for the adults.
            is_spared = not seat.is_child and any(other.is_child for other in self.seats)
            return not (is_spared and match.game.is_quiz(match.view()))
        long_shot = self.over_days and match.game.is_long_shot(match.view())
        return not (seat.ahead or seat.kind is Kind.ROLLED_FOR or long_shot)

    def _own_move(self, chance: Chance) -> str:
        assert self.awaited is not None
        if self.match.due is not Due.CHOICE:
            return self.match.draw(chance.dice)
        skill = self.skill if self.seats[self.awaited].is_machine else Skill.CLEVER
        return choose(self.match, skill, chance.whim)

    def _play(self, move: str, how: Played, now: float) -> None:
        seat = self.awaited
        assert seat is not None
        starts_turn = self.match.due is Due.ROLL
        self.append(Entry(how, seat, move))
        if starts_turn:
            self.seats[seat].ahead = max(0, self.seats[seat].ahead - 1)
        self.waiting_since, self.reminded = now, False
        if self.match.winners:
            self.status = Status.FINISHED
