"""Finds where speech begins and ends in a stream of sound."""

from collections import deque

import numpy as np

from rollalong.voice.speech.recognition.audio import RATE, Audio

FRAME = RATE // 50
END_SILENCE = 0.4
"""Seconds of quiet that end an utterance."""
PRE_ROLL = 0.3
TAIL = 0.2
"""Seconds of that quiet which the utterance keeps, so it is known whole before it has ended."""
LOOK_BACK = 1.0
"""Seconds kept while waiting: a word begun before any quiet is known only once it fades."""
MAX_UTTERANCE = 8.0
ROOM_MEMORY = 3.0
MIN_SPEECH = 0.06

ABOVE_ROOM_DB = 6
BELOW_PEAK_DB = 35
"""Breath and echo this far below the voice do not keep an utterance going."""
FAINTEST_DB = -65


def _frames(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


_WINDOW = np.hanning(FRAME)
_HERTZ = np.fft.rfftfreq(FRAME, 1 / RATE)
_VOICE_BAND = (_HERTZ >= 200) & (_HERTZ <= 4000)


def _decibels(frame: Audio) -> float:
    """Loudness in the band of the voice, which leaves out mains hum and rumble."""
    spectrum = np.abs(np.fft.rfft(frame * _WINDOW)[_VOICE_BAND]) ** 2
    return float(10 * np.log10(2 * spectrum.sum() / (FRAME * (_WINDOW**2).sum()) + 1e-12))


class Endpointer:
    """Feed it blocks of any size; it gives back whole utterances, with the moment before each."""

    def __init__(self) -> None:
        self.level = 0.0
        """How loud the latest sound was, from 0 to 1, for a meter."""
        self._room: deque[float] = deque(maxlen=_frames(ROOM_MEMORY))
        self.reset()

    def reset(self) -> None:
        """Drop the sound that is held. What was learnt about the room stays."""
        self.speaking = False
        """Whether an utterance has begun and not yet ended."""
        self._rest = np.zeros(0, np.float32)
        self._held: list[Audio] = []
        self._levels: list[float] = []

    def feed(self, block: Audio) -> list[Audio]:
        """The utterances that ended within this block: usually none."""
        sound = np.concatenate([self._rest, block], dtype=np.float32)
        whole = len(sound) - len(sound) % FRAME
        self._rest = sound[whole:]
        ended = [self._take(frame) for frame in sound[:whole].reshape(-1, FRAME)]
        return [utterance for utterance in ended if utterance is not None]

    def likely(self) -> Audio | None:
        """At the moment that its tail is whole: the utterance that ends if the quiet lasts."""
        loud = self._loud() if self.speaking else []
        return self._cut() if loud and len(self._held) == loud[-1] + 1 + _frames(TAIL) else None

    def flush(self) -> list[Audio]:
        """The stream is over: give the utterance that was still going on, if one was."""
        ended = [self._end()] if self.speaking else []
        self.reset()
        return ended

    def _take(self, frame: Audio) -> Audio | None:
        decibels = _decibels(frame)
        self.level = min(1.0, max(0.0, 1 - decibels / FAINTEST_DB))
        self._room.append(decibels)
        self._held.append(frame)
        self._levels.append(decibels)
        loud = self._loud()
        if not self.speaking:
            self.speaking = len(loud) >= _frames(MIN_SPEECH)
            if not self.speaking:
                del self._held[: -_frames(LOOK_BACK)], self._levels[: -_frames(LOOK_BACK)]
                return None
        going_on = loud and len(self._held) - loud[-1] <= _frames(END_SILENCE)
        if going_on and len(self._held) < _frames(MAX_UTTERANCE):
            return None
        return self._end()

    def _loud(self) -> list[int]:
        """The held frames that stand out. All are judged anew, as the room becomes known."""
        room = sorted(self._room)[len(self._room) // 10]
        least = max(room + ABOVE_ROOM_DB, max(self._levels) - BELOW_PEAK_DB, FAINTEST_DB)
        return [at for at, level in enumerate(self._levels) if level > least]

    def _end(self) -> Audio:
        utterance = self._cut()
        self._held, self._levels, self.speaking = [], [], False
        return utterance

    def _cut(self) -> Audio:
        loud = self._loud() or [0, len(self._held)]
        start, end = max(0, loud[0] - _frames(PRE_ROLL)), loud[-1] + 1 + _frames(TAIL)
        return np.concatenate(self._held[start:end])


def utterances(recording: Audio) -> list[Audio]:
    """What a microphone that heard this recording would have passed on."""
    endpointer = Endpointer()
    return endpointer.feed(recording) + endpointer.flush()
