"""Decides what the page shows. It keeps pace with the speech, not with the table."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from secrets import token_hex
from typing import Any

from rollalong import art
from rollalong.art import overlays
from rollalong.art.items import Board
from rollalong.art.motions import Motion, Pace
from rollalong.engine.tables.table import Table
from rollalong.voice.devices.output import Output
from rollalong.voice.ports.room import (
    ActCue,
    AlbumCue,
    Choice,
    Cue,
    EventCue,
    NumberCue,
    Role,
    TurnCue,
)
from rollalong.voice.screen.scene import Scene, ShownChoices
from rollalong.voice.screen.timeline import Timeline
from rollalong.voice.screen.told_move import ToldMove

SentenceTimes = Callable[[str], Sequence[tuple[float, float]]]
"""Gives the seconds at which each sentence of a line begins and ends, if they are known."""

EVENT_SECONDS = 1.0
"""The least time for which an event stays on the page."""
ALBUM_SECONDS = 4.0
NOT_YET = 3600.0
"""The delay of a motion that waits for its line. It is sent again when the line begins."""
QUICKEST = 0.6
"""A motion that keeps time with speech takes at least this share of its own length."""


class Presenter:
    """Turns the dialogue's cues into scenes. Its `scene` is what the page should show now."""

    def __init__(
        self,
        output: Output,
        sentence_times: SentenceTimes | None,
        publish: Callable[[Scene], object],
    ) -> None:
        """Without `sentence_times` nothing is spoken, and the page keeps its own time."""
        self.scene = Scene()
        self.timeline = Timeline(output, self._show_offer)
        self._sentence_times = sentence_times
        self._publish = publish
        self._changing = threading.RLock()
        self._waiting_for_line: dict[str, list[Motion]] = {}
        """For the board and for the overlay, the motions that keep time with the next line."""
        # The other fields are as far as the dialogue has got, which is ahead of the scene.
        self._table: Table | None = None
        self._shown: tuple[int, list[str]] = 0, []
        self._move: ToldMove | None = None
        self._is_behind = False
        self._turn: str | None = None
        self._sum: Board | None = None
        self._offer: ShownChoices | None = None
        self._beats: list[tuple[Board, list[Motion]]] = []

    def show_table(self, table: Table | None, told: int) -> None:
        """Show the table after so many entries, or only up to an event whose cue comes next."""
        animals = table.animals if table else []
        if table is not self._table or (told, animals) != self._shown or self._move is None:
            self.withdraw()
            has_board = table and table.has_started and art.has_board(table.game)
            self._move = ToldMove(table, told) if table and has_board else None
        self._table, self._shown, self._is_behind = table, (told, animals), True

    def show(self, cue: Cue) -> None:
        """Show what goes with the lines that are queued next."""
        if cue != TurnCue(self._turn):
            self.withdraw()
        self._beats = []
        if isinstance(cue, EventCue) and self._move and (told := self._move.tell(cue.event)):
            self._is_behind = False
            board, motions = told
            ends = (x.delay + x.seconds for x in motions if x.pace is Pace.OWN and not x.repeats)
            self._queue("board", board, motions, max([EVENT_SECONDS, *ends]))
            return
        self.catch_up()
        match cue:
            case TurnCue(animal):
                self._turn = animal
                self.timeline.add(lambda: self.change(turn=animal))
            case NumberCue(groups, take_away, counting) if groups:
                self._sum, motions = overlays.numbers(groups, take_away, counting)
                self._queue("overlay", self._sum, motions)
            case NumberCue():
                self._sum = None
                self._queue("overlay", None)
            case ActCue(subject, number) if subject:
                stage, beats = overlays.act(subject, number)
                self._beats = [(stage, beat) for beat in beats]
                self.sound_follows()
            case AlbumCue(animal, pages, stars) if animal:
                self._queue("overlay", *overlays.album(animal, pages, stars), ALBUM_SECONDS)
            case ActCue() | AlbumCue():
                self._queue("overlay", self._sum)  # the album may have interrupted a sum

    def line_follows(self, text: str) -> None:
        """This line is about to be queued, so motions can keep time with it."""
        self.catch_up()
        self.timeline.add(lambda: self._release_motions(text))

    def sound_follows(self) -> None:
        """A sound is about to be queued. In an act, it begins the next beat."""
        self.catch_up()
        if self._beats:
            stage, motions = self._beats.pop(0)
            is_timed_by_sound = self._sentence_times and self._beats
            self._queue("overlay", stage, motions, 0 if is_timed_by_sound else motions[0].seconds)

    def catch_up(self) -> None:
        """Show the table that was last given, if no event's cue has followed it."""
        if not self._is_behind:
            return
        self._is_behind = False
        if self._table and self._table.id is not None and not self._table.has_started:
            # A lobby is stored only if it waits for players who are elsewhere.
            self._queue("board", *overlays.lobby(self._table.animals))
        else:
            self._queue("board", self._move.ending() if self._move else None)

    def offer(self, choices: Sequence[Choice]) -> ShownChoices:
        """Show the choices as the question begins. Before that, a child would touch past the story.

        A question that got no answer and is asked again keeps its offer.
        """
        self.catch_up()
        if self.timeline.has_caught_up:
            self.timeline.wait()
        with self._changing:
            if self._offer is None or self._offer.choices != tuple(choices):
                self.withdraw()
                self._offer = ShownChoices(token_hex(4), tuple(choices))
            self.change(shortcuts=tuple(x for x in choices if x.role is Role.SHORTCUT))
            self._show_offer()
            return self._offer

    def withdraw(self) -> None:
        """Take the options away. The shortcuts stay."""
        with self._changing:
            self._offer = None
            self.change(offer=None)

    def clear(self) -> None:
        """Forget a conversation that is over."""
        self.timeline.flush()
        self._table = self._move = self._turn = self._sum = self._offer = None
        self.change(**vars(Scene()))

    def change(self, **changes: Any) -> None:
        """Change fields of the scene at once."""
        with self._changing:
            scene = replace(self.scene, **changes)
            if scene != self.scene or changes.get("motions"):
                self.scene = scene
                self._publish(scene)

    def _show_offer(self) -> None:
        with self._changing:
            if self.timeline.has_caught_up:
                self.change(offer=self._offer)

    def _queue(
        self, layer: str, board: Board | None, motions: Sequence[Motion] = (), seconds: float = 0
    ) -> None:
        """Show a board as the scene's `board` or `overlay`, for at least so many seconds."""

        def step() -> None:
            # A figure's hops wait behind a number question, but not behind the next event.
            if layer == "board" or self.scene.overlay:
                self._release_motions("")
            self.timeline.wait()
            changes: dict[str, Any] = {layer: board}
            if motions and not self.timeline.is_hurried:
                self._waiting_for_line[layer] = [x for x in motions if x.pace is not Pace.OWN]
                now = (x if x.pace is Pace.OWN else x._replace(delay=NOT_YET) for x in motions)
                changes["motions"] = tuple(now)
            elif motions:
                changes["motions"] = tuple(x._replace(seconds=0) for x in motions if x.stays)
            self.change(**changes)
            self.timeline.hold(seconds)

        self.timeline.add(step)

    def _release_motions(self, line: str) -> None:
        """Start the motions in view that keep time with this line, which begins now."""
        waiting = self._waiting_for_line.pop("overlay" if self.scene.overlay else "board", None)
        if not waiting:
            return
        is_spoken = line and not self.timeline.is_hurried
        times = self._sentence_times(line) if self._sentence_times and is_spoken else ()
        timed = []
        for motion in waiting:
            delay, seconds = self.timeline.held_for, motion.seconds
            if times:
                delay = times[0 if motion.pace is Pace.LINE else -1][0]
                seconds = max(times[-1][1] - delay, QUICKEST * seconds)
            elif self._sentence_times:
                seconds *= QUICKEST  # the speech waits for it
            timed.append(motion._replace(delay=delay, seconds=seconds))
        self.change(motions=tuple(timed))
        self.timeline.hold(max(motion.delay + motion.seconds for motion in timed))
