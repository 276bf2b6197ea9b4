"""A natural voice, from the optional piper-tts package."""

import json
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from rollalong.voice.speech.synthesis.samples import RATE, Samples, silence
from rollalong.voice.speech.synthesis.synthesizer import SpeechError

if TYPE_CHECKING:
    from piper import PiperVoice

# Piper scales every sentence to the full range, which small speakers distort.
_PEAK = 0.8 * np.iinfo(np.int16).max


class NaturalVoice:
    def __init__(self, model: Path, speed: float = 1.0) -> None:
        self._model = model
        self._speed = speed

    def speak(self, sentence: str) -> Samples:
        import soxr
        from piper import SynthesisConfig

        config = self._voice.config
        pace = SynthesisConfig(length_scale=config.length_scale / self._speed)
        chunks = [chunk.audio_float_array for chunk in self._voice.synthesize(sentence, pace)]
        if not chunks:
            return silence(0)
        sound = soxr.resample(np.concatenate(chunks), config.sample_rate, RATE)
        return np.asarray(sound * _PEAK, np.int16)

    def close(self) -> None:
        """There is nothing to release but memory."""

    @cached_property
    def _voice(self) -> "PiperVoice":
        import onnxruntime
        from piper import PiperConfig, PiperVoice

        # PiperVoice.load would keep the memory of the longest sentence, and spin while idle.
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            config = json.loads(Path(f"{self._model}.json").read_bytes())
            session = onnxruntime.InferenceSession(self._model, options)
            return PiperVoice(session, PiperConfig.from_dict(config))
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise SpeechError(
                f"The Piper voice {self._model} is damaged: get it again with `rollalong models`."
            ) from error
