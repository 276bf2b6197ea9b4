"""The page's server and the stage behind it, over real HTTP on loopback."""

import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from io import StringIO

import pytest

from rollalong.engine.store.database import Store
from rollalong.locales import words_in
from rollalong.voice.devices import Devices, InputQueue, Touch
from rollalong.voice.devices.captions import Captions
from rollalong.voice.devices.input import DeviceInput
from rollalong.voice.devices.input_queue import Key
from rollalong.voice.devices.output import PrintedOutput
from rollalong.voice.ports import Choice
from rollalong.voice.screen import open_screen
from rollalong.voice.screen.presenter import Presenter
from tests.voice.dialogue.text_devices import TextDevices, last_table, script
from tests.voice.pulse import wait_until

ROLL = [Choice("roll", "Roll", ("roll",), "roll")]


class Page:
    def __init__(self, presenter, events, host, pool):
        self.presenter, self.events, self.host, self.pool = presenter, events, host, pool

    @contextmanager
    def request(self, path, body=None, **headers):
        with closing(http.client.HTTPConnection(self.host, timeout=10)) as connection:
            headers = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request("GET" if body is None else "POST", path, body, headers)
            yield connection.getresponse()

    def status(self, path, body=None, **headers):
        with self.request(path, body, **headers) as response:
            return response.status

    def touch(self, key):
        return self.status("/touch", key, Origin=f"http://{self.host}")

    def offer(self, waiting):
        """Gives what `waiting` will return, and the key that the page is sent."""
        outcome = self.pool.submit(waiting)
        wait_until(lambda: self.presenter.scene.options)
        with self.request("/scenes") as stream:
            scene = json.loads(stream.readline().removeprefix(b"data:"))
        return outcome, scene["options"][0]["key"]


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    events, captions = InputQueue(), Captions(StringIO())
    output = PrintedOutput(captions)
    return Devices(output, DeviceInput(words_in("en"), events, output, captions), events)


@pytest.fixture
def page(room, capsys):
    with ThreadPoolExecutor() as pool, open_screen(words_in("en"), room) as presenter:
        yield Page(presenter, room.events, capsys.readouterr().out.split("/")[2], pool)
        room.events.put(Key(" "))


def test_it_is_on_loopback_and_lets_the_page_load_nothing_from_outside(page):
    assert page.host.startswith("127.0.0.1:")
    with page.request("/") as response:
        assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert page.status("/pictures/roll") == 200
    assert page.status("/pictures/nothing") == page.status("/board") == 404


def test_other_hosts_and_origins_are_refused(page):
    _, key = page.offer(lambda: page.presenter.listen(ROLL))
    assert page.status("/", Host="other.example") == 403
    assert page.status("/scenes", Origin="http://other.example") == 403
    assert page.status("/board", Sec_Fetch_Site="cross-site") == 403
    assert page.status("/touch", key, Origin="http://other.example") == 403
    assert page.status("/touch", key) == 403
    assert page.touch("x" * 1000) == 413
    assert page.touch(b"\xff") == 409
    assert page.presenter.scene.options


def test_a_touch_answers_its_own_question_only(page):
    answer, old = page.offer(lambda: page.presenter.listen(ROLL))
    assert page.touch(old) == 204
    assert answer.result(10) == "roll"
    page.events.put(Touch(old))  # one that was on its way
    answer, _ = page.offer(lambda: page.presenter.listen([*ROLL, Choice("stop", "", (), "stop")]))
    assert page.touch(old) == 409
    page.touch(page.presenter.scene.options[1].key)
    assert answer.result(10) == "stop"


def test_a_touch_wakes_a_dozing_game(page):
    dozing, key = page.offer(page.presenter.nap)
    assert page.touch(key) == 204
    assert dozing.result(10) is None


def test_the_board_keeps_pace_with_the_voice_and_the_options_wait_for_it(room):
    with Store() as store:
        TextDevices(script("roll")).visit(store, game="jumbolino", seed=3)
        table = last_table(store)
    cues = []
    room.output.then = cues.append
    presenter = Presenter(room.output, room.input)
    for told in range(len(table.log) - 3, len(table.log) + 1):
        presenter.show_table(table, told)
    with ThreadPoolExecutor() as pool:
        pool.submit(presenter.listen, ROLL)
        wait_until(lambda: len(cues) > 4)
        seen = [cue(None) or presenter.scene for cue in cues[:4]]
        room.events.put(Key(" "))
    assert [scene.board.view.dice for scene in seen] == [(2, 5), (2, 5), (5, 2), (5, 2)]
    assert [bool(scene.options) for scene in seen] == [False, False, False, True]
