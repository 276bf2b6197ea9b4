"""Each child's language, limits, number questions, endings and circus, and their time of play."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_children = sa.table(
    "children", sa.column("id"), sa.column("acts", sa.JSON()), sa.column("endings", sa.JSON())
)


def upgrade() -> None:
    op.add_column("children", sa.Column("language", sa.Text()))
    op.add_column("children", sa.Column("minutes", sa.Double()))
    op.add_column("children", sa.Column("bedtime", sa.Text()))
    for name in ("attempts", "endings", "discoveries", "circus"):
        op.add_column("children", sa.Column(name, sa.JSON(), nullable=False, server_default="[]"))
    # A run of answers has no dates, so it is no evidence for a level.
    op.drop_column("children", "streak")
    op.create_table(
        "play_time",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("child", sa.Integer(), unique=True),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["child"], ["children.id"], ondelete="CASCADE"),
    )
    # An act had one ending, which is now its first.
    db = op.get_bind()
    for child_id, acts in db.execute(sa.select(_children.c.id, _children.c.acts)).all():
        endings = [[subject, number, 1] for subject, number in acts]
        db.execute(_children.update().where(_children.c.id == child_id).values(endings=endings))
