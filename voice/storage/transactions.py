"""Runs the conversation's transactions, and waits for a database that is locked or away."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from rollalong.engine.store.database import (
    Store,
    UnavailableError,
    generation,
    transaction_id,
    was_committed,
)
from rollalong.engine.store.errors import StoreError
from rollalong.engine.store.tables import TableChangedError
from rollalong.system.clock import Clock
from rollalong.system.outages import OutageLog
from rollalong.voice.ports.storage import PlayedElsewhereError, RestoredError, StorageError

P = ParamSpec("P")
T = TypeVar("T")

NOTICES = ((3, "say-moment"), (60, "say-trouble"))
"""What the child hears, each once, after so many seconds of waiting."""


class Transactions:
    """A transaction may be rolled back and run again, but it is stored exactly once."""

    def __init__(self, store: Store, clock: Clock, say: Callable[[str], object]) -> None:
        self._store = store
        self._clock = clock
        self._say = say
        self._outage = OutageLog("The database works again.")
        self._generation: int | None = None

    def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def attempt() -> T:
            with self._store.reading() as db:
                self._check_generation(db)
                return work(db, *args, **kwargs)

        return self._persist(attempt)

    def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        last: tuple[int | None, T] | None = None

        def attempt() -> T:
            nonlocal last
            with self._store.writing() as db:
                self._check_generation(db)
                # A server may go away after a commit, but before saying so.
                if last is None or not was_committed(db, last[0]):
                    last = None
                    last = transaction_id(db), work(db, *args, **kwargs)
            return last[1]

        return self._persist(attempt)

    def _persist(self, attempt: Callable[[], T]) -> T:
        notices, began = list(NOTICES), self._clock.steady()
        while True:
            try:
                result = attempt()
            except UnavailableError as error:
                if notices and self._clock.steady() - began >= notices[0][0]:
                    self._say(notices.pop(0)[1])
                self._clock.sleep(self._outage.report(error))
            except TableChangedError as error:
                raise PlayedElsewhereError(error) from error
            except StoreError as error:
                raise StorageError(error) from error
            else:
                self._outage.clear()
                return result

    def _check_generation(self, db: Connection) -> None:
        before, self._generation = self._generation, generation(db)
        if before not in (None, self._generation):
            raise RestoredError
