"""Finds where speech begins and ends in a stream of sound."""

from collections import deque

import numpy as np

from rollalong.voice.hearing.audio import RATE, Audio

FRAME = RATE // 50
END_SILENCE = 0.4
"""Seconds of quiet that end an utterance."""
PRE_ROLL = 0.3
MAX_UTTERANCE = 8.0
ROOM_MEMORY = 3.0
MIN_SPEECH = 0.06

ABOVE_ROOM_DB = 6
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

    def flush(self) -> list[Audio]:
        """The stream is over: give the utterance that was still going on, if one was."""
        ended = [np.concatenate(self._held)] if self.speaking else []
        self.reset()
        return ended

    def _take(self, frame: Audio) -> Audio | None:
        decibels = _decibels(frame)
        self.level = min(1.0, max(0.0, 1 - decibels / FAINTEST_DB))
        self._room.append(decibels)
        self._held.append(frame)
        self._levels.append(decibels)
        room = sorted(self._room)[len(self._room) // 10]
        loud = np.flatnonzero(np.array(self._levels) > max(room + ABOVE_ROOM_DB, FAINTEST_DB))
        self.speaking = len(loud) >= _frames(MIN_SPEECH)
        if not self.speaking:
            del self._held[: -_frames(1)], self._levels[: -_frames(1)]
            return None
        quiet = len(self._held) - 1 - loud[-1]
        if quiet < _frames(END_SILENCE) and len(self._held) < _frames(MAX_UTTERANCE):
            return None
        utterance = np.concatenate(self._held[max(0, loud[0] - _frames(PRE_ROLL)) :])
        self._held, self._levels, self.speaking = [], [], False
        return utterance


def utterances(recording: Audio) -> list[Audio]:
    """What a microphone that heard this recording would have passed on."""
    endpointer = Endpointer()
    return endpointer.feed(recording) + endpointer.flush()
