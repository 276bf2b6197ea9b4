"""A child who is hurt, frightened or tired, or who wants a parent."""

import pytest

from rollalong.engine.questions import ROLL, ROLL_QUESTION
from rollalong.engine.tables.table import Status
from rollalong.locales import languages, words_in
from rollalong.voice.dialogue import intents
from rollalong.voice.dialogue.attention import StoppedError
from rollalong.voice.ports.room import NoAnswer
from tests.voice.dialogue.children import offered, script
from tests.voice.dialogue.memory_storage import MemoryStorage
from tests.voice.dialogue.test_asking import SAMPLES
from tests.voice.dialogue.test_intents import TWO, ask
from tests.voice.dialogue.test_with_a_screen import touching
from tests.voice.dialogue.text_devices import TextDevices, last_table

URGENT = (intents.HURT, intents.SCARED, intents.GROWN_UP)


@pytest.mark.parametrize("language", languages())
def test_at_every_question_a_care_gets_one_kind_thing_and_then_silence(language):
    words = words_in(language)
    for question in (x for x in SAMPLES if x.message != "ask-back"):
        for care in URGENT:
            said = words.answers(care.message)[0]
            reply, room = ask(question, said, "", "blah", said, "", language=language)
            kind = [words.line(f"say-{care.key}"), words.line("say-ask-better")]
            assert (reply, room.said[-2:]) == (None, kind), question.message
            assert len(room.said) <= 3


@pytest.mark.parametrize("said", ["okay", "yes", "help", "me"])
def test_an_answer_to_the_kind_word_does_not_end_the_wait(said):
    reply, room = ask(ROLL_QUESTION, "I hurt my finger", said, *[""] * 9)
    assert (reply, len(room.said)) == (None, 3)


@pytest.mark.parametrize("question", [ROLL_QUESTION, TWO])
def test_no_move_is_made_for_a_child_until_they_have_answered_again(question):
    reply, room = ask(question, "I'm scared", "hello", "", "", "", "")
    assert (reply, room.naps) == (None, 2)


@pytest.mark.parametrize("back", ["hello", "I'm better", "roll"])
def test_a_child_who_is_back_is_asked_again(back):
    assert ask(ROLL_QUESTION, "Ouch", back)[0] is None
    assert ask(ROLL_QUESTION, "Ouch", back, "roll")[0] == (ROLL, True)


@pytest.mark.parametrize("said", ["I'm not scared", "It doesn't hurt", "I'm not very tired"])
def test_a_care_that_is_denied_is_none(said):
    reply, room = ask(TWO, said, "dancer")
    assert (reply, "grown-up" in room.text) == (("dancer", True), False)


def test_a_tired_child_is_sent_to_a_grown_up_and_may_stop(store):
    room = TextDevices(script("I'm tired", "yes")).visit(store, game="hobby")
    assert "grown-up" in room.after("I'm tired") and "stop" in room.after("I'm tired")
    assert "keep our game safe" in room.after("yes")
    assert (last_table(store).status, last_table(store).move_count) == (Status.PLAYING, 1)
    assert ask(ROLL_QUESTION, "good night", "", "", "", "")[0] is None
    with pytest.raises(StoppedError):
        ask(ROLL_QUESTION, "good night", "good night")


def test_talk_over_the_question_is_asked_about_where_one_word_would_roll():
    assert ask(ROLL_QUESTION, NoAnswer.EARLY)[0] == (ROLL, True)
    reply, room = ask(ROLL_QUESTION, NoAnswer.EARLY_TALK, "I hurt my finger")
    assert (reply, "grown-up" in room.text) == (None, True)


def test_a_child_who_only_touches_can_ask_for_a_grown_up():
    storage, child = MemoryStorage(), touching("answer-stop", intents.GROWN_UP.key)
    room = TextDevices(child, hears=False).visit(storage, game="hobby", has_screen=True)
    assert "Go and find your grown-up. I'll wait here. Touch" in " ".join(room.said)
    assert [x.key for x in offered(room.questions[-1]) if x.is_board] == [intents.BACK.key]
