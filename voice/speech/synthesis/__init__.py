"""Turns text into sound. No audio device, no network."""

from rollalong.voice.speech.synthesis.samples import RATE, Samples
from rollalong.voice.speech.synthesis.synthesizer import Speech, SpeechError
from rollalong.voice.speech.synthesis.voice_choice import SPEEDS, open_speech

__all__ = ["RATE", "SPEEDS", "Samples", "Speech", "SpeechError", "open_speech"]
