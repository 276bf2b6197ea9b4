"""What is particular to PostgreSQL: connecting, with a deadline on every wait for the server."""

import time
from collections.abc import Generator
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event

ANSWER_SECONDS = 20
"""How long one statement waits for a server that neither answers nor hangs up."""


class _ImpatientConnection(psycopg.Connection[Any]):
    """A connection that gives up on a silent server. The driver's own would wait for ever."""

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().wait(_with_deadline(gen), *args, **kwargs)
        except TimeoutError:
            self.close()
            raise psycopg.OperationalError(f"no answer in {ANSWER_SECONDS} seconds") from None


def open_engine(url: URL, lock_seconds: float) -> Engine:
    # PgBouncer refuses start-up options, and may lose prepared statements between transactions.
    arguments = {"connect_timeout": lock_seconds, "keepalives_idle": 30, "prepare_threshold": None}
    engine = create_engine(url, connect_args=arguments, hide_parameters=True)

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, kwargs: Any) -> object:
        return _ImpatientConnection.connect(*args, **kwargs)

    return engine


def begin_statement(lock_seconds: float) -> str:
    """Limits the wait for a lock, and how long a worker that has vanished keeps its own."""
    return (
        f"SELECT set_config('lock_timeout', '{lock_seconds}s', true),"
        " set_config('idle_in_transaction_session_timeout', '30s', true)"
    )


def _with_deadline(steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
    """The driver resumes `steps` ten times a second while it waits."""
    deadline = time.monotonic() + ANSWER_SECONDS
    try:
        wanted = next(steps)
        while True:
            ready = yield wanted
            if not ready and time.monotonic() > deadline:
                raise TimeoutError
            wanted = steps.send(ready)
    except StopIteration as end:
        return end.value
