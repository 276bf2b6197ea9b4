"""An update as the handlers get it: one of a few actions, with who did it and where."""

from dataclasses import dataclass

from rollalong.bot.messages.buttons import Addressee, Press


@dataclass(frozen=True)
class Command:
    """A command such as `/join Mia`."""

    name: str
    argument: str
    is_addressed: bool
    """It cannot have been meant for another bot."""


@dataclass(frozen=True)
class Tap:
    """A tap on a button. `press` is None if its data is not ours."""

    query: str
    press: Press | None


@dataclass(frozen=True)
class VoiceNote:
    """A voice note in reply to one of the bot's messages."""

    file: str
    size: int
    answers: int
    """The message that it replies to."""


@dataclass(frozen=True)
class TypedReply:
    """Text or a thrown die, in reply to one of the bot's messages or in a private chat."""

    text: str
    answers: int
    """The message that it replies to. With no reply, it is this message itself."""


@dataclass(frozen=True)
class OtherRecording:
    """A video or an audio file in reply to one of the bot's messages. Only notes are heard."""


@dataclass(frozen=True)
class ToChild:
    """A reply to one of the bot's messages about a child at home. It is never a move."""

    addressee: Addressee
    note: VoiceNote | None
    """None if the reply is anything else."""


@dataclass(frozen=True)
class BotAdded:
    """The bot has been added to a chat, or unblocked."""


@dataclass(frozen=True)
class BotRemoved:
    """The bot has been removed from a chat, or blocked."""


@dataclass(frozen=True)
class MemberLeft:
    """Someone has left the group."""

    account: int


@dataclass(frozen=True)
class Moved:
    """A group has become a supergroup."""

    old: int
    new: int


Action = (
    Command
    | Tap
    | VoiceNote
    | TypedReply
    | OtherRecording
    | ToChild
    | BotAdded
    | BotRemoved
    | MemberLeft
    | Moved
)


@dataclass(frozen=True)
class Sender:
    """Who sent an update."""

    account: int | None
    """None for someone who writes in the name of a group or channel."""
    name: str = ""
    language: str | None = None
    is_admin: bool | None = None
    """None until Telegram has been asked."""


@dataclass(frozen=True)
class ParsedUpdate:
    """An action, with who did it and where."""

    id: int
    address: int
    topic: int
    message: int | None
    sender: Sender
    action: Action
    thread: int | None = None
    """The message that begins its thread of replies, such as a channel post with comments."""
    has_topics: bool = True
    """False if the chat is known to have no topics."""
