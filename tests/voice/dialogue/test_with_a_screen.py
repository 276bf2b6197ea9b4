"""What the dialogue does for a child who touches: more options, patience, and the jigsaw."""

from itertools import count

import pytest

from rollalong.engine.games import GAMES
from rollalong.engine.games.hobby.motifs import CUPS
from rollalong.engine.questions import ROLL_QUESTION
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.tables.table import Status
from rollalong.system.clock import Clock
from rollalong.voice.dialogue.exchange import NAP_AFTER
from rollalong.voice.ports.room import (
    ActCue,
    AlbumCue,
    FinaleCue,
    HelpCue,
    InputEndedError,
    NoAnswer,
    TurnCue,
)
from rollalong.voice.speech.synthesis.synthesizer import sentences
from tests.voice.dialogue.children import offered, script
from tests.voice.dialogue.test_asking import OTHERS, PICK
from tests.voice.dialogue.test_number_coach import only_child
from tests.voice.dialogue.text_devices import TextDevices, last_table

JIGSAW = {"game": "jigsaw", "changes": {"pieces": 4}, "has_screen": True}


def shown(choices):
    return [x.key for x in sorted(choices, key=lambda x: x.place or 0) if x.place is not None]


def touching(*keys):
    """Touches these in turn, where None is the first on offer. Then the input ends."""
    left = script(*keys)

    def child(choices):
        key = left(choices) or shown(choices)[0]
        return key if isinstance(key, NoAnswer) else next(x for x in choices if x.key == key)

    return child


def with_screen(child):
    room = TextDevices(child)
    room.has_screen = True
    return room


def stories(*rooms):
    acts = (cue for room in rooms for cue in room.cues if isinstance(cue, ActCue))
    return [cue for cue in acts if cue.subject and cue.beat == 0]


def test_all_animals_and_games_are_shown_though_the_voice_names_two(store):
    room = TextDevices(touching("answer-children-1", "elephant", "jigsaw"))
    _, animals, games, *_ = room.visit(store, has_screen=True).questions
    assert (shown(animals), shown(games)) == (list(ANIMALS), list(GAMES))
    assert len(offered(animals)) == len(offered(games)) == 3
    assert (last_table(store).game, last_table(store).animals) == ("jigsaw", ["elephant"])


@pytest.mark.parametrize("wanted", [OTHERS[-1].key, CUPS[-1]])
def test_after_a_cup_any_tile_can_be_touched_at_once(wanted):
    room = with_screen(touching(wanted))
    assert room.asker().ask(PICK, None, 0).move == wanted
    assert set(shown(room.questions[0])) == {option.key for option in PICK.options[:4]}


def test_children_who_come_back_see_their_own_animals_and_one_can_play_alone(store):
    TextDevices(touching("answer-children-2", "monkey", "elephant")).visit(store, has_screen=True)
    room = TextDevices(touching("just-elephant", "practice")).visit(store, has_screen=True)
    pictures = {choice.key: choice.picture for choice in room.questions[0]}
    assert [pictures[key] for key in shown(room.questions[0])] == [
        "monkey elephant",
        "monkey",
        "elephant",
        "together",
    ]
    assert last_table(store).animals == ["elephant"]


def test_a_kept_game_and_keep_playing_are_the_board_itself(store):
    first = TextDevices(touching("answer-stop")).visit(store, game="hobby", has_screen=True)
    second = TextDevices(touching("answer-children-1", "frog")).visit(store, has_screen=True)
    for choices in (first.questions[-1], second.questions[-1]):
        assert [choice.key for choice in choices if choice.is_board] == ["answer-resume"]


def test_no_move_is_made_for_a_child_who_is_trying_and_a_hand_shows_how():
    room = with_screen(touching(*[NoAnswer.SILENCE, NoAnswer.FUMBLED] * 9, "roll"))
    assert room.asker().ask(ROLL_QUESTION, None, 0).is_own
    assert room.cues.count(HelpCue()) == 9


def test_children_who_share_a_seat_take_turns_and_both_celebrate(store):
    room = TextDevices(lambda choices: offered(choices)[0])
    room.visit(store, game="practice", children=2, has_screen=True)
    turns = [cue.animal for cue in room.cues if isinstance(cue, TurnCue)]
    assert turns[0] != turns[1] and turns[:-2] == turns[2:]
    [finale] = [cue for cue in room.cues if isinstance(cue, FinaleCue)]
    assert set(finale.players) == set(finale.winners) == set(turns)


def test_every_page_of_the_album_replays_and_the_album_stays_open(store):
    acts = [(subject, 1) for subject in ("clown", "dancer", "riding", "football")]
    only_child(store, acts=acts)
    child = touching("intent-album", "clown", None, "riding", None, "answer-resume", "roll")
    room = TextDevices(child).visit(store, game="hobby", has_screen=True)
    assert stories(room) == [ActCue("clown", 1), ActCue("riding", 1)]
    assert sum(isinstance(cue, AlbumCue) and bool(cue.owners) for cue in room.cues) == 3


def test_a_jigsaw_whose_second_try_is_given_up_has_left_one_story(store):
    only_child(store, stars=0)
    room = TextDevices(touching(*[None] * 6, "jigsaw-again", None)).visit(store, **JIGSAW)
    assert len(stories(room)) == len(only_child(store).acts) == 1
    later = TextDevices(touching(*[None] * 3)).visit(store, keeps_game=True, **JIGSAW)
    assert (last_table(store).status, stories(later)) == (Status.FINISHED, [])
    assert len(only_child(store).acts) == 1


@pytest.mark.parametrize("last_words", ["You made the whole", "jigsaw is finished"])
def test_a_jigsaw_that_is_cut_off_as_it_ends_has_left_one_story(store, last_words):
    class PowerCut(TextDevices):
        def say(self, text):
            if last_words in text:
                raise KeyboardInterrupt

    only_child(store, stars=0)
    with pytest.raises(KeyboardInterrupt):
        PowerCut(touching(*[None] * 6, "jigsaw-finish")).visit(store, **JIGSAW)
    assert len(only_child(store).acts) == 1

    def finisher(choices):
        if shown(choices)[0].startswith("ending-"):
            return touching(None)(choices)
        if "jigsaw-finish" not in shown(choices):
            raise InputEndedError
        return touching("jigsaw-finish")(choices)

    later = TextDevices(finisher).visit(store, keeps_game=True, **JIGSAW)
    assert "jigsaw is finished" in later.text
    assert len(only_child(store).acts) == 1


@pytest.mark.parametrize("children", [1, 2])
def test_when_the_time_is_up_a_jigsaws_picture_may_be_finished(store, children):
    seconds = count(step=15)
    plan = JIGSAW | {"changes": {"pieces": 9}, "minutes": 1, "children": children}
    room = TextDevices(touching(*[None] * 20))
    room.visit(store, clock=Clock(lambda: next(seconds)), **plan)
    ending = room.text.split("nearly time to stop")[1]
    assert ending.count("(touches piece") > 3
    assert len(last_table(store).match.view().placed) == 9
    assert "all our playing time" in ending and "empty frame" not in ending


def test_an_idle_jigsaw_gives_hints_and_then_naps_but_a_busy_one_does_not(store):
    idle, busy = [NoAnswer.SILENCE] * NAP_AFTER, [NoAnswer.SILENCE, NoAnswer.FUMBLED] * NAP_AFTER
    rooms = [TextDevices(touching(None, *x)).visit(store, **JIGSAW) for x in (idle, busy)]
    assert [(room.cues.count(HelpCue()), room.naps) for room in rooms] == [(2, 1), (0, 0)]
    assert rooms[0].text.count("Slide a piece into the frame") == 2
    assert sum(entry.kind is Played.BY_HAND for entry in last_table(store).log) == 1


def test_what_is_said_of_a_jigsaw_is_said_once_and_is_true(store):
    keys = (None, None, "answer-help", *[None] * 4, "jigsaw-again")
    room = TextDevices(touching(*keys), hears=False).visit(store, template=False, **JIGSAW)
    assert "empty" not in room.text
    helped = sentences(room.after("(touches answer-help)"))
    assert len(helped) == len(set(helped)) > 2
    later = TextDevices(script()).visit(store, keeps_game=True, **JIGSAW)
    assert "happened" not in later.text and "It fits" not in later.text
