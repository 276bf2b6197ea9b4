"""Draws examples: a clean answer, and the same answer as it may reach a microphone in a home."""

import re
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rollalong.locales import ENGLISH, languages
from rollalong.voice.speech.recognition import RATE, Audio
from rollalong.voice.speech.recognition.spectrogram import Spectra, log_mel, power_spectra
from training.phrases import Speech
from training.recordings import Recordings, Word

LONGEST = 4 * RATE
TRUST_IN_ENGLISH = 0.6
REFUSALS = ("not", "no", "don't")


class Example(NamedTuple):
    """Two spectrograms of one length, and the transcript of both."""

    clean: NDArray[np.float32]
    spoilt: NDArray[np.float32]
    text: str
    language: str
    trust: float
    """How far to learn the transcript itself, from 0 to 1, and not what plain Whisper hears."""


class Examples:
    """An endless supply. The same seed gives the same examples."""

    def __init__(self, recordings: Recordings, phrases: list[Speech], seed: str) -> None:
        self._recordings, self._phrases = recordings, phrases
        self._draw = Random(seed)
        self._normal = np.random.default_rng(self._draw.getrandbits(64)).standard_normal

    def draw(self) -> Example:
        makers = (self._from_corpus, self._from_phrases, self._wordless)
        sound, text, language = self._draw.choices(makers, weights=(61, 35, 4))[0]()
        if text and len(sound) < RATE and self._chance(0.04):  # chanted
            times = self._draw.randint(2, 4)
            sound, text = np.tile(sound, times), ", ".join([text] * times)
        margins = [round(self._draw.uniform(0.1, 0.45) * RATE) for _ in range(2)]
        sound = np.pad(sound / sound.std(), margins)
        clean = power_spectra(sound)
        if self._chance(0.15):  # close to the microphone, in a quiet room
            spoilt = power_spectra(self._mixed(sound, self._noise(len(sound)), 35, 60))
        else:
            spoilt = power_spectra(self._spoilt(sound))
        if self._chance(0.4):
            spoilt = _higher(spoilt, self._draw.uniform(0.95, 1.3))
        if self._chance(0.12):  # drawn out: "liiiion"
            loudest = abs(np.arange(len(clean)) - clean.sum(axis=1).argmax()) < 8
            repeats = np.where(loudest, self._draw.randint(2, 4), 1)
            clean, spoilt = clean.repeat(repeats, axis=0), spoilt.repeat(repeats, axis=0)
        sentence = text and f"{text[0].upper()}{text[1:]}."
        # There is real speech only in English. In the other languages the transcripts would teach
        # the adapter to expect their few words, and it would hear people worse than before.
        trust = 1 if not text else TRUST_IN_ENGLISH if language == ENGLISH else 0
        return Example(log_mel(clean), log_mel(spoilt), sentence, language, float(trust))

    def _from_corpus(self) -> Speech:
        """A few words in a row, most often one, and sometimes after the same voice's "not"."""
        speakers = self._recordings.speakers
        speaker = self._draw.choices(speakers, [3 if x.age < 9 else 1 for x in speakers])[0]
        words: list[Word] = []
        while not RATE / 3 < sum(len(word.sound) for word in words) < LONGEST:
            sentence = self._draw.choice(speaker.sentences)
            count = self._draw.choices((1, 2, 3, 4, 10), weights=(12, 3, 2, 1, 1))[0]
            start = self._draw.randint(0, max(0, len(sentence) - count))
            words = sentence[start : start + count]
        refusals = [word for each in speaker.sentences for word in each if word.text in REFUSALS]
        if refusals and self._chance(0.1):
            words = [self._draw.choice(refusals), *words]
        text = re.sub(r"\bi\b", "I", " ".join(word.text for word in words))
        # Some are put down to another language, so that it too is practised on real voices.
        language = self._draw.choice(languages()) if self._chance(0.25) else ENGLISH
        return Speech(np.concatenate([word.sound for word in words]), text, language)

    def _from_phrases(self) -> Speech:
        return self._draw.choice(self._phrases)

    def _wordless(self) -> Speech:
        """A recorded bark, cry or sneeze, or else hummed notes or a puff of air."""
        length = round(self._draw.uniform(0.3, 1.2) * RATE)
        if self._chance(0.7):
            sound = self._draw.choice(self._recordings.wordless)
            start = max(0, int(abs(sound).argmax()) - self._draw.randrange(length))
            sound = sound[start : start + length]
        elif self._chance(0.6):
            notes = [self._draw.uniform(150, 600) for _ in range(self._draw.randint(1, 4))]
            phase = np.cumsum(np.repeat(notes, length // len(notes))) * 2 * np.pi / RATE
            fading = self._draw.uniform(1, 3)
            sound = np.sum([np.sin(n * phase) / n**fading for n in range(1, 12)], axis=0)
        else:
            puff = self._noise(length)
            sound = np.asarray(puff * np.geomspace(1, self._draw.uniform(0.01, 1), length))
        return Speech(sound, "", self._draw.choice(languages()))

    def _spoilt(self, sound: Audio) -> Audio:
        length = len(sound)
        if self._chance(0.6):
            sound = self._in_a_room(sound)
        if self._chance(0.5):  # a television
            talk = self._piece(self._draw.choice(self._recordings.speakers).recording, length)
            sound = self._mixed(sound, self._in_a_room(talk) if self._chance(0.6) else talk, 6, 22)
        if self._chance(0.25):
            clatter = self._piece(self._draw.choice(self._recordings.wordless), length)
            sound = self._mixed(sound, clatter, 8, 30)
        sound = self._mixed(sound, self._noise(length), 8 if self._chance(0.3) else 30, 55)
        if self._chance(0.3):  # a brighter or duller voice or microphone
            sound = sound - self._draw.uniform(-0.7, 1) * np.roll(sound, 1)
        if self._chance(0.12):  # shouted
            sound = (sound / abs(sound).max() * self._draw.uniform(1.5, 6)).clip(-1, 1)
        return sound

    def _in_a_room(self, sound: Audio) -> Audio:
        room = self._draw.choice(self._recordings.rooms)
        size = 1 << (len(sound) + len(room)).bit_length()
        echoing = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size))
        return np.asarray(echoing[: len(sound)])

    def _mixed(self, sound: Audio, other: Audio, least_db: float, most_db: float) -> Audio:
        below = 10 ** (self._draw.uniform(least_db, most_db) / 20)
        return np.asarray(sound + other * sound.std() / (other.std() + 1e-9) / below)

    def _piece(self, sound: Audio, length: int) -> Audio:
        return sound.take(np.arange(length) + self._draw.randrange(len(sound)), mode="wrap")

    def _noise(self, length: int) -> Audio:
        """Of any colour from white to brown."""
        spectrum = np.fft.rfft(self._normal(1 << length.bit_length()))
        hertz = np.linspace(0, RATE / 2, len(spectrum)).clip(50)
        return np.asarray(np.fft.irfft(spectrum / hertz ** self._draw.random())[:length], "f4")

    def _chance(self, share: float) -> bool:
        return self._draw.random() < share


def _higher(spectra: Spectra, factor: float) -> Spectra:
    """Every frequency times the factor, as in the voice of a smaller child."""
    bins = np.arange(spectra.shape[1])
    return np.array([np.interp(bins / factor, bins, row) for row in spectra])
