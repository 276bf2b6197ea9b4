"""Turns Telegram's updates into the few actions that the bot handles."""

from telegram import CallbackQuery, ChatMemberUpdated, Message, MessageEntity, Update, User

from rollalong.bot.handlers import updates
from rollalong.bot.handlers.updates import ParsedUpdate, Sender
from rollalong.bot.messages.buttons import Addressee, decode
from rollalong.locales.names import clean_name

UPDATE_KINDS = ("message", "callback_query", "my_chat_member")


def is_update_id(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**63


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
    return _at(message, update.update_id, sender, action)


def _read_tap(update: int, query: CallbackQuery) -> ParsedUpdate | None:
    message = query.message
    if message is None:
        return None
    sender = _sender(query.from_user, message.chat.id)
    tap = updates.Tap(query.id, decode(query.data or ""))
    if isinstance(message, Message):
        return _at(message, update, sender, tap)
    return ParsedUpdate(update, message.chat.id, 0, message.message_id, sender, tap)


def _read_membership(update: int, change: ChatMemberUpdated) -> ParsedUpdate | None:
    was_in, is_in = (
        member.status not in ("left", "kicked") and getattr(member, "is_member", True)
        for member in (change.old_chat_member, change.new_chat_member)
    )
    if was_in == is_in or change.chat.type == "channel":
        return None
    sender = _sender(change.from_user, change.chat.id)
    return ParsedUpdate(
        update,
        change.chat.id,
        0,
        None,
        sender,
        updates.BotAdded() if is_in else updates.BotRemoved(),
    )


def _read_message(message: Message, me: User) -> updates.Action | None:
    if message.migrate_to_chat_id:
        return updates.Moved(message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return updates.Moved(message.migrate_from_chat_id, message.chat_id)
    if message.left_chat_member and not message.left_chat_member.is_bot:
        return updates.MemberLeft(message.left_chat_member.id)
    is_private = message.chat.type == "private"
    answered = message.reply_to_message
    if not message.forward_origin and (command := _split_command(message)):
        name, addressee, argument = command
        if addressee and addressee.lower() != (me.username or "").lower():
            return None
        return updates.Command(name.lower(), argument, is_private or bool(addressee))
    is_reply = answered is not None and answered.from_user == me
    if not (is_reply or is_private):
        return None
    answers = answered.id if answered and is_reply else message.id
    voice = message.voice
    note = updates.VoiceNote(voice.file_id, voice.file_size or 0, answers) if voice else None
    if answered and is_reply and (child := _addressee(answered)):
        return updates.ToChild(child, note)
    if note:
        return note
    if text := (message.dice.emoji if message.dice else message.text):
        return updates.TypedReply(text, answers)
    return updates.OtherRecording() if _is_recording(message) else None


def _addressee(own: Message) -> Addressee | None:
    links = (entity.url for entity in (*own.entities, *own.caption_entities) if entity.url)
    return next(filter(None, map(Addressee.from_link, links)), None)


def _split_command(message: Message) -> tuple[str, str, str] | None:
    """The name, bot and argument of the command that Telegram has marked at the message's start."""
    text = message.text or message.caption or ""
    for entity in (*message.entities, *message.caption_entities):
        if entity.type == MessageEntity.BOT_COMMAND and not text[: entity.offset].strip():
            end = entity.offset + entity.length
            command, rest = text[entity.offset : end], text[end:]
            name, _, addressee = command[1:].partition("@")
            # In "/join, please" and "/play!", what follows the command is not an argument.
            return name, addressee, rest.strip().rstrip(".,!?") if rest[:1].isspace() else ""
    return None


def _is_recording(message: Message) -> bool:
    kind = (message.document and message.document.mime_type) or ""
    is_file = kind.startswith(("audio/", "video/"))
    return bool(message.video_note or message.video or message.audio or is_file)


def _sender(user: User, address: int) -> Sender:
    name = clean_name(user.first_name) or clean_name(user.username or "")
    return Sender(user.id, name, user.language_code, True if address == user.id else None)


def _at(message: Message, update: int, sender: Sender, action: updates.Action) -> ParsedUpdate:
    """A thread is a topic only if Telegram says so. The General topic has no id."""
    thread, chat = message.message_thread_id, message.chat
    topic = (thread or 0) if message.is_topic_message else 0
    has_topics = bool(topic or chat.is_forum or chat.type == "private")
    return ParsedUpdate(
        update, chat.id, topic, message.id, sender, action, None if topic else thread, has_topics
    )
