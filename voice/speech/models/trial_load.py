"""Loads a new model once, before it counts as installed.

This happens in a child process, because a damaged model can crash or hang the library that reads
it, and because converting Whisper takes memory that the game should not keep.
"""

import errno
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from rollalong.system.errors import RollalongError, explain_import_error

DEADLINE = 600
"""In seconds. It leaves a small computer time to convert Whisper small."""

_LIBRARY_FAILED, _DISK_FAILED = 3, 4


def piper(model: Path, source: str) -> None:
    """Say a sentence with the voice."""
    from rollalong.voice.speech.synthesis import SpeechError
    from rollalong.voice.speech.synthesis.piper import NaturalVoice

    with closing(NaturalVoice(model)) as voice:
        try:
            voice.speak("1, 2, 3.")
        except SpeechError as error:
            if "Visual C++" in str(error):
                raise
            raise _damaged(source, "Piper voice") from error


def vosk(folder: Path, language: str, source: str) -> None:
    _run(source, "Vosk model", "vosk", str(folder), language)


def whisper(name: str, weights: Path, folder: Path, source: str) -> None:
    """Convert the makers' files in `weights` to graphs in `folder`, and load those."""
    # A model for English alone fails with any other language, and so is refused.
    _run(source, "multilingual Whisper model", name, str(folder), "de", str(weights))


def _run(source: str, kind: str, *arguments: str) -> None:
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-X", "utf8", "-m", __name__, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=DEADLINE,
        )
    except subprocess.TimeoutExpired:
        raise RollalongError(
            f"{source} did not load in {DEADLINE // 60} minutes: choose a smaller model."
        ) from None
    cause = done.stdout.decode(errors="replace").strip().rpartition("\n")[2]
    if done.returncode == _LIBRARY_FAILED:
        raise RollalongError(cause)
    if done.returncode == _DISK_FAILED:
        raise OSError(cause)
    if done.returncode:
        raise _damaged(source, kind)


def _damaged(source: str, kind: str) -> RollalongError:
    return RollalongError(f"{source} is damaged or is no {kind}: get it again.")


def _load(name: Any, folder: str, language: str, weights: str | None = None) -> None:
    """The child's work. A fault that is not the model's is printed, and has its own exit code."""
    from rollalong.voice.speech.recognition import Model

    try:
        if weights:
            from rollalong.voice.speech.recognition import whisper_graphs

            whisper_graphs.build(Path(weights), Path(folder))
        Model(name, Path(folder), language).load()
    except Exception as error:
        cause = error.__cause__ or error
        if isinstance(cause, ImportError):
            print(error if isinstance(error, RollalongError) else explain_import_error(cause))
            sys.exit(_LIBRARY_FAILED)
        if isinstance(cause, OSError) and cause.errno == errno.ENOSPC:
            print(cause.strerror)
            sys.exit(_DISK_FAILED)
        raise


if __name__ == "__main__":
    _load(*sys.argv[1:])
