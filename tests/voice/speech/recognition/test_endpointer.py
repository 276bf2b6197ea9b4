import numpy as np
import pytest

from rollalong.voice.speech.recognition import END_SILENCE, RATE, TAIL, Endpointer
from rollalong.voice.speech.recognition.endpointer import (
    CHANT,
    MAX_UTTERANCE,
    PRE_ROLL,
    trimmed,
    utterances,
)
from tests.voice.speech.recognition.trials import noise

pytestmark = pytest.mark.usefixtures("tones_are_speech")


def voice(seconds):
    return (0.2 * np.sin(2 * np.pi * 500 * np.arange(RATE * seconds) / RATE)).astype("float32")


def quiet(seconds):
    return np.zeros(round(RATE * seconds), "float32")


def in_a_room(*parts, level=0.001, colour="white"):
    sound = np.concatenate(parts)
    return sound + level * noise(len(sound), colour=colour)


@pytest.mark.parametrize("level", [0, 0.001, 0.04])
@pytest.mark.parametrize("block", [37, 320, 1024])
def test_a_word_comes_whole_soon_after_it_ends(level, block):
    sound = in_a_room(quiet(2), voice(0.5), quiet(1), level=level)
    endpointer = Endpointer()
    ((at, utterance),) = [
        ((start + block) / RATE, utterance)
        for start in range(0, len(sound), block)
        for utterance in endpointer.feed(sound[start : start + block])
    ]
    assert at == pytest.approx(2.5 + END_SILENCE, abs=0.07)
    assert np.array_equal(
        utterance.sound, sound[round((2 - PRE_ROLL) * RATE) :][: len(utterance.sound)]
    )
    assert utterance.seconds == pytest.approx(PRE_ROLL + 0.5 + TAIL, abs=0.03)


def test_a_word_that_begins_with_the_first_sample_is_not_lost():
    sound = in_a_room(voice(0.6), quiet(1))
    (utterance,) = Endpointer().feed(sound)
    assert np.array_equal(utterance.sound, sound[: round((0.6 + TAIL) * RATE)])


def test_a_breath_does_not_end_an_utterance_and_a_long_pause_loses_nothing():
    assert len(utterances(in_a_room(quiet(1), voice(0.3), quiet(0.3), voice(0.3), quiet(1)))) == 1
    assert len(utterances(in_a_room(quiet(1), voice(0.3), quiet(0.9), voice(0.3), quiet(1)))) == 2


@pytest.mark.parametrize("level", [0, 0.0001, 0.01, 0.2])
@pytest.mark.parametrize("colour", ["white", "pink"])
def test_a_steady_room_is_no_speech(level, colour):
    assert utterances(in_a_room(quiet(10), level=level, colour=colour)) == []


def test_a_click_is_no_speech():
    assert utterances(in_a_room(quiet(1), voice(0.01), quiet(1))) == []


def test_it_gets_used_to_a_fan_that_is_switched_on():
    endpointer = Endpointer()
    endpointer.feed(in_a_room(quiet(3)))
    endpointer.feed(in_a_room(quiet(5), level=0.02))
    assert not endpointer.speaking
    assert len(endpointer.feed(in_a_room(voice(0.5), quiet(1), level=0.02))) == 1


def talk(seconds, loudness=1):
    return loudness * np.concatenate([voice(0.3), quiet(0.1)] * round(seconds / 0.4))


def whole(found):
    return [utterance for utterance in found if not utterance.goes_on]


def test_the_start_of_long_talk_is_given_once_while_it_goes_on():
    endpointer = Endpointer()
    (start,) = endpointer.feed(in_a_room(quiet(1), talk(CHANT + 0.4)))
    assert start.goes_on and start.seconds == pytest.approx(PRE_ROLL + CHANT)
    assert endpointer.feed(in_a_room(talk(20))) == []


def test_endless_talk_is_background_and_only_a_louder_voice_is_an_utterance():
    endpointer = Endpointer()
    assert whole(endpointer.feed(in_a_room(talk(20, 0.2)))) == [] and not endpointer.speaking
    (utterance,) = endpointer.feed(in_a_room(voice(0.5), talk(0.8, 0.2)))
    assert utterance.seconds == pytest.approx(PRE_ROLL + 0.5 + TAIL, abs=0.03)


def test_talk_that_soon_stops_is_one_utterance():
    (utterance,) = whole(Endpointer().feed(in_a_room(quiet(1), talk(4), quiet(1.5))))
    assert utterance.seconds == pytest.approx(PRE_ROLL + 3.9 + TAIL, abs=0.03)


def test_brief_talk_that_began_during_the_question_is_an_utterance_too():
    endpointer = Endpointer()
    endpointer.overhear(in_a_room(quiet(1), talk(2)))
    assert len(whole(endpointer.feed(in_a_room(talk(2), quiet(2))))) == 1


def test_a_loud_voice_that_never_stops_is_cut_off():
    endpointer = Endpointer()
    endpointer.feed(in_a_room(talk(10, 0.1)))
    (utterance,) = whole(endpointer.feed(in_a_room(talk(10))))
    assert utterance.seconds <= MAX_UTTERANCE


def test_a_voice_note_keeps_all_its_talk_and_loses_the_quiet_around_it():
    speech = trimmed(in_a_room(quiet(2), talk(12), quiet(2)))
    assert len(speech) / RATE == pytest.approx(PRE_ROLL + 11.9 + TAIL, abs=0.03)
    assert trimmed(in_a_room(quiet(2))) is None


def test_it_shows_speech_and_its_level_and_forgets_on_reset():
    endpointer = Endpointer()
    endpointer.feed(in_a_room(quiet(1)))
    low = endpointer.level
    endpointer.feed(in_a_room(voice(0.2)))
    assert endpointer.speaking and 0 <= low < 0.2 < 0.6 < endpointer.level <= 1
    endpointer.reset()
    assert not endpointer.speaking and endpointer.feed(in_a_room(quiet(1))) == []
