"""Keeps a restore from undoing a parent's choice about voice messages, or losing one that waits."""

from sqlalchemy import Connection, delete, insert, select

from rollalong.bot.store.schema import chats
from rollalong.engine.store import links, relatives, schema, voice_messages
from rollalong.engine.store.backups import Replaced
from rollalong.engine.voice_messages import Consent

_COLUMNS = [x.name for x in schema.voice_messages.columns if x.name not in ("child", "relative")]
_LINKS = """SELECT address, key, child, hears, answers
    FROM links JOIN people ON people.id = person JOIN chats ON chats.id = links.chat"""
_RELATIVES = "SELECT child, key FROM relatives JOIN people ON people.id = relative"
_VOICES = f"""SELECT child, key, {", ".join(f"own.{name}" for name in _COLUMNS)}
    FROM voice_messages AS own JOIN people ON people.id = relative"""


def carry_over(db: Connection, replaced: Replaced) -> None:
    """Give the backup what the replaced database holds for each child whom that knows too.

    People are matched by their keys, since an id may be somebody else's in the backup.
    """
    db.execute(delete(schema.voice_messages))  # a plain copy of the file has them
    keys = {row.id: row.key for row in db.execute(select(schema.people))}
    addresses = {row.id: row.address for row in db.execute(select(chats))}
    known = {key for (key,) in replaced("SELECT key FROM people")}
    linked = {(address, key): rest for address, key, *rest in replaced(_LINKS)}
    for link in (x for x in links.load_all(db) if keys[x.person] in known):
        child, hears, answers = linked.get((addresses[link.chat], keys[link.person]), (0, 0, 0))
        adults = {adult.key: adult.id for adult in relatives.adults(db, link.child)}
        named = {key for own, key in replaced(_RELATIVES) if own == child and key in adults}
        consent = Consent(bool(hears), bool(answers), frozenset(adults[key] for key in named))
        relatives.save_consent(db, link.child, consent)
        for own, key, *values in replaced(_VOICES):
            if own == child and key in named:
                row = dict(zip(_COLUMNS, values, strict=True), child=link.child)
                db.execute(insert(schema.voice_messages).values(**row, relative=adults[key]))


def switch_off(db: Connection) -> None:
    """After `pg_restore`, nothing says what a parent has withdrawn since the dump was made."""
    db.execute(delete(schema.voice_messages))
    for link in links.load_all(db):
        voice_messages.set_consent(db, link.child, Consent())
