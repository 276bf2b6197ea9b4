"""Runs transactions in threads. On SQLite, those that are waiting together share one commit.

Sharing commits matters: without it, the toast benchmark misses its aim (see docs/figures.md).
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

from rollalong.engine.store.database import Store, UnavailableError

T = TypeVar("T")


class _Job(NamedTuple):
    """A transaction that waits to be run, and the future for its result."""

    work: Callable[[Connection], Any]
    outcome: Future[Any]


class TransactionPool:
    """A queue of writing transactions, and the threads that run them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # SQLite writes one transaction at a time, and each waits for the disk. PostgreSQL writes
        # several, and there one that locked many chats would invite deadlocks.
        threads, self._together = (1, 8) if store.is_sqlite else (4, 1)
        self._threads = ThreadPoolExecutor(threads, "writer")
        self._waiting: deque[_Job] = deque()

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        """The result comes after the commit. `work` may be rolled back and run again first."""
        job = _Job(work, Future())
        self._waiting.append(job)
        self._threads.submit(self._take)
        return job.outcome

    def _take(self) -> None:
        jobs = [self._waiting.popleft() for _ in range(min(len(self._waiting), self._together))]
        if wanted := [job for job in jobs if job.outcome.set_running_or_notify_cancel()]:
            self._commit(wanted)

    def _commit(self, jobs: list[_Job]) -> None:
        try:
            with self._store.writing() as db:
                results = [job.work(db) for job in jobs]
        except Exception as error:
            for job in jobs:
                if len(jobs) == 1 or isinstance(error, UnavailableError):
                    job.outcome.set_exception(error)
                else:
                    self._commit([job])  # alone, so that only the faulty one fails
        else:
            for job, result in zip(jobs, results, strict=True):
                job.outcome.set_result(result)
