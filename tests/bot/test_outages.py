"""Outages, repeats and a database in trouble."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from rollalong.engine.store import database as database_module
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Status
from tests.bot.rig import board, start_game, take_turn


def by_hand(bot, chat):
    return sum(entry.kind is Played.BY_HAND for entry in bot.table(chat).log)


def test_it_catches_up_after_ten_minutes_without_telegram(bot, telegram, chat, anna, ben, caplog):
    start_game(bot, chat, [anna, ben])
    chat.tap(anna, "🎲 Roll")
    bot.receive()
    telegram.faults.start_outage()
    bot.send(within=600)
    assert caplog.text.count("Cannot reach Telegram") == 1
    telegram.faults.end_outage()
    bot.send(within=31)
    assert "Anna rolled" in board(chat).text


@pytest.mark.parametrize("status", [500, 502])
def test_a_server_error_only_delays(bot, telegram, chat, anna, ben, status):
    start_game(bot, chat, [anna, ben])
    telegram.faults.fail("edit*", status, times=3)
    telegram.faults.fail("answerCallbackQuery", status)
    assert "Anna rolled" in take_turn(bot, chat).toast
    assert "Anna rolled" in board(chat).text


def test_a_repeated_update_changes_nothing(start_bot, database, telegram, anna):
    bot, chat = start_bot(database), telegram.private(anna)
    start_game(bot, chat, [anna], "hobby")
    roll = bot.say(chat, anna, "/roll")
    moves, sent = bot.table(chat).match.moves, len(chat.sent)
    bot.close()
    bot = start_bot(database)
    telegram.repeat(roll.update)
    bot.settle()
    assert (bot.table(chat).match.moves, len(chat.sent)) == (moves, sent)


def test_reordered_updates_are_all_taken_once(bot, telegram, chat, anna):
    bot.say(chat, anna, "/play")
    telegram.faults.reorder_updates(seed=1)
    telegram.faults.repeat_updates()
    for _ in range(5):
        chat.tap(telegram.user("U"), "Join")
    bot.settle()
    assert len(bot.table(chat).seats) == 6


def test_an_update_that_cannot_be_read_holds_up_no_other(bot, telegram, chat, anna):
    with telegram.bell:
        telegram.updates.push("message", {"message_id": 1, "chat": "?"})
    bot.say(chat, anna, "/play")
    assert chat.last.button("Join")
    assert telegram.unconfirmed() == []


def wait_out(bot, caplog, tap, sentence, mend):
    """While the database is in trouble, the tap is neither answered nor confirmed."""

    async def poll_through_it():
        polling = asyncio.create_task(bot.poller.poll(0))
        while sentence not in caplog.text:
            await asyncio.wait([polling], timeout=0.01)
            assert not polling.done()
        assert (tap.toast, tap.confirmed) == (None, False)
        mend()
        await polling

    bot.run(poll_through_it())
    bot.settle()
    assert tap.confirmed


def test_a_locked_database_is_waited_for(start_bot, db_path, chat, anna, ben, caplog, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_SECONDS", 0.05)
    bot = start_bot()
    start_game(bot, chat, [anna, ben])
    with closing(sqlite3.connect(db_path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        wait_out(bot, caplog, chat.tap(anna, "🎲 Roll"), "database is locked", other.rollback)
    assert by_hand(bot, chat) == 1


def test_a_full_database_tells_nobody_of_an_unstored_move(bot, db_path, chat, anna, ben, caplog):
    start_game(bot, chat, [anna, ben])
    with closing(sqlite3.connect(db_path)) as other:
        # Every move now needs new pages, which the limit below denies it.
        other.execute("CREATE TABLE ballast (weight)")
        other.execute(
            "CREATE TRIGGER heavy AFTER INSERT ON entries "
            "BEGIN INSERT INTO ballast VALUES (zeroblob(50000)); END"
        )
    pages = {"most": 1}
    with bot.store.reading() as db:
        engine = db.engine

    @event.listens_for(engine, "checkout")
    def limit(connection, *_):
        connection.execute(f"PRAGMA max_page_count={pages['most']}")

    def make_room():
        assert "rolled" not in board(chat).text
        pages["most"] = 10**6

    wait_out(bot, caplog, chat.tap(anna, "🎲 Roll"), "disk is full", make_room)
    assert by_hand(bot, chat) == 1


DAMAGE = [
    "UPDATE entries SET detail = 'roll 9 9' WHERE table_id = 1 AND kind = 'answer'",
    "UPDATE entries SET detail = '{' WHERE table_id = 1 AND kind = 'started'",
    "DELETE FROM entries WHERE table_id = 1 AND number = 0",
    "DELETE FROM seats WHERE table_id = 1 AND number = 1",
    "UPDATE tables SET shown = 'oops' WHERE id = 1",
    "UPDATE tables SET game = 'chess' WHERE id = 1",
]


@pytest.mark.parametrize("found_by", ["tap", "timer", "sending"])
@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
def test_one_damaged_table_harms_no_other(bot, telegram, chat, anna, ben, caplog, damage, found_by):
    other = telegram.group(admins=[anna])
    for each in (chat, other):
        each.forbid("photo")
        start_game(bot, each, [anna, ben])
    chat.tap(anna, "🎲 Roll")
    bot.receive()
    if found_by != "sending":
        bot.send()
    with bot.store.writing() as db:
        db.exec_driver_sql(damage)
    if found_by == "tap":
        take_turn(bot, chat)
    bot.wait(25 * 3600 if found_by == "timer" else 1)
    assert "cannot read this game" in chat.last.text
    assert "Table 1 is set aside" in caplog.text
    assert take_turn(bot, other).toast
    bot.say(chat, anna, "/play")
    assert bot.table(chat).status is Status.LOBBY


def test_a_table_that_is_still_damaged_is_not_announced_again(start_bot, bot, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    with bot.store.writing() as db:
        db.exec_driver_sql("UPDATE tables SET shown = '[]'")
    take_turn(bot, chat)
    start_bot().wait(60)
    assert sum("cannot read" in message.text for message in chat.sent) == 1


def test_a_mended_table_is_back_after_a_restart(start_bot, bot, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    for game in ("chess", "jumbolino"):
        with bot.store.writing() as db:
            db.exec_driver_sql(f"UPDATE tables SET game = '{game}'")
        take_turn(bot, chat)
    bot = start_bot()
    assert by_hand(bot, chat) == 0
    take_turn(bot, chat)
    assert by_hand(bot, chat) == 1
