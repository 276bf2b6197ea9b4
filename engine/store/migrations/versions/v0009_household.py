"""Each child's captions and weeks, and the codes that admit a group to a household's bot."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("children", sa.Column("captions", sa.Boolean()))
    op.add_column("children", sa.Column("weeks", sa.JSON(), nullable=False, server_default="{}"))
    op.create_table(
        "group_codes",
        sa.Column("digest", sa.Text(), primary_key=True),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("is_used", sa.Boolean(), nullable=False),
    )
