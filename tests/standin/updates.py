"""The queue of updates that the bot has yet to confirm."""

import random
from dataclasses import dataclass

DAY = 24 * 60 * 60


@dataclass(eq=False)
class Update:
    """One update, and what has become of it."""

    id: int
    kind: str
    body: dict
    made_at: float
    deliveries: int = 0
    confirmed: bool = False
    dropped: bool = False

    def json(self):
        return {"update_id": self.id, self.kind: self.body}


class Updates:
    """The bot's queue of updates."""

    def __init__(self, clock, faults, seed):
        self.all = []
        self.allowed = []  # empty means every kind
        self.repeats = []  # confirmed already, and to be delivered once more
        self.restart_ids = False
        self._clock = clock
        self._faults = faults
        self._chance = random.Random(seed)
        self._pending = []
        self._next_id = self._chance.randrange(10**8, 10**9)

    def push(self, kind, body):
        if self.allowed and kind not in self.allowed:
            return None
        now = self._clock()
        idle_week = self.all and now - self.all[-1].made_at >= 7 * DAY
        if idle_week or (self.restart_ids and not self.pending()):
            # Lower, since that is the case which catches a bot out.
            self._next_id = (self._next_id - self._chance.randrange(10**5, 10**6)) % 10**9
            self.restart_ids = False
        update = Update(self._next_id, kind, body, now)
        self._next_id += 1
        self.all.append(update)
        self._pending.append(update)
        return update

    def pending(self):
        now = self._clock()
        for update in self._pending:
            lifetime = 150 if update.kind == "callback_query" else DAY
            update.dropped |= not update.confirmed and now - update.made_at > lifetime
        self._pending = [u for u in self._pending if not (u.confirmed or u.dropped)]
        return list(self._pending)

    def waiting(self):
        return self.repeats + self.pending()

    def drop_pending(self):
        for update in self.pending():
            update.dropped = True

    def confirm(self, update):
        if update in self.repeats:
            self.repeats.remove(update)
        elif self._faults.repeats_update():
            self.repeats.append(update)
        update.confirmed = True

    def confirm_before(self, offset):
        pending = self.pending()
        if offset < 0:
            for update in pending[:offset]:
                update.dropped = True
        # Telegram ignores an offset from the future, as one from before a restart of ids is.
        elif offset <= self._next_id + 10:
            for update in pending:
                if update.id < offset:
                    self.confirm(update)

    def fetch(self, limit):
        batch = self.waiting()[:limit]
        del self.repeats[:limit]
        for update in batch:
            update.deliveries += 1
        return self._faults.in_delivery_order(batch)
