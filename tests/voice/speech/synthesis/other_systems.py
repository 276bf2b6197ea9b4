"""Stand-ins for the speech of Windows and macOS, installed in a speech engine's process.

pyttsx3's own Windows driver runs on a stand-in for SAPI's COM objects. Its macOS driver needs
Apple's run loop, so there the driver is replaced, and gives what the real one's source gives.
Each voice says everything as a tone of its own pitch, so that a test can tell who spoke.
"""

import math
import struct
import sys
import wave
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyttsx3
from pyttsx3.voice import Voice

RATE = 22_050

WINDOWS_VOICES = {  # name: the Language attribute, and the pitch
    "Microsoft Sam": ("409;9", 300),
    "Microsoft David Desktop": ("409", 400),
    "Microsoft Hazel Desktop": ("809", 500),
    "Microsoft Hedda Desktop": ("407", 600),
}
MAC_VOICES = {  # id: the locale, and the pitch
    "com.apple.speech.synthesis.voice.Albert": ("en_US", 300),
    "com.apple.eloquence.de-DE.Eddy": ("de_DE", 400),
    "com.apple.voice.compact.de-DE.Anna": ("de_DE", 500),
    "com.apple.voice.compact.en-GB.Daniel": ("en_GB", 600),
    "com.apple.voice.compact.en-US.Samantha": ("en_US", 700),
}


def tone(pitch, byte_order):
    samples = [round(9000 * math.sin(2 * math.pi * pitch * n / RATE)) for n in range(RATE)]
    return struct.pack(f"{byte_order}{RATE}h", *samples)


def aiff_c(sound):
    """A file as macOS writes it: AIFF-C, with big-endian samples tagged `twos`."""

    def chunk(name, body):
        return name + struct.pack(">I", len(body)) + body + bytes(len(body) % 2)

    rate = bytes.fromhex("400dac44000000000000")  # 22,050 as an 80-bit float
    name = b"\x2cLinear PCM, 16 bit big-endian signed integer\0"
    common = struct.pack(">hIh", 1, len(sound) // 2, 16) + rate + b"twos" + name
    chunks = [
        chunk(b"FVER", bytes.fromhex("a2805140")),
        chunk(b"COMM", common),
        chunk(b"FLLR", bytes(3968)),
        chunk(b"SSND", bytes(8) + sound),
    ]
    return chunk(b"FORM", b"AIFC" + b"".join(chunks))


def use_driver(name):
    real = pyttsx3.Engine
    pyttsx3.Engine = lambda: real(name)


def be_windows(default):
    tokens = [
        SimpleNamespace(
            Id=name,
            GetDescription=lambda name=name: name,
            GetAttribute={"Language": language, "Gender": "Male", "Age": "Adult"}.get,
        )
        for name, (language, _) in WINDOWS_VOICES.items()
    ]

    class FileStream:
        def Open(self, file, _mode):
            self.file = file

        def close(self):
            pass

    class SpVoice:
        Voice = next(token for token in tokens if token.Id == default)
        AudioOutputStream = None

        def GetVoices(self):
            return tokens

        def Speak(self, _text):
            with wave.open(self.AudioOutputStream.file, "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(tone(WINDOWS_VOICES[self.Voice.Id][1], "<"))

    comtypes = MagicMock()
    comtypes.client.CreateObject = lambda name: FileStream() if "Stream" in name else SpVoice()
    modules = ("comtypes", "comtypes.client", "comtypes.gen", "pythoncom")
    sys.modules.update(dict.fromkeys(modules, comtypes))
    use_driver("sapi5")


def be_mac(default):
    from pyttsx3.drivers import dummy

    class Driver(dummy.DummyDriver):
        def __init__(self, proxy):
            super().__init__(proxy)
            voices = [Voice(id, id.split(".")[-1], [x[0]]) for id, x in MAC_VOICES.items()]
            self._config |= {"voices": voices, "voice": default}

        def setProperty(self, name, value):
            self._config[name] = value

        def startLoop(self):
            self._proxy.setBusy(False)

        def save_to_file(self, _text, file):
            Path(file).write_bytes(aiff_c(tone(MAC_VOICES[self._config["voice"]][1], ">")))

    dummy.buildDriver = Driver
    use_driver("dummy")
