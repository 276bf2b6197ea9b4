"""The real `rollalong home` with its three processes, and a parent's phone in real Chromium."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.bot.process import eventually
from tests.voice.screen.browser import NO_HOLDS, PATIENT, PHONE, Program

# Each part's process runs the top of this file again.
LAUNCHER = """{setup}
if __name__ == "__main__":
    from rollalong.cli.main import main
    main()
"""
HURRIED = f"""{NO_HOLDS}{PATIENT}
from rollalong.bot.store.rate_limits import RateLimits
from rollalong.voice.screen.tablet import sound, sound_check
from rollalong.voice.speech.synthesis import synthesizer
play = sound.BrowserSpeaker.play
sound.BrowserSpeaker.play = lambda self, samples, hushed: play(self, samples[:200], hushed)
synthesizer.SENTENCE_PAUSE, sound_check.PERMISSION_SECONDS = 0, 0.2
RateLimits.__init__.__defaults__ = (1000,)
"""
"""Every sentence is synthesised and sent, but only its first moment is played."""


class Home(Program):
    def process_of(self, part):
        found = re.findall(rf"The {part} starts, as process (\d+)", self.text)
        return int(found[-1]) if found else None

    def await_log(self, text, times=1):
        eventually(lambda: self.text.count(text) >= times, lambda: f"{text!r} in:\n{self.text}")


@contextmanager
def home_running(folder, *flags, setup=HURRIED, **more_env):
    """It is between eight and ten in the evening there, whatever the time is here."""
    (launcher := folder / "launch.py").write_text(LAUNCHER.format(setup=setup), "utf-8")
    env = os.environ | {"PYTHONIOENCODING": "utf-8", "TZ": f"DAY{time.gmtime().tm_hour - 20:+}"}
    command = [sys.executable, launcher, "home", "--listen", "127.0.0.1:0", *flags]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=env | more_env, encoding="utf-8", **pipes) as process:
        home = Home(process, process.stdout)
        try:
            yield home
        finally:
            process.terminate()
            process.wait(30)
            home.kill()
    assert "Traceback" not in home.text, home.text


class Phone:
    """It finds things by their role and name, as a screen reader does, and counts its taps."""

    def __init__(self, browser, **context):
        viewport = dict(zip(("width", "height"), PHONE, strict=True))
        self.context = browser.new_context(
            viewport=viewport, is_mobile=True, has_touch=True, ignore_https_errors=True, **context
        )
        self.context.set_default_timeout(40_000)
        self.page = self.context.new_page()
        self.taps, self.faults = 0, []
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", lambda x: "Security Policy" in x.text and self.faults.append(x))

    def open(self, link):
        """The page's server may still be starting."""

        def has_opened():
            try:
                return self.page.goto(link)
            except Exception as error:
                assert "ERR_CONNECTION_REFUSED" in str(error)
                self.page.wait_for_timeout(200)

        eventually(has_opened)
        return self

    def find(self, name):
        link, button = (self.page.get_by_role(x, name=name) for x in ("link", "button"))
        return link.or_(button).first

    def tap(self, *names):
        for name in names:
            self.taps += 1
            with self.page.expect_navigation():
                self.find(name).tap()

    def type(self, label, text):
        self.taps += 1
        self.page.get_by_label(label, exact=True).tap()
        self.page.keyboard.insert_text(text)

    def pick(self, label, option):
        self.page.get_by_label(label, exact=True).select_option(option)

    def sees(self, text):
        self.page.get_by_text(text).first.wait_for()

    @property
    def text(self):
        return self.page.locator("main").inner_text()
