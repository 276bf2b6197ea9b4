"""Keys and touches, and a machine that lacks a device or a recogniser."""

import io
import os
import signal
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from rollalong.locales import Words, words_in
from rollalong.voice.devices import Touch, open_devices
from rollalong.voice.devices.captions import Captions
from rollalong.voice.ports.room import InputEndedError, Manner, NoAnswer, Role
from tests.voice.devices.choices import ARTISTS, QUESTION, ROLL

termios = pytest.importorskip("termios")
ENGLISH = words_in("en")
WAITING = """
from rollalong.locales import words_in
from rollalong.voice.devices import open_devices
from tests.voice.devices.choices import ARTISTS
with open_devices(words_in("en"), mute=True) as devices:
    print(devices.input.listen(ARTISTS))
"""


@pytest.fixture
def terminal():
    keys, device = os.openpty()
    with os.fdopen(keys, "wb", buffering=0) as pressing, os.fdopen(device) as stdin:
        yield pressing, stdin


def test_keys_count_without_enter_and_stray_ones_are_ignored(terminal, monkeypatch):
    keys, stdin = terminal
    monkeypatch.setattr(sys, "stdin", stdin)
    with open_devices(ENGLISH, mute=True) as devices:
        keys.write(b" x9\x1b[15~\n2 q")
        assert devices.input.listen(ARTISTS) == "dancer"
        assert devices.input.listen(ROLL) == "roll"
        devices.input.nap()


@pytest.mark.parametrize("ending", ["answer", signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_terminal_is_restored_however_the_game_ends(terminal, ending):
    keys, stdin = terminal
    before = termios.tcgetattr(stdin)
    # A test run in the background inherits ignored signals.
    program = "import signal as s; s.signal(s.SIGINT, s.default_int_handler)\n"
    program += "s.signal(s.SIGHUP, s.SIG_DFL)" + WAITING
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", program], stdin=stdin, **pipes) as game:
        assert b"[1] Magician" in game.stdout.readline()
        assert termios.tcgetattr(stdin) != before
        keys.write(b"1") if ending == "answer" else game.send_signal(ending)
        game.wait(20)
    assert termios.tcgetattr(stdin) == before


def test_waiting_ends_with_its_steps_or_at_a_choice_and_prints_only_that(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    asides = [replace(choice, role=Role.ASIDE) for choice in ARTISTS]

    def steps(*touches):
        for number, key in enumerate(touches):
            devices.events.put(Touch(key))
            yield number

    with open_devices(ENGLISH, mute=True, touchable=True) as devices:
        assert devices.input.overhear(asides, Manner(), steps("roll", "roll")) is None
        waiting = steps("roll", "dancer", "roll")
        assert devices.input.overhear(asides, Manner(), waiting) == "dancer"
        assert list(waiting) == [2]
    assert capsys.readouterr().out == "> Dancer\n"


def test_waiting_takes_no_line_of_a_script(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("dancer\n"))
    with open_devices(ENGLISH, mute=True, typed=True) as devices:
        assert devices.input.overhear(ARTISTS, Manner(), iter(range(3))) is None
        assert devices.input.listen(ARTISTS) == "dancer"


def test_touches_answer_even_when_the_keys_have_ended(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    with open_devices(ENGLISH, mute=True, touchable=True) as devices:
        touches = [Touch("roll"), Touch("dancer"), Touch("")]
        threading.Timer(0.05, lambda: [devices.events.put(touch) for touch in touches]).start()
        assert devices.input.listen(ARTISTS) == "dancer"
        devices.input.nap()


@pytest.mark.usefixtures("no_sound")
def test_with_no_devices_it_says_so_once_and_goes_on_with_keys(monkeypatch, capfd):
    monkeypatch.setattr(sys, "stdin", io.StringIO("21"))
    with open_devices(ENGLISH) as devices:
        devices.output.say(QUESTION)
        assert [devices.input.listen(ARTISTS) for _ in range(2)] == ["dancer", "magician"]
        with pytest.raises(InputEndedError):
            devices.input.listen(ARTISTS)
    out, err = capfd.readouterr()
    for line in (QUESTION, *map(ENGLISH.text, ["no-speaker", "no-microphone"])):
        assert out.count(line) == 1
    assert err == ""


def test_the_meter_shows_on_a_terminal_only_and_leaves_no_trace():
    class Screen(io.StringIO):
        def isatty(self):
            return True

    for out, has_meter in ((Screen(), True), (io.StringIO(), False)):
        captions = Captions(out)
        captions.meter(0.5)
        captions.show("Hi")
        assert ("#" * 10 in out.getvalue()) == has_meter
        assert out.getvalue().endswith(" " * 24 + "\rHi\n" if has_meter else "Hi\n")


@pytest.mark.usefixtures("no_sound")
def test_a_language_with_no_recogniser_says_how_to_get_one(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(sys, "stdin", io.StringIO("2"))
    with open_devices(Words("fr", tmp_path)) as devices:
        assert devices.input.listen(ARTISTS) == "dancer"
    assert "`rollalong models get fr`" in capsys.readouterr().out


def test_with_a_screen_and_nothing_to_hear_a_question_ends_in_silence(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr("rollalong.voice.devices.input.TOUCH_SECONDS", 0)
    with open_devices(ENGLISH, mute=True, touchable=True) as devices:
        assert not devices.input.can_hear()
        assert devices.input.listen(ROLL) is NoAnswer.SILENCE
