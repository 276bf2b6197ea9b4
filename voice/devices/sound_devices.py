"""Finds and opens sound devices through miniaudio, which converts any rate and channel count."""

import logging
import os
import threading
import unicodedata
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, TypeVar

import miniaudio

from rollalong.system import deadline
from rollalong.system.errors import RollalongError

log = logging.getLogger(__name__)

T = TypeVar("T")
Kind = Literal["microphone", "speaker"]

PERIOD_MS = 20
DEADLINE = 5.0
"""The seconds that the sound system gets to list, open or close a device."""

# The null backend plays to nowhere and records silence.
_BACKENDS = [backend for backend in miniaudio.Backend if backend is not miniaudio.Backend.NULL]
_calling = threading.Lock()
_overdue: dict[Kind, Future[Any]] = {}


def device_names(kind: Kind) -> list[str]:
    return [device["name"] for device in _call(kind, lambda: _devices(kind)) or ()]


def find_device(kind: Kind, wanted: str) -> str:
    """The full name of a device, given its number in the list or a part of its name."""
    names = device_names(kind)
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    if found := numbered.get(wanted.strip()) or _match(wanted, names):
        return found
    raise RollalongError(f"'{wanted}' does not name one {kind}: `rollalong doctor` lists them.")


def open_device(
    kind: Kind, name: str | None, rate: int, exchange: Callable[[Any], Any], *, channels: int = 1
) -> Any | None:
    """Start a device: the named one if it is there, or else the default. None if none works.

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

    def start() -> Any:
        ids = {device["name"]: device["id"] for device in _devices(kind)} if name else {}
        device_id = ids.get(_match(name, list(ids))) if name else None
        device = make(
            sample_format,
            channels,
            rate,
            PERIOD_MS,
            device_id,
            backends=_BACKENDS,
            app_name="Rollalong",
        )
        next(generator := callbacks())
        device.start(generator)
        return device

    return _call(kind, start, undo=lambda device: device.close())


def close_device(device: Any) -> None:
    try:
        deadline.call_within(DEADLINE, device.close)
    except TimeoutError:
        log.warning("A sound device did not close in time, and is left to close by itself.")


def _call(
    kind: Kind, call: Callable[[], T], undo: Callable[[T], object] = lambda _: None
) -> T | None:
    """Make a call to the sound system, and return None if it fails or is late.

    A late result is given to `undo`. Until it comes, further calls for that kind fail at once.
    """
    with _calling:
        if kind in _overdue and not _overdue[kind].done():
            return None
        with _without_standard_error():
            outcome = deadline.start(call)
            try:
                return deadline.result_within(DEADLINE, outcome)
            except miniaudio.MiniaudioError:
                return None
            except TimeoutError:
                _overdue[kind] = outcome
                outcome.add_done_callback(lambda late: late.exception() or undo(late.result()))
    log.warning("The sound system did not answer in time, so there is no %s for now.", kind)
    return None


class _Devices(miniaudio.Devices):  # type: ignore[misc]
    """Lists names without opening each device: one that cannot be opened would end the list."""

    def _get_info(self, *_: object) -> dict[str, Any]:
        return {}


def _devices(kind: Kind) -> list[dict[str, Any]]:
    with suppress(miniaudio.MiniaudioError):
        devices = _Devices(_BACKENDS)
        return list(devices.get_captures() if kind == "microphone" else devices.get_playbacks())
    return []


def _match(wanted: str, names: list[str]) -> str | None:
    """The name that equals the wanted one, or else the only name that contains it."""

    def plain(name: str) -> str:
        return " ".join(unicodedata.normalize("NFKC", name).casefold().split())

    same = [name for name in names if plain(name) == plain(wanted)]
    alike = [name for name in names if plain(wanted) in plain(name)]
    return same[0] if same else alike[0] if len(alike) == 1 else None


@contextmanager
def _without_standard_error() -> Iterator[None]:
    """ALSA and JACK write pages to standard error about devices that are not there."""
    with Path(os.devnull).open("wb") as nowhere:
        before = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(before, 2)
            os.close(before)
