"""The next batch is fetched while one is being stored, and confirms only what has been stored."""

import asyncio

import pytest
from telegram.error import NetworkError

from tests.bot.process import eventually


@pytest.fixture
def handled(bot, monkeypatch):
    """The ids of the updates that have reached the processor."""
    ids, handle = [], bot.processor.handle

    async def noting(update, admins):
        ids.append(update.id)
        await handle(update, admins)

    monkeypatch.setattr(bot.processor, "handle", noting)
    return ids


def test_an_update_is_fetched_while_the_last_is_being_stored(
    bot, telegram, chat, anna, handled, monkeypatch
):
    first, later, fetch = chat.say(anna, "/help"), [], bot.poller._fetch

    async def fetch_and_say_more(seconds):
        updates = await fetch(seconds)
        later[:] = later or [chat.say(anna, "/stats")]
        return updates

    async def poll_with_the_database_held():
        with bot.store.writing():
            polling = asyncio.create_task(bot.poller.poll(0))
            await asyncio.to_thread(eventually, lambda: later and later[0].update.deliveries)
            assert not first.confirmed
        await polling

    monkeypatch.setattr(bot.poller, "_fetch", fetch_and_say_more)
    bot.run(poll_with_the_database_held())
    assert not later[0].confirmed
    bot.receive()
    assert handled == [first.update.id, later[0].update.id]
    assert telegram.unconfirmed() == []


def test_a_batch_is_handled_once_although_the_next_fetch_fails(
    bot, telegram, chat, anna, handled, monkeypatch
):
    said, read = chat.say(anna, "/help"), bot.processor.read

    def read_and_break(update):
        telegram.faults.fail("getUpdates", 502)
        return read(update)

    monkeypatch.setattr(bot.processor, "read", read_and_break)
    with pytest.raises(NetworkError):
        bot.receive()
    bot.receive()
    assert handled == [said.update.id] and said.confirmed
