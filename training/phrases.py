"""Phrases from the game's own locales, spoken by synthetic voices.

The corpus is English only. These keep the adapter from forgetting the other languages, and teach it
the game's answers and the words that refuse them.
"""

import json
import pickle
import re
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import onnxruntime
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig

from rollalong.locales import languages, words_in
from rollalong.locales.languages import FOLDER
from rollalong.voice.dialogue.answers import answer_lists
from rollalong.voice.speech import synthesis
from rollalong.voice.speech.recognition import RATE, Audio
from rollalong.voice.speech.recognition.onnx_session import open_session
from rollalong.voice.speech.synthesis.engine_process import EngineProcess

PIPER_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
"""Each is given the phonemes of every language."""
ESPEAK_VARIANTS = ("m1", "m3", "f1", "f2", "f3", "f4", "f5", "klatt", "Annie", "linda", "steph")
PIPER_SHARE = 0.6


class Speech(NamedTuple):
    """A clean sound, and the words in it."""

    sound: Audio
    text: str
    language: str


def spoken_phrases(voices: list[Path], each: int, kept: Path) -> list[Speech]:
    """So many phrases in each language. They take minutes to make, so they are `kept` in a file."""
    if not kept.exists():
        kept.write_bytes(pickle.dumps(_speak_all(voices, each)))
    return list(pickle.loads(kept.read_bytes()))


def _speak_all(voices: list[Path], each: int) -> list[Speech]:
    onnxruntime.set_seed(0)
    draw, pipers, spoken = Random(0), [_open_piper(voice) for voice in voices], []
    with closing(EngineProcess("eSpeak NG", "espeak")) as espeak:
        for language in languages():
            for text in _texts(language, each, draw):
                said = text + draw.choice(".!?.")
                if pipers and draw.random() < PIPER_SHARE:
                    sound = _by_piper(draw.choice(pipers), said, language, draw.uniform(1, 1.4))
                else:
                    voice = f"{language}+{draw.choice(ESPEAK_VARIANTS)}"
                    samples = espeak.speak(said, voice=voice, rate=draw.randint(120, 175))
                    sound = soxr.resample(samples / np.float32(2**15), synthesis.RATE, RATE)
                loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 100)
                spoken.append(Speech(sound[loud[0] : loud[-1]], text, language))
    return spoken


def _open_piper(model: Path) -> PiperVoice:
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    return PiperVoice(open_session(model), config)


def _by_piper(voice: PiperVoice, text: str, language: str, slowness: float) -> Audio:
    voice.config.espeak_voice = language
    chunks = voice.synthesize(text, SynthesisConfig(length_scale=slowness))
    sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return np.asarray(soxr.resample(sound, voice.config.sample_rate, RATE))


def _texts(language: str, count: int, draw: Random) -> list[str]:
    """Answers, answers with a word of refusal, and for variety any words of the locale."""
    words = words_in(language)
    lists = (phrases for _, heard in answer_lists(words) for phrases in heard.values())
    answers = sorted({phrase for phrases in lists for phrase in phrases if len(phrase) < 20})
    clauses = _clauses(language)
    vocabulary = sorted({word for clause in clauses for word in clause.split()})

    def listed(*ids: str) -> list[str]:
        parts = (part.strip() for id in ids for part in words.text(id).split(","))
        return [part for part in parts if part and "*" not in part]

    # A list has its commonest words first.
    kinds = ("before", "directly-before", "either-side")
    before = [word for kind in kinds for word in listed(f"refusal-{kind}")[:2]]
    after = listed("refusal-after", "refusal-either-side")[:2]
    articles = ["", *(listed("hearing-articles") or ["the"] * (language == "en"))]

    def named() -> str:
        return f"{draw.choice(articles)} {draw.choice(answers)}".strip()

    makers = [
        (4, lambda: draw.choice(answers)),
        (1, named),
        (2, lambda: f"{draw.choice(before)} {named()}"),
        (0.5, lambda: f"{named()}, {draw.choice(after)}"),
        (3, lambda: draw.choice(vocabulary)),
        (2, lambda: draw.choice(clauses)),
    ]
    weights, kinds_of_text = zip(*makers, strict=True)
    return [make() for make in draw.choices(kinds_of_text, weights, k=count)]


def _clauses(language: str) -> list[str]:
    """The short runs of plain words in a locale's messages."""
    text = "\n".join(x.read_text("utf-8") for x in sorted((FOLDER / language).glob("*.ftl")))
    values = re.findall(r"^[^#\n]*?[=\]] (.+)$", text, re.MULTILINE)
    parts = (part.strip() for x in values for part in re.split(r"\{.*\}|[.,:;!?¡¿]", x))
    return sorted({x for x in parts if re.fullmatch(r"[^\W\d_]{2,}( [^\W\d_]+){0,4}", x)})
