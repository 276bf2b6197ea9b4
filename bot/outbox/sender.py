"""The loops that fire due timers, claim due chats, and run each one's job in its own task."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection
from telegram import Bot
from telegram.error import TelegramError

from rollalong.bot import home_relay, restores
from rollalong.bot.app_context import AppContext
from rollalong.bot.outbox import alerts, claims
from rollalong.bot.outbox.job import Job
from rollalong.bot.store import chats, generations, live_messages, quotas, uptime
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.rate_limits import AT_ONCE
from rollalong.bot.telegram.errors import Outcome, Result, interpret
from rollalong.engine.store.errors import StoreError, UnavailableError
from rollalong.engine.tables.timers import run_timers
from rollalong.system.errors import RollalongError

log = logging.getLogger(__name__)

T = TypeVar("T")

LOOK_EVERY = 1.0
"""Seconds between looks for timers, and for what other workers have stored or left behind."""
PUT_OFF_FOR = 600
"""Seconds for which a chat or a timer is left alone after a lasting error."""


class OutboxSender:
    """Sends all chats' messages, one call at a time for each chat."""

    def __init__(self, app: AppContext, bot: Bot) -> None:
        self.app = app
        self.bot = bot
        self.sending: dict[int, asyncio.Task[None]] = {}
        self._answered: deque[float] = deque(maxlen=AT_ONCE)
        # The sender's transactions wait here, so that a tap's does not queue behind them all.
        self._writing = asyncio.Semaphore(app.writers)

    async def run(self) -> None:
        while True:
            self.app.work_due.clear()
            try:
                wait = await self.start_what_is_due()
            except StoreError as error:
                wait = self.app.database.report(error)
            with suppress(TimeoutError):
                async with asyncio.timeout(min(wait or LOOK_EVERY, LOOK_EVERY)):
                    await self.app.work_due.wait()

    async def start_what_is_due(self) -> float | None:
        """Gives the seconds until more is due, if anything is waiting."""
        app = self.app
        await app.right_of_way.give_way()
        queue, opens_at = await app.read(self._queue)
        for chat_id, due_at in queue:
            if len(self.sending) >= AT_ONCE:
                break
            room_at = app.limits.room_at(len(self.sending), self._answered, app.clock())
            if (wait := max(due_at, opens_at, room_at) - app.clock()) > 0:
                return wait
            if chat_id not in self.sending:
                job = await self._for_chat(chat_id, claims.claim, app, chat_id)
                if job is None:
                    app.work_due.set()  # the queue that was read is out of date
                    break
                self.sending[chat_id] = asyncio.create_task(self._send(chat_id, job))
        return None

    async def keep_time(self) -> None:
        """It is apart from `run`, which every tap wakes, so that no tap pays for these queries."""
        while True:
            try:
                wait = 0 if await self.catch_up() else LOOK_EVERY
            except StoreError as error:
                wait = max(LOOK_EVERY, self.app.database.report(error))
            await asyncio.sleep(wait)

    async def catch_up(self) -> bool:
        """Follow a restore or a step of the clock, and fire due timers. Says whether it did any."""
        app = self.app
        if await app.read(generations.is_new):
            await app.write(restores.follow, app.clock(), app.chance, app.limits)
            app.work_due.set()
            return True
        stepped, timed_out = await app.read(self._overdue)
        for chat_id in stepped:
            await self._for_chat(chat_id, claims.follow_clock, app, chat_id)
            app.work_due.set()
        for chat_id, table_id in timed_out:
            await self._fire(chat_id, table_id)
            app.work_due.set()
        return bool(stepped or timed_out)

    async def keep_leases(self) -> None:
        while True:
            await asyncio.sleep(chats.LEASE_SECONDS / 3)
            with suppress(StoreError):
                await self._lease_for(chats.LEASE_SECONDS)

    async def finish(self, seconds: float) -> None:
        """Give the calls under way a moment, then leave their chats to whoever comes next."""
        if self.sending:
            await asyncio.wait(self.sending.values(), timeout=seconds)
        with suppress(StoreError):
            await self._lease_for(0)
        for task in self.sending.values():
            task.cancel()

    def _queue(self, db: Connection) -> tuple[list[tuple[int, float]], float]:
        now, overall = self.app.clock(), self.app.limits.overall
        return chats.queue(db, now, AT_ONCE), quotas.sending_opens_at(db, overall, now)

    def _overdue(self, db: Connection) -> tuple[list[int], list[tuple[int, int]]]:
        now = self.app.clock()
        return chats.saved_before_a_step(db, now), live_messages.timed_out(db, uptime.read(db, now))

    async def _fire(self, chat_id: int, table_id: int) -> None:
        def put_off(db: Connection) -> None:
            until = uptime.read(db, self.app.clock()) + PUT_OFF_FOR
            live_messages.postpone_timer(db, table_id, until)

        try:
            await self.app.write(self._run_timers, chat_id, table_id)
        except UnavailableError:
            raise
        except Exception as error:
            _log_lasting(f"The timer of table {table_id}", error)
            await self.app.write(put_off)

    async def _for_chat(self, chat_id: int, work: Callable[..., T], *arguments: object) -> T | None:
        """Run a transaction. A lasting error puts off this chat only, and gives None."""
        try:
            async with self._writing:
                await self.app.right_of_way.give_way()
                return await self.app.write(work, *arguments)
        except UnavailableError:
            raise
        except Exception as error:
            _log_lasting(f"Chat {chat_id}", error)
            await self.app.write(chats.postpone, chat_id, self.app.clock(), PUT_OFF_FOR)
            return None

    def _run_timers(self, db: Connection, chat_id: int, table_id: int) -> None:
        chat = chats.lock(db, chat_id)
        if chat is None or not live_messages.belongs(db, chat_id, table_id):
            if live_messages.chat_of(db, table_id) == chat_id:  # its chat is lost
                live_messages.postpone_timer(db, table_id, None)
            return
        with ChatTransaction(db, chat, self.app.clock()) as transaction:
            home_relay.take_signals(transaction)  # a move made at home restarts the timer
            live = transaction.load_table(table_id)
            if live.shown.is_live:
                return
            local = transaction.local_times(live.table)
            run_timers(live.table, transaction.tempo, self.app.chance, transaction.uptime, local)
            alerts.fire(transaction, live)

    async def _send(self, chat_id: int, job: Job) -> None:
        app = self.app
        try:
            outcome = await self._attempt(chat_id, job)
            await app.persist(
                lambda: self._for_chat(chat_id, claims.settle, app, chat_id, job, outcome)
            )
        except StoreError as error:
            _log_lasting(f"Chat {chat_id}", error)
        finally:
            del self.sending[chat_id]
            self._answered.append(app.clock())
            app.work_due.set()

    async def _attempt(self, chat_id: int, job: Job) -> Outcome:
        try:
            return await job.run(self.bot)
        except TelegramError as error:
            outcome = interpret(error)
        except Exception as error:
            is_bug = not isinstance(error, RollalongError | TimeoutError)
            log.error(
                "A message for chat %d could not be made: %r", chat_id, error, exc_info=is_bug
            )
            return Outcome(Result.REJECTED)
        if outcome.result is Result.FAILED:
            self.app.telegram.report(f"Cannot reach Telegram ({outcome.problem}).")
        elif outcome.problem:
            log.info("Telegram says of chat %d: %s", chat_id, outcome.problem)
        return outcome

    async def _lease_for(self, seconds: float) -> None:
        if self.sending:
            until = self.app.clock() + seconds
            await self.app.write(chats.extend_leases, self.app.worker, sorted(self.sending), until)


def _log_lasting(what: str, error: Exception) -> None:
    is_bug = not isinstance(error, RollalongError)
    log.error("%s is put off for %d seconds. %s", what, PUT_OFF_FOR, error, exc_info=is_bug)
