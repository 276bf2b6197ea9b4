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

from rollalong.bot.app_context import AppContext
from rollalong.bot.client import call_with_retries, register_commands
from rollalong.bot.outbox.sender import OutboxSender
from rollalong.bot.polling import Poller
from rollalong.bot.store import live_messages, quotas
from rollalong.bot.update_processor import UpdateProcessor
from rollalong.bot.webhook import Webhook
from rollalong.engine.store import people

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = quotas.HEARTBEAT_GRACE / 2
TIDY_SECONDS = 3600
STOP_SECONDS = 3


class Listen(NamedTuple):
    """Where a webhook's updates arrive."""

    url: str
    host: str
    port: int


async def serve(
    app: AppContext, bot: Bot, webhook: Listen | None = None, remove_webhook: bool = False
) -> None:
    """Run until SIGTERM or Ctrl-C."""
    working = asyncio.create_task(work(app, bot, webhook, remove_webhook))
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(working.cancel))
    with suppress(asyncio.CancelledError):
        await working
    log.info("Stopped.")


async def work(app: AppContext, bot: Bot, webhook: Listen | None, remove_webhook: bool) -> None:
    """Run until cancelled."""
    processor, sender = UpdateProcessor(app, bot), OutboxSender(app, bot)
    poller = Poller(processor)
    try:
        await call_with_retries(bot.initialize, app.telegram)
        if remove_webhook:
            await call_with_retries(bot.delete_webhook, app.telegram)
        await app.persist(lambda: app.write(wake_up, app))
        log.info("@%s is running, with its games in %s.", bot.username, app.store.name)
        receiving = Webhook(processor, *webhook).run() if webhook else poller.run()
        await _all_of(
            receiving,
            sender.run(),
            sender.keep_leases(),
            _keep_heartbeat(app, bot),
            _keep_tidy(app),
            register_commands(bot, app.telegram),
        )
    finally:
        await asyncio.gather(poller.confirm(), sender.finish(STOP_SECONDS))
        if processor.toasts:
            await asyncio.wait(processor.toasts, timeout=1)
        await bot.shutdown()
        app.notes.close()


def wake_up(db: Connection, app: AppContext) -> None:
    quotas.heartbeat(db, app.clock())
    tidy(db, app)
    for table in live_messages.restore_mended(db):
        log.info("Table %d can be read again, and is back in play.", table)


def tidy(db: Connection, app: AppContext) -> None:
    quotas.prune(db, app.clock())
    people.prune(db)


async def _keep_heartbeat(app: AppContext, bot: Bot) -> None:
    """Timers run only while some worker can reach both Telegram and the database."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        with suppress(TelegramError):  # any answer shows that it is there
            await call_with_retries(bot.get_me, app.telegram)
        await app.persist(lambda: app.write(lambda db: quotas.heartbeat(db, app.clock())))


async def _keep_tidy(app: AppContext) -> None:
    while True:
        await asyncio.sleep(TIDY_SECONDS)
        await app.persist(lambda: app.write(tidy, app))


async def _all_of(*duties: Coroutine[None, None, None]) -> None:
    """The first failure ends them all, and is raised as itself."""
    try:
        async with asyncio.TaskGroup() as group:
            for duty in duties:
                group.create_task(duty)
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
