"""How the matcher decides, with the evidence given by hand."""

from types import SimpleNamespace

import pytest

from rollalong.voice.speech.recognition import Matcher, Refusal, Utterance
from rollalong.voice.speech.recognition.recognizer import SURE, Finding
from tests.voice.speech.recognition.test_endpointer import in_a_room, quiet, voice

pytestmark = pytest.mark.usefixtures("tones_are_speech")

CLIP = in_a_room(quiet(0.3), voice(0.4), quiet(0.4))
EXPECTED = {
    "red": ["red", "ruby"],
    "blue": ["Blue!"],
    "rematch": ["play again"],
    "again": ["again"],
}


def given(*evidence, context=None):
    """A matcher whose recogniser finds each of these in turn."""
    left = [{x: Finding(value, context or x) for x, value in each.items()} for each in evidence]
    recognizer = SimpleNamespace(knows=lambda phrase: True, weigh=lambda *_: left.pop(0))
    return Matcher(SimpleNamespace(name="given", language="en", load=lambda: recognizer))


def hear(matcher):
    return matcher.hear(CLIP, EXPECTED, aside={"again"})


@pytest.mark.parametrize(
    ("evidence", "heard"),
    [
        ({}, None),
        ({"blue": 2}, "blue"),
        ({"ruby": 3}, "red"),
        ({"blue": 0.5}, None),
        ({"blue": 5, "red": 4.5}, None),
        ({"blue": SURE, "ruby": SURE}, None),
        ({"red": 5, "ruby": 5}, "red"),
        ({"again": 2}, None),
        ({"again": SURE}, "again"),
        ({"again": SURE, "red": SURE}, "red"),
        ({"again": SURE, "play again": SURE}, "rematch"),
        ({"again": SURE, "play again": 2}, "again"),
    ],
)
def test_only_a_clear_winner_is_heard(evidence, heard):
    assert hear(given(evidence)) == heard


def test_a_word_inside_another_spelling_of_a_phrase_is_no_rival():
    options = {"one": ["one"], "others": ["someone else"]}
    assert given({"one": SURE, "someone else": SURE}).hear(CLIP, options) == "others"
    assert given({"one": SURE, "someone else": 2}).hear(CLIP, options) == "one"


def test_more_options_ask_for_more_evidence_but_more_synonyms_do_not():
    synonyms = {"blue": ["blue", "navy", "azure"], "red": ["red", "ruby", "cherry", "scarlet"]}
    options = {word: [word] for words in synonyms.values() for word in words}
    assert given({"blue": 1}).hear(CLIP, synonyms) == "blue"
    assert given({"blue": 1}).hear(CLIP, options) is None
    assert given({"navy": 1}).hear(CLIP, synonyms) is None


@pytest.mark.parametrize(
    ("context", "heard"),
    [
        ("Blue, blue, blue, blue.", "blue"),
        ("blue glue, glue", "blue"),
        ("And now the sky is blue", None),
        ("Blue.", None),
    ],
)
def test_talk_that_goes_on_is_an_answer_only_if_it_is_a_chant(context, heard):
    matcher = given({"blue": SURE}, context=context)
    assert matcher.understand(Utterance(CLIP, goes_on=True), EXPECTED) == heard


@pytest.mark.parametrize(
    ("context", "evidence", "heard"),
    [
        ("Not the blue.", {"blue": SURE}, Refusal(frozenset({"blue"}))),
        ("Not the blue.", {"blue": 0}, None),
        ("Not blue, red.", {"blue": SURE, "red": SURE}, "red"),
        ("Not blue, again.", {"blue": SURE, "again": SURE}, Refusal(frozenset({"blue"}))),
        ("No, red.", {"red": SURE}, "red"),
    ],
)
def test_a_refused_option_is_never_taken(context, evidence, heard):
    matcher = given(evidence, evidence, context=context)
    assert matcher.understand(Utterance(CLIP), EXPECTED, aside={"again"}) == heard
    assert hear(matcher) == (heard if isinstance(heard, str) else None)


def test_of_options_that_were_all_plainly_said_precedence_decides():
    ranks = {"red": 1, "blue": 1, "rematch": 0, "again": 2}
    for evidence, heard in [
        ({"again": SURE, "red": SURE}, "again"),
        ({"again": 3, "red": 6}, "red"),
    ]:
        understood = given(evidence).understand(
            Utterance(CLIP), EXPECTED, aside={"again"}, precedence=ranks
        )
        assert understood == heard
