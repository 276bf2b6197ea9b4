"""Runs pyttsx3 in a process of its own, which can hang, crash or print without harming the game.

Each line of input is a JSON request. Each reply is a four-byte length and that many bytes: the
system's voices as JSON if the request has no text, or else a sound file.
"""

import faulthandler
import json
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

USES_ESPEAK = sys.platform not in ("win32", "darwin")
WARM_UP_DEADLINE = 30


def load_espeak() -> None:
    """Let pyttsx3 find the eSpeak NG that pip installed, so that no system package is needed."""
    import espeakng_loader

    if espeakng_loader.load_library():
        os.environ["ESPEAK_DATA_PATH"] = str(Path(espeakng_loader.get_data_path()).parent)


def wait_for_espeak() -> None:
    espeak = sys.modules.get("pyttsx3.drivers._espeak")
    while espeak and espeak.IsPlaying():
        time.sleep(0.001)


def list_voices(engine: Any) -> bytes:
    """The voice that the user chose for the system comes first."""
    usual = engine.getProperty("voice")
    voices = sorted(engine.getProperty("voices"), key=lambda voice: voice.id != usual)
    return json.dumps([[v.id, v.name, [str(tag) for tag in v.languages]] for v in voices]).encode()


def speak(engine: Any, request: dict[str, Any]) -> bytes:
    with tempfile.TemporaryDirectory(prefix="rollalong-") as folder:
        file = Path(folder, "speech.aiff" if sys.platform == "darwin" else "speech.wav")
        if USES_ESPEAK:
            engine.proxy.setBusy(False)  # so that pyttsx3 passes each command on at once
        engine.setProperty("voice", request["voice"])
        engine.setProperty("rate", request["rate"])
        engine.save_to_file(request["text"], str(file))
        wait_for_espeak()  # runAndWait begins by cancelling all that is pending, even the rate
        engine.runAndWait()
        wait_for_espeak()  # and it can return before the file is whole
        return file.read_bytes() if file.exists() else b""


def answer(request: dict[str, Any]) -> bytes:
    # This watchdog needs no Python lock, so it ends the process however pyttsx3 is stuck.
    faulthandler.dump_traceback_later(request["deadline"], exit=True)
    import pyttsx3

    # A new engine each time: on Windows, one engine speaks only its first sentence.
    engine = pyttsx3.Engine()
    reply = speak(engine, request) if "text" in request else list_voices(engine)
    faulthandler.cancel_dump_traceback_later()
    return reply


def serve() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # the drivers print
    if USES_ESPEAK:
        load_espeak()
    answer({"deadline": WARM_UP_DEADLINE})  # the driver loads while the game is still starting
    for line in sys.stdin.buffer:
        reply = answer(json.loads(line))
        replies.write(len(reply).to_bytes(4) + reply)
        replies.flush()


if __name__ == "__main__":
    serve()
