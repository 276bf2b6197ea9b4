"""Decides which recogniser hears a language, without loading any."""

from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from rollalong.engine.errors import RollalongError
from rollalong.voice.speech.models.installed import vosk_folder
from rollalong.voice.speech.recognition.recognizer import Recognizer


@dataclass(frozen=True)
class Model:
    """A recogniser's files on disk."""

    name: Literal["vosk", "builtin"]
    folder: Path

    def load(self) -> Recognizer:
        try:
            return self._open()
        except Exception as error:  # neither library's errors share a narrower base
            if self.name == "vosk":
                cure = "get it again with `rollalong models`"
            else:
                cure = "install Rollalong again, or get a Vosk model with `rollalong models`"
            raise RollalongError(f"The model in {self.folder} cannot be loaded: {cure}.") from error

    def _open(self) -> Recognizer:
        if self.name == "vosk":
            from rollalong.voice.speech.recognition.vosk import Vosk

            return Vosk(self.folder)
        from rollalong.voice.speech.recognition.moonshine import Moonshine

        return Moonshine(self.folder)


def find_recognizer(language: str, wanted: str | None = None) -> Model | None:
    """The model to use, or None. `wanted` is `vosk`, `builtin` or a Vosk model's folder."""
    installed = vosk_folder(language)
    has_vosk = installed.exists() or installed.is_symlink()
    match wanted and wanted.strip().lower():
        case None:
            if has_vosk:
                return _vosk(installed)
            return _builtin() if language == "en" else None
        case "vosk":
            if has_vosk:
                return _vosk(installed)
            raise RollalongError(
                f"No Vosk model is installed for '{language}': get one with `rollalong models`."
            )
        case "builtin":
            if language != "en":
                raise RollalongError(
                    f"The built-in recogniser hears only English: use Vosk for '{language}'."
                )
            if builtin := _builtin():
                return builtin
            raise RollalongError(
                "The built-in recogniser is not installed on this system: "
                "get a Vosk model with `rollalong models`."
            )
    with suppress(OSError, RuntimeError):  # a name too long for a path, or an unknown user's ~
        if wanted and (folder := Path(wanted).expanduser()).is_dir():
            return _vosk(folder)
    raise RollalongError(
        f"'{wanted}' is no recogniser: give vosk, builtin or the folder of an unpacked Vosk model."
    )


def _vosk(folder: Path) -> Model:
    def holds(*names: str) -> bool:
        return any((folder / name).is_file() for name in names)

    # Older models keep all their files in the top folder.
    if not (holds("am/final.mdl", "final.mdl") and holds("conf/mfcc.conf", "mfcc.conf")):
        raise RollalongError(
            f"{folder} is not a whole Vosk model (a folder that holds am, conf and graph): "
            "get one with `rollalong models`."
        )
    if not (holds("graph/HCLr.fst", "HCLr.fst") and holds("graph/Gr.fst", "Gr.fst")):
        raise RollalongError(
            f"The Vosk model in {folder} cannot be limited to a question's words: "
            "use one with 'small' or 'lgraph' in its name."
        )
    return Model("vosk", folder)


def _builtin() -> Model | None:
    # Only the package's model files are used, so it is found but never imported.
    package = find_spec("moonshine_voice")
    if package is None or package.origin is None or find_spec("onnxruntime") is None:
        return None
    folder = Path(package.origin).parent / "assets" / "tiny-en"
    return Model("builtin", folder) if folder.is_dir() else None
