"""A game in WebKitGTK, which is Safari's engine without iOS's audio session and touch handling."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import numpy as np
import pytest

from rollalong.engine.tables.table import Status
from tests.voice.pulse import pulse, wait_until  # noqa: F401
from tests.voice.screen.browser import NO_HOLDS, ON_LOOPBACK, TARGETS, started, stored_table

pytestmark = pytest.mark.slow

WATCH = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
"""
LOOK = """
    const target = document.querySelector(arguments[0]);
    const { cover, offer, waiting } = document.body.dataset;
    const { x, y, width, height } = (target ?? document.body).getBoundingClientRect();
    const isLive = document.body.matches(".live") && Boolean(waiting);
    return { cover, offer, waiting, isLive, size: width, x: x + width / 2, y: y + height / 2 };
"""


@contextmanager
def process(*command, **options):
    with subprocess.Popen(command, **options) as running:
        try:
            yield running
        finally:
            running.terminate()


@pytest.fixture
def webkit(pulse):  # noqa: F811
    """Sends a WebDriver command to a browser that has a display and a mock microphone."""
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    if not (browser and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("needs webkit2gtk-driver and xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        screen = ("Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp")
        display = stack.enter_context(process(*screen, stdout=subprocess.PIPE, text=True))
        env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
        stack.enter_context(process("WebKitWebDriver", f"--port={port}", env=env))
        http = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
        )

        def is_up():
            with suppress(httpx.ConnectError):
                return http.get("/status")

        def post(path, **body):
            response = http.post(path, json=body)
            assert response.is_success, response.text
            return response.json()["value"]

        wait_until(is_up)
        flags = ["--automation", "--enable-mock-capture-devices=true"]
        wanted = {"webkitgtk:browserOptions": {"binary": str(browser), "args": flags}}
        wanted["acceptInsecureCerts"] = True
        session = "/session/" + post("/session", capabilities={"alwaysMatch": wanted})["sessionId"]
        stack.callback(http.delete, session)
        yield lambda path, **body: post(f"{session}/{path}", **body)


def test_a_game_is_paired_heard_and_played_to_its_end_in_webkit(webkit, pulse):  # noqa: F811
    def look(selector=TARGETS):
        return webkit("execute/sync", script=LOOK, args=[selector])

    def click(view):
        move = {"type": "pointerMove", "x": round(view["x"]), "y": round(view["y"])}
        steps = [move, *({"type": x, "button": 0} for x in ("pointerDown", "pointerUp"))]
        webkit("actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])

    def next_question():
        view = look()
        return (view["isLive"] or view["cover"] == "start") and view

    flags = ("--game", "practice", "--set", "pieces=3", "--speed", "2", "--seed", "3")
    with started(*ON_LOOPBACK, *flags, setup=NO_HOLDS) as program, pulse.record() as speaker:
        webkit("url", url=program.link)
        webkit("execute/sync", script=WATCH, args=[])
        wait_until(lambda: look()["cover"] == "start")
        wait_until(lambda: click(look("#cover .start")) or look()["cover"] == "", 30)
        waits = set()
        while (view := wait_until(next_question, 90))["cover"] != "start":
            assert view["size"] >= 64
            waits.add(view["waiting"])
            click(view)
        assert stored_table().status is Status.FINISHED
        assert "voice" in waits, "the microphone's sound arrives"
        assert np.abs(speaker.samples).max() > 0.05
        assert webkit("execute/sync", script="return faults", args=[]) == []
