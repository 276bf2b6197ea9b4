"""Holds the scene, and changes its boards in step with the speech."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal

from rollalong.art.items import Board, Shape
from rollalong.art.motions import Motion, Pace
from rollalong.voice.ports.room import Manner
from rollalong.voice.screen.scene import Scene
from rollalong.voice.screen.timeline import Timeline

SentenceTimes = Callable[[str, Manner], Sequence[tuple[float, float]]]
"""Gives the seconds at which each sentence of a line begins and ends, if they are known."""
Drawing = Callable[[Shape], tuple[Board, Sequence[Motion]]]
"""A board and its motions, for whichever shape the page has when they are shown."""
Layer = Literal["board", "overlay"]

NOT_YET = 3600.0
"""The delay of a motion that waits for its line. It is sent again when the line begins."""
QUICKEST = 0.6
"""A motion that keeps time with speech takes at least this share of its own length."""


class Stage:
    """Its `scene` is what the page should show now."""

    def __init__(
        self,
        timeline: Timeline,
        sentence_times: SentenceTimes | None,
        publish: Callable[[Scene], object],
    ) -> None:
        """Without `sentence_times` nothing is spoken, and the page keeps its own time."""
        self.scene = Scene()
        self.changing = threading.RLock()
        self._timeline = timeline
        self._sentence_times = sentence_times
        self._publish = publish
        self._shape = Shape.SQUARE
        self._drawings: dict[Layer, Drawing | None] = {}
        self._waiting_for_line: dict[Layer, list[Motion]] = {}
        """The motions that keep time with the next line."""

    def change(self, **changes: Any) -> None:
        """Change fields of the scene at once."""
        with self.changing:
            scene = replace(self.scene, **changes)
            if scene != self.scene or changes.get("motions") or changes.get("speech"):
                self.scene = scene
                self._publish(scene)

    def queue(
        self, layer: Layer, drawing: Drawing | None, seconds: float = 0, **changes: Any
    ) -> None:
        """Show a drawing when its turn comes, together with other changes to the scene.

        With `seconds`, it stays for at least so long, and until its motions have ended.
        """

        def step() -> None:
            # A figure's hops wait behind a number question, but not behind the next event.
            if layer == "board" or self.scene.overlay:
                self.release_motions("", Manner())
            self._timeline.wait()
            motions = self._draw(layer, drawing, changes)
            ends = (x.delay + x.seconds for x in motions if x.pace is Pace.OWN and not x.repeats)
            self._timeline.hold(seconds and max([seconds, *ends]))

        self._timeline.add(step)

    def release_motions(self, line: str, manner: Manner) -> None:
        """Start the motions in view that keep time with this line, which begins now."""
        waiting = self._waiting_for_line.pop("overlay" if self.scene.overlay else "board", None)
        if not waiting:
            return
        is_spoken = line and not self._timeline.is_hurried
        times = self._sentence_times(line, manner) if self._sentence_times and is_spoken else ()
        timed = []
        for motion in waiting:
            delay, seconds = self._timeline.held_for, motion.seconds
            if times:
                delay = times[0 if motion.pace is Pace.LINE else -1][0]
                seconds = max(times[-1][1] - delay, QUICKEST * seconds)
            elif self._sentence_times:
                seconds *= QUICKEST  # the speech waits for it
            timed.append(motion._replace(delay=delay, seconds=seconds))
        self.change(motions=tuple(timed))
        self._timeline.hold(max(motion.delay + motion.seconds for motion in timed))

    def reshape(self, shape: Shape) -> None:
        """The page has been opened or turned. What was moving is shown at its end."""
        with self.changing:
            if shape is self._shape:
                return
            self._shape = shape
            drawn = {layer: draw(shape) for layer, draw in self._drawings.items() if draw}
            for layer in self._waiting_for_line.keys() & drawn.keys():
                self._waiting_for_line[layer] = _paced(drawn[layer][1])
            lasting = (x for _, motions in drawn.values() for x in _lasting(motions))
            boards = {str(layer): board for layer, (board, _) in drawn.items()}
            self.change(motions=tuple(lasting), **boards)

    def clear(self) -> None:
        with self.changing:
            self._drawings, self._waiting_for_line = {}, {}
            self.change(**vars(Scene()))

    def _draw(
        self, layer: Layer, drawing: Drawing | None, changes: dict[str, Any]
    ) -> Sequence[Motion]:
        with self.changing:
            board, motions = drawing(self._shape) if drawing else (None, ())
            self._drawings[layer], changes = drawing, {layer: board, **changes}
            if motions and self._timeline.is_hurried:
                changes["motions"] = tuple(_lasting(motions))
            elif motions:
                self._waiting_for_line[layer] = _paced(motions)
                now = (x if x.pace is Pace.OWN else x._replace(delay=NOT_YET) for x in motions)
                changes["motions"] = tuple(now)
            self.change(**changes)
        return motions


def _paced(motions: Sequence[Motion]) -> list[Motion]:
    return [motion for motion in motions if motion.pace is not Pace.OWN]


def _lasting(motions: Sequence[Motion]) -> list[Motion]:
    """Those that go on for ever, and the end of those that leave a trace."""
    return [x if x.repeats else x._replace(seconds=0) for x in motions if x.repeats or x.stays]
