"""Where installed models are: a folder for each, which is there whole or not at all."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rollalong.engine.data_folder import home
from rollalong.engine.errors import RollalongError

PIPER_NAME = re.compile(r"[a-z]{2,3}_[A-Z]{2}-\w{1,60}-(x_low|low|medium|high)")


def vosk_folder(language: str) -> Path:
    return home() / "models" / "vosk" / language


def whisper_folder(name: str) -> Path:
    """The folder of `whisper` or of `whisper-small`."""
    return home() / "models" / "whisper" / name


def piper_folder(name: str) -> Path:
    return home() / "models" / "piper" / name


def piper_model(name: str) -> Path:
    return piper_folder(name) / f"{name}.onnx"


def piper_voices() -> list[str]:
    return sorted(model.stem for model in piper_folder("").glob("*/*.onnx"))


@contextmanager
def staging_folder() -> Iterator[Path]:
    """A scratch folder on the models' own disk, so that moving from it is one rename."""
    models = home() / "models"
    try:
        models.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=models) as folder:
            yield Path(folder)
    except OSError as error:
        raise RollalongError(
            f"Cannot write in {models} ({error.strerror or error}): check its space and rights."
        ) from None


def install(ready: Path, place: Path) -> None:
    """Move a finished folder from the workbench to its place, instead of what was there."""
    place.parent.mkdir(exist_ok=True)
    remove(place)
    ready.rename(place)


def remove(place: Path) -> bool:
    """False if nothing was there. A link is removed, never the folder that it points to."""
    if not (place.exists() or place.is_symlink()):
        return False
    with staging_folder() as staging:
        shutil.move(place, staging / "removed")
    return True
