"""The models that can be downloaded: their names, sizes and addresses, and what runs them."""

import os
from importlib.util import find_spec
from typing import NamedTuple
from urllib.parse import quote

from rollalong.locales import ENGLISH, words_in
from rollalong.system.errors import RollalongError

VOSK_SITE = "https://alphacephei.com/vosk/models"
MODEL_HUB = "https://huggingface.co"


class WhisperSize(NamedTuple):
    """One size of Whisper, as its makers publish it on the model hub."""

    repository: str
    megabytes: int


WHISPERS = {
    "whisper": WhisperSize("openai/whisper-base", 290),
    "whisper-small": WhisperSize("openai/whisper-small", 970),
}
WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")

# These are typical: of a medium Piper voice, and of a small Vosk model.
PIPER_MEGABYTES = 65
VOSK_MEGABYTES = 50


def piper_voice(language: str) -> str | None:
    """The Piper voice that the language's locale names."""
    return _named_in_locale(language, "piper-voice")


def vosk_model(language: str) -> str | None:
    """The Vosk model that the language's locale names."""
    return _named_in_locale(language, "vosk-model")


def _named_in_locale(language: str, id: str) -> str | None:
    """A language that names no model of its own must not fall back to the English one."""
    name = words_in(language).text(id)
    return name if language == ENGLISH or name != words_in(ENGLISH).text(id) else None


def vosk_address(model: str) -> str:
    return f"{VOSK_SITE}/{quote(model)}.zip"


def whisper_address(name: str, revision: str = "main") -> str:
    return f"{_hub()}/{WHISPERS[name].repository}/resolve/{revision}"


def piper_address(name: str, revision: str = "main") -> str:
    locale, speaker, quality = name.split("-")
    path = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
    return f"{_hub()}/rhasspy/piper-voices/resolve/{revision}/{quote(path)}"


def _hub() -> str:
    """HF_ENDPOINT is the variable in which the hub's own tools take a mirror."""
    hub = os.environ.get("HF_ENDPOINT", "").strip() or MODEL_HUB
    if not hub.lower().startswith(("http://", "https://")):
        raise RollalongError("Set HF_ENDPOINT to an https:// address, or unset it.")
    return hub.rstrip("/")


def can_run_piper() -> bool:
    return all(map(find_spec, ("onnxruntime", "piper")))


def can_run_whisper() -> bool:
    return all(map(find_spec, ("onnxruntime", "onnx", "safetensors", "tokenizers")))


def require_piper() -> None:
    if not can_run_piper():
        raise RollalongError(
            "Piper needs onnxruntime and piper-tts, which are not installed here: "
            "use the system's voice, or see docs/install.md."
        )


def require_whisper() -> None:
    if not can_run_whisper():
        raise RollalongError(
            "Whisper needs onnxruntime, which is not installed here: "
            "get a Vosk model with `rollalong models`, or see docs/install.md."
        )
