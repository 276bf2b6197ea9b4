"""The real built-in recogniser, on eSpeak's voice and on people's."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import soxr

from rollalong.voice.speech.recognition import RATE, Converter, hear_recording
from tests.voice.speech.recognition.test_endpointer import in_a_room, quiet
from tests.voice.speech.recognition.trials import each_its_own, game_lists, noise

EXPECTED = {
    "magician": ["magician", "wizard"],
    "dancer": ["dancer"],
    "more": ["something else"],
    "score": ["Who’s winning?"],
}


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("Magician.", "magician"),
        ("I would like the wizard, please.", "magician"),
        ("Something else.", "more"),
        ("Who's winning?", "score"),
        ("The magician and something else.", None),
        ("Daddy is in the kitchen.", None),
        ("We had pasta for lunch.", None),
        ("Banana.", None),
    ],
)
def test_an_option_is_heard_and_other_speech_is_not(matcher, say, text, heard):
    assert hear_recording(say(text), EXPECTED, matcher) == heard


def test_a_pause_in_mid_sentence_does_not_lose_the_answer(matcher, say):
    sound = in_a_room(say("Um."), quiet(1), say("The magician one."))
    assert hear_recording(sound, EXPECTED, matcher) == "magician"


def test_a_word_with_no_quiet_before_it_is_heard(matcher, say):
    assert hear_recording(np.trim_zeros(say("Magician.")), EXPECTED, matcher) == "magician"


def test_a_clipped_roll_is_not_taken_for_no(matcher, say):
    expected, aside = next(kind[0] for kind in game_lists() if "roll" in kind[0][0])
    clipped = np.pad(say("I think roll")[round(0.3 * RATE) :], (RATE // 4, 0))
    assert matcher.hear(clipped, expected, aside=aside) in ("roll", None)


def test_a_faint_voice_is_heard(matcher, say):
    assert hear_recording(say("Magician.") / 50, EXPECTED, matcher) == "magician"


def test_a_microphone_whose_zero_is_off_loses_nothing(matcher, recorded):
    for trial in [x for x in recorded if x.group == "adult" and x.answer][:4]:
        faint = trial.clip / np.abs(trial.clip).max() / 50
        assert hear_recording(faint + np.float32(0.05), trial.expected, matcher) == trial.answer


def test_a_voice_note_that_refuses_is_not_obeyed(matcher, say):
    assert matcher.hear(say("Please roll!"), {"roll": ["roll"]}) == "roll"
    assert matcher.hear(say("Wait, do not roll!"), {"roll": ["roll"]}) is None


def test_a_mumbled_article_is_no_refusal(matcher, say):
    assert hear_recording(say("the magician"), EXPECTED, matcher) == "magician"


def test_a_word_that_the_model_spells_otherwise_is_heard(matcher, say):
    assert matcher.hear(say("Hay, please."), each_its_own(["hay", "saddle", "pony"])) == "hay"


def test_silence_and_noises_are_no_words(matcher):
    expected = each_its_own(["yes", "no", "you", "yeah"])
    knock = noise(RATE // 5) * np.geomspace(0.3, 0.001, RATE // 5, dtype="float32")
    hisses = [noise(RATE // 2, seed, c) / 20 for seed in range(3) for c in ("white", "pink")]
    sounds = [quiet(0), quiet(0.01), quiet(2), in_a_room(quiet(2), level=0.05)]
    sounds += [in_a_room(quiet(0.5), burst, quiet(0.5)) for burst in (knock, *hisses)]
    assert {matcher.hear(sound, expected) for sound in sounds} == {None}


@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (44100, 2), (48000, 1), (48000, 2)])
def test_people_are_heard_through_any_microphone(matcher, recorded, rate, channels):
    for trial in [x for x in recorded if x.group == "adult" and x.answer][:3]:
        stream = np.repeat(soxr.resample(trial.clip, RATE, rate), channels)
        clip = Converter(rate, channels).convert(stream, last=True)
        assert hear_recording(clip, trial.expected, matcher) == trial.answer


def test_conversations_share_the_model_across_threads(matcher, say):
    clips = [say("Magician."), say("Something else.")] * 2
    with ThreadPoolExecutor(4) as pool:
        heard = list(pool.map(lambda clip: matcher.hear(clip, EXPECTED), clips))
    assert heard == ["magician", "more"] * 2


def test_words_that_it_cannot_hear_are_named_and_do_no_harm(matcher, say):
    odd = ["광대", "лев", "", "?!", "a\0b", "x" * 1000]
    assert matcher.unknown(["Magician!", "who’s winning", "t-shirt", "2", *odd]) == odd
    assert matcher.hear(say("Magician."), EXPECTED | {"odd": odd, "none": []}) == "magician"
    assert matcher.hear(say("Magician."), {}) is None
