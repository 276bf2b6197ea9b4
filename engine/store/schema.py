"""The SQL tables that both front ends use. A change here needs a migration."""

import secrets

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

VERSION_TABLE = "rollalong_version"

metadata = MetaData()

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
    # The rest belongs to a table in a chat, and is null for a spoken game.
    Column("chat", Integer),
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
    Column("guardians", JSON),
    # A child belongs to one chat. An adult has none, and is the same person in all.
    Column("chat", Integer),
    # It tells nothing of the person, and is all that is kept of one who asks to be forgotten.
    Column("key", Text, default=lambda: secrets.token_hex(8)),
)

members = Table(
    "members",
    metadata,
    Column("chat", Integer, primary_key=True),
    Column("person", ForeignKey("people.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("animal", Text),
    Column("name_prompt", BigInteger),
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
    Column("rolls_ahead", Integer, nullable=False, server_default="0"),
    Column("missed", Integer, nullable=False),
    Column("seen_at", Double),
    Column("won", Boolean, nullable=False),
    Column("former_person", Integer, index=True),
)

children = Table(
    "children",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("animal", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("level", Text, nullable=False),
    Column("is_level_fixed", Boolean, nullable=False),
    Column("stars", Integer, nullable=False),
    Column("games", JSON, nullable=False),
    Column("answers", JSON, nullable=False),
    Column("acts", JSON, nullable=False),
    Column("visit", Integer, nullable=False),
    Column("language", Text),
    Column("minutes", Double),
    Column("bedtime", Text),
    Column("attempts", JSON, nullable=False, server_default="[]"),
    Column("endings", JSON, nullable=False, server_default="[]"),
    Column("discoveries", JSON, nullable=False, server_default="[]"),
    Column("circus", JSON, nullable=False, server_default="[]"),
    Column("captions", Boolean),
    Column("weeks", JSON, nullable=False, server_default="{}"),
    sqlite_autoincrement=True,
)

play_time = Table(
    "play_time",
    metadata,
    Column("id", Integer, primary_key=True),
    # It is null for the guests.
    Column("child", ForeignKey("children.id", ondelete="CASCADE"), unique=True),
    Column("day", Text, nullable=False),
    Column("seconds", Double, nullable=False),
)

table_children = Table(
    "table_children",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("child", ForeignKey("children.id", ondelete="CASCADE"), primary_key=True),
    # The animal of their seat. In a game for one, several children share a seat.
    Column("animal", Text, nullable=False),
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("child", ForeignKey("children.id", ondelete="CASCADE"), primary_key=True),
    Column("digest", Text, nullable=False),
    Column("made_at", Double, nullable=False),
)

links = Table(
    "links",
    metadata,
    Column("child", ForeignKey("children.id", ondelete="CASCADE"), primary_key=True),
    Column("person", ForeignKey("people.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("chat", Integer, nullable=False),
    Column("topic", BigInteger, nullable=False),
    Column("invited_at", JSON, nullable=False),
    Column("is_cut_off", Boolean, nullable=False, server_default=false()),
    # Another parent's child, who is said to be the same one. That parent has yet to confirm it.
    Column("namesake", Integer),
    Column("hears", Boolean, nullable=False, server_default=false()),
    Column("answers", Boolean, nullable=False, server_default=false()),
    Column("answered_at", JSON, nullable=False, server_default="[]"),
    # The key of the adult who brought the code. In the chat, only they can allow voice messages.
    Column("parent_key", Text),
)

relatives = Table(
    "relatives",
    metadata,
    Column("child", ForeignKey("links.child", ondelete="CASCADE"), primary_key=True),
    Column("relative", ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("generation", BigInteger, nullable=False),
)

cheers = Table(
    "cheers",
    metadata,
    Column("child", ForeignKey("links.child", ondelete="CASCADE"), primary_key=True),
    Column("relative", ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, nullable=False),
    Column("sent_at", Double, nullable=False),
)

home_news = Table(
    "home_news",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("child", ForeignKey("links.child", ondelete="CASCADE"), nullable=False),
    Column("item", JSON, nullable=False),
)

voice_messages = Table(
    "voice_messages",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("child", ForeignKey("links.child", ondelete="CASCADE"), nullable=False),
    Column("relative", ForeignKey("people.id", ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("sent_at", Double, nullable=False),
    Column("is_heard", Boolean, nullable=False),
    Column("due_at", Double),
    Column("topic", BigInteger, nullable=False),
    Column("note", BigInteger),
    Column("receipt", BigInteger),
    Column("file", Text),
    Column("sound", LargeBinary),
    sqlite_autoincrement=True,
)

former_links = Table(
    "former_links",
    metadata,
    Column("person", ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("child", ForeignKey("children.id", ondelete="CASCADE"), nullable=False),
)
"""Links that ended although nobody unlinked. Erasing the child still erases these people."""

told_marks = Table(
    "told_marks",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("child", ForeignKey("children.id", ondelete="CASCADE"), primary_key=True),
    Column("told", Integer, nullable=False),
)

live_games = Table(
    "live_games",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seen_at", Double, nullable=False),
)

signals = Table(
    "signals",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("chat", Integer, nullable=False),
    Column("details", JSON, nullable=False),
    Column("sent_at", Double, nullable=False),
    sqlite_autoincrement=True,
)

bot_presence = Table(
    "bot_presence",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),
)

erasures = Table(
    "erasures",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("person_key", Text),
    Column("is_wiped", Boolean, nullable=False),
    sqlite_autoincrement=True,
)
