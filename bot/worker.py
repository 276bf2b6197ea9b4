"""Runs one bot process from its start to its stop. Several may share a database."""

import asyncio
import gc
import logging
import os
import signal
import threading
from collections.abc import Callable, Coroutine
from contextlib import nullcontext, suppress
from typing import NamedTuple

from sqlalchemy import Connection
from telegram import Bot
from telegram.error import TelegramError

from rollalong.bot import home_relay, restores
from rollalong.bot.app_context import AppContext
from rollalong.bot.inbox.polling import Poller
from rollalong.bot.inbox.update_processor import UpdateProcessor
from rollalong.bot.inbox.webhook import Webhook
from rollalong.bot.outbox.sender import OutboxSender
from rollalong.bot.store import household, players, quotas, seen_updates, uptime, wiping
from rollalong.bot.telegram.client import call_with_retries, connect
from rollalong.bot.telegram.profile import set_profile
from rollalong.engine.store import relatives, shared_tables, voice_messages
from rollalong.engine.store.errors import StoreError

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = uptime.HEARTBEAT_GRACE / 2
TIDY_SECONDS = 3600
FINISH_SECONDS = 1.5
"""How long the calls under way get when the bot is asked to stop."""
STOP_SECONDS = 3.5
"""After this, the process ends whatever it is doing. That is safe, since moves are stored first."""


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
    deadline = threading.Timer(STOP_SECONDS, _end_now, [app])
    deadline.daemon = True

    def stop(*_: object) -> None:
        if not deadline.is_alive():
            deadline.start()
            with suppress(RuntimeError):  # the loop has closed already
                loop.call_soon_threadsafe(working.cancel)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
    with suppress(asyncio.CancelledError):
        await working
    log.info("Stopped.")
    # The deadline cannot cover Python's own exit, so spare that its slow garbage collection.
    gc.freeze()


def _end_now(app: AppContext) -> None:
    log.warning("Stopped without waiting any longer for the database or a helper process.")
    app.renderer.close()
    os._exit(0)


async def work(app: AppContext, bot: Bot, webhook: Listen | None, remove_webhook: bool) -> None:
    """Run until cancelled."""
    processor, sender = UpdateProcessor(app, bot), OutboxSender(app, bot)
    poller = Poller(processor)
    try:
        await connect(bot, app.telegram, remove_webhook)
        await start_up(app)
        async with Webhook(processor, *webhook).serving() if webhook else nullcontext():
            log.info("@%s is running, with its games in %s.", bot.username, app.store.name)
            gc.freeze()  # going through the libraries' objects would stall taps for 100 ms or more
            await _all_of(
                *([] if webhook else [poller.run()]),
                sender.run(),
                sender.keep_time(),
                sender.keep_leases(),
                home_relay.run(app),
                _keep_heartbeat(app, bot),
                _keep_tidy(app),
                wiping.run(app.store),
                set_profile(bot, app.renderer, app.telegram),
            )
    finally:
        await asyncio.gather(
            poller.confirm(),
            sender.finish(FINISH_SECONDS),
            processor.finish(FINISH_SECONDS),
            _sign_off(app),
        )
        app.renderer.close()
        app.notes.close()
        await bot.shutdown()


async def start_up(app: AppContext) -> None:
    await _heartbeat(app)
    await _maintain(app, lambda db: _tidy(db, app.clock()))
    await _maintain(app, restores.put_back_tables)
    if app.only_added_groups:
        await _maintain(app, lambda db: household.take_over(db, app.clock()))


async def _maintain(app: AppContext, work: Callable[[Connection], None]) -> None:
    """Do a piece of upkeep. If it cannot be done, the bot goes on without it."""
    try:
        await app.persist(lambda: app.write(work))
    except StoreError as error:
        log.error("%s", error)


async def _heartbeat(app: AppContext) -> None:
    await _maintain(app, lambda db: uptime.heartbeat(db, app.clock()))
    await _maintain(app, lambda db: shared_tables.note_bot(db, app.clock()))


async def _sign_off(app: AppContext) -> None:
    """Let the spoken game know at once that the bot has gone."""
    with suppress(StoreError):
        await app.write(shared_tables.note_bot, None)


def _tidy(db: Connection, now: float) -> None:
    seen_updates.prune(db, uptime.read(db, now))
    quotas.prune(db, now)
    players.prune(db)
    voice_messages.prune(db, now)
    relatives.prune_cheers(db, now)


async def _keep_heartbeat(app: AppContext, bot: Bot) -> None:
    """Timers run only while some worker can reach both Telegram and the database."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        with suppress(TelegramError):  # any answer shows that it is there
            await call_with_retries(bot.get_me, app.telegram)
        await _heartbeat(app)


async def _keep_tidy(app: AppContext) -> None:
    while True:
        await asyncio.sleep(TIDY_SECONDS)
        await _maintain(app, lambda db: _tidy(db, app.clock()))


async def _all_of(*duties: Coroutine[None, None, None]) -> None:
    """Run them together. The first error cancels the others, and is raised without its group."""
    try:
        async with asyncio.TaskGroup() as group:
            for duty in duties:
                group.create_task(duty)
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
