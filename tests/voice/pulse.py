"""A private PulseAudio server: a virtual speaker and microphone for the real audio path.

Import the `pulse` fixture into a test module or conftest.py. It sets the environment, so the test
and every program that it starts use this server. `no_sound` gives a machine with no devices.
"""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

RECORDING_RATE = 16_000


def wait_until(condition, seconds=20):
    """Poll, since real sound takes real time. Gives the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s in vain"
        time.sleep(0.005)
    return value


class Recording:
    """What the speaker has played so far, as floats at RECORDING_RATE."""

    def __init__(self, process):
        self._bytes = bytearray()
        self.thread = threading.Thread(target=self._collect, args=[process.stdout], daemon=True)
        self.thread.start()
        wait_until(lambda: self._bytes)

    def _collect(self, stream):
        while block := stream.read1():
            self._bytes += block

    @property
    def seconds(self):
        return len(self._bytes) / 4 / RECORDING_RATE

    def since(self, seconds=0):
        start, end = round(seconds * RECORDING_RATE) * 4, len(self._bytes) // 4 * 4
        return np.frombuffer(self._bytes[start:end], np.float32)

    @property
    def samples(self):
        return self.since(0)


class Pulse:
    """One PulseAudio server, with what a test needs to plug, unplug, speak and record."""

    SPEAKER = "TestSpeaker"
    MICROPHONE = "TestMicrophone"

    def __init__(self, folder):
        self.env = {"PULSE_SERVER": f"unix:{folder}/s"}
        self._env = (
            os.environ
            | self.env
            | {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
            | {f"DBUS_{bus}_BUS_ADDRESS": "disabled:" for bus in ("SESSION", "SYSTEM")}
        )
        self._socket = Path(folder, "s")
        self._microphone = []
        self._server = None

    def start(self):
        # "air" is what reaches the microphone.
        modules = [
            f"module-null-sink sink_name=spk norewinds=1 "
            f"sink_properties=device.description={self.SPEAKER}",
            "module-null-sink sink_name=air norewinds=1",
            f"module-native-protocol-unix socket={self._socket} auth-anonymous=1",
        ]
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += [part for module in modules for part in ("-L", module)]
        self._server = subprocess.Popen(command, env=self._env, stderr=subprocess.DEVNULL)
        wait_until(self._socket.exists)
        self._pactl("set-default-sink", "spk")
        self.plug()

    def stop(self):
        """Every device goes away, until `start`."""
        self._server.kill()
        self._server.wait()
        self._socket.unlink(missing_ok=True)

    def plug(self, rate=44_100, channels=2):
        """Connect the microphone, and make it the default."""
        layout = "mono" if channels == 1 else "front-left,front-right"
        self._microphone = self._pactl(
            "load-module",
            "module-remap-source",
            "master=air.monitor source_name=mic",
            f"rate={rate} channels={channels} channel_map={layout} master_channel_map={layout}",
            f"source_properties=device.description={self.MICROPHONE}",
        )
        self._pactl("set-default-source", "mic")

    def unplug(self):
        """As on a desktop, the server moves whoever was recording to a source that is left."""
        self._pactl("unload-module", self._microphone)

    def suspend(self, on):
        """The microphone is still there, but gives no sound at all."""
        self._pactl("suspend-sink", "air", str(int(on)))

    def loop(self, latency_ms=30, overload_db=0):
        """Let the microphone hear the speaker this much later, and overloaded until it clips."""
        self._pactl(
            "load-module",
            "module-loopback",
            f"source=spk.monitor sink=air latency_msec={latency_ms} adjust_time=0",
        )
        if overload_db:
            inputs = [
                line.split() for line in self._pactl("list", "short", "sink-inputs").splitlines()
            ]
            (loop,) = [index for index, *rest in inputs if "module-loopback.c" in rest]
            self._pactl("set-sink-input-volume", loop, f"{overload_db}dB")

    def speak(self, samples, rate=16_000, *, wait=True):
        """Say int16 or float samples into the microphone: mono, or stereo with a frame to a row."""
        if samples.dtype.kind == "f":
            samples = (samples.clip(-1, 1) * 32767).astype(np.int16)
        command = ["pacat", "-d", "air", "--latency-msec=30", "--raw", "--format=s16le"]
        command += [f"--channels={samples.ndim}", f"--rate={rate}"]
        options = {"env": self._env, "input": samples.tobytes(), "stderr": subprocess.DEVNULL}
        child = threading.Thread(target=subprocess.run, args=[command], kwargs=options, daemon=True)
        child.start()
        if wait:
            child.join()

    @contextmanager
    def record(self, source="spk.monitor"):
        """Record the speaker, or with `air.monitor`, what reaches the microphone."""
        command = ["parec", "-d", source, "--latency-msec=10", "--raw", "--format=float32le"]
        command += ["--channels=1", f"--rate={RECORDING_RATE}", "--client-name=rig"]
        with subprocess.Popen(command, env=self._env, stdout=subprocess.PIPE) as process:
            try:
                recording = Recording(process)
                yield recording
            finally:
                process.kill()
            recording.thread.join()

    def listeners(self):
        """How many programs have the microphone open."""
        sources = [line.split() for line in self._pactl("list", "short", "sources").splitlines()]
        microphone = [index for index, name, *_ in sources if name == "mic"]
        outputs = self._pactl("list", "short", "source-outputs").splitlines()
        return sum(line.split()[1] in microphone for line in outputs)

    def _pactl(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=self._env, text=True).strip()


@pytest.fixture
def no_sound(monkeypatch, tmp_path):
    """Hide the machine's own devices, whatever it has."""
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    monkeypatch.setenv("JACK_DEFAULT_SERVER", "none")
    monkeypatch.setenv("JACK_NO_START_SERVER", "1")


@pytest.fixture
def pulse(monkeypatch):
    if not all(map(shutil.which, ["pulseaudio", "pactl", "pacat", "parec"])):
        pytest.skip("needs pulseaudio and pulseaudio-utils")
    # A socket's path must be short, and pytest's folders are not.
    with tempfile.TemporaryDirectory(prefix="pulse-") as folder:
        server = Pulse(folder)
        monkeypatch.setenv("PULSE_SERVER", server.env["PULSE_SERVER"])
        try:
            server.start()
            yield server
        finally:
            server.stop()
