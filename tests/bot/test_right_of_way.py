"""The work on boards gives way to updates, but not for ever."""

import asyncio

from rollalong.bot import right_of_way
from rollalong.bot.right_of_way import RightOfWay


async def run_what_is_ready():
    for _ in range(5):
        await asyncio.sleep(0)


def test_other_work_waits_until_the_last_update_is_stored(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT", None)

    async def watch():
        way, has_gone_on = RightOfWay(), []
        with way.taken():
            with way.taken():
                board = asyncio.create_task(way.give_way())
            await run_what_is_ready()
            has_gone_on.append(board.done())
        await run_what_is_ready()
        return [*has_gone_on, board.done()]

    assert asyncio.run(watch()) == [False, True]


def test_endless_updates_cannot_stop_it(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT", 0)

    async def watch():
        way = RightOfWay()
        with way.taken():
            board = asyncio.create_task(way.give_way())
            await run_what_is_ready()
            return board.done()

    assert asyncio.run(watch())
