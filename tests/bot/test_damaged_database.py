"""Lasting database errors affect only their own chat or table, and the log names their cause."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rollalong.cli.main import app
from rollalong.engine.store import tables
from rollalong.engine.store.database import Store, StoreError
from rollalong.engine.tables.table import Chance
from rollalong.voice.settings import remember
from tests.bot.process import eventually
from tests.bot.rig import board, start_game, take_turn
from tests.cli.command import rollalong
from tests.engine.test_tables import answer, table_of
from tests.voice.pulse import no_sound  # noqa: F401

FILES = {"games.db", "games.db-wal", "games.db-shm"}


def zero_page(path, find):
    """`find` gives the page's number, from a connection and the file's pages."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [[size]] = db.execute("PRAGMA page_size")
        data = Path(path).read_bytes()
        number = find(db, [data[start : start + size] for start in range(0, len(data), size)])
    Path(path).write_bytes(data[: (number - 1) * size] + bytes(size) + data[number * size :])


@pytest.fixture
def other(telegram, anna):
    chat = telegram.group(admins=[anna])
    chat.forbid("photo")
    return chat


def test_a_zeroed_page_of_one_log_sets_only_that_table_aside(
    start_bot, bot, db_path, text_chat, other, anna, ben, caplog
):
    start_game(bot, text_chat, [anna, ben])
    with bot.store.writing() as db:
        rows = [(number, "padding" * 20) for number in range(3, 100)]
        db.exec_driver_sql("INSERT INTO entries VALUES (1, ?, 'joined', 0, ?)", rows)
    start_game(bot, other, [anna, ben])
    bot.close()
    zero_page(db_path, lambda _, pages: next(n for n, x in enumerate(pages, 1) if b"padding" in x))
    with pytest.raises(StoreError, match="damaged pages"), Store(db_path) as store:
        store.check_integrity()
    bot = start_bot()
    bot.say(text_chat, anna, "/board")
    assert "cannot read this game" in text_chat.last.text
    assert "malformed" in caplog.text and "Trying again" not in caplog.text
    assert "Anna rolled" in take_turn(bot, other).toast


def zero_root(path, name):
    root = "SELECT rootpage FROM sqlite_master WHERE name = ?"
    zero_page(path, lambda db, _: db.execute(root, [name]).fetchone()[0])


def repair(path):
    remember(recognizer="vosk")  # there is none, so no model is loaded
    done = CliRunner().invoke(app, ["doctor", "--repair", "--db", path], catch_exceptions=False)
    [finding] = [line for line in done.stdout.splitlines() if "Database" in line]
    return finding


@pytest.mark.usefixtures("no_sound")
@pytest.mark.parametrize("name", ["entries", "gauges", "errands", "members", "ix_chats_due_at"])
def test_a_page_that_all_chats_need_is_rebuilt_on_request_while_the_bot_runs(
    start_bot, bot, db_path, text_chat, other, anna, ben, name
):
    start_game(bot, text_chat, [anna, ben])
    bot.close()
    zero_root(db_path, name)
    bot = start_bot()
    other.say(anna, "/play")
    with suppress(StoreError, TimeoutError):
        bot.run(asyncio.wait_for(bot.poller.poll(0), 0.5))
        bot.send()
    with pytest.raises(StoreError, match="doctor --repair"):
        bot.store.check_integrity()

    assert ("nothing was lost" in repair(db_path)) == name.startswith("ix_")
    bot.store.check_integrity()
    assert {x.name for x in Path(db_path).parent.glob("games.db*")} <= FILES
    bot.settle()
    start_game(bot, other, [anna, ben])
    assert "Anna rolled" in take_turn(bot, other).toast
    if name == "entries":
        assert "cannot read this game" in text_chat.last.text
    else:
        assert "Anna rolled" in take_turn(bot, text_chat).toast


@pytest.mark.usefixtures("no_sound")
def test_damage_that_stops_every_update_loses_none_before_the_repair(
    start_bot, bot, db_path, text_chat, anna, ben, caplog
):
    start_game(bot, text_chat, [anna, ben])
    bot.close()
    zero_root(db_path, "updates")
    bot = start_bot()
    text_chat.say(anna, "/roll")

    async def repair_meanwhile():
        polling = asyncio.create_task(bot.poller.poll(0))
        await asyncio.to_thread(eventually, lambda: "doctor --repair" in caplog.text)
        await asyncio.to_thread(repair, db_path)
        await polling

    bot.run(repair_meanwhile())
    bot.settle()
    assert "Anna rolled" in board(text_chat).text


@pytest.mark.usefixtures("no_sound")
def test_a_repair_keeps_the_games_before_between_and_after_damaged_pages(db_path):
    with Store(db_path) as store, store.writing() as db:
        for seed in range(40):
            table, chance = table_of(), Chance.seeded(seed)
            while table.awaited is not None:
                answer(table, table.advice(chance), chance)
            tables.save(db, table)
    before = rollalong("export", "--db", db_path).stdout.splitlines()
    for nth in (2, 8):
        zero_page(db_path, partial(nth_page_of_moves, nth))
    Path(f"{db_path}.damaged-0123abcd").write_bytes(b"left by 1.1.0")
    assert "Rows were lost in: entries." in repair(db_path)
    after = rollalong("export", "--db", db_path).stdout.splitlines()
    lost = [n for n, record in enumerate(before) if record not in after]
    assert 2 <= len(lost) <= 8 and lost[0] > 0 and lost[-1] < 39
    assert set(range(lost[0], lost[-1])) - set(lost), "those in between are kept"
    assert f"set aside: {len(lost)}." in repair(db_path)
    assert {x.name for x in Path(db_path).parent.glob("games.db*")} <= FILES


def nth_page_of_moves(nth, _, pages):
    leaves = [n for n, page in enumerate(pages, 1) if page[0] == 13 and page.count(b"roll ") > 20]
    return leaves[nth]


def test_a_statement_that_can_never_work_is_not_retried(
    start_bot, database, text_chat, other, anna, ben, caplog
):
    bot = start_bot(database)
    start_game(bot, text_chat, [anna, ben])
    with bot.store.writing() as db:
        db.exec_driver_sql("ALTER TABLE allowances RENAME COLUMN full_at TO other")
    bot = start_bot(database)
    assert bot.say(other, anna, "/help").confirmed
    assert "full_at" in caplog.text and "Trying again" not in caplog.text
    assert "Anna rolled" in take_turn(bot, text_chat).toast
    assert "Anna rolled" in board(text_chat).text
