"""Sound from any microphone or file, as the 16 kHz mono that recognisers take."""

import io
import re
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from rollalong.engine.errors import RollalongError

Audio = NDArray[np.float32]
RATE = 16_000

MAX_BYTES = 50_000_000
MAX_SECONDS = 30
MAX_CHANNELS = 8
RATES = range(4_000, 192_001)


class TooLongError(RollalongError):
    """A recording with more seconds than were allowed."""


class Converter:
    """Turns one device's stream into 16 kHz mono, block by block, with no seams."""

    def __init__(self, rate: int, channels: int = 1) -> None:
        self._channels = channels
        self._stream = soxr.ResampleStream(rate, RATE, 1, dtype="float32")

    def convert(self, block: Audio, *, last: bool = False) -> Audio:
        """Take whole frames of floats, interleaved or one to a row. `last` drains the filter."""
        frames = np.nan_to_num(block.reshape(-1, self._channels), posinf=1, neginf=-1)
        mono = frames.clip(-1, 1).mean(axis=1, dtype=np.float32)
        return np.asarray(self._stream.resample_chunk(mono, last=last), dtype=np.float32)


def levelled(clip: Audio) -> Audio:
    """As loud as any other clip, however near the microphone it was spoken."""
    return np.asarray(clip * 0.5 / (np.abs(clip).max() + 1e-9), np.float32)


def read_recording(source: Path | str | bytes, max_seconds: float = MAX_SECONDS) -> Audio:
    """Read a WAV, FLAC, OGG or MP3 file, given as its path or its bytes."""
    import soundfile

    name = "The recording" if isinstance(source, bytes) else f"The recording {source}"
    data = source if isinstance(source, bytes) else _read(Path(source), name)
    if len(data) > MAX_BYTES:
        raise RollalongError(f"{name} is over {MAX_BYTES // 10**6} MB: use a shorter one.")
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            rate, channels = file.samplerate, file.channels
            if rate not in RATES or channels > MAX_CHANNELS:
                raise RollalongError(
                    f"{name} must be sampled at {RATES[0] // 1000} to {RATES[-1] // 1000} kHz, "
                    f"in at most {MAX_CHANNELS} channels: convert it."
                )
            # A header's length may be false or missing, so count what is really there.
            limit = int(max_seconds * rate)
            frames = file.read(limit + 1, dtype="float32")
            cut_off = _is_cut_off(file.extra_info)
    except soundfile.SoundFileError:
        raise RollalongError(
            f"{name} is damaged or is not sound: use a WAV, FLAC, OGG or MP3 file."
        ) from None
    if cut_off:
        raise RollalongError(f"{name} is cut off before its end: record or copy it again.")
    if len(frames) > limit:
        raise TooLongError(f"{name} is over {max_seconds:g} seconds: use a shorter one.")
    return Converter(rate, channels).convert(frames, last=True)


def _is_cut_off(log: str) -> bool:
    """libsndfile only logs a WAV file's false length. Programs that stream write a huge one."""
    found = re.search(r"^data : (\d+) \(should be (\d+)\)", log, re.MULTILINE)
    return found is not None and int(found[2]) < int(found[1]) <= MAX_BYTES


def _read(path: Path, name: str) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise RollalongError(f"{name} cannot be read ({reason}): check its path.") from None
