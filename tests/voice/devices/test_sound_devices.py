"""A sound system that stops answering, as a frozen sound server does."""

import threading

import miniaudio
import pytest

from rollalong.voice.devices import sound_devices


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
