"""The child process that runs one speech engine: pyttsx3, eSpeak NG or Piper.

An engine can hang, crash or print here without harming the game. This file is run by its path,
and imports nothing of Rollalong, so that it starts quickly.

The arguments name the engine. Requests and replies are pickled. A reply is a sound file, the list
of voices if the request had no text, or an OSError. A first reply says that the engine has loaded.
"""

import ctypes
import faulthandler
import io
import json
import os
import pickle
import signal
import sys
import tempfile
import time
import wave
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

ORPHAN_SECONDS = 120
"""A stuck engine ends itself after this time, in case its parent is no longer there to do so."""

Request = dict[str, Any]


class Pyttsx3:
    """The system's voices: SAPI on Windows, Apple's on macOS, and eSpeak NG elsewhere."""

    def __init__(self) -> None:
        if sys.platform not in ("win32", "darwin"):
            _load_espeak()  # pyttsx3 then finds this copy, and needs no system package
        import pyttsx3

        # Each request gets a new engine, because on Windows an engine speaks only once.
        self._new_engine = pyttsx3.Engine
        self._new_engine()

    def voices(self) -> list[dict[str, Any]]:
        engine = self._new_engine()
        default = engine.getProperty("voice")
        return [
            {
                "id": str(voice.id),
                "name": str(voice.name),
                "languages": tuple(map(str, voice.languages)),
                # eSpeak NG has no such setting: pyttsx3 always starts it with "gmw/en".
                "is_default": voice.id == default != "gmw/en",
            }
            for voice in self._readable_voices(engine)
        ]

    def speak(self, request: Request) -> bytes:
        engine = self._new_engine()
        with tempfile.TemporaryDirectory(prefix="rollalong-") as folder:
            file = Path(folder, "speech.aiff" if sys.platform == "darwin" else "speech.wav")
            if self._espeak_driver():
                engine.proxy.setBusy(False)  # so that pyttsx3 passes each command on at once
            engine.setProperty("voice", request["voice"])
            engine.setProperty("rate", request["rate"])
            engine.save_to_file(request["text"], str(file))
            self._wait_for_espeak()  # runAndWait cancels all that is pending, even the rate
            engine.runAndWait()
            self._wait_for_espeak()  # runAndWait can return before the file is complete
            return file.read_bytes() if file.exists() else b""

    def _readable_voices(self, engine: Any) -> list[Any]:
        """On Windows, pyttsx3 lists no voice at all if one has a language such as `409;9`."""
        with suppress(Exception):
            return list(engine.getProperty("voices"))
        driver, voices = engine.proxy._driver, []
        for token in driver._tts.GetVoices():
            with suppress(Exception):  # a missing attribute raises COM's own error
                voices.append(driver._toVoice(token))
        return voices

    def _espeak_driver(self) -> Any:
        return sys.modules.get("pyttsx3.drivers._espeak")

    def _wait_for_espeak(self) -> None:
        while (espeak := self._espeak_driver()) and espeak.IsPlaying():
            time.sleep(0.001)


class Espeak:
    """The eSpeak NG that pip installed, called directly: pyttsx3 can use it only on Linux."""

    # The constants are those of eSpeak NG's speak_lib.h.
    _SYNCHRONOUS, _RATE, _BY_CHARACTER, _UTF8 = 2, 1, 1, 1
    _Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)

    def __init__(self) -> None:
        self._library = _load_espeak()
        if self._library is None:
            raise OSError("its library cannot be loaded")
        self._sample_rate = self._library.espeak_Initialize(self._SYNCHRONOUS, 0, b".", 0)
        self._sound = bytearray()
        self._callback = self._Callback(self._collect)
        self._library.espeak_SetSynthCallback(self._callback)

    def speak(self, request: Request) -> bytes:
        if self._library.espeak_SetVoiceByName(request["voice"].encode()):
            raise ValueError(f"it has no voice for {request['voice']}")
        self._library.espeak_SetParameter(self._RATE, request["rate"], 0)
        self._sound.clear()
        text = request["text"].encode()
        size = ctypes.c_size_t(len(text) + 1)
        self._library.espeak_Synth(text, size, 0, self._BY_CHARACTER, 0, self._UTF8, None, None)
        return _wav(bytes(self._sound), self._sample_rate)

    def _collect(self, samples: int | None, count: int, _events: object) -> int:
        if samples:
            self._sound += ctypes.string_at(samples, 2 * count)
        return 0


class Piper:
    """One of Piper's voices."""

    _VOLUME = 0.8  # Piper scales every sentence to the full range, which small speakers distort

    def __init__(self, model: str) -> None:
        import onnxruntime
        from piper import PiperConfig, PiperVoice
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        # PiperVoice.load would keep the memory of the longest sentence, and spin while idle.
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        session = onnxruntime.InferenceSession(model, options)
        self._voice = PiperVoice(session, config, espeak_data_dir=_short_path(ESPEAK_DATA_DIR))

    def speak(self, request: Request) -> bytes:
        from piper import SynthesisConfig

        length = self._voice.config.length_scale / request["speed"]
        style = SynthesisConfig(length_scale=length, volume=self._VOLUME)
        chunks = self._voice.synthesize(request["text"], style)
        sound = b"".join(chunk.audio_int16_bytes for chunk in chunks)
        return _wav(sound, self._voice.config.sample_rate)


def _load_espeak() -> Any:
    import espeakng_loader

    if library := espeakng_loader.load_library():
        data = _short_path(Path(espeakng_loader.get_data_path()))
        os.environ["ESPEAK_DATA_PATH"] = str(data.parent)
    return library


def _short_path(espeak_data: Path) -> Path:
    """Change to the folder above eSpeak NG's data, and return the data's relative path.

    eSpeak NG cuts a path at about 160 bytes, and on Windows it reads only the ANSI code page.
    """
    os.chdir(espeak_data.parent)
    return Path(espeak_data.name)


def _wav(sound: bytes, sample_rate: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, sample_rate, 0, "NONE", ""))
        writer.writeframes(sound)
    return file.getvalue()


def serve(name: str, *arguments: str) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # the engines print
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this too
    engine: Any = None

    def load() -> None:
        nonlocal engine
        engine = {"pyttsx3": Pyttsx3, "espeak": Espeak, "piper": Piper}[name](*arguments)

    def answer(request: Request) -> object:
        return engine.speak(request) if "text" in request else engine.voices()

    def reply(work: Callable[[], object]) -> None:
        faulthandler.dump_traceback_later(ORPHAN_SECONDS, exit=True)
        try:
            result = work()
        except Exception as error:  # the engine's own error would make the parent import the engine
            result = OSError(str(error) or repr(error))
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(result, replies)
        replies.flush()

    reply(load)
    with suppress(EOFError):
        while True:
            reply(partial(answer, pickle.load(sys.stdin.buffer)))


if __name__ == "__main__":
    serve(*sys.argv[1:])
