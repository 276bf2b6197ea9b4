"""Finds where an utterance begins and ends in a stream of sound (voice activity detection)."""

from collections import deque
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rollalong.voice.speech.recognition.audio import RATE, Audio
from rollalong.voice.speech.recognition.background import (
    CERTAIN,
    FRAMES_A_SECOND,
    SUSPECTED,
    Background,
)
from rollalong.voice.speech.recognition.speech_detector import is_speech
from rollalong.voice.speech.recognition.tuning import (
    ABOVE_BACKGROUND_DB,
    ABOVE_ROOM_DB,
    BELOW_PEAK_DB,
    NEAR_PEAK_DB,
    STANDS_OUT_DB,
)

FRAME = RATE // FRAMES_A_SECOND
END_SILENCE = 0.4
"""Seconds of quiet that end an utterance."""
PRE_ROLL = 0.3
"""Seconds before the speech that an utterance keeps."""
TAIL = 0.2
"""Seconds after it. That is less than `END_SILENCE`, so decoding can begin before the end."""
MAX_UTTERANCE = 8.0
CHANT = 3.0
"""Seconds after which talk that goes on is looked at, since it may be one word over and over."""
ROOM_MEMORY = 3.0
"""Seconds from which the level of the room's hum is learnt."""
MIN_SPEECH = 0.06

FAINTEST_DB = -65
FAINTEST_TALK_DB = -80
"""Talk is followed further down, or a faint television's loudest words would stand alone."""


def _frames(seconds: float) -> int:
    return round(seconds * FRAMES_A_SECOND)


_WINDOW = np.hanning(FRAME)
_HERTZ = np.fft.rfftfreq(FRAME, 1 / RATE)
_VOICE_BAND = (_HERTZ >= 200) & (_HERTZ <= 4000)


def voice_levels(sound: Audio) -> NDArray[np.float64]:
    """Each whole frame's decibels in the band of the voice, which leaves out hum and rumble."""
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    frames = frames - frames.mean(axis=1, keepdims=True)
    power = (np.abs(np.fft.rfft(frames * _WINDOW)[:, _VOICE_BAND]) ** 2).sum(axis=1)
    return np.asarray(10 * np.log10(2 * power / (FRAME * (_WINDOW**2).sum()) + 1e-12), np.float64)


class Utterance(NamedTuple):
    """One stretch of speech, with a moment of sound on either side."""

    sound: Audio
    background: float | None = None
    """The decibels of the talk that it stood out from, if there was any."""
    goes_on: bool = False
    """This is only the start of long talk. If that soon stops, it comes again as a whole."""

    @property
    def seconds(self) -> float:
        return len(self.sound) / RATE

    @property
    def peak(self) -> float:
        """The decibels of its loudest frame."""
        return float(voice_levels(self.sound).max())


class Endpointer:
    """Takes blocks of any size, and gives back whole utterances.

    Loudness finds where a sound begins and ends, and Silero tells whether it was speech.
    While there is a `Background` of talk, only a voice that stands out from it is an utterance.
    If that talk stops soon, it was a long answer after all, and is given back then.
    """

    def __init__(self) -> None:
        self.level = 0.0
        """How loud the latest sound was, from 0 to 1, for a meter."""
        self.ended_ago = 0.0
        """Seconds from the end of the latest utterance's sound until it was given back."""
        self.background = Background()
        self._room: deque[float] = deque(maxlen=_frames(ROOM_MEMORY))
        self.reset()

    def reset(self) -> None:
        """Drop the sound that is held. What was learnt about the room stays."""
        self._rest = np.zeros(0, np.float32)
        self._held: list[Audio] = []
        self._levels: list[float] = []
        self._speech: list[int] = []
        """Which of the held frames belong to the utterance that is going on."""
        self._stands_out = False
        self._spoken = 0
        """For how many frames `speaking` has been true."""
        self._is_own_talk = self.background.level is None
        """Whether all the background's talk is among the held frames, and so may be an answer."""

    @property
    def speaking(self) -> bool:
        """Whether an utterance, or talk that may prove to be one, has begun and not yet ended."""
        return bool(self._speech) or (self._is_own_talk and self.background.level is not None)

    @property
    def hears_only_background(self) -> bool:
        """Whether talk has gone on for too long to be a short answer, and nothing stands out."""
        return self.background.seconds > 2 * SUSPECTED and not self._stands_out

    def overhear(self, sound: Audio) -> None:
        """Learn the room and its background from sound in which no answer is due."""
        if levels := voice_levels(sound).tolist():
            self._room.extend(levels)
            least = _least_speech(levels, self._room, FAINTEST_TALK_DB)
            for decibels in levels:
                self.background.note(decibels, is_sound=decibels > least)
            self.reset()

    def feed(self, block: Audio) -> list[Utterance]:
        """The utterances that ended within this block: usually none."""
        sound = np.concatenate([self._rest, block], dtype=np.float32)
        whole = len(sound) - len(sound) % FRAME
        self._rest = sound[whole:]
        frames = zip(sound[:whole].reshape(-1, FRAME), voice_levels(sound).tolist(), strict=True)
        ended = [self._take(frame, decibels) for frame, decibels in frames]
        return [utterance for utterance in ended if utterance is not None]

    def likely(self) -> Utterance | None:
        """At the moment that its tail is whole: the utterance that ends if the quiet lasts."""
        is_whole = self._speech and len(self._held) == self._speech[-1] + 1 + _frames(TAIL)
        return self._cut(self._speech) if is_whole else None

    def flush(self) -> list[Utterance]:
        """The stream is over: give the utterance that was still going on, if one was."""
        speech = self._speech or (self._sounding() if self.speaking else [])
        utterance = self._end(speech)
        self.reset()
        return [] if utterance is None else [utterance]

    def _take(self, frame: Audio, decibels: float) -> Utterance | None:
        self.level = min(1.0, max(0.0, 1 - decibels / FAINTEST_DB))
        self._room.append(decibels)
        self._held.append(frame)
        self._levels.append(decibels)
        had_background = self.background.level is not None
        was_brief = self.background.seconds < CERTAIN
        if not self._stands_out:
            least = _least_speech(self._levels, self._room, FAINTEST_TALK_DB)
            self.background.note(decibels, is_sound=decibels > least)
        talker = self.background.level
        if talker is None and had_background:
            # The talk has stopped, so it may have been the child's.
            speech = self._sounding() if was_brief or self._is_lone_remark() else []
            return self._end(speech)
        self._speech = self._sounding() if talker is None else self._standing_out(talker)
        self._stands_out = talker is not None and bool(self._speech)
        if self._speech:
            is_over = len(self._held) - self._speech[-1] > _frames(END_SILENCE)
            is_too_long = len(self._held) - self._speech[0] >= _frames(MAX_UTTERANCE - PRE_ROLL)
            if is_over or is_too_long:
                return self._end(self._speech)
        else:
            self._is_own_talk &= self.background.seconds < CERTAIN
            # A word that was begun before any quiet is recognised as one only when it fades.
            kept = _frames(1 if talker is None else MAX_UTTERANCE + 4)
            del self._held[:-kept], self._levels[:-kept]
        self._spoken = self._spoken + 1 if self.speaking else 0
        if self._spoken != _frames(CHANT):
            return None
        self.ended_ago = 0.0
        return self._if_speech(self._held[-_frames(CHANT + PRE_ROLL) :], goes_on=True)

    def _above(self, least: float) -> list[int]:
        found = np.flatnonzero(np.array(self._levels) > least).tolist()
        return found if len(found) >= _frames(MIN_SPEECH) else []

    def _sounding(self) -> list[int]:
        """The held frames above the room's hum. All are judged anew, as the room becomes known."""
        return self._above(_least_speech(self._levels, self._room))

    def _standing_out(self, talker: float) -> list[int]:
        """The held frames of a voice that is clearly louder than the background."""
        if not self._above(talker + STANDS_OUT_DB):
            return []
        peak = int(np.argmax(self._levels))
        near = self._above(max(talker + ABOVE_BACKGROUND_DB, self._levels[peak] - NEAR_PEAK_DB))
        gaps = [at for before, at in pairwise(near) if at - before > _frames(END_SILENCE)]
        start = max((at for at in gaps if at <= peak), default=0)
        return [at for at in near if at >= start]

    def _is_lone_remark(self) -> bool:
        speech = self._sounding()
        return bool(speech) and speech[-1] - speech[0] < _frames(SUSPECTED)

    def _end(self, speech: list[int]) -> Utterance | None:
        utterance = None
        if speech:
            utterance = self._cut(speech)
            self.ended_ago = max(0, (len(self._held) - speech[-1] - 1) / FRAMES_A_SECOND - TAIL)
        self._held, self._levels, self._speech, self._stands_out = [], [], [], False
        self._spoken = 0
        self._is_own_talk = self.background.level is None
        return utterance

    def _cut(self, speech: list[int]) -> Utterance | None:
        return self._if_speech(self._held[_with_margins(speech)])

    def _if_speech(self, frames: list[Audio], *, goes_on: bool = False) -> Utterance | None:
        sound = np.concatenate(frames)
        background = self.background.level if self._stands_out else None
        return Utterance(sound, background, goes_on) if is_speech(sound) else None


def _with_margins(speech: list[int]) -> slice:
    return slice(max(0, speech[0] - _frames(PRE_ROLL)), speech[-1] + 1 + _frames(TAIL))


def _least_speech(
    levels: list[float], room: Collection[float], faintest: float = FAINTEST_DB
) -> float:
    """The level from which one of these frames counts as speech."""
    hum = sorted(room)[len(room) // 10]
    return max(hum + ABOVE_ROOM_DB, max(levels) - BELOW_PEAK_DB, faintest)


def trimmed(recording: Audio) -> Audio | None:
    """All the speech of a recording that was made on purpose, or None if it has none."""
    levels = voice_levels(recording).tolist()
    least = _least_speech(levels, levels) if levels else 0
    speech = [at for at, level in enumerate(levels) if level > least]
    if len(speech) < _frames(MIN_SPEECH):
        return None
    frames = _with_margins(speech)
    sound = recording[frames.start * FRAME : frames.stop * FRAME]
    return sound if is_speech(sound) else None


def utterances(recording: Audio) -> list[Utterance]:
    """The utterances in a recording, as from a microphone.

    A recording has no past from which to learn the background, so a talker's first words pass for
    an utterance. They are dropped if there is talk to the end, and a voice that stands out from it.
    """
    endpointer = Endpointer()
    found = endpointer.feed(recording)
    has_background = endpointer.background.level is not None
    found += endpointer.flush()
    if not (found and has_background):
        return found
    loudest = max(utterance.peak for utterance in found)
    return [utterance for utterance in found if utterance.peak > loudest - STANDS_OUT_DB]
