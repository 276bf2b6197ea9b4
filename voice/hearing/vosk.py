"""Vosk, limited by a grammar to the question's words."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import vosk

from rollalong.voice.hearing.audio import RATE, Audio
from rollalong.voice.hearing.recognizer import SURE


class Vosk:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(folder))

    def knows(self, phrase: str) -> bool:
        words = phrase.split()
        return bool(words) and all(self._model.vosk_model_find_word(word) >= 0 for word in words)

    def weigh(self, clip: Audio, phrases: Sequence[str]) -> dict[str, float]:
        grammar = [*phrases, *filter(self.knows, ["[unk]"])]
        decoder = vosk.KaldiRecognizer(self._model, RATE, json.dumps(grammar, ensure_ascii=False))
        decoder.AcceptWaveform((clip.clip(-1, 1) * 32767).astype(np.int16).tobytes())
        text = json.loads(decoder.FinalResult())["text"]
        return {phrase: SURE for phrase in phrases if f" {phrase} " in f" {text} "}
