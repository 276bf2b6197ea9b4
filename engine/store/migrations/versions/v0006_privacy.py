"""Each child belongs to one chat, erasures are noted, and a player's time is a time zone."""

import zlib
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    db = op.get_bind()
    op.create_table(
        "erasures",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("person_key", sa.Text()),
        sa.Column("is_wiped", sa.Boolean(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.add_column(
        "links", sa.Column("is_cut_off", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("links", sa.Column("namesake", sa.Integer()))
    op.create_table(
        "former_links",
        sa.Column(
            "person", sa.Integer(), sa.ForeignKey("people.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "child", sa.Integer(), sa.ForeignKey("children.id", ondelete="CASCADE"), nullable=False
        ),
    )
    op.add_column("preferences", sa.Column("zone", sa.Text()))
    # Whoever has told an offset is asked once more, for their place.
    op.execute("UPDATE preferences SET was_asked_time = false WHERE utc_offset IS NOT NULL")
    op.execute("ALTER TABLE people ADD COLUMN chat INTEGER REFERENCES chats (id)")
    op.add_column("people", sa.Column("key", sa.Text()))
    people = sa.Table("people", sa.MetaData(), autoload_with=db, resolve_fks=False)
    _give_each_chat_its_own_children(db, people)
    for person in db.execute(sa.select(people)).all():
        db.execute(people.update().where(people.c.id == person.id), {"key": _key(person)})
    if db.dialect.name == "postgresql":
        op.execute("INSERT INTO gauges VALUES ('generation', 'entries'::regclass::oid::bigint)")


def _key(person: sa.Row[Any]) -> str:
    """It must come out the same in an older backup, or a restore would not know whom to erase.

    Sixteen bits tell this row from another database's, and are far too few to give away an account.
    """
    return f"{person.id}-{zlib.crc32(str(person.account).encode()) % 2**16:04x}"


def _give_each_chat_its_own_children(db: sa.Connection, people: sa.Table) -> None:
    """A child who was in several chats stays in her linked one, and the others get a copy."""
    chats_of: dict[int, dict[int, None]] = defaultdict(dict)
    for place in (
        "SELECT person, chat FROM links",
        "SELECT person, chat FROM members",
        "SELECT person, chat FROM seats JOIN tables ON tables.id = table_id",
        "SELECT former_person, chat FROM seats JOIN tables ON tables.id = table_id",
    ):
        for person, chat in db.exec_driver_sql(f"{place} JOIN chats ON chats.id = chat ORDER BY 2"):
            chats_of[person][chat] = None
    adults: dict[int, set[int]] = defaultdict(set)
    for chat, account in db.exec_driver_sql(
        "SELECT members.chat, account FROM members JOIN people ON id = person WHERE NOT is_child"
    ):
        adults[chat].add(account)
    for child in db.execute(sa.select(people).where(people.c.is_child)).all():
        for number, chat in enumerate(chats_of[child.id]):
            values = {"chat": chat, **_carers(child, adults[chat])}
            if number == 0:
                db.execute(people.update().where(people.c.id == child.id), values)
            else:
                values |= {"name": child.name, "is_child": True}
                copy = db.scalar(people.insert().returning(people.c.id), values)
                _replace_in_chat(db, {"chat": chat, "old": child.id, "new": copy})


def _carers(child: sa.Row[Any], adults: set[int]) -> dict[str, object]:
    """`/link` made its sender her parent even in chats that he was not in. That is undone there."""
    guardians = [account for account in child.guardians or () if account in adults]
    if child.account in adults or not guardians:
        return {"account": child.account, "guardians": guardians}
    return {"account": guardians[0], "guardians": guardians[1:]}


def _replace_in_chat(db: sa.Connection, ids: dict[str, object]) -> None:
    its_tables = "table_id IN (SELECT id FROM tables WHERE chat = :chat)"
    for statement in (
        "UPDATE members SET person = :new WHERE person = :old AND chat = :chat",
        f"UPDATE seats SET person = :new WHERE person = :old AND {its_tables}",
        f"UPDATE seats SET former_person = :new WHERE former_person = :old AND {its_tables}",
    ):
        db.execute(sa.text(statement), ids)
