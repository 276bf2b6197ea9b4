"""A sound system that stops answering, or that has a broken device."""

import subprocess
import sys
import threading
from ctypes.util import find_library

import miniaudio
import pytest

from rollalong.voice.devices import sound_devices
from tests.voice.pulse import no_sound  # noqa: F401


@pytest.fixture
def thawed(monkeypatch):
    monkeypatch.setattr(sound_devices, "DEADLINE", 0.05)
    monkeypatch.setattr(sound_devices, "_overdue", {})
    event = threading.Event()
    yield event
    event.set()


def test_a_device_that_opens_too_late_is_closed_again(thawed, monkeypatch, caplog):
    closed = threading.Event()

    class Device:
        def __init__(self, *_, **__):
            thawed.wait()

        def start(self, _callbacks):
            pass

        def close(self):
            closed.set()

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    for _ in range(3):
        assert sound_devices.open_device("speaker", None, 22_050, bytes) is None
    assert caplog.text.count("did not answer in time") == 1
    thawed.set()
    assert closed.wait(10)


def test_listing_and_closing_do_not_wait_for_ever(thawed, monkeypatch, caplog):
    class Stuck:
        close = staticmethod(thawed.wait)

    monkeypatch.setattr(sound_devices, "_devices", lambda _: thawed.wait())
    assert sound_devices.device_names("microphone") == []
    sound_devices.close_device(Stuck())
    assert "did not close in time" in caplog.text


ALSA = """
pcm.hdmi_unplugged { type hw card 31 hint { show on description "Unplugged HDMI" } }
pcm.working { type null hint { show on description "Working speaker" } }
"""
LISTING = """
from rollalong.voice.devices.sound_devices import *
print(device_names("speaker"))
device = open_device("speaker", "working", 22_050, lambda count: bytes(2 * count))
print(device and device.backend)
close_device(device)
"""


@pytest.mark.usefixtures("no_sound")
def test_a_device_that_cannot_be_opened_does_not_hide_the_others(tmp_path):
    """ALSA reads its configuration once in a process."""
    if not find_library("asound"):
        pytest.skip("needs ALSA's library")
    (tmp_path / "alsa.conf").write_text(ALSA)
    done = subprocess.run(
        [sys.executable, "-c", LISTING], capture_output=True, text=True, timeout=60
    )
    names, backend = done.stdout.splitlines()
    assert "Working speaker" in names
    assert backend == "ALSA"
