"""Erases people from the chats' side of the database, for `/forget` and for the command line."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection

from rollalong.bot.store import chats, outbox_items, players
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.engine.children import Child
from rollalong.engine.store import children, links, people
from rollalong.engine.store.tables import DamagedTableError
from rollalong.engine.tables import attendance
from rollalong.engine.tables.table import Chance


def forget(
    db: Connection, account: int, now: float, chance: Chance, within: ChatTransaction | None = None
) -> None:
    """Erase an adult and their children in every chat.

    Their private chat goes too, as its id is their account's. `within` is the transaction that is
    open on the chat where they asked.
    """
    give_up_seats(db, people.ids_of(db, account), now, chance, within)
    players.erase(db, account)
    outbox_items.remove_about(db, account)
    if private := chats.lock_address(db, account):
        chats.erase(db, private)


def erase_child(db: Connection, child: Child, now: float, chance: Chance) -> None:
    """Erase a child at home, and in the chat that she is linked to."""
    in_chat = links.people_of(db, child.id)
    give_up_seats(db, in_chat, now, chance)
    people.erase(db, in_chat)
    children.erase(db, child, chance)


def give_up_seats(
    db: Connection,
    ids: Collection[int],
    now: float,
    chance: Chance,
    within: ChatTransaction | None = None,
) -> None:
    """The computer takes these people's seats in every open game, and each chat is shown that."""
    for chat_id, table_id in players.open_tables(db, ids):
        if within and within.chat.id == chat_id:
            _leave(within, table_id, ids, chance)
        elif chat := chats.lock(db, chat_id):
            with ChatTransaction(db, chat, now) as transaction:
                _leave(transaction, table_id, ids, chance)
    if within:
        within.flush()


def _leave(
    transaction: ChatTransaction, table_id: int, ids: Collection[int], chance: Chance
) -> None:
    with suppress(DamagedTableError):  # it must not keep anyone from being erased
        table = transaction.load_table(table_id).table
        own = [n for n, seat in enumerate(table.seats) if seat.person and seat.person.id in ids]
        attendance.give_up(table, own)
        table.play_on(chance, transaction.uptime)
