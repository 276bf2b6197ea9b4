"""The bot's wall clock steps, while Telegram's stays right."""

import pytest

from rollalong.bot.store import chats, seen_updates, uptime
from rollalong.engine.tables.timers import DAY, HOUR, MINUTE
from tests.bot.rig import board, start_game, take_turn


@pytest.fixture
def error(bot, telegram):
    """`error[0]` is how many seconds the bot's clock is ahead."""
    seconds = [0]
    bot.app.clock = lambda: telegram.clock() + seconds[0]
    return seconds


@pytest.mark.parametrize("restarts", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize("step", [5 * DAY, -5 * DAY, 5 * MINUTE])
def test_it_serves_at_once_after_a_step(
    start_bot, bot, error, text_chat, anna, ben, step, restarts
):
    chat = text_chat
    start_game(bot, chat, [anna, ben])
    bot.wait(MINUTE)
    error[0] = step
    for _ in range(3):
        bot.say(chat, anna, "/help")
    chat.tap(anna, "🎲 Roll")
    bot.receive()
    error[0] = 0
    bot = start_bot() if restarts else bot
    bot.clock.now += MINUTE
    sent = len(chat.sent)
    chat.say(anna, "/help")
    bot.receive()
    bot.send(within=10)
    assert "Anna rolled" in board(chat).text
    assert any("/forget" in message.text for message in chat.sent[sent:])


def test_a_lease_from_the_future_holds_only_for_its_own_length(start_bot, database, chat, anna):
    bot = start_bot(database)
    chat.say(anna, "/help")
    bot.receive()
    with bot.store.writing() as db:
        later = bot.clock.now + 5 * DAY
        assert chats.claim(db, 1, "a dead worker", later, later + chats.LEASE_SECONDS)
    bot.send()
    bot.wait(chats.LEASE_SECONDS + 1)
    assert "/forget" in chat.last.text


@pytest.mark.parametrize("step", [5 * DAY, -5 * DAY])
def test_a_step_neither_fires_nor_delays_a_timer(bot, text_chat, anna, ben, step):
    start_game(bot, text_chat, [anna, ben])
    with bot.store.writing() as db:
        for now in (bot.clock.now + step, bot.clock.now):
            uptime.heartbeat(db, now)
    bot.wait(8 * HOUR - 5 * MINUTE)
    assert bot.table(text_chat).match.moves == []
    bot.wait(10 * MINUTE)
    assert bot.table(text_chat).match.moves


def test_a_step_forward_does_not_make_it_forget_an_update(start_bot, bot, chat, anna):
    said = bot.say(chat, anna, "/help")
    bot.clock.now += 5 * DAY
    with start_bot().store.writing() as db:
        assert not seen_updates.add(db, said.update.id, 0)


def test_lost_gauges_are_mended_and_the_timers_go_on(start_bot, database, text_chat, anna, ben):
    bot = start_bot(database)
    bot.wait(20 * DAY)
    start_game(bot, text_chat, [anna, ben])
    with bot.store.writing() as db:
        db.exec_driver_sql("DELETE FROM gauges")
    take_turn(bot, text_chat)
    assert "Anna rolled" in board(text_chat).text
    entries, bot = len(bot.table(text_chat).log), start_bot(database)
    bot.wait(DAY + HOUR)
    assert len(bot.table(text_chat).log) > entries


def test_a_closed_lobby_never_ends_up_below_the_next_one(bot, error, chat, anna):
    bot.say(chat, anna, "/play")
    old = chat.last
    bot.say(chat, anna, "/stop")
    error[0] = HOUR
    chat.tap(anna, "Stop the game")
    chat.delete(old)
    bot.receive()
    error[0] = 0
    bot.say(chat, anna, "/play")
    assert "closed" in chat.messages[-2].text
    assert chat.last.button("Join")
