"""Chooses the recogniser for a language, without importing any recogniser's library."""

from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from rollalong.locales import ENGLISH, words_in
from rollalong.system.errors import RollalongError
from rollalong.voice.speech.models.installed import vosk_files, vosk_folder, whisper_folder
from rollalong.voice.speech.recognition.load_errors import explain_failure, missing_library
from rollalong.voice.speech.recognition.recognizer import Recognizer
from rollalong.voice.speech.recognition.scoring import PhraseScorer

WhisperName = Literal["whisper", "whisper-small"]


@dataclass(frozen=True)
class Model:
    """A recogniser's files on disk, and the language that it is to hear."""

    name: Literal["vosk", "builtin"] | WhisperName
    folder: Path
    language: str

    def load(self) -> Recognizer:
        """Raises `RollalongError`, which says why it cannot be loaded and what to do."""
        try:
            return self._open()
        except RollalongError:
            raise
        except Exception as error:  # the libraries' errors share no narrower base
            raise RollalongError(explain_failure(self.name, self.folder, error)) from error

    def _open(self) -> Recognizer:
        if self.name == "vosk":
            from rollalong.voice.speech.recognition.vosk import Vosk

            return Vosk(self.folder)
        if self.name == "builtin":
            from rollalong.voice.speech.recognition.moonshine import Moonshine

            return PhraseScorer(Moonshine(self.folder), words_in(self.language))
        from rollalong.voice.speech.recognition.whisper import Whisper

        return PhraseScorer(Whisper(self.folder, self.language), words_in(self.language))


def find_recognizer(language: str, wanted: str | None = None) -> Model | None:
    """The model to use, or None if none is installed for the language.

    `wanted` is `whisper`, `whisper-small`, `vosk`, `builtin` or the folder of a Vosk model.
    """
    if wanted is None:
        return _best_installed(language)
    match wanted.strip().lower():
        case "whisper" | "whisper-small" as name:
            if reason := missing_library():
                raise RollalongError(reason)
            if not whisper_folder(name).is_dir():
                raise RollalongError(
                    f"{name} is not installed: get it with `rollalong models get {name}`."
                )
            return Model(name, whisper_folder(name), language)
        case "vosk":
            if vosk := _installed_vosk(language):
                return vosk
            raise RollalongError(
                f"No Vosk model is installed for '{language}': get one with `rollalong models`."
            )
        case "builtin":
            if language != ENGLISH:
                raise RollalongError(
                    "The built-in recogniser hears only English: "
                    f"use Whisper or Vosk for '{language}'."
                )
            if builtin := _builtin():
                return builtin
            raise RollalongError(
                missing_library()
                or "The built-in recogniser is not installed on this system: "
                "get another with `rollalong models get whisper`."
            )
    with suppress(OSError, RuntimeError):  # a name too long for a path, or an unknown user's ~
        if wanted and (folder := Path(wanted).expanduser()).is_dir():
            return _vosk(folder, language)
    raise RollalongError(
        f"'{wanted}' is no recogniser: give whisper, whisper-small, vosk, builtin "
        "or the folder of an unpacked Vosk model."
    )


def _best_installed(language: str) -> Model | None:
    """Whisper base comes first, since only it has our adapter."""
    if base := _installed_whisper("whisper", language):
        return base
    small = _installed_whisper("whisper-small", language)
    if language == ENGLISH:
        return _installed_vosk(language) or _builtin() or small
    return small or _installed_vosk(language)


def _installed_whisper(name: WhisperName, language: str) -> Model | None:
    is_usable = whisper_folder(name).is_dir() and not missing_library()
    return Model(name, whisper_folder(name), language) if is_usable else None


def _installed_vosk(language: str) -> Model | None:
    folder = vosk_folder(language)
    return _vosk(folder, language) if folder.exists() or folder.is_symlink() else None


def _vosk(folder: Path, language: str) -> Model:
    if not (any(vosk_files(folder, "final.mdl")) and any(vosk_files(folder, "mfcc.conf"))):
        raise RollalongError(
            f"{folder} is not a whole Vosk model (a folder that holds am, conf and graph): "
            "get one with `rollalong models`."
        )
    if not (any(vosk_files(folder, "HCLr.fst")) and any(vosk_files(folder, "Gr.fst"))):
        raise RollalongError(
            f"The Vosk model in {folder} cannot be limited to a question's words: "
            "use one with 'small' or 'lgraph' in its name."
        )
    return Model("vosk", folder, language)


def _builtin() -> Model | None:
    # Only the package's model files are used, so it is found but never imported.
    package = find_spec("moonshine_voice")
    if package is None or package.origin is None or missing_library():
        return None
    folder = Path(package.origin).parent / "assets" / "tiny-en"
    return Model("builtin", folder, ENGLISH) if folder.is_dir() else None
