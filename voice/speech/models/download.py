"""Installs a model from its makers or from the user's own files, once it has loaded in a trial."""

import os
import shutil
import zipfile
from pathlib import Path, PureWindowsPath

from rollalong.engine.errors import RollalongError
from rollalong.voice.speech.models import catalogue, installed, trial_load
from rollalong.voice.speech.models.fetch import Progress, fetch, is_address, local_path, shown
from rollalong.voice.speech.recognition import find_recognizer

MAX_DOWNLOAD = 500_000_000
MAX_WHISPER = 1_100_000_000
MAX_UNPACKED = 1_000_000_000
MAX_FILES = 1000
MAX_CONFIG = 10_000_000


def _unwatched(_done: int, _total: int | None) -> None:
    """Show no progress."""


def get_vosk(language: str, source: str | None = None, progress: Progress = _unwatched) -> None:
    """`source` is the address or path of a zip file, or a model's folder."""
    if source is None:
        if not (name := catalogue.vosk_model(language)):
            raise RollalongError(f"No Vosk model is known for '{language}': name one with --from.")
        source = catalogue.vosk_address(name)
    place = installed.vosk_folder(language)
    with installed.staging_folder(place) as staging:
        if _is_folder(source):
            own = _vosk_within(local_path(source), language, source)
            folder = _copy_folder(own, staging / "model")
        else:
            archive = fetch(source, staging / "model.zip", MAX_DOWNLOAD, staging.parent, progress)
            _unpack(archive, staging / "model", shown(source))
            folder = _vosk_within(staging / "model", language, shown(source))
        trial_load.vosk(folder, language, shown(source))
        installed.install(folder, place, staging)


def get_whisper(name: str, source: str | None = None, progress: Progress = _unwatched) -> None:
    """`source` is the address or path of a folder that holds the makers' files."""
    catalogue.require_whisper()
    source = (source or catalogue.whisper_address(name)).removesuffix("/model.safetensors")
    if not (is_address(source) or _is_folder(source)):
        files = ", ".join(catalogue.WHISPER_FILES)
        raise RollalongError(f"{source} is no folder: name one that holds {files}.")
    place = installed.whisper_folder(name)
    with installed.staging_folder(place) as staging:
        (weights := staging / "weights").mkdir()
        *small_files, large_file = catalogue.WHISPER_FILES
        base = source.rstrip("/")
        for file in small_files:
            fetch(f"{base}/{file}", weights / file, MAX_CONFIG, staging.parent, _unwatched)
        fetch(f"{base}/{large_file}", weights / large_file, MAX_WHISPER, staging.parent, progress)
        trial_load.whisper(name, weights, staging / "model", shown(source))
        installed.install(staging / "model", place, staging)


def get_piper(name: str, source: str | None = None, progress: Progress = _unwatched) -> None:
    """`source` is the address, path or folder of an .onnx file, with its .onnx.json beside it."""
    catalogue.require_piper()
    source = source or catalogue.piper_address(name)
    if _is_folder(source):
        source = str(Path(source, f"{name}.onnx"))
    path, mark, query = source.partition("?") if is_address(source) else (source, "", "")
    place = installed.piper_folder(name)
    with installed.staging_folder(place) as staging:
        model = staging / "voice" / installed.piper_model(name).name
        model.parent.mkdir()
        config = Path(f"{model}.json")
        fetch(f"{path}.json{mark}{query}", config, MAX_CONFIG, staging.parent, _unwatched)
        fetch(source, model, MAX_DOWNLOAD, staging.parent, progress)
        trial_load.piper(model, shown(source))
        installed.install(model.parent, place, staging)


def _is_folder(source: str) -> bool:
    return not is_address(source) and os.path.isdir(local_path(source))  # noqa: PTH112


def _copy_folder(source: Path, target: Path) -> Path:
    sizes = [file.stat().st_size for file in source.rglob("*") if file.is_file()]
    if len(sizes) > MAX_FILES or sum(sizes) > MAX_UNPACKED:
        raise RollalongError(f"{source} holds too much: choose a small model.")
    try:
        return Path(shutil.copytree(source, target))
    except shutil.Error as error:
        file, _, cause = error.args[0][0]
        raise RollalongError(f"Cannot copy {file} ({cause}): check it.") from None


def _unpack(archive: Path, folder: Path, source: str) -> None:
    try:
        with zipfile.ZipFile(archive) as files:
            entries = files.infolist()
            # zipfile never writes more than an entry declares, and makes no links.
            if len(entries) > MAX_FILES or sum(e.file_size for e in entries) > MAX_UNPACKED:
                raise RollalongError(f"{source} unpacks to too much: choose a small model.")
            # A Windows path is split at both kinds of slash.
            paths = (PureWindowsPath(entry.filename) for entry in entries)
            if any(path.anchor or ".." in path.parts for path in paths):
                raise RollalongError(f"{source} would write outside its folder: do not use it.")
            files.extractall(folder)
    except (RollalongError, OSError):
        raise
    except Exception:  # each way of compressing fails with errors of its own
        raise RollalongError(f"{source} is damaged or is no zip file: get it again.") from None


def _vosk_within(folder: Path, language: str, source: str) -> Path:
    for candidate in (folder, *folder.glob("*")):
        try:
            find_recognizer(language, str(candidate.absolute()))
        except RollalongError:
            continue
        return candidate
    raise RollalongError(
        f"{source} holds no whole Vosk model with 'small' or 'lgraph' in its name: use one."
    )
