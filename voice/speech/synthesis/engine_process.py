"""Sends requests to a speech engine's child process, and replaces the process when it fails."""

import io
import logging
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import numpy as np

from rollalong.system.deadline import call_within
from rollalong.voice.speech.synthesis import engines
from rollalong.voice.speech.synthesis.samples import RATE, Samples, trimmed
from rollalong.voice.speech.synthesis.synthesizer import SpeechError

log = logging.getLogger(__name__)
T = TypeVar("T")

LOAD_SECONDS = 20.0
DEADLINE = 5.0
"""The seconds that a request may take, plus one for every CHARACTERS_A_SECOND of its text."""
CHARACTERS_A_SECOND = 20
TRIES = 2

# Engines read commands in these: phonemes in [[ ]] for Piper and Apple, and XML for Windows.
_MARKUP = frozenset("[]<>")


class EngineProcess:
    """One engine of `engines.py`. One thread may make requests, and any thread may close it."""

    def __init__(self, label: str, *arguments: str, deadline: float = DEADLINE) -> None:
        """`label` names the voice in messages."""
        self._label = label
        # -P keeps the script's neighbours, such as piper.py, off the child's import path.
        self._command = [sys.executable, "-P", engines.__file__, *arguments]
        self._deadline = deadline
        self._closed = False
        self._replacing = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._has_loaded = False
        with suppress(OSError):  # the first request tries again, and reports the cause
            self._running()

    def speak(self, sentence: str, **how: object) -> Samples:
        text = "".join(x if x.isprintable() and x not in _MARKUP else " " for x in sentence)
        seconds = self._deadline + len(text) / CHARACTERS_A_SECOND
        return self._ask({"text": text, **how}, seconds, _decode)

    def voices(self) -> list[dict[str, Any]]:
        return self._ask({}, self._deadline, list)

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _ask(self, request: engines.Request, seconds: float, read: Callable[[Any], T]) -> T:
        for _ in range(TRIES):
            try:
                process = self._running()
                if not self._has_loaded:
                    call_within(LOAD_SECONDS, partial(_reply, process))
                    self._has_loaded = True
                return read(call_within(seconds, partial(_reply, process, request)))
            except TimeoutError:
                cause = "it did not answer in time"
                log.warning("%s did not answer in time, so its process was ended.", self._label)
            except (OSError, ValueError) as error:
                cause = _explain(error)
            self._stop()
        raise SpeechError(f"{self._label} failed ({cause}).")

    def _running(self) -> subprocess.Popen[bytes]:
        with self._replacing:
            if self._closed:
                raise SpeechError("The voice has been closed.")
            if self._process is None:
                self._has_loaded = False
                self._process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                )
            return self._process

    def _stop(self) -> None:
        with self._replacing:
            process, self._process = self._process, None
        if process is not None:
            try:
                call_within(1, partial(_kill, process))
            except TimeoutError:
                log.warning("Process %d was killed, but has not ended yet.", process.pid)


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:  # leaving the block closes the pipes and waits
        process.kill()


def _reply(process: subprocess.Popen[bytes], request: engines.Request | None = None) -> Any:
    assert process.stdin and process.stdout
    if request is not None:
        pickle.dump(request, process.stdin)
        process.stdin.flush()
    try:
        reply = pickle.load(process.stdout)
    except (EOFError, pickle.UnpicklingError):
        raise OSError("its process ended") from None
    if isinstance(reply, OSError):
        raise reply
    return reply


def _explain(error: Exception) -> str:
    if "DLL load failed" in str(error):
        return "it needs the Microsoft Visual C++ runtime, from Microsoft's site"
    return " ".join(str(error).split())[:200].rstrip(".")


def _decode(file: bytes) -> Samples:
    """Read a sound file. macOS writes AIFF-C tagged `twos`, which miniaudio cannot read."""
    import soundfile
    import soxr

    try:
        channels, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        raise ValueError("it wrote no sound file") from None
    sound = soxr.resample(channels.mean(axis=1), rate, RATE) * 32768
    samples: Samples = np.clip(sound, -32768, 32767).astype(np.int16)
    if not len(trimmed(samples)):
        raise ValueError("it made no sound")
    return samples
