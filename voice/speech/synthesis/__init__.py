"""Speech synthesis: it turns text into samples, and uses no audio device and no network."""

from rollalong.voice.speech.synthesis.samples import RATE, Samples
from rollalong.voice.speech.synthesis.synthesizer import SpeechError, Synthesizer
from rollalong.voice.speech.synthesis.voice_choice import open_synthesizer

__all__ = ["RATE", "Samples", "SpeechError", "Synthesizer", "open_synthesizer"]
