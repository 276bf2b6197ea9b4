from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from rollalong.bot.store.schema import metadata


def test_the_migrations_make_the_schema_that_the_code_expects(store):
    with store.reading() as db:
        context = MigrationContext.configure(db, opts={"version_table": "rollalong_version"})
        assert compare_metadata(context, metadata) == []
