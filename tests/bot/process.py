"""The real `rollalong bot` process, against the stand-in, and people who play with it."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

ROLLALONG = (sys.executable, "-m", "rollalong.cli")
QUICKLY = ("--limit-scale", "1000")


class BotProcess:
    """Runs from the moment it is made until the end of its `with` block, at the latest."""

    def __init__(self, telegram, database, *flags, token=None, program=(*ROLLALONG, "bot")):
        self.telegram = telegram
        self._command = [*program, "--api-url", telegram.url, "--db", str(database), *flags]
        self._token = telegram.token if token is None else token
        self._folder = tempfile.TemporaryDirectory(prefix="rollalong-bot-")
        self._log = Path(self._folder.name, "log")
        self._starts = 0
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    @property
    def pid(self):
        return self._process.pid

    @property
    def is_alive(self):
        return self._process.poll() is None

    @property
    def log(self):
        """All that it has printed, through every restart."""
        return self._log.read_text("utf-8")

    def start(self):
        self._starts = self.log.count(" is running") + 1 if self._starts else 1
        environment = os.environ | {"TELEGRAM_BOT_TOKEN": self._token, "no_proxy": "*"}
        environment["TZ"] = f"DAY{time.gmtime().tm_hour - 12:+}"  # it is midday, so nobody sleeps
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                self._command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        return self

    def ready(self):
        return self.wait_for_log(" is running", self._starts)

    def wait_for_log(self, text, times=1):
        def is_logged():
            was_alive = self.is_alive
            found = self.log.count(text) >= times
            assert found or was_alive, f"the bot has ended:\n{self.log}"
            return found

        eventually(is_logged, lambda: f"{text!r} in:\n{self.log}")
        return self

    def children(self):
        """The ids of the processes that it has started. It needs Linux."""
        found = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):  # it has just ended
                if int(stat.read_text().rpartition(")")[2].split()[1]) == self.pid:
                    found.append(int(stat.parent.name))
        return found

    def kill(self):
        self._process.kill()
        self._process.wait()

    def stop(self, how=signal.SIGTERM):
        """Gives the exit code."""
        self._process.send_signal(how)
        return self.wait()

    def wait(self):
        return self._process.wait(60)


class WebhookWorker(BotProcess):
    """It joins the stand-in's load balancer."""

    def __init__(self, telegram, database, *flags, **options):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        workers = telegram.webhook.workers
        workers.append(self.url)
        hook = ("--webhook", f"{workers[0]}/hook", "--listen", f"127.0.0.1:{port}")
        super().__init__(telegram, database, *hook, *flags, **options)


def eventually(look, what=lambda: "a condition", timeout=60):
    """The first true thing that `look` gives."""
    deadline = time.monotonic() + timeout
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what()}")
        time.sleep(0.01)
    return found


def export(database):
    done = subprocess.run(
        [*ROLLALONG, "export", "--db", str(database)], capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def position(button):
    """A button's verb, table, count of moves and value, read apart from the bot's own parser."""
    _, verb, table, moves, value = button.data.split("|")
    return verb, int(table), int(moves), value


def buttons(message, *verbs):
    return [button for button in message.buttons if position(button)[0] in verbs]


def newest(chat, *verbs):
    """The newest message that can still be seen and has a button with one of these verbs."""
    return next((x for x in reversed(chat.messages) if buttons(x, *verbs)), None)


def next_turn(chat, after=None):
    """Wait for a board that is past the one which this tap answered, and give it."""

    def is_past():
        message = newest(chat, "a", "rematch")
        return message if message and (not after or after.data not in data_of(message)) else None

    return chat.telegram.wait_for(is_past, timeout=60)


def data_of(message):
    return [button.data for button in message.buttons]


def answer(message, choose=lambda offered: offered[0]):
    """Have the person whom a board mentions answer it. Gives None if the game is over."""
    chat = message.chat
    with chat.telegram.bell.lock:
        if not (offered := buttons(message, "a")):
            return None
        [asked] = message.mentions
        return chat.tap_data(chat.telegram.users[asked], choose(offered).data, message)


def begin_game(chat, players, preset="Short"):
    """Gives the first board."""
    chat.say(players[0], "/play")
    for player in players[1:]:
        chat.tap(player, "Join").wait()
    chat.tap(players[0], preset).wait()
    chat.tap(players[0], "Start")
    return next_turn(chat)
