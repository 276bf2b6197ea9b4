"""Typed text arrives as it was typed, in whichever encoding the system delivers it."""

import io
import os
import sys
import threading
from types import SimpleNamespace

import pytest

from rollalong.voice.devices import keyboard


def read(data, encoding, wrap=lambda raw: raw):
    reading, writing = os.pipe()
    os.write(writing, data)
    os.close(writing)
    with io.TextIOWrapper(io.BufferedReader(wrap(io.FileIO(reading))), encoding) as stream:
        return "".join(keyboard._text(stream, threading.Event(), single_keys=False))


class WindowsConsole(io.RawIOBase):
    """Like Python's own class, it gives UTF-8, while its descriptor gives the old code page."""

    def __init__(self, descriptor):
        self._file = descriptor
        self.fileno, self.readable, self.close = descriptor.fileno, lambda: True, descriptor.close

    def readinto(self, buffer):
        data = self._file.read(100).decode("cp850").encode()
        buffer[: len(data)] = data
        return len(data)


def test_a_windows_console_is_read_as_typed(monkeypatch):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "msvcrt", sys.modules.get("msvcrt", SimpleNamespace()))
    assert read("würfeln\n".encode("cp850"), "utf-8", WindowsConsole) == "würfeln\n"


@pytest.mark.parametrize("written_as", ["utf-8", "utf-8-sig", "cp1252"])
def test_a_pipe_may_carry_utf_8_or_the_systems_encoding(written_as):
    assert read("würfeln\n".encode(written_as), "cp1252") == "würfeln\n"
