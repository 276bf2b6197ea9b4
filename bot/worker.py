"""One running bot, from its start to a clean stop. Several may share a database."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection
from telegram import Bot
from telegram.error import TelegramError

from rollalong.bot.app_context import House
from rollalong.bot.client import insist, register_commands
from rollalong.bot.outbox.sender import Teller
from rollalong.bot.polling import Poller
from rollalong.bot.store import live_messages, quotas
from rollalong.bot.update_processor import Intake
from rollalong.bot.webhook import Webhook
from rollalong.engine.store import people

log = logging.getLogger(__name__)

PULSE_SECONDS = quotas.PULSE_GRACE / 2
TIDY_SECONDS = 3600
STOP_SECONDS = 3


class Listen(NamedTuple):
    """Where a webhook's updates arrive."""

    url: str
    host: str
    port: int


async def serve(
    house: House, bot: Bot, webhook: Listen | None = None, remove_webhook: bool = False
) -> None:
    """Run until SIGTERM or Ctrl-C."""
    working = asyncio.create_task(work(house, bot, webhook, remove_webhook))
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(working.cancel))
    with suppress(asyncio.CancelledError):
        await working
    log.info("Stopped.")


async def work(house: House, bot: Bot, webhook: Listen | None, remove_webhook: bool) -> None:
    """Run until cancelled."""
    intake, teller = Intake(house, bot), Teller(house, bot)
    poller = Poller(intake)
    try:
        await insist(bot.initialize, house.telegram)
        if remove_webhook:
            await insist(bot.delete_webhook, house.telegram)
        await house.persist(lambda: house.write(wake_up, house))
        log.info("@%s is running, with its games in %s.", bot.username, house.store.name)
        receiving = Webhook(intake, *webhook).run() if webhook else poller.run()
        await _all_of(
            receiving,
            teller.run(),
            teller.keep_leases(),
            _keep_pulse(house, bot),
            _keep_tidy(house),
            register_commands(bot, house.telegram),
        )
    finally:
        await asyncio.gather(poller.confirm(), teller.finish(STOP_SECONDS))
        if intake.toasts:
            await asyncio.wait(intake.toasts, timeout=1)
        await bot.shutdown()
        house.notes.close()


def wake_up(db: Connection, house: House) -> None:
    quotas.pulse(db, house.clock())
    tidy(db, house)
    for table in live_messages.restore_mended(db):
        log.info("Table %d can be read again, and is back in play.", table)


def tidy(db: Connection, house: House) -> None:
    quotas.prune(db, house.clock())
    people.prune(db)


async def _keep_pulse(house: House, bot: Bot) -> None:
    """Timers run only while some worker can reach both Telegram and the database."""
    while True:
        await asyncio.sleep(PULSE_SECONDS)
        with suppress(TelegramError):  # any answer shows that it is there
            await insist(bot.get_me, house.telegram)
        await house.persist(lambda: house.write(lambda db: quotas.pulse(db, house.clock())))


async def _keep_tidy(house: House) -> None:
    while True:
        await asyncio.sleep(TIDY_SECONDS)
        await house.persist(lambda: house.write(tidy, house))


async def _all_of(*duties: Coroutine[None, None, None]) -> None:
    """The first failure ends them all, and is raised as itself."""
    try:
        async with asyncio.TaskGroup() as group:
            for duty in duties:
                group.create_task(duty)
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
