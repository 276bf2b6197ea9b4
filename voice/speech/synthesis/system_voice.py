"""The voices that need no download: the system's own, and the eSpeak NG that pip installed."""

from dataclasses import dataclass

from rollalong.voice.speech.synthesis.engine_process import DEADLINE, EngineProcess
from rollalong.voice.speech.synthesis.samples import Samples
from rollalong.voice.speech.synthesis.synthesizer import SpeechError

WORDS_A_MINUTE = 155

# Apple's novelty and Eloquence voices. They come first in its list, and are hard to understand.
_NOVELTIES = (
    "Albert BadNews Bahh Bells Boing Bubbles Cellos Deranged Fred GoodNews Hysterical Junior "
    "Kathy Organ Princess Ralph Trinoids Whisper Zarvox"
)
_UNSUITABLE = (
    "com.apple.eloquence.",
    *(f"com.apple.speech.synthesis.voice.{name}" for name in _NOVELTIES.split()),
)


@dataclass(frozen=True)
class InstalledVoice:
    """An entry in the system's list of voices."""

    id: str
    name: str
    languages: tuple[str, ...]
    is_default: bool = False
    """The user chose it in the system's settings."""

    def has_tag(self, tag: str) -> bool:
        return _plain(tag) in map(_plain, self.languages)

    def speaks(self, language: str) -> bool:
        return _plain(language).split("-")[0] in (_plain(t).split("-")[0] for t in self.languages)


def best_for_language(voices: list[InstalledVoice], tag: str) -> InstalledVoice | None:
    """The user's default voice if it speaks the language, or else an ordinary one that does."""
    return min(
        (voice for voice in voices if voice.speaks(tag)),
        key=lambda x: (not x.is_default, x.id.startswith(_UNSUITABLE), not x.has_tag(tag)),
        default=None,
    )


def find_by_name(voices: list[InstalledVoice], name: str) -> InstalledVoice | None:
    """The voice with this id, name or language tag, or else one of the tag's language."""
    for voice in voices:
        if _plain(name) in (_plain(voice.id), _plain(voice.name)):
            return voice
    return best_for_language([voice for voice in voices if voice.has_tag(name)] or voices, name)


def _plain(name: str) -> str:
    return name.strip().casefold().replace("_", "-")


class SystemVoice:
    """One of the system's voices, through pyttsx3. By default, the best for the language."""

    def __init__(self, language: str, speed: float = 1.0, deadline: float = DEADLINE) -> None:
        self._language = language
        self._rate = round(WORDS_A_MINUTE * speed)
        self._engine = EngineProcess("The system's voice", "pyttsx3", deadline=deadline)
        self.chosen: InstalledVoice | None = None

    @property
    def name(self) -> str:
        return self.chosen.name if self.chosen else self._language

    def installed(self) -> list[InstalledVoice]:
        return [InstalledVoice(**voice) for voice in self._engine.voices()]

    def speak(self, sentence: str) -> Samples:
        self.chosen = self.chosen or best_for_language(self.installed(), self._language)
        if self.chosen is None:
            raise SpeechError(f"The system has no voice for '{self._language}'.")
        return self._engine.speak(sentence, voice=self.chosen.id, rate=self._rate)

    def close(self) -> None:
        self._engine.close()


class EspeakVoice:
    """eSpeak NG's voice for a language. It sounds like a robot, but works on every system."""

    name = "eSpeak NG"

    def __init__(self, language: str, speed: float = 1.0) -> None:
        self._language = language
        self._rate = round(WORDS_A_MINUTE * speed)
        self._engine = EngineProcess(self.name, "espeak")

    def speak(self, sentence: str) -> Samples:
        return self._engine.speak(sentence, voice=self._language, rate=self._rate)

    def close(self) -> None:
        self._engine.close()
