"""The real bot and the tablet's real server as services, and a parent's commands beside them."""

import re
import shutil
import sqlite3
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from rollalong.engine.store import tables
from rollalong.engine.store.database import Store
from tests.backups import back_up, forms_of, restore, stored_bytes
from tests.bot.process import BotProcess, answer, eventually, export, next_turn
from tests.cli.command import rollalong
from tests.postgres import Postgres
from tests.standin import Telegram
from tests.voice.screen.browser import NO_HOLDS, PATIENT, started
from tests.voice.screen.client import Client

pytestmark = pytest.mark.slow

CHILD, PARENT = "Wilhelmina", "Kunigunde"


class TabletAtHome:
    """`voice --tablet` with its output in a log, and a paired page that is touched."""

    def __init__(self, stack, database, *flags):
        flags = ("--tablet", "--listen", "127.0.0.1:0", "--mute", "--db", database, *flags)
        self.program = stack.enter_context(
            started(*flags, setup=NO_HOLDS + PATIENT, at_terminal=False)
        )
        self.page = Client(self.program.link)
        assert (
            self.page.status(re.search(r"/pair/\S+", rollalong("tablets", "pair").stdout)[0]) == 303
        )
        self.page.connect()
        over = threading.Event()
        stack.callback(over.set)
        threading.Thread(target=self._stay_alive, args=[over], daemon=True).start()
        self._key = None

    def _stay_alive(self, over):
        while not over.wait(0.5):
            with suppress(OSError):
                self.page.post("/alive")

    def start(self):
        eventually(self._has_ended)
        self.page.messages.clear()
        assert self.page.post("/join") == 204
        self._key = self.page.option(other_than=self._key)
        return self

    def touch(self):
        assert self.page.post("/touch", self._key) == 204

    def next_question(self):
        self._key = self.page.option(other_than=self._key)

    def touch_until_it_ends(self):
        """Not every answer is a move: the second throw of a double has been stored already."""
        for _ in range(5):
            self.touch()
            eventually(lambda: self._has_ended() or self.page.asked(other_than=self._key))
            if self._has_ended():
                return self
            self.next_question()
        raise AssertionError("the game goes on")

    def _has_ended(self):
        return self.page.last("mode") == "start"

    def play(self, answers):
        for _ in range(answers):
            self.touch()
            self.next_question()

    def stop(self):
        """The small button, and then the large one that confirms it."""
        self._touch_stop()
        self.next_question()
        self._touch_stop()

    def _touch_stop(self):
        assert self.page.post("/touch", self._key.partition(":")[0] + ":answer-stop") == 204


class Household:
    """A child who has a game at home, and one in the chat with her parent and her grandmother."""

    def __init__(self, stack, database):
        self.database = database
        self.telegram = telegram = stack.enter_context(Telegram(limit_scale=1000))
        self.bot = stack.enter_context(BotProcess(telegram, database, "--limit-scale", "1000"))
        self.parent, self.oma = telegram.user(PARENT), telegram.user("Oma")
        self.chat = telegram.group([self.oma], [self.parent])
        self.chat.forbid("photo")
        self.bot.ready()
        self.command("children", "add", CHILD)
        self.tablet = TabletAtHome(stack, database, "--game", "jumbolino", "--rules", "printed")
        self.tablet.start().play(3)

    def command(self, *arguments):
        done = rollalong(*arguments, "--db", self.database)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def link_and_play(self):
        chat = self.chat
        chat.say(self.parent, self.command("children", "link", CHILD).strip())
        for user, text in [(self.oma, "/play"), (self.parent, f"/join {CHILD}")]:
            chat.say(user, text)
        for text in ("/join", "/me", "/go"):
            chat.say(self.parent, text)
        tap = None
        for _ in range(4):
            tap = answer(next_turn(chat, tap))
        next_turn(chat, tap)

    def forget(self, chat):
        chat.say(self.parent, "/forget")
        chat.tap(self.parent, "Erase me").wait()

    def assert_gone_within_seconds(self, home, *secrets):
        def left():
            logs = (self.bot.log + self.tablet.program.text).encode()
            return [x for x in secrets if x in stored_bytes(self.database, home) + logs]

        eventually(lambda: not left(), left, timeout=10)
        assert self.bot.is_alive and self.tablet.program.process.poll() is None

    def moves(self):
        return [record["moves"] for record in export(self.database)]


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def household(stack, database):
    return Household(stack, database)


def test_an_erased_child_is_gone_from_every_file_on_both_sides(household, home):
    household.link_and_play()
    assert CHILD.encode() in stored_bytes(household.database, home)
    household.command("children", "set", CHILD, "--name", "Minchen")
    household.command("children", "remove", "Minchen")
    household.assert_gone_within_seconds(home, CHILD.encode(), b"Minchen")
    household.chat.wait_for_message("Computer")
    household.tablet.touch()
    household.tablet.start()
    assert [len(moves) > 0 for moves in household.moves()] == [True, False]


@pytest.mark.parametrize("where", ["the group", "a private chat"])
def test_a_forgotten_parent_is_gone_from_every_file(household, home, where):
    private = household.telegram.private(household.parent)
    private.say(household.parent, "/play")
    household.link_and_play()
    household.chat.say(household.parent, "/join Gottlieb")
    secrets = (PARENT.encode(), *forms_of(household.parent.id))
    assert PARENT.encode() in stored_bytes(household.database, home)
    household.forget(private if where == "a private chat" else household.chat)
    private.remove_bot(household.parent)
    household.telegram.wait_confirmed()
    household.assert_gone_within_seconds(home, *secrets, b"Gottlieb")
    household.tablet.play(2)


def test_someone_who_left_and_never_played_is_gone_from_every_file(stack, tmp_path, home):
    household = Household(stack, str(tmp_path / "games.db"))
    household.chat.say(household.parent, "/family")
    household.chat.wait_for_message(PARENT)
    household.chat.leave(household.parent)
    household.telegram.wait_confirmed()
    household.bot.stop()
    household.bot.start().ready()  # it tidies up at its start, and then every hour
    household.assert_gone_within_seconds(home, PARENT.encode(), *forms_of(household.parent.id))


def test_both_go_on_from_a_restored_backup_and_lose_nothing_after_it(household, tmp_path_factory):
    file, tablet, chat = (
        tmp_path_factory.mktemp("backups") / "backup",
        household.tablet,
        household.chat,
    )
    household.link_and_play()
    back_up(household.database, file)
    saved = household.moves()
    tablet.play(3)
    next_turn(chat, answer(next_turn(chat)))
    undone = next_turn(chat)
    restore(household.database, file)
    chat.wait_for_message("had to be restored")
    tablet.play(1)
    assert household.moves() == saved
    tablet.play(3)
    next_turn(chat, answer(chat.wait_for_message("👉", after=undone)))
    played = household.moves()
    assert all(len(old) < len(new) for old, new in zip(saved, played, strict=True))
    tablet.program.kill()
    assert household.bot.stop() == 0
    assert household.moves() == played
    assert "ERROR" not in household.bot.log


def test_the_tablets_server_loses_nothing_even_if_its_file_is_replaced_by_hand(stack, tmp_path):
    database, backup = str(tmp_path / "games.db"), tmp_path / "backup.db"
    tablet = TabletAtHome(stack, database, "--game", "jumbolino", "--rules", "printed").start()
    back_up(database, backup)
    tablet.play(3)
    for suffix in ("", "-wal", "-shm"):
        Path(database + suffix).unlink(missing_ok=True)
    shutil.copyfile(backup, database)
    tablet.touch_until_it_ends().start().play(1)
    tablet.program.kill()
    [game] = export(database)
    assert game["moves"]


def test_a_services_log_has_no_name_no_answer_and_no_pairing_address(stack, database):
    rollalong("children", "add", CHILD, "--db", database)
    tablet = TabletAtHome(stack, database).start()
    tablet.play(5)
    assert tablet.program.text.splitlines() == [
        f"Tablets that are paired already can open {tablet.program.link}",
        "To pair a tablet, run `rollalong tablets pair`.",
    ]


def test_a_jigsaw_that_is_promised_to_be_kept_goes_on_at_the_next_touch(stack, tmp_path):
    database = str(tmp_path / "games.db")
    tablet = TabletAtHome(stack, database, "--game", "jigsaw", "--set", "pieces=6").start()
    tablet.play(2)
    tablet.stop()
    before = export(database)
    tablet.start()
    assert export(database) == before


@pytest.mark.parametrize("outage", ["restart", "lock"])
def test_the_server_stays_up_and_a_touch_counts_once_the_database_is_back(
    request, stack, tmp_path, outage
):
    database = str(tmp_path / "games.db")
    if outage == "restart":
        request.getfixturevalue("postgres_server")  # for its skip
        database = (server := stack.enter_context(Postgres())).new_database()
    tablet = TabletAtHome(stack, database, "--game", "jumbolino").start()
    with closing(sqlite3.connect(tmp_path / "games.db")) as other:
        server.stop() if outage == "restart" else other.execute("BEGIN IMMEDIATE")
        tablet.touch()
        eventually(lambda: "Trying again" in tablet.program.text)
    if outage == "restart":
        server.start()
    tablet.next_question()
    with Store(database) as store, store.reading() as db:
        assert sum(entry.kind == "answer" for entry in tables.load(db, 1).log) == 1
