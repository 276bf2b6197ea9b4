"""Keeps the game's own voice out of what it hears.

A question ends with one of its answers, and reaches the microphone late by an amount that depends
on the devices. A fixed pause before listening would lose a quick child's word. So the question
is looked for in the recording, and listening begins just where it ends there.
"""

from typing import Literal

import numpy as np
import soxr
from numpy.typing import NDArray

from rollalong.voice.devices.alignment import STUTTER, align
from rollalong.voice.devices.barge_in import Overlap, find_overlap
from rollalong.voice.speech import synthesis
from rollalong.voice.speech.recognition import RATE, Audio
from rollalong.voice.speech.synthesis.sound_effects import LISTENING_HERTZ

SETTLE = 0.6
"""Seconds of sound to collect after a question. No answer can be over sooner."""
DELAYS = (-0.1, 1.0)
"""The range of seconds by which the question may reach the microphone late."""
NETWORK_DELAYS = (0.7, 2.5)
"""The same for a network speaker, whose question may still be to come when listening begins."""
LOOK_EVERY = 0.3
"""Seconds between looks for such a question. No utterance can end sooner after its last sound."""
CAUTIOUS_DELAY = 0.25
"""The delay that is assumed until one has been measured."""
HEAD_START = 0.4
"""Seconds before a question's end at which listening begins, if the speaker is not heard."""
LAST_WORD = 0.7
CLEAR_PEAK = 7
"""How many times its surroundings the correlation's peak must be, for the echo to be found."""
LONG_DELAY, CLEAR_LATE_PEAK = 0.7, 9
"""A delay longer than this needs a clearer peak: it is rare, and a false one cuts off an answer."""
FADE_DB_A_SECOND = 60
"""The slowest that a living room's echo dies away."""
RINGING = 1.5
"""Seconds for which the listening note is filtered out."""
MARGIN_DB = 6
LONGEST_EARLY = 2.0
"""Talk that began more seconds than this before a question's end is no answer to it."""
LEAD_IN = 0.3
"""Seconds by which speech over a question may begin before it is noticed."""
SHORTEST_SOUND = 0.5
"""With fewer seconds of a question recorded, no other voice is looked for in it."""
QUIET_OPENING = 0.6
"""Seconds of a question that the microphone must miss, to show that it gets no echo."""

Delay = float | Literal["no echo"] | None
"""How late the speaker is heard. It is None until that has been measured or ruled out."""

_FRAME = RATE // 50
_HALF = RATE // 50
_TAPS = np.arange(-_HALF, _HALF + 1) / RATE
_BAND = np.sinc(200 * _TAPS) * np.kaiser(len(_TAPS), 7)
_LISTENING_BAND = 2 * np.cos(2 * np.pi * LISTENING_HERTZ * _TAPS) * _BAND / _BAND.sum()


class Echo:
    """Takes the microphone's blocks after one question, and passes on what may be an answer."""

    def __init__(self, played: synthesis.Samples, before: Audio, delay: Delay) -> None:
        """`played` and `before` both end now. `delay` is the last one that was measured."""
        self.delay = delay
        question = np.trim_zeros(played).astype(np.float32)
        since = (len(played) - len(np.trim_zeros(played, "b"))) * RATE // synthesis.RATE
        self._question = soxr.resample(question, synthesis.RATE, RATE)
        self._sound = np.pad(before, (RATE + len(played), 0))
        self._recorded_from = len(self._sound) - len(before)
        self._end = len(self._sound) - since
        self._settled_at = len(self._sound) + round(SETTLE * RATE)
        self._start: int | None = None
        self._passed = 0
        self._fading_from = -np.inf
        self._is_found = False
        self._looked_at = self._settled_at

    @property
    def is_listening(self) -> bool:
        """False again if what was passed on proves to be a network speaker's question."""
        return self._start is not None and self._passed > self._start

    def feed(self, block: Audio) -> Audio:
        """The sound from the end of the question's echo on, without the listening note."""
        kept = RINGING if self._is_found else NETWORK_DELAYS[1]
        if self._start is not None and self._passed - self._start > kept * RATE:
            held, self._passed = self._sound[self._passed :], len(self._sound)
            return np.concatenate([held, block])
        self._sound = np.concatenate([self._sound, block])
        if len(self._sound) < self._settled_at:
            return block[:0]
        if self._start is None:
            self._start = self._passed = max(self._end + self._lateness(), self._recorded_from)
        elif not self._is_found and len(self._sound) > self._looked_at + LOOK_EVERY * RATE:
            self._looked_at = len(self._sound)
            if (late := self._network_delay()) is not None:
                self.delay, self._is_found = late, True
                self._start = self._passed = self._end + round(late * RATE)
                return block[:0]
        wide = self._sound[self._passed - _HALF :]
        if len(wide) < len(_TAPS):
            return block[:0]
        if self._passed == self._start and self.delay != "no echo":
            self._fading_from = _levels(self._sound[self._start - 3 * _FRAME : self._start]).max()
        self._passed = len(self._sound) - _HALF
        note = np.convolve(wide, _LISTENING_BAND, "valid")
        return np.asarray(wide[_HALF:-_HALF] - note, np.float32)

    def explains(self, utterance: Audio, begun: float) -> bool:
        """Whether this, begun so many seconds into what was passed on, is the game's own sound."""
        if begun < RINGING and _is_listening_note(utterance):
            return True
        levels = _levels(utterance)
        seconds = max(0, begun) + np.arange(len(levels)) * _FRAME / RATE
        ceiling = np.maximum(self._fading_from - FADE_DB_A_SECOND * seconds, levels[-5:].max())
        return bool(ceiling[0] > ceiling[-1] and np.sum(levels > ceiling + MARGIN_DB) < 3)

    def overlap(self) -> Overlap | None:
        """Somebody's speech over the question's last seconds. Ask when `feed` first gives sound."""
        if self._start is None or not len(self._question):
            return None
        # The last moments are left out, since a quick answer rightly begins there.
        end = self._start - RATE // 10
        delay = None if self.delay == "no echo" else self.delay
        begins = self._end - len(self._question) + round((delay or 0) * RATE)
        start = max(begins, self._recorded_from)
        heard = self._sound[start:end]
        if len(heard) < SHORTEST_SOUND * RATE:
            return None
        played = None if delay is None else align(self._question, heard, start - begins)
        found = find_overlap(heard, played)
        if found is None or found.began_ago > LONGEST_EARLY:
            return None
        # If the echo was neither found nor ruled out, the sound may be the question itself.
        is_doubtful = self.delay is None and (end - start) / RATE - found.began_ago < QUIET_OPENING
        return None if is_doubtful else found

    def sound_since(self, overlap: Overlap) -> Audio:
        """From just before that speech until listening began, with the question's echo in it."""
        assert self._start is not None
        return self._sound[self._start - round((overlap.began_ago + LEAD_IN) * RATE) : self._start]

    def room_sound(self) -> Audio:
        """What the microphone got before listening began, if the game's voice is not in it."""
        is_ruled_out = self.delay == "no echo" or (
            self.delay is None and len(self._question) > RATE
        )
        return self._sound[self._recorded_from : self._start if is_ruled_out else 0]

    def _lateness(self) -> int:
        """How many samples after the question's end listening can begin."""
        if not len(self._question):
            return 0
        # The last word is judged apart, since an answer that repeats it can look like its echo.
        last_word = max(0, len(self._question) - round(LAST_WORD * RATE))
        measured = self._measure(0, last_word)
        late = self._network_delay() if measured is None else None
        self._is_found = measured is not None or late is not None
        if late is not None:
            self.delay = late
        elif measured is None and self._quiet_during_question():
            self.delay = "no echo"
        elif measured is None and self.delay is None:
            self.delay = self._measure(0, len(self._question))
        elif measured is not None:
            self.delay = self._delay_at_end(measured)
        if self.delay == "no echo":
            return -round(HEAD_START * RATE)
        return round((CAUTIOUS_DELAY if self.delay is None else self.delay) * RATE)

    def _delay_at_end(self, delay: float) -> float:
        """The delay of the question's end, from its last second. A stutter adds to `delay`."""
        length = min(len(self._question), RATE)
        start = self._end - length + round(delay * RATE)
        heard = self._sound[start : start + length + round(STUTTER * RATE)]
        played = align(self._question, heard, len(self._question) - length)
        return delay + max(0, played.end - length) / RATE

    def _network_delay(self) -> float | None:
        """Both halves of what has come must agree, since an answer may repeat one word of it."""
        latest, length = NETWORK_DELAYS[1], len(self._question)
        if (delay := self._measure(0, length, NETWORK_DELAYS, latest)) is None:
            return None
        come = min(length, len(self._sound) - (self._end - length) - round(delay * RATE))
        near = (delay - 0.02, delay + 0.02)
        halves = ((0, come // 2), (come // 2, come))
        return delay if all(self._measure(*half, near, near[1]) for half in halves) else None

    def _measure(
        self, start: int, end: int, delays: tuple[float, float] = DELAYS, tail: float = SETTLE
    ) -> float | None:
        """How late this part of the question is in the recording, if it is there at all.

        By cross-correlation of the phases, which a room's colour and noise disturb least.
        The recording is searched until `tail` seconds after the part was played.
        """
        least, most = (round(delay * RATE) for delay in delays)
        begins = self._end - len(self._question)
        sound = self._sound[begins + start + least : begins + end + round(tail * RATE)]
        if min(end - start, len(sound)) < RATE // 4:
            return None
        # Evened out, so that a child close to the microphone does not drown a faint echo.
        levels = _levels(sound)
        loudness = np.repeat(10 ** (np.maximum(levels, levels.max() - 20) / 20), _FRAME)
        sound = sound[: len(loudness)] / loudness
        size = 1 << (end - start + most - least).bit_length()
        cross = np.fft.rfft(sound, size) * np.fft.rfft(self._question[start:end], size).conj()
        hertz = np.fft.rfftfreq(size, 1 / RATE)
        phases = np.where((hertz > 200) & (hertz < 3000), cross / (np.abs(cross) + 1e-9), 0)
        fit = np.abs(np.fft.irfft(phases, size))
        peak = int(fit[: most - least].argmax())
        # Both sides count at the ends of the range too, or a slope there would pass for a peak.
        around = fit.take(range(peak - RATE // 10, peak + RATE // 10), mode="wrap")
        delay = (peak + least) / RATE
        needed = CLEAR_LATE_PEAK if delay > LONG_DELAY else CLEAR_PEAK
        return delay if fit[peak] > needed * np.sqrt(np.mean(around**2)) else None

    def _quiet_during_question(self) -> bool:
        first = max(self._end - len(self._question), self._recorded_from)
        sound = self._sound[first : self._end - round(HEAD_START * RATE)]
        late = max(0, self.delay) if isinstance(self.delay, float) else 0
        if len(sound) < (SHORTEST_SOUND + late) * RATE:
            return False  # too short to tell a silent speaker from a slow one
        return bool(np.ptp(np.percentile(_levels(sound), [10, 90])) < MARGIN_DB)


def _is_listening_note(sound: Audio) -> bool:
    """Whether a sound is mostly the note's overtones, which a speaker that distorts adds to it."""
    power = np.abs(np.fft.rfft(sound - sound.mean())) ** 2
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    off_by = np.abs(hertz - LISTENING_HERTZ * np.rint(hertz / LISTENING_HERTZ).clip(1))
    return bool(power[off_by < 50].sum() > 0.7 * power.sum())


def _levels(sound: Audio) -> NDArray[np.float64]:
    """The decibels of each frame."""
    frames = sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME)
    return np.asarray(10 * np.log10(frames.var(axis=1, dtype=np.float64) + 1e-8))
