"""The SQL tables that only the bot uses. A change here needs a migration in `engine/store`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Integer,
    Table,
    Text,
)

from rollalong.engine.store.schema import links, members, metadata, people, signals, tables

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
    Column("saved_at", Double, nullable=False, server_default="0"),
    sqlite_autoincrement=True,
)
# The engine's tables name a chat by its id, and know nothing else of it.
for _table in (tables, people):
    _table.append_constraint(ForeignKeyConstraint([_table.c.chat], [chats.c.id]))
for _table in (links, members, signals):
    _table.append_constraint(
        ForeignKeyConstraint([_table.c.chat], [chats.c.id], ondelete="CASCADE")
    )

preferences = Table(
    "preferences",
    metadata,
    Column("account", BigInteger, primary_key=True, autoincrement=False),
    Column("telegram_language", Text),
    Column("language", Text),
    Column("utc_offset", Integer),
    Column("private_alerts", Boolean, nullable=False),
    Column("was_asked_time", Boolean, nullable=False),
    Column("zone", Text),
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

seen_updates = Table(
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

group_codes = Table(
    "group_codes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("made_at", Double, nullable=False),
    Column("is_used", Boolean, nullable=False),
)
