"""Finds the models that a household lacks, and installs them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollalong.voice.settings import Settings
from rollalong.voice.speech.models import catalogue, installed

if TYPE_CHECKING:
    from rollalong.voice.speech.models.fetch import Progress

Downloads = dict[str, int]
"""Models by the names that `models get` takes, each with its size in megabytes."""


@dataclass(frozen=True)
class ModelOffer:
    """The models that would make the game better in one language."""

    question: str
    """The id of the message that asks."""
    usual: Downloads
    smaller: Downloads | None = None
    """The same with Vosk in the place of Whisper."""


def find_offer(language: str, settings: Settings, *, listens: bool) -> ModelOffer | None:
    from rollalong.voice.speech.recognition import find_recognizer
    from rollalong.voice.speech.synthesis.voice_choice import natural_voice

    voice: Downloads = {}
    name = catalogue.piper_voice(language)
    if name and catalogue.can_run_piper() and not (settings.voice or natural_voice(language)):
        voice = {name: catalogue.PIPER_MEGABYTES}
    recognizers: list[Downloads] = []
    if listens and not settings.recognizer:
        found = find_recognizer(language)
        if (found is None or found.name == "builtin") and catalogue.can_run_whisper():
            recognizers.append({"whisper": catalogue.WHISPERS["whisper"].megabytes})
        if found is None and catalogue.vosk_model(language):
            recognizers.append({language: catalogue.VOSK_MEGABYTES})
    if recognizers:
        question = "offer-both" if voice else "offer-recognizer"
        return ModelOffer(question, *(recognizer | voice for recognizer in recognizers))
    return ModelOffer("offer-voice", voice) if voice else None


def install_model(name: str, source: str | None, progress: "Progress") -> None:
    """Get a size of Whisper, a Piper voice or a language's Vosk model."""
    from rollalong.voice.speech.models import download

    if name in catalogue.WHISPERS:
        download.get_whisper(name, source, progress)
    elif installed.PIPER_NAME.fullmatch(name):
        download.get_piper(name, source, progress)
    else:
        download.get_vosk(name, source, progress)
