"""The database as it is today. A change here needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

VERSION_TABLE = "rollalong_version"

metadata = MetaData()

chats = Table(
    "chats",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("address", BigInteger, nullable=False, unique=True),
    Column("former_address", BigInteger, index=True),
    Column("settings", JSON, nullable=False),
    Column("due_at", Double, index=True),
    Column("free_at", Double, nullable=False),
    Column("minute_at", Double, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("leased_to", Text),
    Column("leased_until", Double, nullable=False),
    sqlite_autoincrement=True,
)

tables = Table(
    "tables",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("preset", Text, nullable=False),
    Column("changes", JSON, nullable=False),
    Column("skill", Text, nullable=False),
    Column("template", Boolean, nullable=False),
    Column("told", Integer, nullable=False),
    Column("acted_at", Double, nullable=False),
    Column("waiting_since", Double, nullable=False),
    Column("reminded", Boolean, nullable=False),
    Column("asleep", Boolean, nullable=False),
    Column("damaged", Boolean, nullable=False),
    Column("version", Integer, nullable=False, server_default="0"),
    # The rest is null for a spoken game.
    Column("chat", ForeignKey("chats.id")),
    Column("topic", BigInteger),
    Column("tell_at", Double),
    Column("timer_at", Double, index=True),
    Column("shown", JSON),
    Index("ix_tables_place", "chat", "status"),
    Index("ix_tables_telling", "chat", "tell_at"),
    # Buttons name tables by id, so an id is never used twice.
    sqlite_autoincrement=True,
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("detail", Text, nullable=False),
)

people = Table(
    "people",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("account", BigInteger, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("is_child", Boolean, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("animal", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("person", ForeignKey("people.id", ondelete="SET NULL"), index=True),
    Column("wishes", JSON, nullable=False),
    Column("ahead", Boolean, nullable=False),
    Column("missed", Integer, nullable=False),
    Column("seen_at", Double),
    Column("won", Boolean, nullable=False),
)

outbox_items = Table(
    "errands",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("chat", ForeignKey("chats.id"), nullable=False, index=True),
    Column("topic", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("message", BigInteger),
    Column("details", JSON, nullable=False),
    Column("asked_at", Double, nullable=False),
    sqlite_autoincrement=True,
)

updates = Table(
    "updates",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("handled_at", Double, nullable=False, index=True),
)

allowances = Table(
    "allowances",
    metadata,
    Column("chat", Integer, primary_key=True, autoincrement=False),
    Column("account", BigInteger, primary_key=True),
    Column("purpose", Text, primary_key=True),
    Column("full_at", Double, nullable=False),
)

gauges = Table(
    "gauges",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Double, nullable=False),
)
