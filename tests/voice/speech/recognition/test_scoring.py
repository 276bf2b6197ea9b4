"""How a search's chances become an answer, with each take's search given by hand."""

from unittest.mock import Mock

import pytest

from rollalong.locales import words_in
from rollalong.voice.speech.recognition import Utterance, scoring
from rollalong.voice.speech.recognition.phrase_search import Search, Spot
from rollalong.voice.speech.recognition.spelling import Speller
from tests.voice.speech.recognition.test_endpointer import voice
from tests.voice.speech.recognition.trials import each_its_own

EXPECTED = each_its_own(["train", "lion", "okay"])


@pytest.mark.parametrize(
    ("takes", "heard"),
    [([{"okay": 0.9}], "okay"), ([{"train": 0.4}, {"okay": 0.6, "train": 0.1}], "train")],
)
def test_one_take_does_not_overrule_the_other(matcher, monkeypatch, takes, heard):
    searches = [
        Search(["Hm."], {x: Spot(chance, chance, 0) for x, chance in take.items()})
        for take in takes
    ]
    monkeypatch.setattr(scoring, "search", lambda *_: searches.pop(0))
    assert matcher.understand(Utterance(voice(0.5)), EXPECTED, aside={"okay"}) == heard
    assert not searches


def reading(transcript, lion, **cues):
    """A take's search, with the lion as its second word and these cues as its first."""
    spots = {cue: Spot(chance, 0, 0) for cue, chance in cues.items()}
    return Search(transcript.split(), spots | {"lion": Spot(lion, lion, 1)})


@pytest.mark.parametrize(
    ("takes", "is_taken"),
    [
        ([reading("The lion.", 0.4), reading("Ever lying.", 0.001, never=0.1)], True),
        ([reading("Ever lion.", 0.4, never=0.1), reading("The lying.", 0.001)], False),
        ([reading("A lion.", 0.9, no=0.001)], True),
        ([reading("Not lion.", 0.9, **{"not": 0.3})], False),
    ],
)
def test_a_faint_refusal_counts_unless_it_is_garbled(matcher, monkeypatch, takes, is_taken):
    monkeypatch.setattr(scoring, "search", Mock(side_effect=takes))
    assert (matcher.understand(Utterance(voice(0.5)), EXPECTED) == "lion") == is_taken


def test_a_faint_word_counts_less_among_talk_or_where_no_word_was_written(matcher, monkeypatch):
    def evidence(transcript, word=0):
        found = Search(transcript.split(), {"lion": Spot(0.0001, 0.0001, word)})
        monkeypatch.setattr(scoring, "search", lambda *_: found)
        return matcher._recognizer.weigh(Utterance(voice(0.5)), ["lion"])["lion"].evidence

    assert evidence("Lying.") > evidence("Um, lying.", 1) == evidence("Um, lying please.", 1)
    assert evidence("Um, lying.", 1) > evidence("Daddy is lying in bed.", 2)
    assert evidence("Lying.") > evidence("")


def test_a_greeting_is_also_spelt_with_a_comma_before_the_name():
    spellings = Speller(words_in("en")).spellings
    assert "Hello, Oma" in spellings("hello oma")
    assert not any("," in spelling for spelling in spellings("keep playing"))
