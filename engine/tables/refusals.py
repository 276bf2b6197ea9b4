"""Why a table says no. A refusal changes nothing."""

from enum import StrEnum


class Refusal(StrEnum):
    """Each has the message `refused-<value>`."""

    STALE = "stale"
    CLOSED = "closed"
    STARTED = "started"
    NOT_STARTED = "not-started"
    NOT_YOUR_TURN = "not-your-turn"
    CHOOSE_FIRST = "choose-first"
    NOT_SEATED = "not-seated"
    ALREADY_SEATED = "already-seated"
    FULL = "full"
    TOO_FEW = "too-few"
    TAKEN = "taken"
    NOT_ABSENT = "not-absent"


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal
