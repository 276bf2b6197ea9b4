"""The reasons for refusing a request. They are raised before the table is changed."""

from enum import StrEnum


class Reason(StrEnum):
    """Why a request is refused. Each value has the message `refused-<value>`."""

    STALE = "stale"
    CLOSED = "closed"
    STARTED = "started"
    NOT_STARTED = "not-started"
    NOT_YOUR_TURN = "not-your-turn"
    CHOOSE_FIRST = "choose-first"
    NOT_SEATED = "not-seated"
    ALREADY_SEATED = "already-seated"
    FULL = "full"
    TOO_LATE = "too-late"
    TOO_FEW = "too-few"
    TOO_MANY = "too-many"
    TAKEN = "taken"
    NOT_ABSENT = "not-absent"
    LAST_PERSON = "last-person"
    NOT_YOURS = "not-yours"
    NO_TABLE = "no-table"
    BUSY = "busy"
    ALONE_ONLY = "alone-only"
    PLAYERS_ONLY = "players-only"
    ADMINS_ONLY = "admins-only"
    ANONYMOUS = "anonymous"
    PARENT_ONLY = "parent-only"
    NOT_AT_HOME = "not-at-home"
    NAME_TAKEN = "name-taken"
    CHILDS_ROLL = "childs-roll"
    ENOUGH_AHEAD = "enough-ahead"
    NOTHING_AHEAD = "nothing-ahead"


class RefusedError(Exception):
    """A person asked for something that is not allowed now. Nothing was changed."""

    def __init__(self, refusal: Reason) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal
