"""A natural voice, made by Piper."""

from pathlib import Path

from rollalong.voice.speech.synthesis.engine_process import EngineProcess
from rollalong.voice.speech.synthesis.samples import Samples


class NaturalVoice:
    """A Piper voice: an .onnx file, with its .onnx.json beside it."""

    def __init__(self, model: Path, speed: float = 1.0) -> None:
        self.name = model.stem
        self._speed = speed
        label = f"The Piper voice {self.name}"
        self._engine = EngineProcess(label, "piper", str(model.absolute()))

    def speak(self, sentence: str) -> Samples:
        return self._engine.speak(sentence, speed=self._speed)

    def close(self) -> None:
        self._engine.close()
