"""Claiming a chat with its next job, and giving it back. One worker at a time tells a chat."""

import logging

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from rollalong.bot.app_context import AppContext
from rollalong.bot.chat_transaction import ChatTransaction
from rollalong.bot.outbox.api_calls import Outcome, Result
from rollalong.bot.outbox.item_jobs import JOBS
from rollalong.bot.outbox.job import Job
from rollalong.bot.outbox.live_message_job import LiveMessageJob
from rollalong.bot.store import chats, live_messages, outbox_items, quotas
from rollalong.engine.store import tables

log = logging.getLogger(__name__)

LEASE_SECONDS = 6
"""A worker renews its leases while it lives. After this long, a dead one's chats are free."""
ITEM_WAIT_SECONDS = 20
"""Tables come first, but let one errand by every so many seconds."""


def claim(db: Connection, app: AppContext, chat_id: int) -> Job | None:
    now = app.clock()
    if not quotas.may_send(db, app.limits.overall, now):
        return None
    chat = chats.claim(db, chat_id, app.worker, now, now + LEASE_SECONDS)
    if chat is None:
        return None
    with ChatTransaction(db, chat, now) as transaction:
        job = _next_job(app, transaction)
        if job is None:
            _release(transaction)
    return job


def settle(db: Connection, app: AppContext, chat_id: int, job: Job, outcome: Outcome) -> None:
    chat = chats.lock(db, chat_id)
    if chat is None:
        return
    with ChatTransaction(db, chat, app.clock()) as transaction:
        app.limits.note_sent(chat, transaction.now)
        try:
            if chat.leased_to != app.worker:
                # Another worker took over meanwhile, and ours may have been the last message.
                for live in transaction.open_tables():
                    transaction.queue_update(live, afresh=True)
            elif job.place.address == chat.address:
                _take_note(app, transaction, job, outcome)
        except tables.DamagedTableError as error:
            transaction.set_aside(error.table, error)
        if chat.leased_to == app.worker:
            _release(transaction)


def _take_note(app: AppContext, transaction: ChatTransaction, job: Job, outcome: Outcome) -> None:
    chat = transaction.chat
    chat.failures = chat.failures + 1 if outcome.result is Result.FAILED else 0
    match outcome.result:
        case Result.DONE:
            job.done(transaction, outcome)
        case Result.REJECTED:
            job.rejected(transaction)
        case Result.FAILED:
            chat.free_at = max(chat.free_at, transaction.now + app.limits.backoff(chat.failures))
            job.failed(transaction)
        case Result.FLOODED:
            chat.free_at = max(chat.free_at, transaction.now + outcome.wait)
        case Result.MOVED:
            transaction.move_to(outcome.address)
        case Result.SHUT_OUT:
            transaction.mute()
        case Result.TOPIC_SHUT:
            transaction.mute(job.place.topic)


def _next_job(app: AppContext, transaction: ChatTransaction) -> Job | None:
    """What cannot be put into words is set aside, so that it holds up nothing else."""
    untold, waiting = (
        live_messages.untold(transaction.db, transaction.chat.id),
        transaction.outbox_items(),
    )
    is_overdue = waiting and waiting[0].asked_at < transaction.now - ITEM_WAIT_SECONDS
    is_tables_turn = untold and not is_overdue
    if untold and is_overdue:
        outbox_items.requeue(transaction.db, transaction.chat.id, transaction.now)
    try:
        if is_tables_turn:
            return LiveMessageJob(transaction, untold[0])
        return JOBS[waiting[0].kind](app, transaction, waiting[0]) if waiting else None
    except SQLAlchemyError:
        raise
    except Exception as error:
        if is_tables_turn:
            transaction.set_aside(untold[0], error)
        else:
            log.exception("Errand %d of chat %d is dropped.", waiting[0].id, transaction.chat.id)
            outbox_items.remove(transaction.db, waiting[0])
        return None


def _release(transaction: ChatTransaction) -> None:
    transaction.flush()
    chat = transaction.chat
    is_owed = live_messages.untold(transaction.db, chat.id) or transaction.outbox_items()
    chat.due_at = max(transaction.now, chat.free_at) if is_owed else None
    chat.leased_to, chat.leased_until = None, 0
