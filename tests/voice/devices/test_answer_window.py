"""One question in a simulated room, faster than real time. The recogniser is the real one."""

import numpy as np
import pytest
import soxr

from rollalong.voice.devices.answer_window import LONGEST, WAIT, AnswerWindow
from rollalong.voice.devices.echo import Echo
from rollalong.voice.ports import NoAnswer
from rollalong.voice.speech import synthesis
from rollalong.voice.speech.recognition import RATE, Endpointer, Matcher, find_recognizer
from rollalong.voice.speech.synthesis import sound_effects
from rollalong.voice.speech.synthesis.system_voice import SystemVoice
from tests.voice.devices.choices import ARTISTS, QUESTION

EXPECTED = {choice.key: choice.words for choice in ARTISTS}
BLOCK = RATE // 50
# How late the speaker is heard, how long the room rings, and how loud it is at the microphone.
ROOMS = {
    "headphones": (0.05, 0, 0),
    "cable": (0.05, 0, 1),
    "living room": (0.12, 0.4, 0.5),
    "faint": (0.12, 0.4, 0.02),
    "bluetooth in a hall": (0.35, 0.8, 0.3),
}


@pytest.fixture(scope="module")
def matcher():
    if (model := find_recognizer("en")) is None:
        pytest.skip("needs the built-in recogniser")
    return Matcher(model)


@pytest.fixture(scope="module")
def game():
    with synthesis.Synthesizer(SystemVoice("en-us")) as synthesizer:
        yield synthesizer


@pytest.fixture(scope="module")
def child():
    """The recogniser barely knows eSpeak's British "dancer" even in a silent room."""
    with synthesis.Synthesizer(SystemVoice("en-us", speed=0.85)) as synthesizer:
        yield lambda text: at_microphone(synthesizer.samples(text))


def at_microphone(samples):
    return soxr.resample(samples.astype(np.float32) / 32768, synthesis.RATE, RATE)


def ringing(sound, seconds, random):
    """As much of the sound comes off the walls as straight from the speaker."""
    if not seconds:
        return sound
    time = np.arange(round(seconds * RATE)) / RATE
    response = random.normal(size=len(time)) * 10 ** (-3 * time / seconds)
    response /= np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(sound) + len(time)).bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))


def ask(game, hear, room="living room", says=(), stutter=0, endpointer=None):
    """`says` has each sound's start, counted from the question's end as the child hears it."""
    delay, rings, loudness = ROOMS[room]
    random = np.random.default_rng(1)
    question = game.samples(QUESTION)
    end = len(at_microphone(question))
    played = at_microphone(np.concatenate([question, sound_effects.sound("listening")]))
    played = np.insert(played, end - RATE * 3 // 4, np.zeros(round(stutter * RATE)))
    microphone = random.normal(scale=0.001, size=30 * RATE).astype(np.float32)
    for start, sound in [(-end / RATE, loudness * ringing(played, rings, random)), *says]:
        at = end + round((delay + start) * RATE)
        microphone[at : at + len(sound)] += sound
    window = AnswerWindow(Echo(question, microphone[:end], None), endpointer or Endpointer(), hear)
    for at in range(end, len(microphone), BLOCK):
        if outcome := window.feed(microphone[at : at + BLOCK]):
            return outcome, (at - end) / RATE - delay
    raise AssertionError("it is still listening")


@pytest.fixture
def hear(matcher):
    return lambda clip: matcher.hear(clip, EXPECTED)


def gullible(clip):
    return "dancer"


@pytest.mark.parametrize("room", ROOMS)
def test_nothing_of_its_own_voice_or_of_silence_reaches_the_recogniser(game, room):
    outcome, seconds = ask(game, gullible, room)
    assert outcome is NoAnswer.SILENCE
    assert seconds == pytest.approx(WAIT, abs=0.5)


def test_nor_when_the_speaker_stutters(game):
    assert ask(game, gullible, "cable", stutter=0.25)[0] is NoAnswer.SILENCE


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("word", ["magician", "dancer"])
def test_a_word_begun_as_the_question_ends_is_heard_at_once(game, child, hear, room, word):
    sound = child(word)
    outcome, seconds = ask(game, hear, room, [(0, sound)])
    assert outcome == word
    assert seconds < len(sound) / RATE + 0.5


def test_an_answer_is_decoded_once_and_before_its_closing_silence_is_over(game, child):
    endpointer, waiting = Endpointer(), []

    def hear(clip):
        waiting.append(endpointer.speaking)
        return "magician"

    assert ask(game, hear, says=[(2, child("Mummy"))], endpointer=endpointer)[0] == "magician"
    assert waiting == [True]


def test_what_was_decoded_in_a_breath_gives_way_to_the_whole(game, child):
    first = child("the magician")
    says = [(2, first), (2.3 + len(first) / RATE, child("or the wizard"))]
    lengths = []
    outcome, _ = ask(game, lambda clip: lengths.append(len(clip)) or str(len(clip)), says=says)
    assert len(lengths) > 1 and outcome == str(max(lengths))


def test_an_answer_may_begin_at_the_last_moment(game, child, hear):
    assert ask(game, hear, says=[(WAIT - 0.3, child("the magician"))])[0] == "magician"


def test_a_pause_in_mid_sentence_does_not_cut_the_child_off(game, child, hear):
    start = child("Um, I would like")
    says = [(4, start), (4 + len(start) / RATE + 2, child("the magician"))]
    assert ask(game, hear, says=says)[0] == "magician"


def test_unrelated_speech_is_unclear_without_the_whole_wait(game, child, hear):
    outcome, seconds = ask(game, hear, says=[(1, child("Where is my teddy"))])
    assert outcome is NoAnswer.UNCLEAR
    assert seconds < WAIT - 1


def test_a_television_cannot_hold_the_question(game, child):
    talk = np.tile(child("and now the weather for the north of the country"), 20)[: 25 * RATE]
    outcome, seconds = ask(game, lambda clip: None, says=[(-1.5, talk)])
    assert outcome is NoAnswer.UNCLEAR
    assert seconds < LONGEST + 0.5
