"""Makes a person's recording fit to be passed on, and reads and writes OGG/Opus."""

import io

import numpy as np
import soundfile
import soxr

from rollalong.voice.speech.recognition import RATE, Audio, read_recording
from rollalong.voice.speech.recognition.endpointer import FRAME, voice_levels
from rollalong.voice.speech.synthesis import samples

OPUS_RATE = 24_000
SILENT_DB = -60
"""A recording in which nothing is louder is taken for silence."""
VOICE_RANGE_DB = 30
"""What is further below the loudest moment is a pause."""
LEVEL_DB = -18
"""The mean power of the voice afterwards, which is about that of the game's own."""
CEILING = 0.85
MARGIN = RATE // 4


def cleaned(sound: Audio) -> bytes | None:
    """Trimmed, levelled and encoded anew, so nothing else of its file is left. None if silent."""
    levels = voice_levels(sound)
    if not len(levels) or levels.max() < SILENT_DB:
        return None
    sound = sound - sound.mean()
    # A knock on the phone is louder than the voice, but short.
    loud = np.percentile(levels[levels >= SILENT_DB], 90)
    voiced = np.flatnonzero(levels > loud - VOICE_RANGE_DB)
    powers = np.square(sound[: len(levels) * FRAME]).reshape(-1, FRAME).mean(axis=1)[voiced]
    power = np.minimum(powers, np.percentile(powers, 95)).mean()
    voice = sound[max(0, voiced[0] * FRAME - MARGIN) : (voiced[-1] + 1) * FRAME + MARGIN]
    gain = 10 ** (LEVEL_DB / 20) / np.sqrt(power)
    return as_opus(np.asarray(CEILING * np.tanh(voice * gain / CEILING), np.float32), RATE)


def as_opus(sound: Audio | samples.Samples, rate: int) -> bytes:
    note, resampled = io.BytesIO(), soxr.resample(sound, rate, OPUS_RATE)
    soundfile.write(note, resampled, OPUS_RATE, format="OGG", subtype="OPUS")
    return note.getvalue()


def for_the_speaker(note: bytes) -> samples.Samples:
    sound = soxr.resample(read_recording(note), RATE, samples.RATE)
    return np.asarray(sound.clip(-1, 1) * np.iinfo(np.int16).max, np.int16)
