"""Claiming a chat with its next job, and giving it back. One worker at a time tells a chat."""

import logging

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from rollalong.bot.app_context import House
from rollalong.bot.chat_transaction import Ledger
from rollalong.bot.outbox.api_calls import Outcome, Result
from rollalong.bot.outbox.item_jobs import JOBS
from rollalong.bot.outbox.job import Job
from rollalong.bot.outbox.live_message_job import TellTable
from rollalong.bot.store import chats, live_messages, outbox_items, quotas
from rollalong.engine.store import tables

log = logging.getLogger(__name__)

LEASE_SECONDS = 6
"""A worker renews its leases while it lives. After this long, a dead one's chats are free."""
ERRAND_PATIENCE = 20
"""Tables come first, but let one errand by every so many seconds."""


def claim(db: Connection, house: House, chat_id: int) -> Job | None:
    now = house.clock()
    if not quotas.may_send(db, house.pace.overall, now):
        return None
    chat = chats.claim(db, chat_id, house.worker, now, now + LEASE_SECONDS)
    if chat is None:
        return None
    with Ledger(db, chat, now) as ledger:
        job = _next_job(house, ledger)
        if job is None:
            _release(ledger)
    return job


def settle(db: Connection, house: House, chat_id: int, job: Job, outcome: Outcome) -> None:
    chat = chats.lock(db, chat_id)
    if chat is None:
        return
    with Ledger(db, chat, house.clock()) as ledger:
        house.pace.note_sent(chat, ledger.now)
        try:
            if chat.leased_to != house.worker:
                # Another worker took over meanwhile, and ours may have been the last message.
                for post in ledger.open_posts():
                    ledger.retell(post, afresh=True)
            elif job.place.address == chat.address:
                _take_note(house, ledger, job, outcome)
        except tables.DamagedTableError as error:
            ledger.set_aside(error.table, error)
        if chat.leased_to == house.worker:
            _release(ledger)


def _take_note(house: House, ledger: Ledger, job: Job, outcome: Outcome) -> None:
    chat = ledger.chat
    chat.failures = chat.failures + 1 if outcome.result is Result.FAILED else 0
    match outcome.result:
        case Result.DONE:
            job.done(ledger, outcome)
        case Result.REJECTED:
            job.rejected(ledger)
        case Result.FAILED:
            chat.free_at = max(chat.free_at, ledger.now + house.pace.backoff(chat.failures))
            job.failed(ledger)
        case Result.FLOODED:
            chat.free_at = max(chat.free_at, ledger.now + outcome.wait)
        case Result.MOVED:
            ledger.move_to(outcome.address)
        case Result.SHUT_OUT:
            ledger.fall_silent()
        case Result.TOPIC_SHUT:
            ledger.fall_silent(job.place.topic)


def _next_job(house: House, ledger: Ledger) -> Job | None:
    """What cannot be put into words is set aside, so that it holds up nothing else."""
    untold, waiting = live_messages.untold(ledger.db, ledger.chat.id), ledger.errands()
    is_overdue = waiting and waiting[0].asked_at < ledger.now - ERRAND_PATIENCE
    is_tables_turn = untold and not is_overdue
    if untold and is_overdue:
        outbox_items.requeue(ledger.db, ledger.chat.id, ledger.now)
    try:
        if is_tables_turn:
            return TellTable(ledger, untold[0])
        return JOBS[waiting[0].kind](house, ledger, waiting[0]) if waiting else None
    except SQLAlchemyError:
        raise
    except Exception as error:
        if is_tables_turn:
            ledger.set_aside(untold[0], error)
        else:
            log.exception("Errand %d of chat %d is dropped.", waiting[0].id, ledger.chat.id)
            outbox_items.remove(ledger.db, waiting[0])
        return None


def _release(ledger: Ledger) -> None:
    ledger.flush()
    chat = ledger.chat
    is_owed = live_messages.untold(ledger.db, chat.id) or ledger.errands()
    chat.due_at = max(ledger.now, chat.free_at) if is_owed else None
    chat.leased_to, chat.leased_until = None, 0
