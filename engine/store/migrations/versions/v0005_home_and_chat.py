"""Links between children at home and in a chat, and what their shared tables need."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _reference(
    name: str, target: str, primary_key: bool = False, unique: bool = False
) -> sa.Column[int]:
    key = sa.ForeignKey(f"{target}.id", ondelete="CASCADE")
    return sa.Column(
        name, sa.Integer(), key, nullable=False, primary_key=primary_key, unique=unique
    )


def upgrade() -> None:
    op.create_table(
        "link_codes",
        _reference("child", "children", primary_key=True),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "links",
        _reference("child", "children", primary_key=True),
        _reference("person", "people", unique=True),
        _reference("chat", "chats"),
        sa.Column("topic", sa.BigInteger(), nullable=False),
        sa.Column("invited_at", sa.JSON(), nullable=False),
    )
    op.create_table(
        "told_marks",
        _reference("table_id", "tables", primary_key=True),
        _reference("child", "children", primary_key=True),
        sa.Column("told", sa.Integer(), nullable=False),
    )
    op.create_table(
        "live_games",
        _reference("table_id", "tables", primary_key=True),
        sa.Column("seen_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "signals",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("kind", sa.Text(), nullable=False),
        _reference("chat", "chats"),
        sa.Column("details", sa.JSON(), nullable=False),
        sa.Column("sent_at", sa.Double(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "bot_presence",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
    )
