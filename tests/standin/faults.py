"""What a test can make go wrong between the bot and Telegram."""

import math
import random
from dataclasses import dataclass
from fnmatch import fnmatchcase
from http import HTTPStatus

from tests.standin.refusals import Dropped, Flood, Refusal
from tests.standin.state_lock import Bell

FORBIDDEN = "Forbidden: bot was kicked from the group chat"
UPLOADS = ("sendPhoto", "sendVoice", "editMessageMedia")


@dataclass(eq=False)
class Fault:
    """One thing that goes wrong with the calls that it matches."""

    bell: Bell
    method: str | tuple = "*"
    chat: object = None
    times: float = 1
    error: tuple | None = None  # (status, description, retry_after)
    drops: bool = False
    hangs: bool = False
    after_effect: bool = False
    delay: float = 0
    hits: int = 0
    released: bool = False

    def matches(self, call):
        patterns = [self.method] if isinstance(self.method, str) else self.method
        return (
            not self.released
            and self.hits < self.times
            and any(fnmatchcase(call.method, pattern) for pattern in patterns)
            and (self.chat is None or self.chat.id == call.chat_id)
        )

    async def strike(self):
        if self.hangs:
            await self.bell.until(lambda: self.released)
        if self.drops:
            raise Dropped
        if self.error:
            status, description, retry_after = self.error
            description = description or (FORBIDDEN if status == 403 else HTTPStatus(status).phrase)
            raise Flood(retry_after) if status == 429 else Refusal(status, description)

    def wait(self, hits=1, timeout=20):
        """Wait until this many calls have run into the fault."""
        self.bell.wait_for(lambda: self.hits >= hits, timeout, lambda: f"a call of {self.method}")

    def release(self):
        """End the fault, and let the calls that hang in it go on."""
        with self.bell:
            self.released = True


class Faults:
    """A `method` is a name, a pattern such as "send*", or a tuple of them."""

    def __init__(self, bell):
        self.latency = 0  # real seconds for a round trip: half on the way in, half on the way out
        self._bell = bell
        self._faults = []
        self.clear()

    def clear(self):
        """End every fault but the latency."""
        with self._bell:
            for fault in self._faults:
                fault.released = True
            self._faults = []
            self.down = False
            self._failure_rate = self._repeat_rate = 0
            self._failures = self._repeats = self._reorders = None

    def fail(self, method="*", status=500, *, chat=None, times=1, retry_after=1, description=None):
        """Refuse the next calls. A 502 comes as a proxy's HTML page."""
        return self._add(method, chat, times, error=(status, description, retry_after))

    def drop(self, method="*", *, chat=None, times=1, after_effect=False):
        """Cut the connection, before or after the call has done its work."""
        return self._add(method, chat, times, drops=True, after_effect=after_effect)

    def hang(self, method="*", *, chat=None, times=1, after_effect=False):
        """Hold calls until `release()`. Then they go on, even if the caller has given up."""
        return self._add(method, chat, times, hangs=True, after_effect=after_effect)

    def slow_uploads(self, chat, seconds):
        return self._add(UPLOADS, chat, math.inf, delay=seconds)

    def fail_at_random(self, rate, seed=0):
        """This share of all calls meets a 500, a 502, or a cut before or after its effect."""
        with self._bell:
            self._failure_rate, self._failures = rate, random.Random(seed)

    def start_outage(self):
        """Cut every call, the open poll too, and hold back webhook deliveries."""
        with self._bell:
            self.down = True

    def end_outage(self):
        with self._bell:
            self.down = False

    def repeat_updates(self, rate=1, seed=0):
        """Deliver this share of updates once more after their confirmation."""
        with self._bell:
            self._repeat_rate, self._repeats = rate, random.Random(seed)

    def reorder_updates(self, seed=0):
        """Shuffle the updates that wait together."""
        with self._bell:
            self._reorders = random.Random(seed)

    def fault_for(self, call):
        """The fault that this call meets, which may be a harmless one."""
        if self.down:
            return Fault(self._bell, drops=True)
        for fault in self._faults:
            if fault.matches(call):
                return fault
        if self._failures and self._failures.random() < self._failure_rate:
            kinds = [
                {"error": (500, None, 0)},
                {"error": (502, None, 0)},
                {"drops": True},
                {"drops": True, "after_effect": True},
            ]
            return Fault(self._bell, **self._failures.choice(kinds))
        return Fault(self._bell)

    def repeats_update(self):
        return self._repeats is not None and self._repeats.random() < self._repeat_rate

    def in_delivery_order(self, updates):
        return self._reorders.sample(updates, len(updates)) if self._reorders else updates

    def _add(self, method, chat, times, **effect):
        with self._bell:
            self._faults.append(Fault(self._bell, method, chat, times, **effect))
            return self._faults[-1]
