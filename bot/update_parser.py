"""From Telegram's updates to the few things that the bot acts on."""

import re
from dataclasses import dataclass

from telegram import CallbackQuery, ChatMemberUpdated, Message, Update, User

from rollalong.bot.buttons import Press, decode
from rollalong.bot.player_names import clean_name

UPDATE_KINDS = ("message", "callback_query", "my_chat_member")

_COMMAND = re.compile(r"/([A-Za-z0-9_]{1,32})(?:@(\w{1,64}))?(?:\s+(.*))?", re.DOTALL)


@dataclass(frozen=True)
class Command:
    name: str
    argument: str
    is_addressed: bool
    """It cannot have been meant for another bot."""


@dataclass(frozen=True)
class Tap:
    query: str
    press: Press | None


@dataclass(frozen=True)
class VoiceNote:
    file: str
    size: int
    answers: int
    """The message that it replies to."""


@dataclass(frozen=True)
class BotAdded:
    pass


@dataclass(frozen=True)
class BotRemoved:
    pass


@dataclass(frozen=True)
class MemberLeft:
    account: int


@dataclass(frozen=True)
class Moved:
    """A group has become a supergroup."""

    old: int
    new: int


Action = Command | Tap | VoiceNote | BotAdded | BotRemoved | MemberLeft | Moved


@dataclass(frozen=True)
class Sender:
    account: int | None
    """None for someone who writes in the name of a group or channel."""
    name: str = ""
    language: str | None = None
    is_admin: bool | None = None
    """None until Telegram has been asked."""


@dataclass(frozen=True)
class ParsedUpdate:
    id: int
    address: int
    topic: int
    message: int | None
    sender: Sender
    action: Action


def read_update(update: Update, me: User) -> ParsedUpdate | None:
    if update.callback_query:
        return _read_tap(update.update_id, update.callback_query)
    if update.my_chat_member:
        return _read_membership(update.update_id, update.my_chat_member)
    message = update.message
    if message is None or (action := _read_message(message, me)) is None:
        return None
    if message.sender_chat or message.from_user is None:
        sender = Sender(None, is_admin=message.sender_chat == message.chat)
    else:
        sender = _sender(message.from_user, message.chat_id)
    return ParsedUpdate(
        update.update_id, message.chat_id, _topic(message), message.id, sender, action
    )


def _read_tap(update: int, query: CallbackQuery) -> ParsedUpdate | None:
    message = query.message
    if message is None:
        return None
    topic = _topic(message) if isinstance(message, Message) else 0
    sender = _sender(query.from_user, message.chat.id)
    tap = Tap(query.id, decode(query.data or ""))
    return ParsedUpdate(update, message.chat.id, topic, message.message_id, sender, tap)


def _read_membership(update: int, change: ChatMemberUpdated) -> ParsedUpdate | None:
    was_in, is_in = (
        member.status not in ("left", "kicked") and getattr(member, "is_member", True)
        for member in (change.old_chat_member, change.new_chat_member)
    )
    if was_in == is_in or change.chat.type == "channel":
        return None
    sender = _sender(change.from_user, change.chat.id)
    return ParsedUpdate(
        update, change.chat.id, 0, None, sender, BotAdded() if is_in else BotRemoved()
    )


def _read_message(message: Message, me: User) -> Action | None:
    if message.migrate_to_chat_id:
        return Moved(message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return Moved(message.migrate_from_chat_id, message.chat_id)
    if message.left_chat_member and not message.left_chat_member.is_bot:
        return MemberLeft(message.left_chat_member.id)
    is_private = message.chat.type == "private"
    answered = message.reply_to_message
    if message.voice and answered and answered.from_user == me:
        return VoiceNote(message.voice.file_id, message.voice.file_size or 0, answered.id)
    command = _COMMAND.fullmatch((message.text or "").strip())
    if not command or message.forward_origin:
        return Command("help", "", True) if is_private and (message.text or message.voice) else None
    name, addressee, argument = command.groups("")
    if addressee and addressee.lower() != (me.username or "").lower():
        return None
    return Command(name.lower(), argument, is_private or bool(addressee))


def _sender(user: User, address: int) -> Sender:
    name = clean_name(user.first_name) or clean_name(user.username or "")
    return Sender(user.id, name, user.language_code, True if address == user.id else None)


def _topic(message: Message) -> int:
    """A thread is a topic only if Telegram says so. The General topic has no id."""
    return (message.message_thread_id or 0) if message.is_topic_message else 0
