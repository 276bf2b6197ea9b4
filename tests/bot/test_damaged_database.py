"""Lasting database errors affect only their own chat or table, and the log names their cause."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rollalong.engine.store.database import Store, StoreError
from tests.bot.rig import board, start_game, take_turn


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


@pytest.mark.parametrize("name", ["entries", "updates", "gauges", "errands", "ix_chats_due_at"])
def test_a_zeroed_page_that_all_chats_need_is_rebuilt(
    start_bot, bot, db_path, text_chat, other, anna, ben, caplog, name
):
    start_game(bot, text_chat, [anna, ben])
    bot.close()
    root = "SELECT rootpage FROM sqlite_master WHERE name = ?"
    zero_page(db_path, lambda db, _: db.execute(root, [name]).fetchone()[0])
    bot = start_bot()
    bot.say(other, anna, "/help")
    start_game(bot, other, [anna, ben])
    assert "Anna rolled" in take_turn(bot, other).toast
    assert "is rebuilt" in caplog.text
    assert len(list(Path(db_path).parent.glob("games.db.damaged-????????"))) == 1
    take_turn(bot, text_chat)
    if name == "entries":
        assert "cannot read this game" in text_chat.last.text
    else:
        assert "Anna rolled" in board(text_chat).text
        bot.store.check_integrity()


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
