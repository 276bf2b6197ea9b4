"""Keeps a restore from undoing a parent's choice about voice messages, or losing one that waits."""

from sqlalchemy import Connection, delete, insert, select

from rollalong.bot.store.schema import chats
from rollalong.engine.store import links, relatives, schema, voice_messages
from rollalong.engine.store.backups import Replaced
from rollalong.engine.store.voice_messages import StoredVoice
from rollalong.engine.voice_messages import Consent

_Pairs = dict[tuple[int, str], dict[str, int]]
"""Each child's and relative's ids in the backup, by her id and their key until now."""

_COLUMNS = [x.name for x in schema.voice_messages.columns if x.name not in ("child", "relative")]
_LINKS = """SELECT address, key, child, hears, answers
    FROM links JOIN people ON people.id = person JOIN chats ON chats.id = links.chat"""
_RELATIVES = "SELECT child, key FROM relatives JOIN people ON people.id = relative"
_VOICES = f"""SELECT address, child, key, {", ".join(f"own.{name}" for name in _COLUMNS)}
    FROM voice_messages AS own JOIN people ON people.id = relative
    JOIN links USING (child) JOIN chats ON chats.id = links.chat"""


def carry_over(db: Connection, replaced: Replaced) -> None:
    """Give the backup what the replaced database holds for each child whom that knows too.

    People are matched by their keys, since an id may be somebody else's in the backup.
    """
    db.execute(delete(schema.voice_messages))  # a plain copy of the file has them
    chat_ids = {row.address: row.id for row in db.execute(select(chats))}
    pairs = _carry_consent(db, replaced, chat_ids)
    for address, child, key, *values in replaced(_VOICES):
        row = dict(zip(_COLUMNS, values, strict=True))
        if pair := pairs.get((child, key)):
            row["due_at"] = None if row["due_at"] is None else voice_messages.AT_ONCE
            db.execute(insert(schema.voice_messages).values(**row, **pair))
        elif address in chat_ids:
            has_sound = bool(row.pop("sound"))
            lost = StoredVoice(
                chat=chat_ids[address], child=0, relative=0, has_sound=has_sound, **row
            )
            voice_messages.void_receipt(db, lost)


def _carry_consent(db: Connection, replaced: Replaced, chat_ids: dict[int, int]) -> _Pairs:
    keys = {row.id: row.key for row in db.execute(select(schema.people))}
    known = {key for (key,) in replaced("SELECT key FROM people")}
    linked = {(chat_ids.get(address), key): rest for address, key, *rest in replaced(_LINKS)}
    pairs: _Pairs = {}
    for link in (x for x in links.load_all(db) if keys[x.person] in known):
        child, hears, answers = linked.get((link.chat, keys[link.person]), (0, 0, 0))
        allowed = {key for own, key in replaced(_RELATIVES) if own == child}
        named = [adult for adult in relatives.adults(db, link.child) if adult.key in allowed]
        consent = Consent(bool(hears), bool(answers), frozenset(adult.id for adult in named))
        relatives.save_consent(db, link.child, consent)
        pairs |= {(child, x.key): {"child": link.child, "relative": x.id} for x in named}
    return pairs
