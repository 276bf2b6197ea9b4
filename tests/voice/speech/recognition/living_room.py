"""Trials from speakers, rooms and sounds that the adapter was not trained on. All are seeded."""

import json
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
import soxr

from rollalong.voice.speech.recognition import RATE, read_recording
from tests.voice.speech.recognition import trials
from tests.voice.speech.recognition.trials import Trial, noise

HALVES = ("choosing", "reporting")
"""Thresholds are chosen on the first half of the speakers, and figures come from the second."""
ANSWERS_EACH = {"child": 40, "adult": 20}
NO_ANSWERS = """
    the and but for not was were are has have had his her him she you your they them their our its
    this that these those there what who how can could would should will may with from into about
    does did been going very also just than then when
"""
NUMBERS = "zero one two three four five six seven eight nine"
REFUSALS = ("Not the {}.", "No {}.", "I don't want the {}.", "Not {}!")
REFUSED = ("clown", "dancer", "magician", "lion", "rabbit", "saddle", "ball", "brush")


@cache
def spoken_words(speech, half):
    """For each of this half's speakers: their group, and each word with its place and its sound."""
    lines = map(json.loads, (speech / "corpus" / "utterances.jsonl").read_text().splitlines())
    sentences = defaultdict(list)
    for line in (x for x in lines if x["split"] == "dev"):
        sentences[line["age"], line["file"]].append(line)
    speakers = []
    for age, file in sorted(sentences)[HALVES.index(half) :: 2]:
        sound = read_recording(speech / "corpus" / file, max_seconds=600)
        words = [
            (word, place, sound[round(start * RATE) : round(end * RATE)])
            for line in sentences[age, file]
            for place, (word, (start, end)) in enumerate(
                zip(line["words"], pairwise(line["cuts"]), strict=True)
            )
        ]
        speakers.append(("child" if age < 13 else "adult", words))
    return speakers


def _lone_words(words, count):
    """Slow words that could name a thing. A sentence's first word is left out: most are names."""
    fitting = [
        (word, sound)
        for word, place, sound in words
        if place and len(word) > 2 and word.isalpha() and word not in NO_ANSWERS.split()
        if len(sound) >= 0.4 * RATE
    ]
    return Random(0).sample(fitting, min(count, len(fitting)))


def alone(*sounds):
    """One sound after another, with a quarter second on either side, over a faint hiss."""
    clip = np.pad(np.concatenate(sounds), RATE // 4).astype(np.float32)
    return clip + noise(len(clip)) * clip.std() / 300


def answers(speech, half):
    """Words that are cut from the corpus's sentences, each as a child's or an adult's answer."""
    return [
        Trial(alone(sound), {word: [word]}, word, group, word=word)
        for group, words in spoken_words(speech, half)
        for word, sound in _lone_words(words, ANSWERS_EACH[group])
    ]


def sentences(speech, half):
    """The children's whole sentences, with the last word as the answer."""
    made = []
    for words in (words for group, words in spoken_words(speech, half) if group == "child"):
        starts = [at for at, (_, place, _) in enumerate(words) if place == 0]
        for said in (words[start:end] for start, end in pairwise(starts)):
            # A row of digits holds answers, and a sentence with "not" refuses its last word.
            if not {word for word, _, _ in said} & {"not", "no", *NUMBERS.split()}:
                last, clip = said[-1][0], alone(*(sound for _, _, sound in said))
                made.append(Trial(clip, {last: [last]}, last, "child", word=last))
    return made


def spliced_refusals(speech, half):
    """A speaker's own "not" before each of their words. No answer is right."""
    made = []
    for group, words in spoken_words(speech, half):
        cues = [sound for word, _, sound in words if word == "not"]
        for number, (word, sound) in enumerate(_lone_words(words, 8) if cues else ()):
            made.append(Trial(alone(cues[number % len(cues)], sound), {word: [word]}, None, group))
    return made


def spoken_refusals(say):
    """A synthetic voice refuses each of a few options in several ways."""
    return [
        Trial(say(form.format(word)), {word: [word]}, None, "synthetic")
        for form in REFUSALS
        for word in REFUSED
    ]


def wordless_trials(speech, language):
    """Barks, cries, sneezes, crows, ticks and made noises, at a question that takes yes and no."""
    expected, aside = next(
        (expected, aside)
        for kind in trials.game_lists(language)
        for expected, aside in kind
        if {"intent-yes", "intent-no"} <= expected.keys() - aside
    )
    recorded = [alone(read_recording(x)) for x in sorted((speech / "wordless").glob("dev-*"))]
    return [Trial(clip, expected, None, "wordless", aside) for clip in recorded + made_noises()]


def made_noises():
    """A tune of four notes, a hum, a cough, and blowing on the microphone, each in three forms."""

    def note(hertz, seconds, overtones):
        time = np.arange(round(seconds * RATE)) / RATE
        phase = 2 * np.pi * hertz * time + 0.5 * np.sin(2 * np.pi * 5 * time)
        wave = sum(np.sin(n * phase) / n**2 for n in range(1, overtones + 1))
        return wave * np.sin(np.pi * time / seconds) ** 0.3 / 5

    sounds = []
    for form, hertz in enumerate((220, 290, 380)):
        burst = noise(RATE // 4, form, "pink") * np.geomspace(0.3, 0.01, RATE // 4)
        breath = np.convolve(noise(RATE, form, "pink"), np.hanning(12 * (form + 1)), "same")
        sounds += [
            alone(*(note(hertz * step, 0.25, 3) for step in (1, 1.25, 1.5, 2))),
            alone(note(hertz, 0.8, 12)),
            alone(*[burst] * (form + 1)),
            alone(breath / breath.std() / 8 * np.hanning(RATE)),
        ]
    return sounds


@cache
def _rooms(speech):
    return [read_recording(file) for file in sorted((speech / "rooms").glob("dev-*"))]


def _echoing(clip, room):
    length = len(clip) + len(room)
    size = 1 << length.bit_length()
    sound = np.fft.irfft(np.fft.rfft(clip, size) * np.fft.rfft(room, size))[:length]
    return (sound * clip.std() / sound.std()).astype(np.float32)


def in_rooms(asked, speech, seed=0):
    """Each clip with the echo of a real room."""
    draw = Random(seed)
    return [replace(x, clip=_echoing(x.clip, draw.choice(_rooms(speech)))) for x in asked]


def with_a_television(asked, speech, seed=0):
    """In a room, with a talker who echoes too."""
    talkers = [_echoing(x, room) for x in trials.talkers(speech) for room in _rooms(speech)]
    return trials.with_background(in_rooms(asked, speech, seed), talkers, seed=seed)


def shouted(asked):
    """Three semitones higher, brighter, and clipped."""

    def shout(clip):
        raised = soxr.resample(clip, RATE, RATE / 2 ** (3 / 12))
        bright = raised[1:] - 0.9 * raised[:-1]
        return (4 * bright / np.abs(bright).max()).clip(-1, 1)

    return [replace(x, clip=shout(x.clip)) for x in asked]


def chanted(asked):
    """Each word over and over for ten seconds, with hardly a pause."""

    def chant(clip):
        word = clip[RATE // 4 : -RATE // 4]
        return alone(*[word] * (1 + 10 * RATE // len(word)))

    return [replace(x, clip=chant(x.clip)) for x in asked]
