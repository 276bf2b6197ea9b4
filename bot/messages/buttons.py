"""The data that a button carries. Buttons stay in chats for ever, so this is a stored format."""

import re
from enum import StrEnum
from typing import Literal, NamedTuple

# The value may hold any visible ASCII character but the bar.
_DATA = re.compile(r"r1\|([a-z-]{1,16})\|([0-9]{1,9})\|([0-9]{1,9})\|([!-{}~]{0,50})")


class Verb(StrEnum):
    """What a button does. The values are stored in the buttons."""

    # A game's buttons
    ANSWER = "a"
    AHEAD = "ahead"
    TAKE_BACK = "take-back"
    CHEER = "cheer"
    CARD = "card"
    REMATCH = "rematch"
    HOW_TO_PLAY = "how-to-play"
    # A lobby's
    JOIN = "join"
    CHILD = "child"
    SAME_PLAYERS = "same-players"
    COMPUTER = "computer"
    UNSEAT = "unseat"
    FIRST = "first"
    WISH = "wish"
    GAME = "game"
    PRESET = "preset"
    RULE = "rule"
    SKILL = "skill"
    TEMPLATE = "template"
    PAGE = "page"
    GO = "go"
    # The menus'
    PLAY = "play"
    STOP = "stop"
    KEEP = "keep"
    HAND_OVER = "hand-over"
    AUTO = "auto"
    TEMPO = "tempo"
    ALOUD = "aloud"
    LANGUAGE = "language"
    HISTORY = "history"
    RULES = "rules"
    FORGET = "forget"
    LEAVE = "leave"
    # A person's own settings, and their children's
    OPEN = "open"
    HOUR = "hour"
    ZONE = "zone"
    HALF_HOUR = "half-hour"
    MY_LANGUAGE = "my-language"
    ANIMAL = "animal"
    ALERTS = "alerts"
    CHILD_PAGE = "child-page"
    CHILD_NAME = "child-name"
    CHILD_ANIMAL = "child-animal"
    GUARDIAN = "guardian"
    OWN_CHILD = "own-child"
    SAME_CHILD = "same-child"


class Press(NamedTuple):
    """A button's data, decoded."""

    verb: Verb
    table: int = 0
    moves: int = 0
    """How many moves the game had when the button was drawn. Only a game's buttons carry it."""
    value: str = ""

    def encode(self) -> str:
        return f"r1|{self.verb}|{self.table}|{self.moves}|{self.value}"


class Button(NamedTuple):
    """A button as it is shown."""

    label: str
    press: Press
    style: Literal["primary", "success", "danger"] | None = None
    """Its colour: blue, green or red."""


def decode(data: str) -> Press | None:
    """Gives None for data that is not from one of our buttons, since a client can send any."""
    found = _DATA.fullmatch(data)
    if not found or found[1] not in _VERBS:
        return None
    return Press(Verb(found[1]), int(found[2]), int(found[3]), found[4])


_VERBS = frozenset(verb.value for verb in Verb)
