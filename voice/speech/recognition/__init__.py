"""Speech recognition: finds which expected answer a sound holds. It uses no device or network."""

from rollalong.voice.speech.recognition.answer_finder import AnswerFinder, hear_recording
from rollalong.voice.speech.recognition.audio import RATE, Audio, Converter, read_recording
from rollalong.voice.speech.recognition.endpointer import END_SILENCE, TAIL, Endpointer, Utterance
from rollalong.voice.speech.recognition.matcher import Heard, Matcher, Refusal
from rollalong.voice.speech.recognition.model_choice import Model, find_recognizer
from rollalong.voice.speech.recognition.recognizer import Expected, Recognizer
from rollalong.voice.speech.recognition.trials import run_trials

__all__ = [
    "END_SILENCE",
    "RATE",
    "TAIL",
    "AnswerFinder",
    "Audio",
    "Converter",
    "Endpointer",
    "Expected",
    "Heard",
    "Matcher",
    "Model",
    "Recognizer",
    "Refusal",
    "Utterance",
    "find_recognizer",
    "hear_recording",
    "read_recording",
    "run_trials",
]
