"""The data that a button carries. Buttons stay in chats for ever, so this is a stored format."""

import re
from enum import StrEnum
from typing import Literal, NamedTuple

from rollalong.engine.voice_messages import VoiceKind

# The value may hold any visible ASCII character but the bar.
_DATA = re.compile(r"r1\|([a-z-]{1,16})\|([0-9]{1,9})\|([0-9]{1,9})\|([!-{}~]{0,50})")
_ADDRESSEE = re.compile(r"tg://btn/r1/([\w-]{1,32})/(message|cheer)/([01])")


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
    # Voice messages
    VOICES = "voices"
    SPEAK = "speak"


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


class Addressee(NamedTuple):
    """The child at home to whom a voice note goes, if it replies to this message.

    It travels in the message as an invisible link, since one that opens a reply can have no
    buttons. So a reply finds its child even if the bot was killed before it stored the send.
    """

    child: str
    kind: VoiceKind = VoiceKind.MESSAGE
    is_prompt: bool = False
    """The message asks for a note."""

    @property
    def html(self) -> str:
        return f'<a href="tg://btn/r1/{self.child}/{self.kind}/{self.is_prompt:d}">\u200b</a>'

    @classmethod
    def from_link(cls, url: str) -> "Addressee | None":
        found = _ADDRESSEE.fullmatch(url)
        return cls(found[1], VoiceKind(found[2]), found[3] == "1") if found else None


def decode(data: str) -> Press | None:
    """Gives None for data that is not from one of our buttons, since a client can send any."""
    found = _DATA.fullmatch(data)
    if not found or found[1] not in _VERBS:
        return None
    return Press(Verb(found[1]), int(found[2]), int(found[3]), found[4])


_VERBS = frozenset(verb.value for verb in Verb)
