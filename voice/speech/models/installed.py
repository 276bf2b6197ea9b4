"""The folders of installed models. A model appears in its folder complete, or not at all."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rollalong.system.data_folder import hand_over, home, make_folder
from rollalong.system.errors import RollalongError

PIPER_NAME = re.compile(r"[a-z]{2,3}_[A-Z]{2}-\w{1,60}-(x_low|low|medium|high)")

_UNCHECKED = "unchecked"


class DownloadInterruptedError(RollalongError):
    """The network or the server failed. A later try can go on from where this one stopped."""


def vosk_folder(language: str) -> Path:
    return home() / "models" / "vosk" / language


def vosk_files(model: Path, name: str) -> Iterator[Path]:
    """A model's files of this name. How its folder is laid out is for Vosk to know."""
    return filter(Path.is_file, (model / name, *model.glob(f"*/{name}")))


def whisper_folder(name: str) -> Path:
    """The folder of `whisper` or of `whisper-small`."""
    return home() / "models" / "whisper" / name


def piper_folder(name: str) -> Path:
    return home() / "models" / "piper" / name


def piper_model(name: str) -> Path:
    return piper_folder(name) / f"{name}.onnx"


def piper_voices() -> list[str]:
    models = piper_folder("").glob("*/*.onnx")
    return sorted(
        x.stem for x in models if x.stem == x.parent.name and PIPER_NAME.fullmatch(x.stem)
    )


@contextmanager
def staging_folder(place: Path) -> Iterator[Path]:
    """Lock a model's place, and yield an empty folder on the same disk in which to prepare it.

    The folder's parent is for downloads. It is kept if the work is interrupted, so that the next
    try can resume them, and is deleted in every other case.
    """
    from filelock import FileLock, Timeout

    work = _work_folder(place)
    lock, staging, keep = work.with_name(f"{work.name}.lock"), work / "staging", False
    try:
        make_folder(work.parent)
        with FileLock(lock, timeout=0):
            try:
                shutil.rmtree(staging, ignore_errors=True)  # left by a program that was killed
                make_folder(staging)
                yield staging
            except (DownloadInterruptedError, KeyboardInterrupt):
                keep = any(work.glob("*.part"))
                raise
            finally:
                shutil.rmtree(staging if keep else work, ignore_errors=True)
                with suppress(OSError):
                    lock.unlink()
                    work.parent.rmdir()
    except Timeout:
        raise RollalongError(
            f"Another Rollalong is getting '{place.name}' now: wait for it to finish."
        ) from None
    except OSError as error:
        raise RollalongError(
            f"Cannot write in {home() / 'models'} ({error.strerror or error}): "
            "check its space and rights."
        ) from None


def install(ready: Path, place: Path, staging: Path, *, is_checked: bool = True) -> None:
    """Move a finished model from the staging folder to its place, replacing what was there."""
    if not is_checked:
        (ready / _UNCHECKED).touch()
    make_folder(place.parent)
    hand_over(ready)
    if not os.path.lexists(place):
        ready.rename(place)
        return
    old = place.rename(staging / "replaced")
    try:
        ready.rename(place)
    except BaseException:
        old.rename(place)
        raise


def is_checked(place: Path) -> bool:
    """Whether a model is installed here, and is not known to have come without a fitting hash."""
    return place.exists() and not (place / _UNCHECKED).exists()


def remove(place: Path) -> bool:
    """Delete a model and its unfinished download. Return False if there was neither.

    A link is removed, never the folder that it points to.
    """
    if not (os.path.lexists(place) or _work_folder(place).exists()):
        return False
    with staging_folder(place) as staging, suppress(FileNotFoundError):
        shutil.move(place, staging / "removed")
    return True


def _work_folder(place: Path) -> Path:
    return home() / "models" / ".partial" / f"{place.parent.name}-{place.name}"
