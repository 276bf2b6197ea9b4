"""Rewording, option trees, naps, and the words that work at any time."""

from collections import Counter
from itertools import product

import pytest

from rollalong.engine import Option, Question
from rollalong.engine.games import GAMES
from rollalong.engine.games.hobby.motifs import CUPS, MOTIFS
from rollalong.engine.games.jumbolino.rules import PIECES
from rollalong.engine.questions import ROLL, ROLL_QUESTION, named
from rollalong.engine.tables.table import Status
from rollalong.locales import languages, words_in
from rollalong.voice.dialogue import answers, intents, questions, talk_questions
from rollalong.voice.dialogue.attention import (
    SILENT_UNTIL_NAP,
    UNANSWERED_UNTIL_NAP,
    StoppedError,
)
from rollalong.voice.ports.room import Manner
from rollalong.voice.speech.synthesis.synthesizer import sentences
from tests.voice.dialogue.children import eager, offered, script
from tests.voice.dialogue.text_devices import TextDevices, last_table

ENGLISH = words_in("en")
QUIZ = Question("hobby-ask-quiz", (named("football"), named("riding")), {"motif": "saddle"})
WHICH_CUP = Question("hobby-ask-cup", tuple(map(named, CUPS)))
PONY, SADDLE, *OTHERS = map(named, MOTIFS["riding"])
PICK = Question("hobby-ask-pick", (PONY, SADDLE, Option(*["cup"] * 3, further=WHICH_CUP), *OTHERS))
SAMPLES = {x.message: x for x in answers.sample_questions(*GAMES.values())}.values()
EVERY_KIND = [x for x in SAMPLES if not (x.by_touch or questions.OwnQuestion.of(x).is_open)]
"""Those whose options are read out."""


def ask(question, *lines, kindly=None):
    room = TextDevices(script(*lines))
    return room.asker().ask(question, kindly, 0).move, room


def test_silence_gets_a_hint_and_then_a_kind_choice_that_is_said():
    move, room = ask(QUIZ, "", "", kindly="riding")
    assert move == "riding"
    assert room.said[1].startswith("A saddle sits on a horse's back.")
    assert room.said[2] == "I'll choose this time: riding."


def test_the_repair_is_prepared_while_the_child_thinks():
    prepared, replies = [], script("wiggle", "riding")
    room = TextDevices(lambda choices: prepared.append(room.prepared) or replies(choices))
    room.asker().ask(QUIZ, None, 0)
    assert prepared[0] == room.said[1:]


def test_a_child_who_is_trying_gets_a_third_try():
    assert ask(QUIZ, "wiggle", "waggle", "football", kindly="riding")[0] == "football"


@pytest.mark.parametrize("reply", ["", "wiggle"])
def test_repair_never_says_a_sentence_three_times(reply):
    for question in EVERY_KIND:
        room = TextDevices(lambda _: reply)
        asking = room.asker()
        for _ in range(SILENT_UNTIL_NAP - 1 if question is ROLL_QUESTION else 1):
            asking.ask(question, None, 0)
        said = Counter(sentence for line in room.said for sentence in sentences(line))
        assert max(said.values()) < 3, said


@pytest.mark.parametrize("language", languages())
def test_a_hint_is_given_once_whatever_the_child_says(language):
    words = words_in(language)
    lost, help = (words.answers(x.message)[0] for x in (intents.DONT_KNOW, intents.HELP))
    for replies in product(["", "wiggle", lost, help], repeat=3):
        room = TextDevices(script(*replies, "1"))
        room.manner = Manner(language)
        room.asker().ask(QUIZ, None, 0)
        assert room.text.count(words.text("hint-saddle")) == 1, room.text


def test_a_child_who_does_not_know_after_the_hint_is_helped():
    move, room = ask(QUIZ, "", "I don't know", kindly="riding")
    assert (move, room.said[-1]) == ("riding", "I'll choose this time: riding.")


def test_a_rewording_with_no_hint_leaves_the_tip_to_come():
    _, room = ask(WHICH_CUP, "wiggle", "I don't know", "yes")
    assert room.after("I don't know").startswith("I would pick")


def test_every_question_ends_with_its_two_or_three_options():
    for question in EVERY_KIND:
        _, room = ask(question, "1", "1")
        named_last = ENGLISH.answers("roll") if question is ROLL_QUESTION else None
        options = offered(room.questions[0])
        assert len(options) <= 3
        ending = room.said[0].lower().rstrip("?!").rsplit(" or ", 1)[-1]
        assert any(word in ending for word in named_last or options[-1].words), room.said[0]


def test_something_else_goes_round_all_the_options():
    move, room = ask(PICK, *["something else"] * 5, "saddle")
    assert move == "saddle"
    pages = [{choice.key for choice in offered(choices)} for choices in room.questions]
    assert pages[0] == pages[5] == {"pony", "saddle", questions.MORE.key}
    assert set.union(*pages) == {option.key for option in (*PICK.options, questions.MORE)}


def test_an_option_that_was_not_named_is_understood_if_there_are_few():
    move, room = ask(PICK, "else", "a cup", "the yellow one")
    assert move == "cup-yellow"
    assert "yellow" not in room.said[-1]


def test_the_order_varies_but_a_way_out_is_never_first():
    for question in (QUIZ, PICK, questions.ASK_ANOTHER):
        room = TextDevices(lambda _: "1")
        moves = {room.asker(seed).ask(question, None, 0).move for seed in range(20)}
        assert len(moves) == 2
        assert questions.GOODBYE.move not in moves


def test_it_naps_after_a_few_silent_turns_and_then_asks_again():
    room = TextDevices(script(*["", ""] * SILENT_UNTIL_NAP, "roll"))
    asking = room.asker()
    for turn in range(1, SILENT_UNTIL_NAP + 1):
        assert asking.ask(ROLL_QUESTION, None, 0).move == ROLL
        assert room.naps == (turn == SILENT_UNTIL_NAP)
    assert room.transcript[-1] == ("child", "roll")


def test_talk_that_is_never_an_answer_leads_to_a_nap(store):
    room = TextDevices(lambda _: "stop" if room.naps else "And now the weather")
    room.visit(store, game="jumbolino")
    answered = [entry for entry in last_table(store).log if entry.kind == "answer"]
    assert (room.naps, len(answered)) == (1, UNANSWERED_UNTIL_NAP - 1)


def test_no_new_game_begins_unless_somebody_asks_for_it(store):
    playing = eager()

    def child(choices):
        if questions.GOODBYE.key not in {choice.key for choice in choices}:
            return playing(choices)
        return "goodbye" if room.naps else ""

    room = TextDevices(child)
    room.visit(store, children=1)
    assert (room.naps, last_table(store).id) == (1, 1)


@pytest.mark.parametrize("word", ["again", "help", "who's winning"])
def test_an_anytime_word_is_answered_at_every_question_and_costs_no_try(word):
    for question in EVERY_KIND:
        if (word, question) == ("again", questions.ASK_ANOTHER):
            assert ask(question, word)[0] == questions.REMATCH.move
            continue
        if (word, question.message) == ("again", "ask-message"):
            assert ask(question, word)[0] == talk_questions.LISTEN
            continue
        first = next(question.flat())
        reply = ENGLISH.answers(first.message, **first.facts)[0]
        move, room = ask(question, word, word, word, reply)
        assert move == first.move
        assert room.transcript[-1] == ("child", reply)
        assert "missed" not in room.text


def test_stop_is_confirmed_at_every_question():
    for question in EVERY_KIND:
        if question not in (questions.ASK_STOP, questions.ASK_ANOTHER):
            with pytest.raises(StoppedError):
                ask(question, "stop", "stop")
            assert ask(question, "stop", "keep playing", "1", "1")[0]


def test_again_help_and_the_score_say_what_they_should(store):
    lines = ["roll", "again", "help", "who is winning", "stop", "stop"]
    room = TextDevices(script(*lines)).visit(store, game="hobby", changes={"quiz": False}, seed=2)
    assert room.after("again").split("!")[0] in room.after("roll")
    assert "find four things" in room.after("help")
    assert "things like the ball and the goal" in room.after("help")
    assert "for riding" in room.after("who is winning")
    assert room.after("stop").startswith("I'll keep our game safe")
    assert last_table(store).status is Status.PLAYING


@pytest.mark.parametrize("asked", ["help", "who is winning"])
def test_again_repeats_what_was_said_last(store, asked):
    room = TextDevices(script("roll", asked, "again")).visit(store, game="jumbolino", seed=1)
    first, again = (sentences(room.after(words)) for words in (asked, "again"))
    assert again[:3] == first[:3]


def test_again_does_not_reach_back_past_an_answer(store):
    room = TextDevices(script("help", "just me", "again")).visit(store)
    assert room.after("again").startswith("Which animal")


def test_again_at_the_first_roll_repeats_the_rules(store):
    assert "to win" in TextDevices(script("again")).visit(store, game="hobby").after("again")


def test_the_template_can_be_switched_off(store):
    room = TextDevices(script("riding", "help")).visit(store, game="practice", template=False)
    assert "things like" not in room.text


def test_a_wrong_quiz_answer_teaches(store):
    room = TextDevices(eager(1)).visit(store, game="hobby")
    wrong = [event for event in last_table(store).story() if event.kind == "hobby-quiz-wrong"]
    assert wrong
    for event in wrong:
        assert ENGLISH.text(f"hint-{event.facts['motif']}") in room.text


def test_the_answer_lists_hold_every_option_with_the_anytime_words():
    lists = answers.answer_lists(ENGLISH)
    heard = {word for _, keys in lists for words in keys.values() for word in words}
    pieces = {word for piece in PIECES for word in ENGLISH.answers(piece)}
    only_touched = ENGLISH.answers(questions.SOUND.message)
    unlisted = {*pieces, *ENGLISH.answers(intents.READY.message), *only_touched}
    unlisted.update(ENGLISH.answers(intents.RELATIVES.message))  # only where a parent allows them
    assert ENGLISH.all_answers() - heard <= unlisted
    for _, keys in lists:
        words = [word for each in keys.values() for word in each]
        assert len(words) == len(set(words))
        # Where a game or another player is an answer, it is not also a wish.
        answerable = (intents.JOIN, *intents.GAME_WISHES.values())
        assert all(keys[x.key] for x in intents.ANYTIME if x not in answerable)
