"""Wipes erased people from the database's files, which takes at most a tenth of the bot's time."""

import asyncio
import time
from contextlib import suppress

from rollalong.engine.store.database import Store
from rollalong.engine.store.errors import StoreError, UnavailableError
from rollalong.system.outages import OutageLog

PAUSE_SECONDS = 1.0


async def run(store: Store) -> None:
    failures = OutageLog("Erased people are wiped from the database's files again.")
    while True:
        await asyncio.sleep(await asyncio.to_thread(wipe, store, failures))


def wipe(store: Store, failures: OutageLog) -> float:
    """Gives the pause until the next time, which the other threads' work does not lengthen."""
    began, pause = time.thread_time(), PAUSE_SECONDS
    try:
        with suppress(UnavailableError):  # the sender reports that
            if store.wipe():
                failures.clear()
    except (StoreError, OSError) as error:
        pause += failures.report(error)
    return max(pause, 9 * (time.thread_time() - began))
