"""Turns text into sound. No audio device, no network."""

from rollalong.voice.speaking.finding import SPEEDS, open_speech
from rollalong.voice.speaking.samples import RATE, Samples
from rollalong.voice.speaking.speech import Speech, SpeechError

__all__ = ["RATE", "SPEEDS", "Samples", "Speech", "SpeechError", "open_speech"]
