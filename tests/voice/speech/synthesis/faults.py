"""Ways to make a speech engine's process misbehave."""

import os
import shutil
import signal
from importlib.util import find_spec
from pathlib import Path

import pytest

from rollalong.voice.speech.models import installed


def freeze(voice):
    """Send SIGSTOP to the voice's process, and return the process."""
    process = voice._engine._process
    process.send_signal(signal.SIGSTOP)
    return process


def run_first(code, tmp_path, monkeypatch):
    """Have every Python process that is started from now on run this code first."""
    (tmp_path / "sitecustomize.py").write_text(code, "utf-8")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(Path(__file__).parent)]))


def move_to_a_long_path(package, tmp_path, monkeypatch):
    folder = tmp_path / ("Иван" * 20) / ("x" * 90)
    shutil.copytree(Path(find_spec(package).origin).parent, folder / package)
    monkeypatch.setenv("PYTHONPATH", str(folder))


def install_empty_piper_voice(name):
    pytest.importorskip("piper")
    installed.piper_folder(name).mkdir(parents=True)
    for suffix in (".onnx", ".onnx.json"):
        installed.piper_model(name).with_suffix(suffix).write_text("{}")
