"""Who gets in, and what happens while the tablet is away, over real HTTPS on loopback."""

import io
import re
import sys
import threading
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from types import SimpleNamespace

import numpy as np
import pytest

from rollalong.locales import words_in
from rollalong.voice.devices import open_devices
from rollalong.voice.ports.room import Choice, InputEndedError, NoAnswer
from rollalong.voice.screen import presence
from rollalong.voice.screen import room as browser_room
from rollalong.voice.screen.open_pages import OpenPages
from rollalong.voice.screen.tablet import network
from rollalong.voice.screen.tablet.conversations import Tablet
from rollalong.voice.screen.tablet.files import folder
from rollalong.voice.screen.tablet.pairing import Pairings
from rollalong.voice.screen.tablet.sound import BrowserSound
from tests.voice.pulse import wait_until
from tests.voice.screen.client import Client

ROLL = [Choice("roll", "Roll for Mia", ("roll",), "roll")]
POSTS = ("/join", "/alive", "/touch", "/sound", "/played", "/fumble", "/shape")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def rig(monkeypatch):
    out = Terminal()
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(browser_room, "AWAY_MINUTES", 0.3)
    words, pages = words_in("en"), OpenPages()
    sound = BrowserSound(pages)
    listener, address = network.listen(network.Address("127.0.0.1", 0))
    with listener, redirect_stdout(out), open_devices(words, mute=True, touchable=True) as devices:
        tablet, pool = Tablet(words, devices, pages, sound, address), ThreadPoolExecutor()
        with tablet.serving(listener):
            link = re.search(r"https://[^/]+(/pair/\S+)", out.getvalue())

            def converse(dialogue):
                results = []

                def run(room, bookmark):
                    results.append(dialogue(room))

                return pool.submit(lambda: tablet.converse_once(run, 10) or results[0])

            yield SimpleNamespace(
                address=f"https://{address}", link=link[1], sound=sound, converse=converse, out=out
            )
        pool.shutdown()


def paired(rig):
    page = Client(rig.address)
    assert page.status(f"/pair/{Pairings().invite().secret}") == 303
    return page.connect()


def playing(rig, microphone=""):
    page = paired(rig)
    assert page.post("/join", microphone) == 204
    return page


def ask(room):
    room.say("Ready?")
    return room.listen(ROLL)


def test_the_printed_address_pairs_one_device_once(rig):
    first, second = Client(rig.address), Client(rig.address)
    cookie = first.request(rig.link, Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document")
    assert len(rig.link) > 32
    assert all(flag in cookie.headers["Set-Cookie"] for flag in ("Secure", "HttpOnly", "Max-Age"))
    assert first.status("/") == 200
    assert first.status(rig.link) == 303
    assert second.status(rig.link) == second.status("/") == 403
    assert b"rollalong tablets pair" in second.request("/").body
    assert len(Pairings().devices()) == 1


def test_a_device_that_is_refused_can_enter_the_printed_code(rig):
    page, code = Client(rig.address), re.search(r"\d{3} \d{3}", rig.out.getvalue())[0]
    form = f"code={code.replace(' ', '+')}"
    assert b'action="/pair"' in page.request("/").body
    assert page.status("/", method="HEAD") == 403
    assert page.status("/pair", form, Origin="https://other.example") == 403
    assert b"code is wrong" in page.request("/pair", b"code=\xff", Origin=page.origin).body
    assert page.post("/pair", form) == 303
    assert page.status("/") == page.status("/", method="HEAD") == 200


@pytest.mark.parametrize("cookie", [None, "__Host-rollalong=guess", "__Host-rollalong=../address"])
def test_an_unpaired_device_gets_nothing_and_sends_nothing(rig, cookie):
    page, answer = playing(rig), rig.converse(ask)
    key, stranger = page.option(), Client(rig.address, cookie=cookie)
    for path in ("/", "/events?page=one", "/page/main.js", "/pictures/roll", "/pair/wrong"):
        response = stranger.request(path)
        assert (response.status, b"Mia" in response.body) == (403, False)
    assert {stranger.post(path, key) for path in POSTS} == {403}
    assert not answer.done()
    page.post("/touch", key)
    assert answer.result(10) == "roll"


def test_a_paired_device_is_still_checked_for_host_and_origin(rig):
    page = paired(rig)
    assert page.status("/", Host="other.example") == 403
    assert page.status("/events", Sec_Fetch_Site="cross-site") == 403
    assert page.status("/join?page=one", "", Origin="https://other.example") == 403
    assert page.status("/join?page=one", "") == 403


def test_one_device_plays_at_a_time(rig):
    first, second = playing(rig), paired(rig)
    answer = rig.converse(ask)
    key = first.option()
    assert {second.post(path, key) for path in POSTS} == {409}
    assert (second.last("mode"), second.last("scene")) == ("busy", None)
    first.disconnect()
    wait_until(lambda: second.last("mode") == "paused")
    assert second.post("/join") == second.post("/touch", second.option()) == 204
    assert answer.result(10) == "roll"
    wait_until(lambda: second.last("mode") == "start")


def test_a_revoked_device_is_shut_out_at_once(rig):
    page = playing(rig)
    Pairings().revoke(*Pairings().devices())
    assert page.post("/alive") == page.status("/") == 403
    wait_until(lambda: page.has_ended and not rig.sound.presence.is_here)


def test_size_and_rate_are_limited(rig):
    page, second = playing(rig), bytes(32_000)
    assert page.post("/alive", "x" * 201) == 413
    for query in ("", "&rate=0", "&rate=7", "&rate=x", "&rate=" + "9" * 5000):
        assert page.post("/sound", second, query) == 400
    assert page.post("/sound", b"odd", "&rate=16000") == 400
    assert page.post("/sound", second * 12, "&rate=16000") == 429
    stranger = Client(rig.address)
    assert 429 in (stranger.status("/pair/wrong") for _ in range(200))
    assert page.status("/") == 200


def test_it_can_be_added_to_a_home_screen(rig):
    stranger = Client(rig.address)  # a browser fetches these without its cookie
    assert b'"display": "fullscreen"' in stranger.request("/manifest.json").body
    assert stranger.request("/icon.png").body.startswith(b"\x89PNG")


@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000])
def test_sound_is_resampled_and_never_stored(rig, rate):
    page, blocks = playing(rig, "microphone"), []
    files = {x: x.stat().st_size for x in folder().parent.rglob("*")}
    rig.sound.microphone.send_to(blocks.append)
    tone = (8000 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)).astype("<i2")
    for part in np.split(tone, 4):
        assert page.post("/sound", part.tobytes(), f"&rate={rate}") == 204
    heard = np.concatenate(blocks)
    assert len(heard) == pytest.approx(16_000, abs=1000)
    assert np.abs(np.fft.rfft(heard, 16_000)).argmax() == 440
    assert {x: x.stat().st_size for x in folder().parent.rglob("*")} == files


def test_the_microphone_works_as_the_page_reports(rig):
    page = playing(rig)
    assert not rig.sound.microphone.open()
    page.post("/alive", "microphone")
    assert rig.sound.microphone.open()


def test_a_clip_is_over_when_the_page_says_so(rig):
    page, samples = playing(rig), np.arange(1, 60_000, dtype=np.int32).astype(np.int16)
    with ThreadPoolExecutor() as pool:
        played = pool.submit(rig.sound.speaker.play, samples, threading.Event())
        clip = wait_until(lambda: page.last("clip"))
        assert b64decode(clip["samples"]) == samples.tobytes()
        assert not played.done()
        page.post("/played", str(clip["id"]))
        assert played.result(10)
    assert samples[-100:].tobytes() in rig.sound.speaker.recent().tobytes()


@pytest.mark.parametrize("how", ["closed", "silently"])
def test_an_absence_is_no_silence_and_the_question_is_asked_again(rig, monkeypatch, how):
    page, answer = playing(rig), rig.converse(ask)
    key = page.option()
    with monkeypatch.context() as hasty:
        if how == "closed":
            page.disconnect()
            wait_until(lambda: not rig.sound.presence.is_here)
        hasty.setattr("rollalong.voice.devices.input.TOUCH_SECONDS", 0)
        hasty.setattr(presence, "SILENT_SECONDS", 0.6)
        wait_until(lambda: page.has_ended and "> ..." in rig.out.getvalue())
        assert not answer.done()
    assert page.connect().last("mode") == "paused"
    page.post("/join")
    wait_until(lambda: rig.out.getvalue().count("Ready?") == 2)
    assert page.option() == key
    assert page.post("/touch", key) == 204
    assert answer.result(10) == "roll"


def test_silence_counts_while_the_tablet_is_here(rig, monkeypatch):
    monkeypatch.setattr("rollalong.voice.devices.input.TOUCH_SECONDS", 0)
    page, answer = playing(rig), rig.converse(ask)
    wait_until(lambda: page.post("/alive") and answer.done())
    assert answer.result() is NoAnswer.SILENCE


def test_a_tablet_that_stays_away_ends_the_conversation(rig, monkeypatch, caplog):
    monkeypatch.setattr(browser_room, "AWAY_MINUTES", 0)
    page, answer = playing(rig), rig.converse(ask)
    page.option()
    page.disconnect()
    assert isinstance(answer.exception(10), InputEndedError)
    assert "Its game is kept" in caplog.text
