"""Real Whisper base, built from its makers' files, on recordings of people."""

import json
from dataclasses import replace

import numpy as np
import pytest

from rollalong.locales import words_in
from rollalong.system.errors import RollalongError
from rollalong.voice.speech.recognition import RATE, Matcher, find_recognizer
from rollalong.voice.speech.synthesis import open_synthesizer
from tests.voice.speech.recognition import trials
from tests.voice.speech.recognition.test_endpointer import in_a_room, quiet

whisper_graphs = pytest.importorskip("rollalong.voice.speech.recognition.whisper_graphs")


@pytest.mark.slow
@pytest.mark.usefixtures("whisper_base")
def test_people_are_heard_in_five_languages(shared):
    asked, heard = [], []
    for language in ("de", "es", "ko", "nl", "ru"):
        matcher = Matcher(find_recognizer(language))
        own = [replace(x, group="right") for x in trials.recorded(shared / "speech" / language)]
        asked += own
        heard += [trial.heard_by(matcher) for trial in own]
    print(found := trials.tally(asked, heard))
    # Processors round 8-bit sums differently, which moves a few trials.
    assert found["right"] >= 94 and found["wrong"] <= 1 and found["false accepts"] <= 5


@pytest.mark.slow
@pytest.mark.usefixtures("whisper_base")
@pytest.mark.parametrize(
    ("language", "word", "wish", "refusal"),
    [
        ("en", "magician", "I want the magician.", "I do not want the magician."),
        ("de", "Zauberer", "Ich möchte den Zauberer.", "Ich möchte nicht den Zauberer."),
        ("es", "payaso", "Quiero el payaso.", "No quiero el payaso."),
    ],
)
def test_a_wish_is_taken_and_a_refusal_is_not(language, word, wish, refusal):
    matcher = Matcher(find_recognizer(language, "whisper"))
    with open_synthesizer(words_in(language)) as voice:
        heard = [matcher.hear(trials.spoken(voice, x), {word: [word]}) for x in (wish, refusal)]
    assert heard == [word, None]


@pytest.mark.slow
@pytest.mark.usefixtures("whisper_base")
def test_noise_odd_words_and_the_longest_recording_do_no_harm():
    matcher = Matcher(find_recognizer("de"))
    odd = ["", "?!", "a\0b", "x" * 1000, "<|endoftext|>", "\ud800"]
    assert matcher.unknown(["Löwe", "лев", "광대", *odd]) == odd
    burst = [quiet(0.5), trials.noise(RATE // 2) / 20, quiet(0.5)]
    expected = trials.each_its_own(["Löwe", "Hase", *odd])
    for sound in (np.zeros(RATE, "float32"), in_a_room(*burst), in_a_room(*burst * 20)):
        assert matcher.hear(sound, expected) is None


def test_files_that_are_not_whisper_get_one_sentence(tmp_path):
    with pytest.raises(RollalongError, match=r"has no model\.safetensors"):
        whisper_graphs.build(tmp_path, tmp_path / "built")
    for name in ("model.safetensors", "tokenizer.json", "config.json", "generation_config.json"):
        (tmp_path / name).write_text(json.dumps({}))
    with pytest.raises(RollalongError, match="not a Whisper model"):
        whisper_graphs.build(tmp_path, tmp_path / "built")
