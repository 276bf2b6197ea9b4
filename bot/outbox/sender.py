"""The loop that claims what is due, and tells each chat in a task of its own."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection
from telegram import Bot
from telegram.error import TelegramError

from rollalong.bot.app_context import AppContext
from rollalong.bot.chat_transaction import ChatTransaction
from rollalong.bot.outbox import claims
from rollalong.bot.outbox.api_calls import Outcome, Result, interpret
from rollalong.bot.outbox.job import Job
from rollalong.bot.outbox.rate_limits import AT_ONCE
from rollalong.bot.store import chats, live_messages, quotas
from rollalong.engine.store import tables
from rollalong.engine.store.database import UnavailableError
from rollalong.engine.tables.timers import run_timers

log = logging.getLogger(__name__)

LOOK_EVERY = 1.0
"""For timers, and for what other workers have stored or left behind."""
PUT_OFF_FOR = 600


class DueWork(NamedTuple):
    timed_out: list[tuple[int, int]]
    queue: list[tuple[int, float]]
    opens_at: float


class OutboxSender:
    def __init__(self, app: AppContext, bot: Bot) -> None:
        self.app = app
        self.bot = bot
        self.sending: dict[int, asyncio.Task[None]] = {}
        self._answered: deque[float] = deque(maxlen=AT_ONCE)

    async def run(self) -> None:
        while True:
            self.app.news.clear()
            try:
                wait = await self.start_what_is_due()
            except UnavailableError as error:
                wait = self.app.database.report(error)
            with suppress(TimeoutError):
                async with asyncio.timeout(min(wait or LOOK_EVERY, LOOK_EVERY)):
                    await self.app.news.wait()

    async def start_what_is_due(self) -> float | None:
        """Gives the seconds until more is due, if anything is waiting."""
        app = self.app
        due = await app.read(self._due_work)
        for chat_id, table_id in due.timed_out:
            await self._fire(chat_id, table_id)
            app.news.set()
        for chat_id, due_at in due.queue:
            if len(self.sending) >= AT_ONCE:
                break
            room_at = app.limits.room_at(len(self.sending), self._answered)
            if (wait := max(due_at, due.opens_at, room_at) - app.clock()) > 0:
                return wait
            if chat_id not in self.sending:
                job = await self._claim(chat_id)
                if job is None:
                    app.news.set()  # the agenda is out of date
                    break
                self.sending[chat_id] = asyncio.create_task(self._tell(chat_id, job))
        return None

    async def keep_leases(self) -> None:
        while True:
            await asyncio.sleep(claims.LEASE_SECONDS / 3)
            with suppress(UnavailableError):
                await self._lease_for(claims.LEASE_SECONDS)

    async def finish(self, seconds: float) -> None:
        """Give the calls under way a moment, then leave their chats to whoever comes next."""
        if self.sending:
            await asyncio.wait(self.sending.values(), timeout=seconds)
        with suppress(UnavailableError):
            await self._lease_for(0)
        for task in self.sending.values():
            task.cancel()

    def _due_work(self, db: Connection) -> DueWork:
        now = self.app.clock()
        return DueWork(
            live_messages.timed_out(db, quotas.uptime(db, now)),
            chats.queue(db, now, AT_ONCE),
            quotas.sending_opens_at(db, self.app.limits.overall),
        )

    async def _fire(self, chat_id: int, table_id: int) -> None:
        try:
            await self.app.write(self._run_timers, chat_id, table_id)
        except UnavailableError:
            raise
        except Exception:
            log.exception("Table %d is set aside, since its timer fails.", table_id)
            await self.app.write(tables.set_aside, table_id)

    async def _claim(self, chat_id: int) -> Job | None:
        try:
            return await self.app.write(claims.claim, self.app, chat_id)
        except UnavailableError:
            raise
        except Exception:
            log.exception("Chat %d is put off, so that the others can go on.", chat_id)
            await self.app.write(chats.postpone, chat_id, self.app.clock() + PUT_OFF_FOR)
            return None

    def _run_timers(self, db: Connection, chat_id: int, table_id: int) -> None:
        chat = chats.lock(db, chat_id)
        if chat is None or not live_messages.belongs(db, chat_id, table_id):
            return
        with ChatTransaction(db, chat, self.app.clock()) as transaction:
            try:
                run_timers(
                    transaction.live(table_id).table,
                    transaction.tempo,
                    self.app.chance,
                    transaction.uptime,
                )
            except tables.DamagedTableError as error:
                transaction.set_aside(table_id, error)

    async def _tell(self, chat_id: int, job: Job) -> None:
        app = self.app
        try:
            outcome = await self._attempt(chat_id, job)
            await app.persist(lambda: app.write(claims.settle, app, chat_id, job, outcome))
        except Exception:
            log.exception("Chat %d is left until its lease runs out.", chat_id)
        finally:
            del self.sending[chat_id]
            self._answered.append(app.clock())
            app.news.set()

    async def _attempt(self, chat_id: int, job: Job) -> Outcome:
        try:
            return await job.run(self.bot)
        except TelegramError as error:
            outcome = interpret(error)
        except Exception:
            log.exception("A message for chat %d could not be made.", chat_id)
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
