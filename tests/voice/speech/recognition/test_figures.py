"""The figures that the built-in recogniser must keep. The benchmark prints them in full."""

import pytest

from rollalong.engine.errors import RollalongError
from rollalong.locales import words_in
from tests.voice.speech.recognition import trials

pytestmark = pytest.mark.slow


def test_people_are_heard_at_the_first_try_even_in_noise(matcher, recorded):
    quiet = trials.figures(recorded, matcher)
    assert quiet["child"] >= 80 and quiet["adult"] >= 95
    assert quiet["wrong"] <= 2 and quiet["false accepts"] <= 5
    noisy = trials.figures(trials.noisy([x for x in recorded if x.answer], "white"), matcher)
    assert noisy["child"] >= quiet["child"] - 10 and noisy["adult"] >= quiet["adult"] - 10


def test_the_games_own_lists_seldom_accept_other_words(matcher, recorded):
    others = [x for x in trials.in_the_game(recorded, seed=0) if x.answer is None]
    assert trials.figures(others, matcher)["false accepts"] <= 5


def test_a_natural_voice_gets_the_answer_words_across(matcher, request, monkeypatch):
    pytest.importorskip("piper")
    monkeypatch.setenv("ROLLALONG_HOME", str(request.config.cache.mkdir("piper")))
    voice = words_in("en").text("piper-voice")
    try:
        trials.install(voice)
    except RollalongError as error:
        pytest.skip(f"needs a Piper voice: {error}")
    unheard = [word for word, tries in trials.tries_needed(voice, matcher).items() if not tries]
    # Piper cannot be seeded, and may garble a word three times running.
    assert len(unheard) <= 3, unheard
