"""Gets a model from its makers or from the user's own files. Nothing else here uses a network."""

import json
import shutil
import zipfile
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from urllib.parse import quote

import httpx

from rollalong.engine.errors import RollalongError
from rollalong.voice.speech.models import installed
from rollalong.voice.speech.recognition import find_recognizer

VOSK_SITE = "https://alphacephei.com/vosk/models"
PIPER_SITE = "https://huggingface.co/rhasspy/piper-voices/resolve/main"

MAX_DOWNLOAD = 500_000_000
MAX_UNPACKED = 1_000_000_000
MAX_FILES = 1000
MAX_CONFIG = 1_000_000

Progress = Callable[[int, int | None], None]
"""Told the bytes so far, and the total if it is known."""


def vosk_address(model: str) -> str:
    return f"{VOSK_SITE}/{quote(model)}.zip"


def piper_address(name: str) -> str:
    locale, speaker, quality = name.split("-")
    path = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
    return f"{PIPER_SITE}/{quote(path)}"


def get_vosk(language: str, source: str, progress: Progress) -> None:
    """`source` is the address or path of a zip file, or a model's folder."""
    with installed.staging_folder() as staging:
        if not _is_address(source) and (own := Path(source).expanduser()).is_dir():
            folder = Path(shutil.copytree(_vosk_within(own, language, source), staging / "model"))
        else:
            _fetch(source, staging / "model.zip", MAX_DOWNLOAD, progress)
            _unpack(staging / "model.zip", staging / "model", source)
            folder = _vosk_within(staging / "model", language, source)
        installed.install(folder, installed.vosk_folder(language))


def get_piper(name: str, source: str, progress: Progress) -> None:
    """`source` is the address or path of an .onnx file, with its .onnx.json beside it."""
    with installed.staging_folder() as staging:
        model = staging / "voice" / installed.piper_model(name).name
        model.parent.mkdir()
        _fetch(f"{source}.json", Path(f"{model}.json"), MAX_CONFIG, lambda *_: None)
        _fetch(source, model, MAX_DOWNLOAD, progress)
        if not _is_piper(model):
            raise RollalongError(f"{source} is damaged or is no Piper voice: get it again.")
        installed.install(model.parent, installed.piper_folder(name))


def _is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def _fetch(source: str, target: Path, limit: int, progress: Progress) -> None:
    too_large = RollalongError(f"{source} is over {limit // 10**6} MB: choose a smaller model.")
    if not _is_address(source):
        if not (file := Path(source).expanduser()).is_file():
            raise RollalongError(f"There is no file {source}: check the path.")
        if file.stat().st_size > limit:
            raise too_large
        shutil.copyfile(file, target)
        return
    try:
        with httpx.stream("GET", source, follow_redirects=True, timeout=30) as response:
            if not response.is_success:
                raise RollalongError(
                    f"{source} answered {response.status_code}: check the name, or try later."
                )
            total = int(response.headers.get("content-length", 0)) or None
            if total and total > limit:
                raise too_large
            with target.open("wb") as out:
                for chunk in response.iter_bytes():
                    if out.tell() + len(chunk) > limit:
                        raise too_large
                    out.write(chunk)
                    progress(response.num_bytes_downloaded, total)
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        raise RollalongError(
            f"The download of {source} failed: check the connection, and try again."
        ) from None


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


def _is_piper(model: Path) -> bool:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    try:
        onnxruntime.InferenceSession(model, options)
        return "phoneme_id_map" in json.loads(Path(f"{model}.json").read_bytes())
    except Exception:  # onnxruntime's errors share no narrower base
        return False
