"""Adds each chat's members, people's preferences, banked rolls, and what survives a clock step."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("chats", sa.Column("saved_at", sa.Double(), nullable=False, server_default="0"))
    op.add_column("people", sa.Column("guardians", sa.JSON()))
    op.add_column("seats", sa.Column("former_person", sa.Integer()))
    op.create_index("ix_seats_former_person", "seats", ["former_person"])
    op.add_column(
        "seats", sa.Column("rolls_ahead", sa.Integer(), nullable=False, server_default="0")
    )
    op.execute("UPDATE seats SET rolls_ahead = 1 WHERE ahead")
    op.execute("ALTER TABLE seats DROP COLUMN ahead")
    op.create_table(
        "preferences",
        sa.Column("account", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("telegram_language", sa.Text()),
        sa.Column("language", sa.Text()),
        sa.Column("utc_offset", sa.Integer()),
        sa.Column("private_alerts", sa.Boolean(), nullable=False),
        sa.Column("was_asked_time", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "members",
        sa.Column(
            "chat", sa.Integer(), sa.ForeignKey("chats.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "person", sa.Integer(), sa.ForeignKey("people.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("animal", sa.Text()),
        sa.Column("name_prompt", sa.BigInteger()),
    )
    op.create_index("ix_members_person", "members", ["person"])
    # Everyone keeps the animal that they had in their latest game in each chat.
    op.execute("""
        INSERT INTO members (chat, person, animal)
        SELECT chat, person, animal FROM (
            SELECT chat, person, animal,
                row_number() OVER (PARTITION BY chat, person ORDER BY table_id DESC) AS age
            FROM seats JOIN tables ON tables.id = table_id
            WHERE chat IS NOT NULL AND person IS NOT NULL
        ) AS played WHERE age = 1
    """)
