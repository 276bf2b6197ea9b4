"""Decides which voice speaks a language, and which ones stand by."""

import os
from functools import partial
from pathlib import Path

from rollalong.locales import Words
from rollalong.system.errors import RollalongError
from rollalong.voice.speech.models import catalogue, installed
from rollalong.voice.speech.synthesis.fallback import FallbackVoice
from rollalong.voice.speech.synthesis.piper import NaturalVoice
from rollalong.voice.speech.synthesis.synthesizer import SpeechError, Synthesizer, Voice
from rollalong.voice.speech.synthesis.system_voice import EspeakVoice, SystemVoice, find_by_name

SPEEDS = (0.5, 2.0)
SYSTEM = "system"


def open_synthesizer(words: Words, voice: str | None = None, speed: float = 1.0) -> Synthesizer:
    """Start a synthesizer for the language, with the voices of `open_voice`."""
    return Synthesizer(open_voice(words, voice, speed))


def open_voice(words: Words, name: str | None = None, speed: float = 1.0) -> FallbackVoice:
    """Start a voice. If Piper fails, the system's voice speaks, and if that fails, eSpeak NG.

    `name` is an installed Piper voice, the path of an .onnx file, a system voice, or `system`.
    Without it, the language's natural voice is used if one is installed.
    """
    slowest, fastest = SPEEDS
    if not slowest <= speed <= fastest:
        raise RollalongError(f"Give a speed from {slowest:g} to {fastest:g}, where 1 is normal.")
    tag = words.text("system-voice")
    system, espeak = partial(SystemVoice, tag, speed), partial(EspeakVoice, tag, speed)
    name = name or natural_voice(words.language) or SYSTEM
    if name.lower() == SYSTEM:
        return FallbackVoice(system(), espeak)
    if name.lower().endswith(".onnx"):
        model = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises for an unknown user)
    elif installed.PIPER_NAME.fullmatch(name):
        if not (model := installed.piper_model(name)).is_file():
            raise RollalongError(f"Get that voice first: `rollalong models get {name}`.")
    else:
        return FallbackVoice(_named(system(), name), espeak)
    return FallbackVoice(_natural(model, speed), system, espeak)


def natural_voice(language: str) -> str | None:
    """The installed Piper voice that the locale names, or else another of the language."""
    if not catalogue.can_run_piper():
        return None
    prefix = language.partition("-")[0] + "_"
    voices = [name for name in installed.piper_voices() if name.startswith(prefix)]
    return min(voices, key=lambda name: name != catalogue.piper_voice(language), default=None)


def _natural(model: Path, speed: float) -> Voice:
    if not all(map(os.path.isfile, (str(model), f"{model}.json"))):
        raise RollalongError(f"A Piper voice is two files: check {model} and {model.name}.json.")
    catalogue.require_piper()
    return NaturalVoice(model, speed)


def _named(voice: SystemVoice, name: str) -> Voice:
    try:
        voice.chosen = find_by_name(voice.installed(), name)
        if voice.chosen is None:
            raise RollalongError(f"There is no voice '{name}': `rollalong models` lists them.")
    except SpeechError:
        pass  # the first sentence fails in the same way, and eSpeak NG takes over
    except BaseException:
        voice.close()
        raise
    return voice
