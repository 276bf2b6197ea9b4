"""How children really answer: assent, positions, refusals, pauses and goodbyes."""

from pathlib import Path

import pytest

from rollalong.engine import Question
from rollalong.engine.questions import ROLL, ROLL_QUESTION, Option, named
from rollalong.engine.tables.table import Status
from rollalong.locales import languages, words_in
from rollalong.voice.devices.typed_answers import typed
from rollalong.voice.dialogue import answers, intents, questions
from rollalong.voice.dialogue.attention import StoppedError
from rollalong.voice.dialogue.exchange import MOST_HEARINGS, PAUSE_HEARINGS
from rollalong.voice.ports.room import InputEndedError, Manner, NoAnswer, Refused
from tests.voice.dialogue.children import offered, script
from tests.voice.dialogue.text_devices import TextDevices, last_table

PHRASES = Path(__file__).parents[2] / "locales" / "phrases"


def pieces(**wanted):
    options = (
        Option(x, "jumbolino-take-option", x, x, facts={"artist": x, "piece": piece})
        for x, piece in wanted.items()
    )
    return Question("jumbolino-ask-piece", tuple(options))


TWO = pieces(clown="right-arm", dancer="belly")
THREE = pieces(clown="right-arm", dancer="belly", juggler="belly")
FIVE = pieces(clown="head", dancer="head", juggler="head", magician="head", strongman="head")
QUIZ = Question("hobby-ask-quiz", (named("football"), named("riding")), {"motif": "saddle"})


def ask(question, *lines, advice="clown", seed=0, language="en"):
    """Gives the reply, or None if the question is still open, and the room."""
    room = TextDevices(script(*lines))
    room.manner = Manner(language)
    try:
        return room.asker(seed).ask(question, advice, 0), room
    except InputEndedError:
        return None, room


@pytest.mark.parametrize("language", languages())
def test_every_sample_sentence_is_understood(language):
    words = words_in(language)
    at = {"ready": ROLL_QUESTION, "back": questions.ASK_BACK}
    at["be-rabbit"] = questions.ask_animal("ask-animal", ["frog", "rabbit"])
    special = {"ready": ROLL, "be-rabbit": "rabbit", "not-clown": Refused(frozenset({"clown"}))}
    at["talk"] = at["again"] = ROLL_QUESTION
    special |= {"talk": NoAnswer.UNCLEAR, "again": intents.AGAIN.key}
    lines = (PHRASES / f"{language}.txt").read_text("utf-8").splitlines()
    samples = [[x.strip() for x in line.split("|")] for line in lines if "|" in line]
    assert len({kind for kind, _ in samples}) == 32
    wrong = []
    for kind, sentence in samples:
        is_anytime = f"intent-{kind}" in {x.key for x in (*intents.CARES, *intents.WISHES)}
        for question in (ROLL_QUESTION, TWO, QUIZ) if is_anytime else [at.get(kind, TWO)]:
            heard = typed(sentence, answers.choices(words, question, question.options), words)
            wrong += [(sentence, heard)] * (heard != special.get(kind, f"intent-{kind}"))
    assert wrong == []


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("said", "place"), [("first", 0), ("middle", 1), ("third", 2), ("last", 2)]
)
def test_a_position_is_the_option_in_the_order_spoken(said, place, seed):
    reply, room = ask(THREE, f"the {said} one", seed=seed)
    spoken = sorted(("clown", "dancer", "juggler"), key=room.said[0].index)
    assert reply == (spoken[place], True)


def test_a_yes_beside_a_position_is_the_position():
    assert ask(TWO, "Yes, the first one")[0] == ask(TWO, "the first one")[0] is not None


def test_an_option_can_be_named_by_its_piece_unless_two_bring_that_piece():
    assert ask(THREE, "the arm")[0].move == "clown"
    assert ask(THREE, "the belly")[0] is None


def test_refusing_one_of_two_offers_the_other():
    reply, room = ask(TWO, "Not the clown", "Yeah")
    assert room.after("Not the clown") == "A belly for the dancer, then?"
    assert reply == ("dancer", True)


@pytest.mark.parametrize("then", [["", ""], ["um", "um", "um"], ["you choose"], ["again", "", ""]])
@pytest.mark.parametrize("question", [TWO, THREE])
def test_a_refused_option_is_never_chosen_for_the_child(question, then):
    reply, room = ask(question, "I don't want the clown", *then, "", "")
    assert reply.move != "clown"
    assert "clown" not in room.text.split("clown\n", 1)[1].split("child", 1)[-1]


@pytest.mark.parametrize(("said", "place"), [("first", 0), ("last", -1)])
def test_an_option_that_is_refused_by_its_position_is_not_chosen(said, place):
    refused = offered(ask(TWO)[1].questions[0])[place].key
    assert ask(TWO, f"not the {said} one", "", "", advice=refused)[0].move != refused


@pytest.mark.parametrize("said", ["I need to go pee", "I want to go home", "Let me think"])
def test_a_child_who_wants_to_leave_does_not_roll(said):
    assert ask(ROLL_QUESTION, said)[0] is None


def test_yes_confirms_a_stop_and_no_takes_it_back():
    assert ask(TWO, "stop", "no", "dancer")[0].move == "dancer"
    with pytest.raises(StoppedError):
        ask(TWO, "stop", "yes")


def test_with_every_option_refused_the_game_naps_and_makes_no_move():
    reply, room = ask(TWO, "not the clown", "no", "", "")
    assert (reply, room.naps) == (None, 1)
    assert room.after("no").startswith("Those are all we have.")


def test_a_child_may_still_take_what_they_refused():
    assert ask(TWO, "not the clown", "the clown")[0] == ("clown", True)


def test_not_knowing_gets_a_hint_and_then_help():
    assert ask(QUIZ, "I don't know")[1].said[1].startswith("A saddle sits on a horse's back.")
    reply, room = ask(TWO, "I don't know", "dunno", advice="dancer")
    assert room.said[1] == "I would pick a belly for the dancer."
    assert reply == ("dancer", False)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("tip", [x.key for x in FIVE.options])
@pytest.mark.parametrize("assent", [intents.YES, intents.THAT_ONE], ids=lambda x: x.key)
def test_a_tip_is_among_the_options_named_next_and_assent_takes_it(language, tip, assent):
    said = [words_in(language).answers(x.message)[0] for x in (intents.DONT_KNOW, assent)]
    reply, room = ask(FIVE, *said, advice=tip, language=language)
    assert tip in [x.key for x in offered(room.questions[-1])]
    assert reply == (tip, True)


def test_a_tip_may_be_an_option_of_a_further_question():
    which = Question("hobby-ask-cup", (named("cup-red"), named("cup-blue")))
    cup = Option("cup", "cup", "cup", further=which)
    pick = Question("hobby-ask-pick", (named("saddle"), cup))
    reply, room = ask(pick, "I don't know", "yes", advice="cup-blue")
    assert "cup-blue" in [x.key for x in offered(room.questions[-1])]
    assert reply == ("cup-blue", True)


@pytest.mark.parametrize("question", [TWO, FIVE])
def test_a_tip_that_gets_a_no_is_not_chosen_for_the_child(question):
    reply, _ = ask(question, "I don't know", "no", "", "", advice="dancer")
    assert reply.move != "dancer"


def test_a_tip_lapses_when_the_child_turns_the_page():
    reply, room = ask(FIVE, "I don't know", "something else", "yes")
    assert (reply, room.after("yes")[:10]) == (None, "Which one:")


def test_you_choose_gets_a_good_move_at_once():
    assert ask(TWO, "You choose", advice="dancer")[0] == ("dancer", False)


@pytest.mark.parametrize("said", ["that one", "yes"])
def test_pointing_is_asked_about(said):
    reply, room = ask(TWO, said)
    assert (reply, room.after(said)[:10]) == (None, "Which one:")


@pytest.mark.parametrize("question", [ROLL_QUESTION, TWO])
def test_a_pause_makes_no_move_and_no_sound(question):
    reply, room = ask(question, "Wait, I need a wee", *["", "blah"] * 5, "hello")
    assert reply is None
    assert room.said[1:3] == ["I'll wait. Say hello when you're back.", "There you are!"]
    assert [x.key for x in offered(room.questions[-1])] == [
        x.key for x in offered(room.questions[0])
    ]


@pytest.mark.parametrize("said", ["Help me", "Okay, stop", "Tell me who's winning"])
def test_a_word_of_assent_inside_a_request_does_not_roll(said):
    assert ask(ROLL_QUESTION, said)[0] is None


def test_a_long_pause_becomes_a_nap():
    reply, room = ask(ROLL_QUESTION, "wait", *[""] * PAUSE_HEARINGS)
    assert (reply, room.naps) == (None, 1)


@pytest.mark.parametrize(
    "said",
    ["no", "not yet", "don't roll", "Wait, do not roll!", "Wait for me", "I must go to the toilet"],
)
def test_a_refused_roll_is_not_thrown(said):
    assert ask(ROLL_QUESTION, said, "", "", "", "")[0] is None


@pytest.mark.parametrize("said", ["goodbye", "I'm done", "I don't want to play"])
def test_a_goodbye_is_a_stop(said):
    with pytest.raises(StoppedError):
        ask(TWO, said, said)


@pytest.mark.parametrize(
    "lines", [["I don't want to stop"], ["no, don't stop"], ["stop", "no, don't stop"]]
)
def test_refusing_to_stop_goes_on(lines):
    assert ask(TWO, *lines, "dancer")[0] == ("dancer", True)


@pytest.mark.parametrize("unclear", [["um"] * 3, [""] * 2])
def test_an_unconfirmed_stop_keeps_the_game_and_naps(store, unclear):
    room = TextDevices(script("stop", *unclear)).visit(store, game="jumbolino")
    assert "I'll choose" not in room.text
    assert room.naps == 1
    assert (last_table(store).status, last_table(store).match.moves) == (Status.PLAYING, [])


@pytest.mark.parametrize("question", [ROLL_QUESTION, TWO])
@pytest.mark.parametrize("said", ["again", "help", "what do I need"])
def test_asking_over_and_over_never_makes_a_move(question, said):
    assert ask(question, *[said] * 3 * MOST_HEARINGS)[0] is None


def test_speaking_over_the_question_rolls_or_asks_the_choice_again_briefly():
    assert ask(ROLL_QUESTION, NoAnswer.EARLY)[0] == (ROLL, True)
    reply, room = ask(QUIZ, NoAnswer.EARLY, "riding")
    assert reply == ("riding", True)
    assert room.said[1] in ("Riding, or football?", "Football, or riding?")


def test_what_do_i_need_is_answered_in_every_game(store):
    for game, before, answer in [
        ("jumbolino", [], "The clown needs a two."),
        ("hobby", [], "You need four more pieces for football."),
        ("practice", ["riding"], "You need four more pieces for riding."),
    ]:
        room = TextDevices(script(*before, "What do I need?")).visit(store, game=game)
        assert answer in room.after("What do I need?")
