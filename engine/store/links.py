"""Links a child at home to the same child in a chat, by a code that works once."""

import hashlib
import secrets
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, insert, select, update

from rollalong.engine.store import voice_messages
from rollalong.engine.store.schema import former_links, link_codes, links, people
from rollalong.engine.voice_messages import ANSWERS_A_DAY

CODE_SECONDS = 15 * 60
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None of these is easily mistaken for another."""
CODE_LENGTH = 10
INVITATIONS_A_DAY = 2
_DAY = 86400

_RECONNECT = (
    update(links)
    .where(links.c.chat == bindparam("of_chat"), links.c.is_cut_off)
    .values(is_cut_off=False)
)


class Link(NamedTuple):
    """A child at home is this person in this chat. Invitations go to the topic."""

    child: int
    person: int
    chat: int
    topic: int


def new_code(db: Connection, child_id: int, now: float) -> str:
    """A code for this child, in place of any earlier one. Only its digest is stored."""
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    db.execute(delete(link_codes).where(link_codes.c.child == child_id))
    db.execute(insert(link_codes).values(child=child_id, digest=_digest(code), made_at=now))
    return code


def redeem(db: Connection, code: str, now: float) -> int | None:
    """Use up a code, and give its child. None if it is unknown, used or too old."""
    matches = (link_codes.c.digest == _digest(code)) & link_codes.c.made_at.between(
        now - CODE_SECONDS, now + CODE_SECONDS
    )
    child: int | None = db.scalar(delete(link_codes).where(matches).returning(link_codes.c.child))
    return child


def add(db: Connection, link: Link, parent: int | None = None) -> None:
    """It replaces any other link of this child or this person. `parent` has brought its code.

    A child who stays in her chat keeps her messages, and what her parent has allowed.
    """
    own = (links.c.child == link.child) | (links.c.person == link.person)
    earlier = db.execute(select(links).where(own).with_for_update()).all()
    for row in earlier:
        db.execute(insert(former_links).values(person=row.person, child=row.child))
    db.execute(delete(former_links).where(former_links.c.person == link.person))
    stays = (links.c.child == link.child) & (links.c.chat == link.chat)
    _delete(db, own & ~stays)
    values = {**link._asdict(), "is_cut_off": False, "namesake": None}
    if parent:
        values["parent_key"] = db.scalar(select(people.c.key).where(people.c.id == parent))
    if not db.execute(update(links).where(stays).values(values)).rowcount:
        invited_at = [time for row in earlier for time in row.invited_at]
        db.execute(insert(links).values(**values, invited_at=invited_at))


def remove(db: Connection, child_id: int) -> bool:
    """End a child's link, and void their code. False if there was neither."""
    voided = db.execute(delete(link_codes).where(link_codes.c.child == child_id))
    return _delete(db, links.c.child == child_id) or bool(voided.rowcount)


def lapse(db: Connection, link: Link) -> None:
    """End a link that nobody has asked to end."""
    remove(db, link.child)
    db.execute(insert(former_links).values(person=link.person, child=link.child))


def people_of(db: Connection, child_id: int | None) -> list[int]:
    """Who a child is in her linked chat, and in those whose link has lapsed."""
    queries = (select(x.c.person).where(x.c.child == child_id) for x in (links, former_links))
    return [person for query in queries for person in db.scalars(query)]


def load_all(db: Connection, chat: int | None = None) -> list[Link]:
    query = select(links).order_by(links.c.child)
    return [_link(row) for row in db.execute(query.where(links.c.chat == chat) if chat else query)]


def namesake(db: Connection, link: Link) -> int | None:
    found: int | None = db.scalar(select(links.c.namesake).where(links.c.child == link.child))
    return found


def propose_namesake(db: Connection, link: Link, person: int | None) -> None:
    db.execute(update(links).where(links.c.child == link.child).values(namesake=person))


def usable(db: Connection) -> list[Link]:
    """Those to chats in which the bot can write."""
    query = select(links).where(~links.c.is_cut_off).order_by(links.c.child)
    return [_link(row) for row in db.execute(query)]


def cut_off(db: Connection, chat: int, topic: int | None) -> None:
    """The bot cannot write in this chat, or in this topic of it. The links stay, for its return."""
    own = update(links).where(links.c.chat == chat).values(is_cut_off=True)
    db.execute(own if topic is None else own.where(links.c.topic == topic))


def reconnect(db: Connection, chat: int) -> None:
    db.execute(_RECONNECT, {"of_chat": chat})


def may_invite(db: Connection, chat: int, now: float) -> bool:
    """Whether the chat may have another invitation today, from whichever of its children."""
    times = db.scalars(select(links.c.invited_at).where(links.c.chat == chat))
    return len(_recent({time for each in times for time in each}, now)) < INVITATIONS_A_DAY


def note_invitation(db: Connection, chat: int, now: float) -> None:
    for row in db.execute(select(links).where(links.c.chat == chat)).all():
        times = [*_recent(set(row.invited_at), now), now]
        db.execute(update(links).where(links.c.child == row.child).values(invited_at=times))


def may_answer(db: Connection, child_id: int, now: float) -> bool:
    """Whether the bot can write in her chat, and she may send it another answer today."""
    own = select(links.c.answered_at).where(links.c.child == child_id, ~links.c.is_cut_off)
    times = db.scalar(own)
    return times is not None and len(_recent(times, now)) < ANSWERS_A_DAY


def note_answer(db: Connection, child_id: int, now: float) -> None:
    own = links.c.child == child_id
    times = _recent(db.execute(select(links.c.answered_at).where(own)).scalar_one(), now)
    db.execute(update(links).where(own).values(answered_at=[*times, now]))


def _delete(db: Connection, which: ColumnElement[bool]) -> bool:
    voice_messages.note_unlinking(db, which)
    return bool(db.execute(delete(links).where(which)).rowcount)


def _recent(times: Iterable[float], now: float) -> list[float]:
    """A time more than a day ahead was stored before the clock stepped back, and does not count."""
    return sorted(time for time in times if abs(now - time) < _DAY)


def _digest(code: str) -> str:
    """Letter case, spaces and dashes do not matter."""
    letters = "".join(letter for letter in code.upper() if letter.isalnum())
    return hashlib.sha256(letters.encode(errors="replace")).hexdigest()


def _link(row: Row[Any]) -> Link:
    return Link(row.child, row.person, row.chat, row.topic)
