"""Brings the chats in line with a database that has been restored or repaired.

The bot stores which generation of the database it has served. A backup holds an earlier one, so a
restore is noticed whether or not the bot was running.
"""

import logging
from contextlib import suppress

from sqlalchemy import Connection

from rollalong.bot.store import (
    chats,
    erasing,
    generations,
    household,
    live_messages,
    players,
    quotas,
    restored_voices,
)
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.rate_limits import RateLimits
from rollalong.engine.store import erasures, links, voice_messages
from rollalong.engine.store.backups import Replaced
from rollalong.engine.store.tables import DamagedTableError
from rollalong.engine.tables.table import Chance

log = logging.getLogger(__name__)

_MOVED = "SELECT former_address, address FROM chats WHERE former_address NOT NULL"
_ACCOUNTS = """SELECT account FROM preferences UNION SELECT address FROM chats
    UNION SELECT NULL FROM erasures WHERE person_key NOT NULL"""
"""Among them is a NULL if anyone has been forgotten."""
_LINKED = "SELECT address, topic, is_cut_off FROM links JOIN chats ON chats.id = chat ORDER BY 3"
_ADDED = """SELECT address, json_extract(settings, '$.is_added_by_parent') AS is_added FROM chats
    WHERE is_added OR (NOT is_added AND id NOT IN (SELECT chat FROM links))"""
_BEING_PLAYED = """SELECT address, topic, json_extract(settings, '$.language')
    FROM tables JOIN chats ON chats.id = chat WHERE status = 'playing' AND NOT asleep"""


def prepare(db: Connection, replaced: Replaced, now: float) -> None:
    """Change a backup that is about to be restored, for what must not be undone or go unsaid."""
    _forget_again(db, replaced, now)
    # Telegram says only once that a group has become a supergroup, or has removed or added the bot.
    for old, new in replaced(_MOVED):
        if chat := chats.lock_address(db, old):
            with ChatTransaction(db, chat, now) as transaction:
                transaction.move_to(new)
    for address, topic, is_cut_off in replaced(_LINKED):
        if chat := chats.lock_address(db, address):
            links.cut_off(db, chat.id, topic) if is_cut_off else links.reconnect(db, chat.id)
    _keep_groups(db, replaced, now)
    restored_voices.carry_over(db, replaced)
    for address, topic, language in replaced(_BEING_PLAYED):
        with ChatTransaction(db, chats.lock_or_create(db, address), now) as transaction:
            if live := transaction.open_table(topic):
                live.table.asleep = False  # or the chat would keep the board that is now untrue
            else:
                says = "restored-without-game"
                transaction.send_page("sentence", topic, says=says, language=language)


def follow(db: Connection, now: float, chance: Chance, limits: RateLimits) -> None:
    """Show each waking game as it now stands. It does nothing if that has been done."""
    if not generations.take_new(db):
        return
    log.info("The database has been restored or repaired. The games go on from what it holds.")
    # What a call that is under way comes to must not be stored, and what was sent lately is lost.
    chats.start_afresh(db, now, *limits.used_up(now))
    put_back_tables(db)
    voice_messages.prune(db, now)
    for chat_id in live_messages.chats_awake(db):
        if chat := chats.lock(db, chat_id):
            with ChatTransaction(db, chat, now) as transaction:
                _show_again(transaction, chance)


def put_back_tables(db: Connection) -> None:
    for table_id in live_messages.set_aside_ids(db):
        with suppress(DamagedTableError):
            if live_messages.put_back(db, table_id):
                log.info("Table %d can be read again, and is back in play.", table_id)


def _keep_groups(db: Connection, replaced: Replaced, now: float) -> None:
    """A group that a parent has added or removed since stays so."""
    household.void_codes(db)
    for address, is_added in replaced(_ADDED):
        if is_added:
            with ChatTransaction(db, chats.lock_or_create(db, address), now) as transaction:
                transaction.chat.settings.is_added_by_parent = True
        elif chat := chats.lock_address(db, address):
            household.remove(db, chat, now)


def _forget_again(db: Connection, replaced: Replaced, now: float) -> None:
    """A player is known by their key. Anyone else has none, and is known by having vanished."""
    accounts = set(erasures.returned_accounts(db))
    if None in (known := {account for (account,) in replaced(_ACCOUNTS)}):
        accounts |= players.strangers(db) - known
    for account in accounts:
        erasing.forget(db, account, now, Chance())
    quotas.reset(db)  # they hold the id of whoever has lately sent a command


def _show_again(transaction: ChatTransaction, chance: Chance) -> None:
    for live in (live for live in transaction.open_tables() if not live.table.asleep):
        table = live.table
        table.waiting_since = table.acted_at = transaction.uptime  # the turn is news to its player
        table.play_on(chance, transaction.uptime)  # a repair may have lost a seat's person
        live.shown.alerted, live.shown.alert_at = -1, None
        transaction.send_page("sentence", live.topic, says="restored")
        transaction.send_before_tables()
        transaction.queue_update(live, afresh=True)
