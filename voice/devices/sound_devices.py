"""Finds and opens sound devices through miniaudio, which converts any rate and channel count."""

import os
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

import miniaudio

from rollalong.engine.errors import RollalongError

Kind = Literal["microphone", "speaker"]

PERIOD_MS = 20

# The null backend plays to nowhere and records silence.
_BACKENDS = [backend for backend in miniaudio.Backend if backend is not miniaudio.Backend.NULL]
_opening = threading.Lock()


def device_names(kind: Kind) -> list[str]:
    with _quietly():
        return [device["name"] for device in _devices(kind)]


def find_device(kind: Kind, wanted: str) -> str:
    """The full name of a device, given its number in the list or a part of its name."""
    names = device_names(kind)
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    if found := numbered.get(wanted.strip()) or _match(wanted, names):
        return found
    raise RollalongError(f"'{wanted}' does not name one {kind}: `rollalong doctor` lists them.")


def open_device(
    kind: Kind, name: str | None, rate: int, exchange: Callable[[Any], Any]
) -> Any | None:
    """A running mono device: the named one if it is there, or else the default, or else None.

    `exchange` is called in the device's thread: a microphone's is given floats, and a speaker's
    is given a count and returns that many 16-bit samples.
    """

    def callbacks() -> Generator[Any, Any, None]:
        given = yield b""
        while True:
            given = yield exchange(given)

    if kind == "microphone":
        make, sample_format = miniaudio.CaptureDevice, miniaudio.SampleFormat.FLOAT32
    else:
        make, sample_format = miniaudio.PlaybackDevice, miniaudio.SampleFormat.SIGNED16
    with _quietly(), suppress(miniaudio.MiniaudioError):
        ids = {device["name"]: device["id"] for device in _devices(kind)} if name else {}
        device_id = ids.get(_match(name, list(ids))) if name else None
        device = make(
            sample_format, 1, rate, PERIOD_MS, device_id, backends=_BACKENDS, app_name="Rollalong"
        )
        next(generator := callbacks())
        device.start(generator)
        return device
    return None


def _devices(kind: Kind) -> list[dict[str, Any]]:
    with suppress(miniaudio.MiniaudioError):
        devices = miniaudio.Devices(_BACKENDS)
        return list(devices.get_captures() if kind == "microphone" else devices.get_playbacks())
    return []


def _match(wanted: str, names: list[str]) -> str | None:
    wanted = wanted.strip().casefold()
    same = [name for name in names if name.strip().casefold() == wanted]
    alike = [name for name in names if wanted in name.casefold()]
    return same[0] if same else alike[0] if len(alike) == 1 else None


@contextmanager
def _quietly() -> Iterator[None]:
    """ALSA and JACK write pages to standard error about devices that are not there."""
    with _opening, Path(os.devnull).open("wb") as nowhere:
        before = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(before, 2)
            os.close(before)
