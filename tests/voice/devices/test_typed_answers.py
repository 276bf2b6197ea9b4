import io
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollalong.locales import words_in
from rollalong.voice.devices import open_devices
from rollalong.voice.devices.keyboard import MAX_LINE, _lines
from rollalong.voice.devices.typed_answers import typed
from rollalong.voice.ports.room import Choice, InputEndedError, NoAnswer, Precedence, Refused, Role
from tests.voice.devices.choices import ARTISTS, QUESTION, ROLL

WAIT = Choice("wait", "Wait", ("wait",), "", Role.ASIDE, Precedence.LOW)
FOREIGN = [
    Choice("lion", "León", ("león",), ""),
    Choice("clown", "광대", ("광대",), ""),
    Choice("ice", "Ice", ("ice",), ""),
    Choice("cream", "Ice cream", ("ice cream",), ""),
]


@pytest.mark.parametrize(
    ("line", "choices", "meant"),
    [
        ("dancer", ARTISTS, "dancer"),
        ("\ufeffUm... the WIZARD, please!\r", ARTISTS, "magician"),
        (" 1 ", ARTISTS, "magician"),
        ("2.", ARTISTS, "dancer"),
        ("stop", ARTISTS, "stop"),
        ("3", ARTISTS, NoAnswer.UNCLEAR),
        ("0", ARTISTS, NoAnswer.UNCLEAR),
        ("magician or dancer", ARTISTS, NoAnswer.UNCLEAR),
        ("", ARTISTS, NoAnswer.SILENCE),
        (" \r", ROLL, "roll"),
        ("?", ROLL, NoAnswer.UNCLEAR),
        ("trolley", ROLL, NoAnswer.UNCLEAR),
        ("roll again", ROLL, "roll"),
        ("el leon", FOREIGN, "lion"),
        ("광대요", FOREIGN, "clown"),
        ("ice cream", FOREIGN, "cream"),
        ("I don't want the wizard", ARTISTS, Refused(frozenset({"magician"}))),
        ("no, don't stop", ARTISTS, Refused(frozenset({"stop"}))),
        ("wait, do not roll", [*ROLL, WAIT], Refused(frozenset({"roll"}))),
        ("wait", [*ROLL, WAIT], "wait"),
        ("not the magician, the dancer", ARTISTS, "dancer"),
        ("no, the dancer", ARTISTS, "dancer"),
    ],
)
def test_what_a_line_means(line, choices, meant):
    assert typed(line, choices, words_in("en")) == meant


@given(st.text())
def test_any_line_gives_a_choice_or_none(line):
    answer = typed(line, FOREIGN, words_in("en"))
    assert isinstance(answer, NoAnswer | Refused) or answer in {choice.key for choice in FOREIGN}


def test_an_endless_line_is_cut_and_the_next_one_counts():
    chunks = ["x" * 4096] * 500 + ["\ndan", "cer"]
    assert [line.text for line in _lines(chunks)] == ["x" * MAX_LINE, "dancer"]


def test_lines_answer_in_order_until_the_input_ends(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("2\n\nwake up\nwizard"))
    with open_devices(words_in("en"), typed=True, mute=True) as room:
        room.output.say(QUESTION)
        assert room.input.listen(ARTISTS) == "dancer"
        assert room.input.listen(ARTISTS) is NoAnswer.SILENCE
        room.input.nap()
        assert room.input.listen(ARTISTS) == "magician"
        for wait in (lambda: room.input.listen(ARTISTS), room.input.nap):
            with pytest.raises(InputEndedError):
                wait()
    assert capsys.readouterr().out.startswith(f"{QUESTION}\n  [1] Magician  [2] Dancer\n> Dancer\n")


def test_a_mute_room_reads_a_pipe_and_imports_no_audio():
    program = """
import sys
from rollalong.locales import words_in
from rollalong.voice.devices import open_devices
from tests.voice.devices.choices import ARTISTS
with open_devices(words_in("en"), typed=True, mute=True) as room:
    room.output.play("dice")
    print(room.input.listen(ARTISTS), room.input.listen(ARTISTS))
print({"numpy", "miniaudio", "pyttsx3", "vosk", "onnxruntime"} & set(sys.modules))
"""
    lines = b"\xff\xfe\0\n" + b"dancer\n" * 1000
    done = subprocess.run([sys.executable, "-c", program], input=lines, capture_output=True)
    assert done.stdout.decode().splitlines()[-2:] == ["NoAnswer.UNCLEAR dancer", "set()"]
    assert (done.returncode, done.stderr) == (0, b"")
