"""Reads the recordings that are marked for training. Those marked `dev` are never opened."""

import json
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rollalong.voice.speech.recognition import RATE, Audio, read_recording


class Word(NamedTuple):
    """One word of a sentence, with any pause beside it."""

    text: str
    sound: Audio


class Speaker(NamedTuple):
    """One reader of the corpus."""

    age: int
    recording: Audio
    sentences: list[list[Word]]


class Recordings(NamedTuple):
    """All the real sound that examples are made from."""

    speakers: list[Speaker]
    rooms: list[Audio]
    """Impulse responses. Each begins with its direct sound, so it does not delay a word."""
    wordless: list[Audio]


def read_recordings(folder: Path) -> Recordings:
    def marked(kind: str) -> list[Audio]:
        return [_read(file) for file in sorted((folder / kind).glob("train-*"))]

    rooms = [x[np.argmax(abs(x) > abs(x).max() / 2) :] for x in marked("rooms")]
    return Recordings(_speakers(folder / "corpus"), rooms, marked("wordless"))


def _speakers(corpus: Path) -> list[Speaker]:
    lines = defaultdict(list)
    for line in map(json.loads, (corpus / "utterances.jsonl").read_bytes().splitlines()):
        if line["split"] == "train":
            lines[line["file"], line["age"]].append(line)
    speakers = []
    for (file, age), own in lines.items():
        sound = _read(corpus / file)
        sentences = [_words(sound, line["words"], line["cuts"]) for line in own]
        speakers.append(Speaker(age, sound, sentences))
    return speakers


def _words(sound: Audio, texts: list[str], cuts: list[float]) -> list[Word]:
    spans = pairwise(round(cut * RATE) for cut in cuts)
    return [Word(text, sound[start:end]) for text, (start, end) in zip(texts, spans, strict=True)]


def _read(file: Path) -> Audio:
    return read_recording(file, max_seconds=600)
