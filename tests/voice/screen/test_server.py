"""The server of `--screen`, over real HTTP on loopback."""

import io
import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from types import SimpleNamespace

import pytest

from rollalong.engine.games import GAMES
from rollalong.locales import words_in
from rollalong.voice.devices import Touch, input, open_devices
from rollalong.voice.devices.input_queue import Key
from rollalong.voice.ports.room import AlbumCue, Choice, NoAnswer, Role
from rollalong.voice.screen import open_screen, server, web_server
from rollalong.voice.screen.presence import LocalPresence
from tests.voice.pulse import wait_until
from tests.voice.screen.client import Client

ROLL = Choice("roll", "Roll", ("roll",), "roll")
STOP = Choice("stop", "Stop", ("stop",), "stop", Role.SHORTCUT)


@pytest.fixture
def rig(monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    out = io.StringIO()
    words = words_in("en")
    with (
        redirect_stdout(out),
        open_devices(words, mute=True, touchable=True) as devices,
        ThreadPoolExecutor() as pool,
        open_screen(words, devices) as room,
    ):
        page = Client(out.getvalue().split()[-1]).connect()
        yield SimpleNamespace(page=page, room=room, run=pool.submit, events=devices.events)
        if offer := (page.last("scene") or {}).get("offer"):
            devices.events.put(Touch(f"{offer['id']}:stop"))
    wait_until(lambda: page.last("mode") == "over")


def test_it_is_on_loopback_and_lets_the_page_load_nothing_from_outside(rig):
    assert rig.page.origin.startswith("http://127.0.0.1:")
    policy = rig.page.request("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert rig.page.status("/pictures/roll") == rig.page.status("/page/main.js") == 200
    assert rig.page.status("/props/lion%20frog") == rig.page.status("/", method="HEAD") == 200
    for path in (
        "/pictures/nothing",
        "/props/lion%20cub",
        "/page/..%2Fserver.py",
        "/pair/x",
        "/manifest.json",
    ):
        assert rig.page.status(path) == 404


def test_other_hosts_and_origins_and_odd_touches_are_refused(rig):
    page = rig.page
    answer = rig.run(rig.room.listen, [ROLL, STOP])
    key = page.option()
    assert page.status("/", Host="other.example") == 403
    assert page.status("/events", Origin="http://other.example") == 403
    assert page.status("/pictures/roll", Sec_Fetch_Site="cross-site") == 403
    assert page.status("/touch", key, Origin="http://other.example") == 403
    assert page.status("/touch", key) == 403
    assert page.post("/touch", "x" * 1000) == 413
    assert page.post("/touch", b"\xff") == page.post("/touch", "roll") == 409
    assert not answer.done()


def test_a_touch_answers_its_own_question_only(rig):
    answer = rig.run(rig.room.listen, [ROLL, STOP])
    old = rig.page.option()
    assert rig.page.post("/touch", old) == 204
    assert answer.result(10) == "roll"
    rig.events.put(Touch(old))  # one that was on its way
    answer = rig.run(rig.room.listen, [ROLL, STOP])
    new = rig.page.option(other_than=old)
    assert rig.page.post("/touch", old) == 409
    rig.page.post("/touch", new.replace("roll", "stop"))
    assert answer.result(10) == "stop"


def test_stop_stays_in_view_while_a_move_is_told_but_takes_no_touch(rig):
    answer = rig.run(rig.room.listen, [ROLL, STOP])
    key = rig.page.option()
    rig.page.post("/touch", key)
    answer.result(10)
    wait_until(lambda: rig.page.last("scene")["offer"] is None)
    assert [x["key"] for x in rig.page.last("scene")["shortcuts"]] == ["stop"]
    assert rig.page.post("/touch", key.replace("roll", "stop")) == 409


def test_a_touch_that_answers_nothing_is_not_silence(rig, monkeypatch):
    answer = rig.run(rig.room.listen, [ROLL, STOP])
    rig.page.option()
    assert rig.page.post("/fumble") == 204
    monkeypatch.setattr(input, "TOUCH_SECONDS", 0)
    assert answer.result(10) is NoAnswer.FUMBLED
    assert rig.room.listen([ROLL, STOP]) is NoAnswer.SILENCE


def test_while_the_page_is_hidden_a_key_answers_but_silence_waits_for_it(rig, monkeypatch, caplog):
    rig.page.disconnect()
    rig.events.put(Key("1"))
    assert rig.room.listen([ROLL, STOP]) == "roll"
    monkeypatch.setattr(input, "TOUCH_SECONDS", 0)
    answer = rig.run(rig.room.listen, [ROLL, STOP])
    wait_until(lambda: "in view again" in caplog.text)
    monkeypatch.setattr(input, "TOUCH_SECONDS", 600)
    assert not answer.done()
    rig.page.post("/touch", rig.page.connect().option())
    assert answer.result(10) == "roll"


def test_a_touch_that_comes_just_as_the_game_gives_up_still_counts(rig, monkeypatch):
    def confirm(_presence):
        monkeypatch.setattr(input, "TOUCH_SECONDS", 600)
        return rig.page.post("/touch", rig.page.option()) == 204

    monkeypatch.setattr(LocalPresence, "confirm", confirm)
    monkeypatch.setattr(input, "TOUCH_SECONDS", 0)
    assert rig.room.listen([ROLL, STOP]) == "roll"


def test_the_page_says_which_shape_its_boards_should_have(rig):
    rig.room.show(AlbumCue((("frog", 0),), (("clown", 1, 3),)))
    square = wait_until(lambda: rig.page.last("scene").get("overlay"))
    assert [rig.page.post("/shape", x) for x in ("round", b"\xff", "tall")] == [400, 400, 204]
    wait_until(lambda: rig.page.last("scene")["overlay"]["height"] > square["height"])


def test_any_touch_ends_a_nap(rig):
    napping = rig.run(rig.room.nap)
    wait_until(lambda: (rig.page.last("scene") or {}).get("napping"))
    assert rig.page.post("/touch", "anything") == 204
    assert napping.result(10) is None


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HTTP/1.1\r\nHost: ", b"POST /touch HTTP/1.1\r\nContent-Length: 9\r\n"]
)
def test_a_request_that_never_ends_is_given_up(rig, monkeypatch, sent):
    monkeypatch.setattr(web_server, "IDLE_SECONDS", 0)
    monkeypatch.setattr(web_server, "READ_SECONDS", 0.1)
    host = rig.page.origin.partition("://")[2]
    if sent.startswith(b"POST"):
        sent += f"Host: {host}\r\nOrigin: {rig.page.origin}\r\n\r\n".encode()
    with socket.create_connection(("127.0.0.1", int(host.split(":")[1])), 10) as connection:
        connection.sendall(sent)
        assert connection.recv(12) == (b"HTTP/1.1 408" if b"POST" in sent else b"")


def test_the_pages_script_names_no_game():
    naming = re.compile("|".join([*GAMES, "clown", "artist", "motif", r"\bcup"]), re.IGNORECASE)
    assert not [file for file in server.PAGE.iterdir() if naming.search(file.read_text("utf-8"))]
