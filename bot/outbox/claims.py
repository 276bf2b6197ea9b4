"""Leases a chat with its next job, and releases it. One worker at a time sends to a chat."""

import logging
from collections.abc import Callable

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from rollalong.bot import restores
from rollalong.bot.app_context import AppContext
from rollalong.bot.outbox import voice_message_jobs
from rollalong.bot.outbox.item_jobs import Blank, ItemJob, ShowPage, Unbutton
from rollalong.bot.outbox.job import Job
from rollalong.bot.outbox.live_message_job import LiveMessageJob
from rollalong.bot.outbox.voice_jobs import Hear, ReadAloud
from rollalong.bot.store import chats, live_messages, outbox_items, quotas
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.outbox_items import ItemKind, OutboxItem
from rollalong.bot.telegram.errors import Outcome, Result
from rollalong.engine.store import links, tables

log = logging.getLogger(__name__)

ITEM_WAIT_SECONDS = 20
"""Live messages go first, but one outbox item is let past them every so many seconds."""

JOBS: dict[str, Callable[[AppContext, ChatTransaction, OutboxItem], ItemJob | None]] = {
    ItemKind.PAGE: ShowPage,
    ItemKind.UNBUTTON: Unbutton,
    ItemKind.BLANK: Blank,
    ItemKind.READ_ALOUD: ReadAloud,
    ItemKind.HEAR: Hear,
    ItemKind.VOICE: voice_message_jobs.next_step,
}


def claim(db: Connection, app: AppContext, chat_id: int) -> Job | None:
    now = app.clock()
    restores.follow(db, now, app.chance, app.limits)
    if not quotas.may_send(db, app.limits.overall, now):
        return None
    chat = chats.claim(db, chat_id, app.worker, now, now + chats.LEASE_SECONDS)
    if chat is None:
        return None
    with ChatTransaction(db, chat, app.clock()) as transaction:
        job = _next_job(app, transaction)
        if job is None:
            _release(transaction)
    return job


def settle(db: Connection, app: AppContext, chat_id: int, job: Job, outcome: Outcome) -> None:
    restores.follow(db, app.clock(), app.chance, app.limits)
    chat = chats.lock(db, chat_id)
    if chat is None:
        return
    with ChatTransaction(db, chat, app.clock()) as transaction:
        app.limits.note_sent(chat, transaction.now)
        if chat.leased_to != app.worker:
            # Another worker or a restore came in between, and ours may have been the last message.
            for live in transaction.open_tables():
                transaction.queue_update(live, afresh=True)
            return
        if job.place.address == chat.address:
            _store_outcome(app, transaction, job, outcome)
        _release(transaction)


def follow_clock(db: Connection, app: AppContext, chat_id: int) -> None:
    if chat := chats.lock(db, chat_id):
        chat.follow_clock(app.clock())
        chats.save(db, chat)


def _store_outcome(
    app: AppContext, transaction: ChatTransaction, job: Job, outcome: Outcome
) -> None:
    chat = transaction.chat
    chat.failures = chat.failures + 1 if outcome.result is Result.FAILED else 0
    match outcome.result:
        case Result.DONE:
            job.done(transaction, outcome)
            if outcome.message:
                links.reconnect(transaction.db, chat.id)
        case Result.REJECTED:
            job.rejected(transaction, outcome)
        case Result.FAILED:
            chat.free_at = max(chat.free_at, transaction.now + app.limits.backoff(chat.failures))
            job.failed(transaction)
        case Result.FLOODED:
            chat.free_at = max(chat.free_at, transaction.now + outcome.wait)
        case Result.MOVED:
            transaction.move_to(outcome.address)
        case Result.SHUT_OUT:
            transaction.mute()
        case Result.TOPIC_GONE if job.place.topic:
            transaction.leave_topic(job.place.topic)
        case Result.TOPIC_GONE | Result.TOPIC_CLOSED:
            transaction.mute(job.place.topic)


def _next_job(app: AppContext, transaction: ChatTransaction) -> Job | None:
    """A table or item whose message cannot be written is put away, so that the rest go out."""
    db, chat = transaction.db, transaction.chat
    changed, waiting = live_messages.out_of_date(db, chat.id), transaction.waiting_items()
    is_overdue = waiting and abs(transaction.now - waiting[0].asked_at) > ITEM_WAIT_SECONDS
    is_tables_turn = changed and not is_overdue
    if changed and is_overdue:
        outbox_items.requeue(db, chat.id, transaction.now)
    try:
        if is_tables_turn:
            return LiveMessageJob(app, transaction, changed[0])
        if waiting:
            return JOBS[waiting[0].kind](app, transaction, waiting[0])
    except (SQLAlchemyError, tables.DamagedTableError):
        raise
    except Exception as error:
        if is_tables_turn:
            raise tables.DamagedTableError(changed[0], repr(error)) from error
        log.exception("Outbox item %d of chat %d is dropped.", waiting[0].id, chat.id)
        outbox_items.remove(db, waiting[0])
    return None


def _release(transaction: ChatTransaction) -> None:
    transaction.flush()
    chat = transaction.chat
    has_more = live_messages.out_of_date(transaction.db, chat.id) or transaction.waiting_items()
    chat.due_at = max(transaction.now, chat.free_at) if has_more else None
    chat.leased_to, chat.leased_until = None, 0
