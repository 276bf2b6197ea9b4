"""Installs a model from its makers or from the user's own files, once it has loaded in a trial."""

import os
import re
import shutil
import zipfile
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from rollalong.system.errors import RollalongError
from rollalong.voice.speech.models import catalogue, installed, trial_load
from rollalong.voice.speech.models.fetch import (
    NotOnServerError,
    Progress,
    fetch,
    is_address,
    local_path,
    shown,
    with_ending,
)
from rollalong.voice.speech.models.pins import PINS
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
            archive = staging / "model.zip"
            fetch(source, archive, MAX_DOWNLOAD, staging.parent, progress)
            _unpack(archive, staging / "model", shown(source))
            folder = _vosk_within(staging / "model", language, shown(source))
        trial_load.vosk(folder, language, shown(source))
        installed.install(folder, place, staging)


def get_whisper(name: str, source: str | None = None, progress: Progress = _unwatched) -> None:
    """`source` is the address or path of a folder that holds the makers' files."""
    catalogue.require_whisper()
    if source:
        source = re.sub(r"/model\.safetensors(?=$|\?)", "", source)
    if source and not (is_address(source) or _is_folder(source)):
        files = ", ".join(catalogue.WHISPER_FILES)
        raise RollalongError(f"{shown(source)} is no folder: name one that holds {files}.")
    place = installed.whisper_folder(name)
    with installed.staging_folder(place) as staging:
        (weights := staging / "weights").mkdir()

        def fetch_from(base: str) -> bool:
            *small_files, large = catalogue.WHISPER_FILES
            for file in small_files:
                address = with_ending(base, f"/{file}")
                fetch(address, weights / file, MAX_CONFIG, staging.parent, _unwatched)
            address = with_ending(base, f"/{large}")
            return fetch(address, weights / large, MAX_WHISPER, staging.parent, progress)

        got = _fetch_model(name, source, catalogue.whisper_address, fetch_from, weights, place)
        trial_load.whisper(name, weights, staging / "model", got.source)
        installed.install(staging / "model", place, staging, is_checked=got.is_checked)


def get_piper(name: str, source: str | None = None, progress: Progress = _unwatched) -> None:
    """`source` is the address, path or folder of an .onnx file, with its .onnx.json beside it."""
    catalogue.require_piper()
    if source and _is_folder(source):
        source = str(Path(source, f"{name}.onnx"))
    place = installed.piper_folder(name)
    with installed.staging_folder(place) as staging:
        model = staging / "voice" / installed.piper_model(name).name
        model.parent.mkdir()

        def fetch_from(address: str) -> bool:
            config = Path(f"{model}.json")
            fetch(with_ending(address, ".json"), config, MAX_CONFIG, staging.parent, _unwatched)
            return fetch(address, model, MAX_DOWNLOAD, staging.parent, progress)

        got = _fetch_model(name, source, catalogue.piper_address, fetch_from, model.parent, place)
        trial_load.piper(model, got.source)
        installed.install(model.parent, place, staging, is_checked=got.is_checked)


class _Fetched(NamedTuple):
    """Where a model's files came from, as a message may show it, and whether a hash fits them."""

    source: str
    is_checked: bool


def _fetch_model(
    name: str,
    own: str | None,
    hub_address: Callable[[str, str], str],
    fetch_from: Callable[[str], bool],
    folder: Path,
    place: Path,
) -> _Fetched:
    """Fetch a model's files into `folder`, from the user's `own` source or else from the hub.

    From the hub, a known model must be the pinned one. No unchecked files may replace checked ones.
    """
    pin = PINS.get(name)
    source = own or hub_address(name, pin.revision if pin else "main")
    try:
        is_checked = fetch_from(source)
    except NotOnServerError:
        if own or not pin:
            raise
        source = hub_address(name, "main")  # a mirror may hold nothing else
        is_checked = fetch_from(source)
    is_checked = pin.matches(folder) if pin else is_checked
    if pin and not (is_checked or own):
        raise RollalongError(
            f"{shown(source)} is damaged, or is not the {name} that Rollalong knows: "
            "get it again, or from another server."
        )
    if not is_checked and installed.is_checked(place):
        raise RollalongError(
            f"No known hash fits {shown(source)}, so the installed {name} is kept: "
            f"to replace it all the same, first run `rollalong models remove {name}`."
        )
    return _Fetched(shown(source), is_checked)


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
    for candidate in (*folder.glob("*"), folder):
        try:
            find_recognizer(language, str(candidate.absolute()))
        except RollalongError:
            continue
        return candidate
    raise RollalongError(
        f"{source} holds no whole Vosk model with 'small' or 'lgraph' in its name: use one."
    )
