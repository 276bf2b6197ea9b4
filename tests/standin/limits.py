"""Telegram's sending limits, as sliding windows with no allowance for bursts."""

import math
from collections import defaultdict, deque

from tests.standin.refusals import Flood


class Limits:
    """Counts each chat's sends and edits, and all chats' together."""

    def __init__(self):
        self._sent = defaultdict(deque)

    def spend(self, chat, now, scale):
        """Count one send or edit, or refuse it. A scale of None lifts the limits."""
        if scale is None:
            return
        rules = [("all", 30, 1), (chat.id, 1, 1)]
        if chat.type != "private":
            rules.append((chat.id, 20, 60))
        wait = max(self._wait(rule, now, scale) for rule in rules)
        if wait > 0:
            raise Flood(math.ceil(wait))
        for rule in rules:
            self._sent[rule].append(now)

    def _wait(self, rule, now, scale):
        _, count, seconds = rule
        allowed = math.ceil(count * scale)
        window = seconds * allowed / (count * scale)
        sent = self._sent[rule]
        while sent and sent[0] + window <= now + 1e-6:  # a clock stepped in floats falls short
            sent.popleft()
        return sent[-allowed] + window - now if len(sent) >= allowed else 0
