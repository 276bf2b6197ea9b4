"""Decides which voice speaks a language."""

from importlib.util import find_spec
from pathlib import Path

from rollalong.engine.errors import RollalongError
from rollalong.locales import Words
from rollalong.voice.speech.models.installed import PIPER_NAME, piper_model
from rollalong.voice.speech.synthesis.piper import NaturalVoice
from rollalong.voice.speech.synthesis.synthesizer import Synthesizer, Voice
from rollalong.voice.speech.synthesis.system_voice import SystemVoice, choose

SPEEDS = (0.5, 2.0)


def open_synthesizer(words: Words, voice: str | None = None, speed: float = 1.0) -> Synthesizer:
    """`voice` is a system voice, an installed Piper voice, or the path of an .onnx file."""
    slowest, fastest = SPEEDS
    if not slowest <= speed <= fastest:
        raise RollalongError(f"Give a speed from {slowest:g} to {fastest:g}, where 1 is normal.")
    if voice is None:
        return Synthesizer(SystemVoice(words.text("system-voice"), speed))
    if voice.lower().endswith(".onnx"):
        return Synthesizer(_natural(Path(voice).expanduser(), speed))
    if PIPER_NAME.fullmatch(voice):
        if not piper_model(voice).is_file():
            raise RollalongError(f"Get that voice first: `rollalong models get {voice}`.")
        return Synthesizer(_natural(piper_model(voice), speed))
    return Synthesizer(_named(voice, speed))


def _natural(model: Path, speed: float) -> Voice:
    if not (model.is_file() and Path(f"{model}.json").is_file()):
        raise RollalongError(f"A Piper voice is two files: check {model} and {model.name}.json.")
    if find_spec("piper") is None:
        raise RollalongError("Piper voices need one more package: run `pip install piper-tts`.")
    return NaturalVoice(model, speed)


def _named(name: str, speed: float) -> Voice:
    voice = SystemVoice(name, speed)
    try:
        if choose(voice.installed(), name) is None:
            raise RollalongError(f"There is no voice '{name}': `rollalong models` lists them.")
    except BaseException:
        voice.close()
        raise
    return voice
