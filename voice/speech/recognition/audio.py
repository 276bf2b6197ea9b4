"""Converts sound from any microphone or file to the 16 kHz mono that recognisers take."""

import io
import re
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from rollalong.system.errors import RollalongError

Audio = NDArray[np.float32]
RATE = 16_000

MAX_BYTES = 50_000_000
MAX_SECONDS = 30
MAX_CHANNELS = 8
RATES = range(4_000, 192_001)

_BLOCK_FRAMES = 16_384
_OPPOSED = -0.3
"""The correlation below which a channel counts as wired the other way round."""


class TooLongError(RollalongError):
    """A recording with more seconds than were allowed."""


class Converter:
    """Turns one device's stream into 16 kHz mono, block by block, with no seams."""

    def __init__(self, rate: int, channels: int = 1) -> None:
        self._channels = channels
        self._stream = soxr.ResampleStream(rate, RATE, 1, dtype="float32")
        self._covariance = np.zeros((channels, channels))

    def convert(self, block: Audio, *, last: bool = False) -> Audio:
        """Take whole frames of floats, interleaved or one to a row. `last` drains the filter."""
        frames = np.nan_to_num(block.reshape(-1, self._channels), posinf=1, neginf=-1)
        mono = self._mixed(frames.clip(-1, 1))
        return np.asarray(self._stream.resample_chunk(mono, last=last), dtype=np.float32)

    def _mixed(self, frames: Audio) -> Audio:
        """The channels' mean. A channel of opposite polarity is inverted, or it would cancel."""
        if self._channels > 1 and len(frames):
            centred = frames - frames.mean(axis=0)
            self._covariance += np.einsum("ta,tb->ab", centred, centred)
            sizes = np.sqrt(self._covariance.diagonal())
            first = int(np.argmax(sizes >= sizes.max() / 4))
            opposed = self._covariance[first] < _OPPOSED * sizes[first] * sizes
            frames = np.where(opposed, -frames, frames)
        return np.asarray(frames.mean(axis=1, dtype=np.float32))


def levelled(clip: Audio) -> Audio:
    """Scale a clip to a standard peak, however near the microphone it was spoken."""
    return np.asarray(clip * 0.5 / (np.abs(clip).max() + 1e-9), np.float32)


def hiss() -> Audio:
    """A second of white noise, always the same."""
    return np.random.default_rng(0).normal(0, 0.05, RATE).astype(np.float32)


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
            converter, parts, left = Converter(rate, channels), [], int(max_seconds * rate)
            # A header's length may be false or missing, so count what is really there. Each block
            # is converted at once, since a tiny file can unpack to hundreds of megabytes.
            while len(block := file.read(_BLOCK_FRAMES, dtype="float32")):
                if (left := left - len(block)) < 0:
                    raise TooLongError(
                        f"{name} is over {max_seconds:g} seconds: use a shorter one."
                    )
                parts.append(converter.convert(block))
            cut_off = _is_cut_off(file.extra_info)
    except soundfile.SoundFileError:
        raise RollalongError(
            f"{name} is damaged or is not sound: use a WAV, FLAC, OGG or MP3 file."
        ) from None
    if cut_off:
        raise RollalongError(f"{name} is cut off before its end: record or copy it again.")
    return np.concatenate([*parts, converter.convert(block, last=True)])


def _is_cut_off(log: str) -> bool:
    """Whether libsndfile logged that a WAV file is shorter than its header says.

    A huge stated length is no fault: programs that stream write one because they cannot know.
    """
    found = re.search(r"^data : (\d+) \(should be (\d+)\)", log, re.MULTILINE)
    return found is not None and int(found[2]) < int(found[1]) <= MAX_BYTES


def _read(path: Path, name: str) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise RollalongError(f"{name} cannot be read ({reason}): check its path.") from None
