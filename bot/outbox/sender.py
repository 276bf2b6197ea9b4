"""The loop that claims what is due, and tells each chat in a task of its own."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection
from telegram import Bot
from telegram.error import TelegramError

from rollalong.bot.app_context import House
from rollalong.bot.chat_transaction import Ledger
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


class Agenda(NamedTuple):
    timed_out: list[tuple[int, int]]
    queue: list[tuple[int, float]]
    opens_at: float


class Teller:
    def __init__(self, house: House, bot: Bot) -> None:
        self.house = house
        self.bot = bot
        self.telling: dict[int, asyncio.Task[None]] = {}
        self._answered: deque[float] = deque(maxlen=AT_ONCE)

    async def run(self) -> None:
        while True:
            self.house.news.clear()
            try:
                wait = await self.start_what_is_due()
            except UnavailableError as error:
                wait = self.house.database.report(error)
            with suppress(TimeoutError):
                async with asyncio.timeout(min(wait or LOOK_EVERY, LOOK_EVERY)):
                    await self.house.news.wait()

    async def start_what_is_due(self) -> float | None:
        """Gives the seconds until more is due, if anything is waiting."""
        house = self.house
        agenda = await house.read(self._agenda)
        for chat_id, table_id in agenda.timed_out:
            await self._fire(chat_id, table_id)
            house.news.set()
        for chat_id, due_at in agenda.queue:
            if len(self.telling) >= AT_ONCE:
                break
            room_at = house.pace.room_at(len(self.telling), self._answered)
            if (wait := max(due_at, agenda.opens_at, room_at) - house.clock()) > 0:
                return wait
            if chat_id not in self.telling:
                job = await self._claim(chat_id)
                if job is None:
                    house.news.set()  # the agenda is out of date
                    break
                self.telling[chat_id] = asyncio.create_task(self._tell(chat_id, job))
        return None

    async def keep_leases(self) -> None:
        while True:
            await asyncio.sleep(claims.LEASE_SECONDS / 3)
            with suppress(UnavailableError):
                await self._lease_for(claims.LEASE_SECONDS)

    async def finish(self, seconds: float) -> None:
        """Give the calls under way a moment, then leave their chats to whoever comes next."""
        if self.telling:
            await asyncio.wait(self.telling.values(), timeout=seconds)
        with suppress(UnavailableError):
            await self._lease_for(0)
        for task in self.telling.values():
            task.cancel()

    def _agenda(self, db: Connection) -> Agenda:
        now = self.house.clock()
        return Agenda(
            live_messages.timed_out(db, quotas.uptime(db, now)),
            chats.queue(db, now, AT_ONCE),
            quotas.sending_opens_at(db, self.house.pace.overall),
        )

    async def _fire(self, chat_id: int, table_id: int) -> None:
        try:
            await self.house.write(self._run_timers, chat_id, table_id)
        except UnavailableError:
            raise
        except Exception:
            log.exception("Table %d is set aside, since its timer fails.", table_id)
            await self.house.write(tables.set_aside, table_id)

    async def _claim(self, chat_id: int) -> Job | None:
        try:
            return await self.house.write(claims.claim, self.house, chat_id)
        except UnavailableError:
            raise
        except Exception:
            log.exception("Chat %d is put off, so that the others can go on.", chat_id)
            await self.house.write(chats.postpone, chat_id, self.house.clock() + PUT_OFF_FOR)
            return None

    def _run_timers(self, db: Connection, chat_id: int, table_id: int) -> None:
        chat = chats.lock(db, chat_id)
        if chat is None or not live_messages.belongs(db, chat_id, table_id):
            return
        with Ledger(db, chat, self.house.clock()) as ledger:
            try:
                run_timers(
                    ledger.post(table_id).table, ledger.tempo, self.house.chance, ledger.uptime
                )
            except tables.DamagedTableError as error:
                ledger.set_aside(table_id, error)

    async def _tell(self, chat_id: int, job: Job) -> None:
        house = self.house
        try:
            outcome = await self._attempt(chat_id, job)
            await house.persist(lambda: house.write(claims.settle, house, chat_id, job, outcome))
        except Exception:
            log.exception("Chat %d is left until its lease runs out.", chat_id)
        finally:
            del self.telling[chat_id]
            self._answered.append(house.clock())
            house.news.set()

    async def _attempt(self, chat_id: int, job: Job) -> Outcome:
        try:
            return await job.run(self.bot)
        except TelegramError as error:
            outcome = interpret(error)
        except Exception:
            log.exception("A message for chat %d could not be made.", chat_id)
            return Outcome(Result.REJECTED)
        if outcome.result is Result.FAILED:
            self.house.telegram.report(f"Cannot reach Telegram ({outcome.problem}).")
        elif outcome.problem:
            log.info("Telegram says of chat %d: %s", chat_id, outcome.problem)
        return outcome

    async def _lease_for(self, seconds: float) -> None:
        if self.telling:
            until = self.house.clock() + seconds
            await self.house.write(
                chats.extend_leases, self.house.worker, sorted(self.telling), until
            )
