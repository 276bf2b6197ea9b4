"""Brings a name that was changed at home into the chats' open games."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection

from rollalong.bot.store import chats, players
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.engine.store.tables import DamagedTableError


def show_new_names(db: Connection, ids: Collection[int], now: float) -> None:
    """Update the message of every open table at which one of these people sits."""
    for chat_id, table_id in players.open_tables(db, ids):
        if chat := chats.lock(db, chat_id):
            with suppress(DamagedTableError), ChatTransaction(db, chat, now) as transaction:
                transaction.queue_update(transaction.load_table(table_id))
