"""What the page is shown, and when, as the speech goes on."""

import json
import time

import pytest

from rollalong.engine.games.hobby.rules import TILES
from rollalong.engine.tables.log import Entry, Notice, Played
from rollalong.engine.tables.seats import Seat
from rollalong.engine.tables.table import Status, Table
from rollalong.voice.devices import Devices
from rollalong.voice.ports.room import ActCue, AlbumCue, Choice, EventCue, NumberCue, Role, TurnCue
from rollalong.voice.screen.presence import LocalPresence
from rollalong.voice.screen.presenter import NOT_YET, Presenter
from rollalong.voice.screen.room import BrowserRoom
from rollalong.voice.screen.scene import SceneEncoder
from rollalong.voice.screen.timeline import Timeline

ROLL = Choice("roll", "Roll", ("roll",), "roll")
STOP = Choice("stop", "Stop", ("stop",), "stop", Role.SHORTCUT)


class Rig:
    """A presenter whose output plays only when the test says so."""

    def __init__(self, times=((0.3, 1.0), (1.3, 3.3))):
        self.queued, self.scenes = [], []
        self.presenter = Presenter(self, times and (lambda text: times), self.scenes.append)
        self.room = BrowserRoom(Devices(self, None, None), self.presenter, LocalPresence())

    def say(self, text):
        self.queued.append(text)

    play = then = say

    def play_until(self, line=None):
        """Gives the scene while that line or sound is being played."""
        while self.queued and (part := self.queued.pop(0)) != line:
            if callable(part):
                part(None)
        return self.presenter.scene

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


def hobby(*first, moves):
    table = Table("hobby", [Seat("frog"), Seat("lion")], status=Status.PLAYING)
    table.append(Entry(Notice.STARTED, None, json.dumps({"game": "hobby", "players": 2})))
    deal = "deal " + " ".join([*first, *(tile for tile in TILES if tile not in first)])
    for move in (deal, *moves):
        table.append(Entry(Played.BY_HAND, table.awaited, move))
    return table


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
    assert all(scene.shortcuts == (STOP,) for scene in told)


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
    for cue in (EventCue(table.story(2)[0]), NumberCue((3,))):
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
    assert presenter.offer([ROLL, STOP]) == first
    presenter.show_table(hobby(moves=["roll 1"]), 3)
    assert not presenter.scene.accepts(first.key(ROLL))
    assert presenter.scene.accepts("stop")
    assert presenter.offer([ROLL, STOP]).key(ROLL) != first.key(ROLL)


def test_an_act_moves_on_with_each_sound():
    rig = Rig()
    rig.presenter.show(ActCue("clown", 1))
    rig.room.say("begin")
    rig.room.play("honk")
    rig.presenter.show(ActCue())
    assert rig.play_until("begin").motions != rig.play_until("honk").motions
    assert rig.play_until().overlay is None


def test_whose_turn_it_is_shows_without_a_board_and_a_sum_outlasts_the_album():
    rig = Rig()
    for cue in (TurnCue("panda"), NumberCue((2, 1))):
        rig.presenter.show(cue)
    asked = rig.play_until()
    for cue in (AlbumCue("panda", (("clown", 1, 3),)), AlbumCue()):
        rig.presenter.show(cue)
    assert (asked.turn, asked.board) == ("panda", None)
    assert rig.play_until().overlay == asked.overlay is not None


def test_a_lobby_that_waits_for_others_shows_who_has_come():
    rig, table = Rig(), Table("hobby", [Seat("frog")], id=7)
    for guests in (1, 2):
        rig.presenter.show_table(table, 0)
        rig.room.play("music-box")
        assert sum(x.key.startswith("guest") for x in rig.play_until().board.items) == guests
        table.seats.append(Seat("panda"))
