"""The toasts that are under way when the bot stops."""

import asyncio

import pytest

from rollalong.bot.inbox.update_processor import UpdateProcessor


@pytest.mark.parametrize("ends_first", [False, True])
def test_stopping_waits_for_a_toast_even_if_that_ends_just_before(ends_first):
    async def stop():
        processor, toast = UpdateProcessor(None, None), asyncio.create_task(asyncio.sleep(0))
        processor.toasts.add(toast)
        toast.add_done_callback(processor.toasts.discard)
        finishing = processor.finish(10)
        if ends_first:
            await toast
        await finishing
        return toast.done()

    assert asyncio.run(stop())
