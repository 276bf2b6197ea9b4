"""One question in a simulated room, faster than real time. The recogniser is the real one."""

import numpy as np
import pytest
import soxr

from rollalong.voice.devices.answer_window import LONGEST, WAIT, AnswerWindow
from rollalong.voice.devices.echo import Echo
from rollalong.voice.devices.speaker import MEMORY
from rollalong.voice.ports.room import NoAnswer, Refused
from rollalong.voice.speech import synthesis
from rollalong.voice.speech.recognition import (
    RATE,
    Endpointer,
    Matcher,
    find_recognizer,
    read_recording,
)
from rollalong.voice.speech.synthesis import sound_effects
from tests.voice.devices.choices import ARTISTS, QUESTION
from tests.voice.speech.recognition import trials
from tests.voice.steady_voice import steady_espeak

EXPECTED = {choice.key: choice.words for choice in ARTISTS}
AT_A_ROLL = "Now it is your turn. The clown needs a three. Ready?"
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
    with steady_espeak("en-us") as synthesizer:
        yield synthesizer


@pytest.fixture(scope="module")
def child():
    """The recogniser barely knows eSpeak's British "dancer" even in a silent room."""
    with steady_espeak("en-us", speed=0.85) as synthesizer:
        yield lambda text: at_microphone(synthesizer.samples(text))


def at_microphone(samples):
    return soxr.resample(samples.astype(np.float32) / 32768, synthesis.RATE, RATE)


def speaker(sound, drive):
    """Overloaded by this factor, it clips one half of the wave sooner than the other."""
    return np.clip(drive * sound, -0.6, 1) / drive**0.5 if drive else sound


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


def ask(
    game,
    hear,
    room="living room",
    says=(),
    *,
    gaps=(),
    drive=0,
    text=QUESTION,
    behind=None,
    endpointer=None,
    urgent=(),
):
    """`says` has each sound's start, counted from the question's end as the child hears it.

    `gaps` has how long before the question's end the speaker runs dry, and for how long.
    `drive` overloads the speaker by that factor. `behind` is sound that goes on all the time.
    """
    delay, rings, loudness = ROOMS[room]
    random = np.random.default_rng(1)
    question = game.samples(text)
    end = 3 * RATE
    length = len(at_microphone(question))
    played = at_microphone(np.concatenate([question, sound_effects.sound("listening")]))
    for before, seconds in sorted(gaps):
        at = max(0, length - round(before * RATE))
        played = np.insert(played, at, np.zeros(round(seconds * RATE)))
    microphone = random.normal(scale=0.001, size=30 * RATE).astype(np.float32)
    if behind is not None:
        microphone += np.resize(behind, len(microphone))
    for start, sound in [
        (-length / RATE, loudness * ringing(speaker(played, drive), rings, random)),
        *says,
    ]:
        at = end + round((delay + start) * RATE)
        microphone[max(0, at) : at + len(sound)] += sound[max(0, -at) :]
    echo = Echo(question[-round(MEMORY * synthesis.RATE) :], microphone[:end], None)
    window = AnswerWindow(echo, endpointer or Endpointer(), hear, urgent)
    for at in range(end, len(microphone), BLOCK):
        if outcome := window.feed(microphone[at : at + BLOCK]):
            return outcome, (at - end) / RATE - delay
    raise AssertionError("it is still listening")


@pytest.fixture
def hear(matcher):
    return lambda clip: matcher.understand(clip, EXPECTED)


def gullible(clip):
    return "dancer"


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("drive", [0, 3, 20])
@pytest.mark.parametrize("text", [QUESTION, "Ready?", "Your clown needs a three. Say: roll!"])
def test_its_own_voice_is_never_an_answer_even_from_a_distorting_speaker(game, room, drive, text):
    outcome, seconds = ask(game, gullible, room, drive=drive, text=text)
    assert outcome is NoAnswer.SILENCE
    assert seconds == pytest.approx(WAIT, abs=0.5)


@pytest.mark.parametrize("stutter", [0.06, 0.15, 0.25])
def test_nor_when_the_speaker_stutters(game, stutter):
    assert ask(game, gullible, "cable", gaps=[(0.75, stutter)])[0] is NoAnswer.SILENCE


def busy_machine(seed):
    """Six short gaps in the question, and their seconds in all."""
    random = np.random.default_rng(seed)
    lengths = random.uniform(0.003, 0.04, 6)
    return list(zip(random.uniform(0.05, 1.6, 6), lengths, strict=True)), lengths.sum()


@pytest.mark.parametrize("room", ["cable", "living room"])
@pytest.mark.parametrize("seed", range(8))
def test_nor_when_it_stutters_again_and_again(game, room, seed):
    assert ask(game, gullible, room, gaps=busy_machine(seed)[0])[0] is NoAnswer.SILENCE


@pytest.mark.parametrize("room", ["cable", "living room"])
@pytest.mark.parametrize("seed", range(3))
def test_a_word_begun_as_a_stuttering_question_ends_is_heard(game, child, hear, room, seed):
    gaps, late = busy_machine(seed)
    assert ask(game, hear, room, [(late, child("magician"))], gaps=gaps)[0] == "magician"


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
    outcome, _ = ask(
        game, lambda clip: lengths.append(clip.seconds) or str(clip.seconds), says=says
    )
    assert len(lengths) > 1 and outcome == str(max(lengths))


def test_an_answer_may_begin_at_the_last_moment(game, child, hear):
    assert ask(game, hear, says=[(WAIT - 0.3, child("the magician"))])[0] == "magician"


def test_a_pause_in_mid_sentence_does_not_cut_the_child_off(game, child, hear):
    start = child("Um, I would like")
    says = [(4, start), (4 + len(start) / RATE + 2, child("magician"))]
    assert ask(game, hear, says=says)[0] == "magician"


def test_unrelated_speech_is_unclear_without_the_whole_wait(game, child, hear):
    outcome, seconds = ask(game, hear, says=[(1, child("Where is my teddy"))])
    assert outcome is NoAnswer.UNCLEAR
    assert seconds < WAIT - 1


def test_a_crackle_as_the_question_ends_is_no_word(game, hear):
    assert (
        ask(game, hear, "headphones", [(0.2, trials.noise(RATE // 10) / 20)])[0] is NoAnswer.SILENCE
    )


def test_a_quick_word_that_is_not_understood_is_asked_again_soon(game, child, hear):
    outcome, seconds = ask(game, hear, says=[(0.05, child("Cat"))])
    assert outcome is NoAnswer.UNCLEAR and seconds < 3


@pytest.mark.parametrize(
    "sentence",
    ["Do not take the magician", "I don't want the magician", "I don't want|the magician"],
)
def test_a_refused_option_is_not_taken_even_after_a_pause(game, child, hear, sentence):
    parts = [np.pad(child(part), (0, RATE * 7 // 10)) for part in sentence.split("|")]
    outcome, _ = ask(game, hear, says=[(1, np.concatenate(parts))])
    assert outcome == Refused(frozenset({"magician"}))


def speak_over(game, clip, room, *, drive=0, gaps=(), late=0):
    """A recorded child begins 0.7 seconds before the question's end."""
    loudness = speaker(at_microphone(game.samples(QUESTION)), drive).std() * max(
        0.5, ROOMS[room][2]
    )
    word = clip[np.argmax(abs(clip) > abs(clip).max() / 10) :]
    says = [(late - 0.7, word * 1.5 * loudness / word.std())]
    outcome, seconds = ask(game, gullible, room, says, drive=drive, gaps=gaps)
    return outcome is NoAnswer.EARLY and seconds < late + 1.6


@pytest.fixture(scope="module")
def answers(recorded):
    """Six children's words, each with its recording."""
    return [(x.word, x.clip) for x in recorded if x.group == "child" and x.answer][:6]


@pytest.mark.parametrize("room", ["headphones", "cable", "living room", "faint"])
@pytest.mark.parametrize("drive", [0, 3])
def test_a_child_who_speaks_over_the_question_is_noticed_at_once(game, answers, room, drive):
    missed = {word for word, clip in answers if not speak_over(game, clip, room, drive=drive)}
    assert missed <= ({"mother"} if (room, drive) == ("living room", 3) else set())


@pytest.mark.parametrize(
    ("room", "may_miss"),
    [("cable", set()), ("living room", {"mother"}), ("faint", {"yes", "actor"})],
)
def test_they_are_mostly_noticed_when_the_speaker_stutters_too(game, answers, room, may_miss):
    for seed, (word, clip) in enumerate(answers):
        gaps, late = busy_machine(seed)
        assert word in may_miss or speak_over(game, clip, room, gaps=gaps, late=late)


@pytest.mark.parametrize("room", ["headphones", "cable"])
@pytest.mark.parametrize("begins", [-1.8, -1.4, -1.0])
def test_a_sentence_over_the_question_is_not_taken_for_one_word(game, child, room, begins):
    says = [(begins, child("Give me a biscuit please"))]
    outcome, _ = ask(game, gullible, room, says, text=AT_A_ROLL, urgent={"scared"})
    assert outcome is NoAnswer.EARLY_TALK


@pytest.mark.parametrize("room", ["headphones", "faint"])
@pytest.mark.parametrize("begins", [-1.8, -1.4, -1.0])
@pytest.mark.parametrize(("words", "meant"), [("I'm scared", "scared"), ("Yes", NoAnswer.EARLY)])
def test_only_an_urgent_answer_is_understood_over_the_question(
    game, child, matcher, room, begins, words, meant
):
    def hear(speech):
        expected = {"roll": ["yes", "ready"], "scared": ["scared"]}
        return matcher.understand(speech, expected, {"scared"}, urgent={"scared"})

    says = [(begins, child(words))]
    assert ask(game, hear, room, says, text=AT_A_ROLL, urgent={"scared"})[0] == meant


def test_a_very_late_echo_is_still_found(game, monkeypatch):
    monkeypatch.setitem(ROOMS, "slow", (0.9, 0.4, 0.5))
    assert ask(game, gullible, "slow")[0] is NoAnswer.SILENCE


@pytest.mark.parametrize("delay", [1.05, 1.25, 1.5, 1.75, 2, 2.2, 2.45])
@pytest.mark.parametrize("text", [QUESTION, "Your clown needs a three. Say: roll!"])
def test_a_network_speakers_question_is_no_answer(game, monkeypatch, delay, text):
    monkeypatch.setitem(ROOMS, "network", (delay, 0.4, 0.5))
    assert ask(game, gullible, "network", text=text)[0] is NoAnswer.SILENCE


@pytest.mark.parametrize(("delay", "pause"), [(1.2, 0), (2, 0), (2, 1), (2.4, 1), (2.4, 6)])
def test_an_answer_to_a_network_speaker_is_heard(game, child, hear, monkeypatch, delay, pause):
    monkeypatch.setitem(ROOMS, "network", (delay, 0.4, 0.5))
    assert ask(game, hear, "network", [(pause, child("magician"))])[0] == "magician"


def test_an_answer_that_sounds_just_like_the_questions_last_word_is_no_echo(game):
    word = np.trim_zeros(at_microphone(game.samples(QUESTION)))[-RATE * 3 // 4 :]
    assert ask(game, gullible, "headphones", [(0.5, word)])[0] == "dancer"


def test_a_long_answer_is_not_taken_for_a_television(game, child, hear):
    sound = child("Well I think that this time I would really like to have the magician")
    outcome, seconds = ask(game, hear, says=[(1, sound)])
    assert outcome == "magician" and seconds < 1 + len(sound) / RATE + 1.5


@pytest.fixture(scope="module")
def recorded(shared):
    return trials.recorded(shared / "speech")


@pytest.fixture(scope="module")
def talk(shared):
    """Two people who read aloud, one after the other, at a standard deviation of 1."""
    return np.concatenate([x / x.std() for x in trials.talkers(shared / "speech")])


@pytest.mark.parametrize("room", ["headphones", "living room"])
def test_a_television_is_silence_once_it_has_been_heard_for_one_question(game, talk, room):
    endpointer, outcomes = Endpointer(), []
    for number in range(6):
        behind = np.roll(talk, -5 * number * RATE) / 50
        hear = gullible if number else lambda clip: None
        outcomes.append(ask(game, hear, room, behind=behind, endpointer=endpointer))
    assert outcomes[0][1] < LONGEST + 0.5
    assert all(x is NoAnswer.SILENCE and seconds < WAIT + 0.5 for x, seconds in outcomes[1:])


@pytest.mark.parametrize("decibels", [12, 15])
def test_a_television_does_not_delay_the_reply(game, child, hear, talk, decibels):
    word, endpointer = child("magician"), Endpointer()
    for number, start in enumerate([2.5, 0.3, 1, 4]):
        behind = np.roll(talk, -7 * number * RATE) * word.std() / 10 ** (decibels / 20)
        outcome, seconds = ask(
            game, hear, says=[(start, word)], behind=behind, endpointer=endpointer
        )
        assert outcome == "magician" and seconds < start + len(word) / RATE + 0.8


def test_a_faint_answer_is_heard_again_after_the_television_is_switched_off(
    game, child, hear, talk
):
    endpointer = Endpointer()
    ask(game, lambda clip: None, behind=talk / 20, endpointer=endpointer)
    says = [(0.5, child("magician") / 4)]
    assert ask(game, hear, says=says, endpointer=endpointer)[0] == "magician"


@pytest.mark.parametrize("pause", [0.05, 0.25])
def test_a_chanted_word_is_heard_while_the_chant_goes_on(game, child, hear, pause):
    word = np.pad(child("magician"), (0, round(pause * RATE)))
    outcome, seconds = ask(game, hear, says=[(1, np.resize(word, 10 * RATE))])
    assert outcome == "magician" and seconds < 4.5


def test_a_bark_is_neither_an_answer_nor_a_reason_to_ask_again(game, shared):
    bark = read_recording(shared / "speech" / "wordless" / "dev-dog-bark-184575-A.ogg")
    for start in (-0.7, 1):
        assert ask(game, gullible, "headphones", [(start, bark)])[0] is NoAnswer.SILENCE
