"""Which of a few expected answers a sound holds, if any. No audio device, no network."""

from rollalong.voice.hearing.audio import RATE, Audio, Converter, read_recording
from rollalong.voice.hearing.endpointer import END_SILENCE, TAIL, Endpointer
from rollalong.voice.hearing.finding import Model, find_recognizer
from rollalong.voice.hearing.judging import Hearing
from rollalong.voice.hearing.recognizer import Expected, Recognizer
from rollalong.voice.hearing.trials import hear_recording, run_trials

__all__ = [
    "END_SILENCE",
    "RATE",
    "TAIL",
    "Audio",
    "Converter",
    "Endpointer",
    "Expected",
    "Hearing",
    "Model",
    "Recognizer",
    "find_recognizer",
    "hear_recording",
    "read_recording",
    "run_trials",
]
