"""Notices a television or a talker in the room, and learns how loud it is.

A child answers and falls silent, whereas a television goes on. So talk that has lasted for a while
counts as background for as long as it continues, and only a clearly louder voice is an answer.
"""

from collections import deque
from statistics import median

from rollalong.voice.speech.recognition.tuning import STANDS_OUT_DB

FRAMES_A_SECOND = 50
SUSPECTED = 1.5
"""Seconds of talk after which it may be background."""
CERTAIN = 8.0
"""Seconds of talk after which it is no long answer."""
PAUSES = (0.8, 4.0)
PAUSE_SHARE = 0.3
"""Talk is over after a pause of this share of its length, within the limits of `PAUSES`."""

_BLOCK = FRAMES_A_SECOND // 2
_BLOCKS_KEPT = 40


class Background:
    """Follows one stretch of talk, frame by frame, until a long enough pause ends it."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._peaks: deque[float] = deque(maxlen=_BLOCKS_KEPT)
        """The loudest frame of each half second."""
        self._length = 0
        self._pause = 0

    @property
    def seconds(self) -> float:
        """How long the talk has lasted, without a pause at its end."""
        return (self._length - self._pause) / FRAMES_A_SECOND

    @property
    def level(self) -> float | None:
        """The usual peak in decibels, or None if there is no background."""
        return median(self._peaks) if self.seconds >= SUSPECTED else None

    def is_exceeded_by(self, decibels: float) -> bool:
        """Whether a sound with this peak stands out. With no background, every sound does."""
        return self.level is None or decibels > self.level + STANDS_OUT_DB

    def note(self, decibels: float, *, is_sound: bool) -> None:
        """Take the next frame. `is_sound` says whether it stands out from the room's hum."""
        if is_sound:
            if self._length // _BLOCK != (self._length - self._pause - 1) // _BLOCK:
                self._peaks.append(decibels)
            self._peaks[-1] = max(self._peaks[-1], decibels)
            self._pause = 0
        elif not self._length:
            return
        else:
            self._pause += 1
        self._length += 1
        shortest, longest = PAUSES
        if self._pause > FRAMES_A_SECOND * min(longest, max(shortest, PAUSE_SHARE * self.seconds)):
            self.forget()
