"""What passes between a child and her relatives: voice messages, consent, cheers and news."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for name in ("hears", "answers"):
        op.add_column(
            "links", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("links", sa.Column("answered_at", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("links", sa.Column("parent_key", sa.Text()))
    # Who sent an earlier link's code was not stored, so it is her parent in the chat.
    op.execute(
        """UPDATE links SET parent_key = (
            SELECT min(adult.key) FROM people AS adult JOIN people AS own USING (account)
            WHERE own.id = links.person AND NOT adult.is_child)"""
    )
    op.create_table(
        "relatives",
        *_child_and_relative(is_key=True),
        sa.Column("generation", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "cheers",
        *_child_and_relative(is_key=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("sent_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "home_news",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("child", sa.Integer(), _going_with("links.child"), nullable=False),
        sa.Column("item", sa.JSON(), nullable=False),
    )
    op.create_table(
        "voice_messages",
        sa.Column("id", sa.Integer(), primary_key=True),
        *_child_and_relative(is_key=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("sent_at", sa.Double(), nullable=False),
        sa.Column("is_heard", sa.Boolean(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("topic", sa.BigInteger(), nullable=False),
        sa.Column("note", sa.BigInteger()),
        sa.Column("receipt", sa.BigInteger()),
        sa.Column("file", sa.Text()),
        sa.Column("sound", sa.LargeBinary()),
        sqlite_autoincrement=True,
    )
    op.execute("DELETE FROM signals WHERE kind = 'cheer'")  # each was good for half a minute


def _going_with(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def _child_and_relative(*, is_key: bool) -> list[sa.Column[int]]:
    return [
        sa.Column(name, sa.Integer(), _going_with(target), primary_key=is_key, nullable=False)
        for name, target in (("child", "links.child"), ("relative", "people.id"))
    ]
