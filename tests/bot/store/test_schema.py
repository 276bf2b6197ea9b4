import pkgutil
from importlib import import_module

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from rollalong.bot.store.schema import metadata
from rollalong.engine import store as shared_store


def test_the_migrations_make_the_schema_that_the_code_expects(store):
    for module in pkgutil.iter_modules(shared_store.__path__):  # each may declare tables
        import_module(f"{shared_store.__name__}.{module.name}")
    with store.reading() as db:
        context = MigrationContext.configure(db, opts={"version_table": "rollalong_version"})
        assert compare_metadata(context, metadata) == []
