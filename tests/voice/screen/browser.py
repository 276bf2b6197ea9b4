"""The real program with its page, and a child's finger on it in real Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import count
from random import Random
from threading import Thread

import pytest

from rollalong.engine.store.database import Store
from tests.voice.dialogue.text_devices import last_table
from tests.voice.program import WITH_NO_NETWORK
from tests.voice.pulse import wait_until

TABLET, PHONE = (1024, 768), (390, 844)
ON_LOOPBACK = ("--tablet", "--listen", "127.0.0.1:0")
QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"]
NO_HOLDS = "from rollalong.voice.screen import timeline; timeline.LONGEST_HOLD = 0\n"
PATIENT = "from rollalong.voice.devices import input; input.TOUCH_SECONDS = 600\n"
TARGETS = "#go-on:not([hidden]), .offered, #options button"
# The page times pauses between touches by performance.now(), which the tests move on.
CLOCK = """{
    let skipped = 0;
    const real = performance.now.bind(performance);
    window.clock = { real, stopped: null, skip: (milliseconds) => (skipped += milliseconds) };
    performance.now = () => (clock.stopped ?? real()) + skipped;
}"""


class Program:
    """A running `rollalong voice`, and what it has printed."""

    def __init__(self, process, output):
        self.process = process
        self.lines = []
        self._reader = Thread(target=self._read, args=[output], daemon=True)
        self._reader.start()

    def _read(self, output):
        with suppress(OSError):  # a terminal's end is an error
            for line in output:
                self.lines.append(line.rstrip("\r\n").rpartition("\r")[2] + "\n")  # past the meter

    @property
    def text(self):
        return "".join(self.lines)

    @cached_property
    def link(self):
        """The first address that it printed."""

        def find():
            assert self.process.poll() is None, self.text
            return re.search(r"https?://\S+(?=\n)", self.text)

        return wait_until(find, 60)[0]

    @property
    def host(self):
        return self.link.split("/")[2]

    def lines_until(self, last=None):
        """Each line as it is printed, up to the one that holds this text."""
        for number in count():
            wait_until(lambda: len(self.lines) > number, 90)  # noqa: B023
            if last and last in self.lines[number]:
                return
            yield self.lines[number]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join(5)


@contextmanager
def started(*arguments, setup=NO_HOLDS + PATIENT, at_terminal=True, **more_env):
    """`setup` is Python that runs first. By default no picture is held, and no touch is late."""
    env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    env |= {"PYTHONIOENCODING": "utf-8", "BROWSER": "true", **more_env}
    command = [sys.executable, "-c", setup + WITH_NO_NETWORK, "voice", *arguments]
    ours, its = os.openpty() if at_terminal else os.pipe()
    pipes = {"stdin": subprocess.DEVNULL, "stdout": its, "stderr": its}
    with (
        os.fdopen(ours, encoding="utf-8", newline="\n") as output,
        subprocess.Popen(command, env=env, **pipes) as process,
    ):
        os.close(its)
        program = Program(process, output)
        try:
            yield program
        finally:
            program.kill()
    assert "Traceback" not in program.text, program.text


@contextmanager
def chromium(*, microphone=False):
    """It follows PULSE_SERVER. Unless it is given the microphone, it refuses that."""
    playwright = pytest.importorskip("playwright.sync_api")
    path = shutil.which("chromium") or pytest.skip("needs chromium")
    flags = ["--no-first-run", *(f"--disable-{x}" for x in QUIET)]
    flags.append("--use-fake-ui-for-media-stream" if microphone else "--deny-permission-prompts")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=path, args=flags, ignore_default_args=["--mute-audio"] * microphone
        )
        try:
            yield browser
        finally:
            browser.close()


def stored_table():
    with Store() as store:
        return last_table(store)


class Finger:
    """One device with the page open."""

    def __init__(self, browser, size=TABLET, **context):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(
            viewport=viewport, has_touch=True, ignore_https_errors=True, **context
        )
        self.context.set_default_timeout(40_000)
        self.context.add_init_script(CLOCK)
        self.page = self.context.new_page()
        self.faults, self.fetched = [], []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.whim = Random(0)

    def open(self, link):
        self.page.goto(link)
        return self

    def start(self):
        """Touch the big start picture."""
        self.await_cover("start")
        self.pause()
        self.tap("#cover")
        self.await_cover("")
        return self

    def await_cover(self, cover):
        self.page.wait_for_selector(f"body[data-cover='{cover}']", state="attached")

    def pause(self, seconds=2.1):
        self.page.evaluate(f"clock.skip({seconds * 1000})")

    def centre(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, selector):
        self.page.touchscreen.tap(*self.centre(selector))

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def contact(self, kind, *points):
        """Each point is x, y, an id and a radius. Those of a `touchEnd` are the ones that lift."""
        touches = [{"x": x, "y": y, "id": id, "radiusX": r, "radiusY": r} for x, y, id, r in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def drag(self, start, end):
        for kind, point in ("Start", start), ("Move", start), ("Move", end), ("End", end):
            self.contact(f"touch{kind}", (*point, 0, 8))

    def question(self, other_than=""):
        """The id of the next question that has been asked, or "" once the conversation is over."""
        wait = """(old) => {
            const { offer, cover, waiting } = document.body.dataset;
            if (["start", "over"].includes(cover)) return [""];
            return !cover && waiting && offer && offer !== old && [offer];
        }"""
        return self.page.wait_for_function(wait, arg=other_than, polling=20).json_value()[0]

    def options(self):
        """The keys of the large buttons."""
        return self.page.eval_on_selector_all("#options button", "x => x.map(y => y.dataset.key)")

    def choose(self, key=None):
        """Touch the button or the item with this key, or else the first thing that is on offer."""
        return self.choose_at(f"[data-key='{key}']" if key else TARGETS)

    def choose_at(self, selector):
        question = self.question()
        self.pause()
        self.settle()
        self.tap(selector)
        return self.question(question)

    def count(self, selector):
        return self.page.locator(selector).count()

    def settle(self):
        """Bring all that moves once to its end, as a child would wait for it."""
        self.page.evaluate("""() => document.getAnimations()
            .filter((x) => x.effect.getComputedTiming().endTime < 60_000)
            .forEach((x) => x.finish())""")

    def answer(self):
        """Touch what glows on the board, or else a button. Gives where it touched."""
        self.pause()
        self.settle()
        if self.count(".loose.offered"):
            return self.place_piece(by_dragging=self.whim.random() < 0.5)
        place = self.whim.randrange(self.count(TARGETS))
        way = "board" if place < self.count(".offered") else "button"
        self.tap(f"{TARGETS} >> nth={place}")
        return way

    def piece(self):
        """Where the first loose piece lies, and where it belongs."""
        key = self.page.locator(".loose.offered").first.get_attribute("data-key")
        view, index = stored_table().match.view(), int(key.rpartition("-")[2])
        rows = {4: 2, 6: 2, 9: 3}[view.pieces]
        row, column = divmod(index, columns := view.pieces // rows)
        frame = self.page.locator("[data-key$=-ground]").bounding_box()
        x = frame["x"] + frame["width"] * (column + 0.5) / columns
        y = frame["y"] + frame["height"] * (row + 0.5) / rows
        # A small child is well off the middle.
        off = frame["width"] / columns / 4
        return self.centre(f"[data-key='{key}']"), (x + off, y - off)

    def place_piece(self, by_dragging):
        start, end = self.piece()
        if by_dragging:
            self.drag(start, end)
            return "drag"
        self.page.touchscreen.tap(*start)
        self.page.touchscreen.tap(*end)
        return "touch, then place"

    def play(self, each=lambda: None):
        """Answer until the conversation is over. Gives the ways in which it answered."""
        ways, question = set(), self.question()
        while question:
            each()
            ways.add(self.answer())
            question = self.question(question)
        return ways
