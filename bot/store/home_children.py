"""A chat's children who play from home, and the voice messages that the bot must see to."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from rollalong.bot.store import members
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.members import Member
from rollalong.bot.store.outbox_items import ItemKind
from rollalong.engine.store import people as stored_people
from rollalong.engine.store import relatives, schema, voice_messages
from rollalong.engine.store.schema import links, people
from rollalong.engine.voice_messages import Consent

_OF_CHAT = (
    select(
        people,
        schema.members.c.animal,
        links.c.child,
        links.c.topic,
        links.c.parent_key,
        links.c.hears,
    )
    .join_from(links, people, people.c.id == links.c.person)
    .outerjoin(schema.members)
    .where(links.c.chat == bindparam("chat"))
    .order_by(links.c.child)
)


class HomeChild(NamedTuple):
    """A linked child, as her chat knows her."""

    id: int
    """At home."""
    member: Member
    key: str
    """Buttons name her by it. An erased person's id may be given out again, but not their key."""
    topic: int
    parent_key: str | None
    hears: bool


def of_chat(transaction: ChatTransaction) -> list[HomeChild]:
    return [
        HomeChild(
            row.child,
            Member(stored_people.from_row(row), row.animal, None),
            *(row.key, row.topic, row.parent_key, row.hears),
        )
        for row in transaction.db.execute(_OF_CHAT, {"chat": transaction.chat.id})
    ]


def by_key(transaction: ChatTransaction, key: str) -> HomeChild | None:
    return next((child for child in of_chat(transaction) if child.key == key), None)


def set_consent(transaction: ChatTransaction, child_id: int, consent: Consent) -> None:
    """Each relative gets an animal, by which the child knows them, and each board its buttons.

    Whatever is no longer allowed is deleted.
    """
    family = transaction.family()
    lacking = [x.person.id for x in family if x.person.id in consent.relatives and not x.animal]
    members.give_free_animals(transaction.db, transaction.chat.id, lacking)
    for live in transaction.open_tables():
        if live.table.has_started and not live.table.asleep:
            transaction.queue_update(live)
    relatives.save_consent(transaction.db, child_id, consent)
    voice_messages.prune(transaction.db, transaction.now)
    queue_due(transaction)


def queue_due(transaction: ChatTransaction) -> None:
    """Give each of the chat's due recordings an outbox item. One that loses it is due again."""
    queued = {x.details["id"] for x in transaction.waiting_items() if x.kind == ItemKind.VOICE}
    for voice in voice_messages.take_due(transaction.db, transaction.chat.id, transaction.now):
        if voice.id not in queued:
            transaction.enqueue(ItemKind.VOICE, voice.topic, None, id=voice.id)
