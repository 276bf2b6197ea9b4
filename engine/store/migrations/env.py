"""Alembic runs this file for each upgrade."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"], version_table="rollalong_version"
)
context.run_migrations()
