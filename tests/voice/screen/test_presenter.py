"""What the page is shown, and when, as the speech goes on."""

import json
import time

import numpy as np
import pytest

from rollalong.art.catalogue import FIGURES
from rollalong.art.items import TALL_HEIGHT, Shape
from rollalong.engine.counting import Countables, Method, Things
from rollalong.engine.games import find_game
from rollalong.engine.games.hobby.rules import TILES
from rollalong.engine.number_kinds import KINDS, questions_about
from rollalong.engine.tables.log import Entry, Notice, Played
from rollalong.engine.tables.seats import Seat
from rollalong.engine.tables.table import Chance, Status, Table
from rollalong.voice.devices import Devices
from rollalong.voice.devices.input import Waiting
from rollalong.voice.ports.room import (
    ActCue,
    AlbumCue,
    Choice,
    EventCue,
    FinaleCue,
    HelpCue,
    Manner,
    NumberCue,
    Role,
    TurnCue,
)
from rollalong.voice.screen.presence import LocalPresence
from rollalong.voice.screen.presenter import Presenter
from rollalong.voice.screen.room import BrowserRoom
from rollalong.voice.screen.scene import Mood, SceneEncoder
from rollalong.voice.screen.stage import NOT_YET
from rollalong.voice.screen.timeline import Timeline
from rollalong.voice.screen.told_move import ToldMove
from rollalong.voice.speech.synthesis import RATE

ROLL = Choice("roll", "Roll", ("roll",), "roll")
STOP = Choice("stop", "Stop", ("stop",), "stop", Role.SHORTCUT)
THREE_HOPS = next(questions_about(Countables(hops=Things("hops", 3))))


class Rig:
    """A presenter whose output plays only when the test says so."""

    def __init__(self, times=((0.3, 1.0), (1.3, 3.3)), captions=False):
        self.queued, self.scenes = [], []
        timing = times and (lambda text, manner: times)
        self.presenter = Presenter(self, timing, self.scenes.append)
        self.room = BrowserRoom(Devices(self, None, None), self.presenter, LocalPresence())
        self.room.manner = Manner(captions=captions)

    def say(self, text, manner, on_sentence=None):
        self.on_sentence = on_sentence
        self.queued.append(text)

    def then(self, part):
        self.queued.append(part)

    def play(self, sound, manner):
        self.queued.append(sound)

    def play_until(self, line=None):
        """Gives the scene while that line or sound is being played."""
        while self.queued and (part := self.queued.pop(0)) != line:
            if callable(part):
                part(None)
        return self.presenter.stage.scene

    def tell(self, table):
        """As the dialogue tells the last entry of the log."""
        for event in table.story(len(table.log) - 1):
            self.presenter.show_table(table, len(table.log))
            self.presenter.show(EventCue(event))
            self.room.say(event.kind)
        self.presenter.show_table(table, len(table.log))


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds for which each picture would have been held."""
    held = []

    def wait(timeline):
        held.append(timeline._held_until - time.monotonic())
        timeline._held_until = 0

    monkeypatch.setattr(Timeline, "wait", wait)
    return held


def played(game, animals, moves):
    table = Table(game, [*map(Seat, animals)], status=Status.PLAYING)
    table.append(Entry(Notice.STARTED, None, json.dumps({"game": game, "players": len(animals)})))
    for move in moves:
        table.append(Entry(Played.BY_HAND, table.awaited, move))
    return table


def hobby(*first, moves):
    deal = "deal " + " ".join([*first, *(tile for tile in TILES if tile not in first)])
    return played("hobby", ["frog", "lion"], [deal, *moves])


def colour_of(scene, key):
    """The animal whose colour an item has."""
    [markup] = [item.sprite.markup for item in scene.board.items if item.key == key]
    [animal] = [animal for animal, colours in FIGURES.items() if colours.strong in markup]
    return animal


def has(scene, key):
    return any(item.key == key for item in scene.board.items)


def test_each_event_shows_as_it_is_told_and_the_options_wait_for_the_question():
    rig = Rig()
    rig.tell(hobby(moves=["roll 2"]))
    rig.room.say("question")
    rig.presenter.offer([ROLL, STOP])
    told = [rig.play_until(line) for line in ("hobby-rolled", "hobby-took", "question")]
    assert [has(scene, "football-piece-0") for scene in told] == [False, True, True]
    assert [scene.offer is not None for scene in told] == [False, False, True]
    assert [scene.mood for scene in told] == [Mood.CURIOUS, Mood.GLAD, None]


def test_the_hops_wait_for_their_line_and_last_as_long_as_its_counting():
    rig = Rig()
    rig.tell(hobby(moves=["roll 3"]))
    rig.play_until("hobby-rolled")
    hops = [(x.delay, x.seconds) for s in rig.scenes for x in s.motions if x.key == "seat-0"]
    assert hops[0][0] == NOT_YET
    assert hops[-1] == pytest.approx((1.3, 2.0))


def test_the_hops_wait_behind_a_number_question():
    rig, table = Rig(), hobby(moves=["roll 3"])
    rig.presenter.show_table(table, 3)
    rolled = table.story(2)[0]
    for cue in (EventCue(rolled), NumberCue(THREE_HOPS)):
        rig.presenter.show(cue)
    rig.room.say("how many?")
    rig.presenter.show(NumberCue())
    rig.room.say("next")
    for line, is_waiting in (("how many?", True), ("next", False)):
        [hop] = [x for x in rig.play_until(line).motions if x.key == "seat-0"]
        assert (hop.delay == NOT_YET) is is_waiting


def test_with_no_speech_every_step_stays_for_a_moment(waits):
    rig = Rig(times=None)
    rig.tell(hobby(moves=["roll 2"]))
    rig.room.say("question")
    rig.play_until()
    assert sum(seconds > 0.5 for seconds in waits) == 2


def test_what_a_cup_hides_is_sent_only_when_that_is_told():
    def sent(table, until):
        rig, encoder = Rig(), SceneEncoder()
        rig.presenter.show_table(table, 2)
        rig.room.say("dealt")
        rig.tell(table)
        rig.play_until(until)
        return json.dumps([encoder.encode(scene) for scene in rig.scenes])

    one = hobby("riding-cup", "drawing-cup", moves=["roll 1"])
    other = hobby("drawing-cup", "riding-cup", moves=["roll 1"])
    assert sent(one, "hobby-rolled") == sent(other, "hobby-rolled")
    assert sent(one, "hobby-cup-missed") != sent(other, "hobby-cup-missed")


def test_the_board_depends_on_the_log_alone():
    watched, opened_late = Rig(), Rig()
    moves = ["roll 2", "roll 4", "roll 1"]
    for count in range(1, 4):
        watched.tell(hobby(moves=moves[:count]))
    opened_late.presenter.show_table(hobby(moves=moves), 5)
    for rig in (watched, opened_late):
        rig.room.say("question")
    assert watched.play_until().board == opened_late.play_until().board is not None


def test_a_question_keeps_its_offer_only_until_something_happens():
    presenter = Rig().presenter
    first = presenter.offer([ROLL, STOP])
    presenter.show_waiting(Waiting.FOR_HAND)
    presenter.show(HelpCue())
    assert presenter.offer([ROLL, STOP]).id == first.id
    presenter.show_table(hobby(moves=["roll 1"]), 3)
    assert not presenter.stage.scene.accepts(first.key(ROLL))
    assert presenter.offer([ROLL, STOP]).id != first.id


def test_a_touch_counts_once_the_question_has_been_asked_and_a_shortcut_only_in_silence():
    presenter = Rig().presenter
    offer, accepted = presenter.offer([ROLL, STOP]), []
    for waiting in (None, Waiting.FOR_VOICE, None):
        presenter.show_waiting(waiting)
        accepted.append([presenter.stage.scene.accepts(offer.key(x)) for x in (ROLL, STOP)])
    assert accepted == [[False, False], [True, True], [True, False]]
    presenter.unask()
    assert presenter.offer([ROLL, STOP]) == offer
    assert not presenter.stage.scene.accepts(offer.key(ROLL))


@pytest.mark.parametrize(
    "table", [hobby(moves=["roll 2"]), played("jumbolino", ["frog", "lion"], ["roll 4 6"])]
)
def test_the_dice_and_the_animal_are_the_throwers_and_then_the_next_players(table):
    rig = Rig()
    rig.tell(table)
    rig.room.say("question")
    told = rig.play_until(table.story(len(table.log) - 1)[0].kind)
    asked = rig.play_until("question")
    assert [(x.turn, colour_of(x, "mat")) for x in (told, asked)] == [("frog",) * 2, ("lion",) * 2]


def test_children_who_share_a_seat_each_have_the_board_on_their_turn():
    rig = Rig()
    rig.presenter.show_table(played("practice", ["frog"], ["build riding"]), 2)
    for animal in ("frog", "panda", "frog"):
        rig.presenter.show(TurnCue(animal))
        scene = rig.play_until()
        assert scene.turn == colour_of(scene, "frame") == animal


def test_the_finale_takes_the_boards_place_until_the_next_game():
    moves = ["build riding", "cut 4", "mix 1 2 3 4", *(f"place {n}" for n in "1234"), "finish"]
    rig, table = Rig(), played("jigsaw", ["frog"], moves)
    rig.presenter.show_table(table, len(table.log) - 1)
    rig.presenter.show(FinaleCue(("frog", "panda"), ("frog", "panda")))
    rig.tell(table)
    rig.presenter.show(TurnCue(None))
    assert all(has(rig.play_until(), key) for key in ("podium-0", "podium-1", "work-0"))
    rig.presenter.show_table(None, 0)
    rig.room.say("which game?")
    assert rig.play_until().board is None


def test_a_page_that_is_turned_gets_its_board_anew():
    rig = Rig()
    rig.tell(hobby(moves=["roll 2"]))
    rig.play_until("hobby-rolled")
    rig.presenter.stage.reshape(Shape.TALL)
    assert rig.presenter.stage.scene.board.height == rig.play_until().board.height == TALL_HEIGHT


@pytest.mark.parametrize("captions", [False, True])
def test_a_caption_shows_each_line_only_if_wanted_and_stays_to_be_read(captions, waits):
    rig, lines = Rig(times=None, captions=captions), ["A first line of some length.", "Next."]
    for line in lines:
        rig.room.say(line)
    assert [rig.play_until(x).caption for x in lines] == (lines if captions else [None, None])
    assert any(seconds > 1.5 for seconds in waits) is captions


def test_the_mouth_follows_the_loudness_of_each_sentence():
    rig = Rig()
    rig.room.say("Ah. Oh.")
    rig.on_sentence(np.repeat(np.int16([20_000, 0, 10_000]), RATE // 2))
    speech = rig.presenter.stage.scene.speech
    assert (len(speech), speech[2], speech[12], speech[-2]) == (24, 100, 0, 50)


def test_an_act_moves_on_with_each_beat_and_its_stage_stays_for_the_ending():
    rig = Rig()
    for beat, ending in ((0, 0), (1, 0), (2, 3)):
        rig.presenter.show(ActCue("clown", 1, beat, ending))
        rig.room.say(f"beat {beat}")
    rig.presenter.show(ActCue())
    scenes = [rig.play_until(f"beat {beat}") for beat in range(3)]
    assert scenes[0].motions != scenes[1].motions != scenes[2].motions
    assert scenes[0].overlay == scenes[2].overlay is not None
    assert rig.play_until().overlay is None


def test_whose_turn_it_is_shows_without_a_board():
    rig = Rig()
    rig.presenter.show(TurnCue("panda"))
    assert (rig.play_until().turn, rig.play_until().board) == ("panda", None)


def test_a_sum_lies_on_the_board_and_outlasts_the_album():
    rig, table = Rig(), hobby(moves=["roll 3"])
    rig.presenter.show_table(table, 3)
    rig.presenter.show(NumberCue(THREE_HOPS))
    asked = rig.play_until()
    for cue in (AlbumCue((("panda", 0),), (("clown", 1, 3),)), AlbumCue()):
        rig.presenter.show(cue)
    assert (asked.overlay.place, asked.overlay.height) == (None, asked.board.height)
    assert rig.play_until().overlay == asked.overlay


def test_a_lobby_that_waits_for_others_shows_who_has_come():
    rig, table = Rig(), Table("hobby", [Seat("frog")], id=7)
    for guests in (1, 2):
        rig.presenter.show_table(table, 0)
        rig.room.play("music-box")
        assert sum(x.key.startswith("guest") for x in rig.play_until().board.items) == guests
        table.seats.append(Seat("panda"))


def test_a_kept_game_has_its_own_player_whoever_was_asked_at_the_last_table():
    rig, kept = Rig(), played("practice", ["frog"], ["build riding"])
    kept.id = 7
    rig.presenter.show_table(hobby(moves=[]), 2)
    rig.presenter.show(TurnCue("lion"))
    rig.presenter.show_table(kept, 2)
    rig.room.say("shall we go on?")
    assert rig.play_until().turn == colour_of(rig.play_until(), "frame") == "frog"


@pytest.mark.parametrize("shape", Shape)
def test_the_things_of_every_kind_of_number_question_are_marked_and_its_result_waits(shape):
    kinds = set()
    for game in ("jumbolino", "hobby"):
        table = played(game, ["frog", "lion"], [])
        chance = Chance.seeded(1)
        while table.awaited is not None and len(table.log) < 60:
            table.play_for(chance, 0)
        for told in range(2, len(table.log) + 1):
            views = table.match_at(told - 1).view(), table.match_at(told).view()
            moments = [
                y
                for x in table.story(told - 1, told)
                for y in find_game(game).countables(*views, x)
            ]
            for question in (x for moment in moments for x in questions_about(moment)):
                (asked, _), (counted, _) = (
                    ToldMove(table, told).counting(question, x)(shape) for x in (False, True)
                )
                marks = {(x.x, x.y) for x in asked.items if x.key.startswith("thing")}
                is_taken_away = question.method is Method.SUBTRACT
                assert len(marks) == (
                    question.numbers[0] if is_taken_away else sum(question.numbers)
                )
                results = [
                    any(x.key == "result" for y in board.items for x in y.parts)
                    for board in (asked, counted)
                ]
                assert results == [False, is_taken_away or question.method is Method.ADD]
                kinds.add(question.kind)
    assert kinds == set(KINDS)


def test_the_host_keeps_still_while_the_computers_character_speaks():
    rig = Rig()
    rig.room.manner = Manner(semitones=4)
    rig.room.say("My turn!")
    assert rig.on_sentence is None
