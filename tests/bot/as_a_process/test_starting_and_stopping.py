"""It starts or says why not, and it stops when it is told to."""

import os
import signal
import socket
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

from rollalong.bot.handlers.dispatch import COMMANDS
from rollalong.engine.store import shared_tables
from rollalong.engine.store.database import Store
from tests.bot.process import (
    QUICKLY,
    WebhookWorker,
    answer,
    begin_game,
    eventually,
)

slow = pytest.mark.slow


def refusal(bot):
    """The one sentence with which it gives up."""
    assert bot.wait() != 0
    [sentence] = [line for line in bot.log.splitlines() if " INFO " not in line]
    return sentence


@pytest.mark.parametrize("how", [signal.SIGTERM, pytest.param(signal.SIGINT, marks=slow)])
def test_it_starts_with_a_pasted_token_and_stops_cleanly(run, telegram, chat, anna, how):
    bot = run(token=f' "bot{telegram.token}" \n')
    chat.say(anna, "/help")
    chat.wait_for_message("/play")
    telegram.wait_for(lambda: telegram.profile_photo, 60)
    assert all(telegram.commands["default", x].keys() == COMMANDS.keys() for x in ("", "de"))
    assert bot.stop(how) == 0
    assert bot.log.endswith("Stopped.\n")
    assert telegram.unconfirmed() == []


@pytest.mark.parametrize(
    ("token", "advice"),
    [
        ("", "Set TELEGRAM_BOT_TOKEN"),
        ("my bot", "digits, a colon and letters"),
        ("123456789:AAnotTheTokenThatTheStandInKnows00", "Telegram refuses this token"),
    ],
)
def test_a_bad_token_gets_one_sentence(run, token, advice):
    bot = run(token=token)
    assert advice in refusal(bot)
    assert not token or token not in bot.log


@pytest.mark.parametrize("method", ["getMe", pytest.param("getUpdates", marks=slow)])
def test_a_bot_that_is_logged_out_gets_one_sentence(run, telegram, method):
    telegram.faults.fail(method, 400, times=99, description="Logged out")
    assert "logged out of Telegram's server" in refusal(run())


@slow
@pytest.mark.parametrize("state", ["stopped children", "locked database", "silent Telegram"])
def test_sigterm_ends_it_within_five_seconds(run, telegram, db_path, chat, anna, ben, state):
    bot = run(*QUICKLY).ready()
    board = begin_game(chat, [anna, ben])
    stopped = bot.children() if state == "stopped children" else []
    with closing(sqlite3.connect(db_path, isolation_level=None, timeout=30)) as other:
        for pid in stopped:
            os.kill(pid, signal.SIGSTOP)
        if state == "locked database":
            other.execute("BEGIN IMMEDIATE")
        if state == "silent Telegram":
            telegram.faults.hang(times=99)
        tap = answer(board)
        telegram.wait_for(lambda: tap.update.deliveries or state == "silent Telegram")
        began = time.monotonic()
        code, seconds = bot.stop(), time.monotonic() - began
    for pid in stopped:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGCONT)
    assert code == 0 and seconds < 5


@slow
def test_its_child_processes_end_when_it_is_killed(run, chat, anna, ben):
    def is_running(pid):
        with suppress(OSError):
            return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"

    bot = run(*QUICKLY).ready()
    begin_game(chat, [anna, ben])
    children = bot.children()
    bot.kill()
    assert children and eventually(lambda: not any(map(is_running, children)))


@slow
def test_the_spoken_game_can_tell_whether_the_bot_reaches_telegram(run, telegram, db_path):
    def is_there():
        with store.reading() as db:
            return shared_tables.is_bot_there(db, time.time())

    bot = run().ready()
    with Store(db_path) as store:
        assert is_there()
        telegram.faults.start_outage()
        eventually(lambda: not is_there())
        telegram.faults.end_outage()
        eventually(is_there)
        assert bot.stop() == 0 and not is_there()


@slow
def test_a_second_poller_gives_way(run, telegram, tmp_path, chat, anna):
    first = run()
    telegram.wait_for(lambda: telegram.calls("getUpdates"))
    second = run(database=tmp_path / "other.db")
    eventually(lambda: not (first.is_alive and second.is_alive))
    gone = second if first.is_alive else first
    assert "Another program is fetching" in refusal(gone)
    chat.say(anna, "/help")
    chat.wait_for_message("/play")


@slow
def test_a_webhook_whose_port_is_taken_does_not_say_that_it_is_running(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        bot = run("--webhook", f"http://{address}/hook", "--listen", address)
        assert "change --listen" in refusal(bot)
    assert " is running" not in bot.log


@slow
def test_a_webhook_left_set_gets_one_sentence_and_can_be_removed(run, telegram, chat, anna):
    worker = run(kind=WebhookWorker).ready()
    assert telegram.webhook.url
    assert worker.stop() == 0
    assert "--remove-webhook" in refusal(run())
    run("--remove-webhook").ready()
    chat.say(anna, "/help")
    chat.wait_for_message("/play")


@slow
def test_an_outage_is_logged_without_the_token(run, telegram, chat, anna):
    telegram.faults.start_outage()
    bot = run(*QUICKLY).wait_for_log("Cannot reach Telegram")
    telegram.faults.end_outage()
    bot.ready()
    quoting = f"no route to {telegram.url}/bot{telegram.token}/sendMessage"
    telegram.faults.fail("sendMessage", description=quoting)
    chat.say(anna, "/help")
    chat.wait_for_message("/play")
    assert "/bot<token>/" in bot.log
    assert telegram.token.partition(":")[2].lower() not in bot.log.lower()
    telegram.faults.start_outage()
    assert bot.stop() == 0


def test_an_unknown_voice_gets_one_sentence(run):
    assert "no-such-voice" in refusal(run("--voice", "en=no-such-voice"))
