"""The groups that a household's bot serves, and the codes by which a parent adds one."""

import hashlib
import secrets

from sqlalchemy import Connection, delete, insert, select, update

from rollalong.bot.store import chats, live_messages
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.chats import Chat
from rollalong.bot.store.schema import chats as chat_rows
from rollalong.bot.store.schema import group_codes
from rollalong.engine.store import links
from rollalong.engine.tables.timers import DAY, HOUR

CODE_SECONDS = HOUR
"""Long enough to make a group first."""
KNOWN_SECONDS = 7 * DAY
"""For so long, a code that is used or too old gets a sentence. An unknown one gets nothing."""


def new_code(db: Connection, now: float) -> str:
    """Earlier ones go on working, since a parent may be on the way with one."""
    code = secrets.token_urlsafe(18)  # its letters are those that a link to Telegram may have
    db.execute(delete(group_codes).where(group_codes.c.made_at < now - KNOWN_SECONDS))
    db.execute(insert(group_codes).values(digest=_digest(code), made_at=now, is_used=False))
    return code


def made_at(db: Connection, code: str, *, unless_used: bool = False) -> float | None:
    """None if the code is unknown."""
    query = select(group_codes.c.made_at).where(group_codes.c.digest == _digest(code))
    found: float | None = db.scalar(query.where(~group_codes.c.is_used) if unless_used else query)
    return found


def redeem(db: Connection, code: str, now: float) -> bool:
    """If it works, it uses up every code, so that none is left lying about."""
    if (made := made_at(db, code, unless_used=True)) is None or abs(now - made) > CODE_SECONDS:
        return False
    void_codes(db)
    return True


def void_codes(db: Connection) -> None:
    db.execute(update(group_codes).values(is_used=True))


def groups(db: Connection) -> dict[int, int]:
    """The address of each group that is served, by its id."""
    rows = db.execute(select(chat_rows).order_by(chat_rows.c.id))
    return {row.id: row.address for row in rows if row.settings.get("is_added_by_parent")}


def take_over(db: Connection, now: float) -> None:
    """Of the chats that `rollalong bot` has served, keep those with a linked child.

    The games of the others sleep until their group is added.
    """
    linked = {link.chat for link in links.load_all(db)}
    locked = (chats.lock(db, chat_id) for chat_id in {*linked, *live_messages.chats_awake(db)})
    for chat in filter(None, locked):
        with ChatTransaction(db, chat, now) as transaction:
            if chat.id in linked:
                chat.settings.is_added_by_parent = True
            elif not chat.settings.is_added_by_parent:
                transaction.mute()


def remove(db: Connection, chat: Chat, now: float) -> None:
    """Serve a group no more, and unlink its children. Its games sleep."""
    with ChatTransaction(db, chat, now) as transaction:
        chat.settings.is_added_by_parent = False
        transaction.mute()
        for link in links.load_all(db, chat.id):
            links.lapse(db, link)


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()
