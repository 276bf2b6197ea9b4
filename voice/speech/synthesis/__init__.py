"""Turns text into sound. No audio device, no network."""

from rollalong.voice.speech.synthesis.samples import RATE, Samples
from rollalong.voice.speech.synthesis.synthesizer import SpeechError, Synthesizer
from rollalong.voice.speech.synthesis.voice_choice import SPEEDS, open_synthesizer

__all__ = ["RATE", "SPEEDS", "Samples", "SpeechError", "Synthesizer", "open_synthesizer"]
