"""The one lock over the stand-in's state, and the waking of whoever waits on that state."""

import asyncio
import threading


class Bell:
    """`with bell:` changes the state and then wakes all waiters; `with bell.lock:` only reads."""

    def __init__(self):
        self.lock = threading.Condition()
        self.loop = None
        self._rung = asyncio.Event()

    def __enter__(self):
        self.lock.acquire()

    def __exit__(self, *_):
        self.lock.notify_all()
        if self.loop:
            self.loop.call_soon_threadsafe(self._wake_tasks)
        self.lock.release()

    def _wake_tasks(self):
        self._rung.set()
        self._rung.clear()

    def wait_for(self, predicate, timeout, explain):
        """Block a test's thread until the predicate gives something true, and return that."""
        with self.lock:
            if found := self.lock.wait_for(predicate, timeout):
                return found
            raise TimeoutError(f"Waited {timeout} s for {explain()}")

    async def until(self, predicate):
        """The same for a task of the server."""
        while True:
            with self.lock:
                if found := predicate():
                    return found
            await self._rung.wait()
