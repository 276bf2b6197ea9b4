"""The figures that the built-in recogniser must keep. The benchmark prints them in full."""

import pytest

from rollalong.locales import words_in
from rollalong.voice.speech.synthesis import open_synthesizer
from tests.voice.speech.recognition import trials

pytestmark = pytest.mark.slow


def test_people_are_heard_at_the_first_try_even_in_noise(matcher, recorded):
    quiet = trials.figures(recorded, matcher)
    assert quiet["child"] >= 80 and quiet["adult"] >= 95
    assert quiet["wrong"] <= 2 and quiet["false accepts"] <= 5
    noisy = trials.figures(trials.noisy([x for x in recorded if x.answer], "white"), matcher)
    assert noisy["child"] >= quiet["child"] - 10 and noisy["adult"] >= quiet["adult"] - 10


def test_the_games_own_lists_lose_few_answers_and_seldom_accept_other_words(matcher, recorded):
    print(found := trials.figures(trials.in_the_game(recorded, seed=0), matcher))
    assert found["child"] >= 80 and found["false accepts"] <= 5


def test_children_are_heard_beside_a_talker(matcher, recorded, shared):
    children = [x for x in recorded if x.group == "child"]
    talkers = trials.talkers(shared / "speech")
    # In one draw a false accept is 2.5 points, and a processor's rounding can add or remove one.
    mixed = [x for seed in range(4) for x in trials.with_background(children, talkers, seed=seed)]
    print(found := trials.figures(mixed, matcher))
    assert found["child"] >= 67 and found["wrong"] <= 1.5 and found["false accepts"] <= 6.25


@pytest.mark.parametrize(
    "text",
    ["Not the clown.", "I don't want the clown.", "I don't want to stop.", "Wait, do not roll!"],
)
def test_a_natural_voice_that_refuses_is_not_obeyed(matcher, steady_piper, text):
    with open_synthesizer(words_in("en"), steady_piper) as voice:
        clip = trials.spoken(voice, text)
    assert matcher.hear(clip, trials.each_its_own(["clown", "stop", "roll"])) is None


def test_a_natural_voice_gets_the_answer_words_across(matcher, steady_piper):
    tries = trials.tries_needed(steady_piper, matcher)
    unheard = {word for word, count in tries.items() if not count}
    of_cares = {"a hug", "boo boo", "hurted", "mama", "ouchie", "ow", "owie", "papa", "threw up"}
    of_cares |= {"too dark", "yawning"}
    assert unheard <= {
        "baa",
        "guess",
        "help",
        "leg",
        "pool",
        "wants a go",
        "yeah",
        "yep",
        *of_cares,
    }
