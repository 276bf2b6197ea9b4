"""The Bot API calls that send, edit, delete and download a chat's messages."""

from dataclasses import dataclass
from typing import Any

from telegram import (
    Bot,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    ReplyParameters,
    error,
)

from rollalong.bot.media.voice_notes import MAX_NOTE_BYTES
from rollalong.bot.messages import Page
from rollalong.bot.telegram.errors import Outcome, TooLargeError


@dataclass(frozen=True)
class Place:
    """A chat, and a topic in it. Topic 0 is the main chat."""

    address: int
    topic: int

    def arguments(self) -> dict[str, Any]:
        return {"chat_id": self.address, "message_thread_id": self.topic or None}


async def send(
    bot: Bot,
    place: Place,
    page: Page,
    picture: bytes | None = None,
    *,
    voice: bytes | None = None,
    is_loud: bool = False,
    reply_to: int | None = None,
) -> Outcome:
    shared = {**place.arguments(), **_markup(page), "disable_notification": not is_loud}
    if page.awaits_reply:
        shared["reply_markup"] = ForceReply(selective=True)
    if reply_to and place.address < 0:
        shared["reply_parameters"] = ReplyParameters(reply_to, allow_sending_without_reply=True)
    if picture:
        sent = await bot.send_photo(photo=picture, caption=_html(page), **shared)
    elif voice:
        sent = await bot.send_voice(voice=voice, caption=_html(page), **shared)
    else:
        sent = await bot.send_message(text=_html(page), **shared)
    return Outcome(message=sent.id)


async def edit(
    bot: Bot,
    place: Place,
    message: int,
    page: Page,
    picture: bytes | None = None,
    *,
    is_photo: bool = False,
) -> Outcome:
    """A photo keeps its picture unless a new one is given."""
    which: dict[str, Any] = {"chat_id": place.address, "message_id": message}
    if picture:
        media = InputMediaPhoto(picture, _html(page), "HTML")
        await bot.edit_message_media(media, reply_markup=_markup(page)["reply_markup"], **which)
    elif is_photo:
        await bot.edit_message_caption(caption=_html(page), **which, **_markup(page))
    else:
        await bot.edit_message_text(_html(page), **which, **_markup(page))
    return Outcome()


async def delete(bot: Bot, place: Place, message: int) -> bool:
    """Whether the message is gone."""
    try:
        return await bot.delete_message(place.address, message)
    except error.TelegramError as problem:
        return "message to delete not found" in problem.message.lower()


async def download_note(bot: Bot, file_id: str) -> bytes:
    """Raises `TooLargeError`, and `InvalidToken` for a file that is gone."""
    file = await bot.get_file(file_id)
    if (file.file_size or 0) > MAX_NOTE_BYTES:
        raise TooLargeError("The note is too large")
    return bytes(await file.download_as_bytearray())


def _html(page: Page) -> str:
    return page.html + (page.addressee.html if page.addressee else "")


def _markup(page: Page) -> dict[str, Any]:
    rows = [
        [InlineKeyboardButton(x.label, callback_data=x.press.encode(), style=x.style) for x in row]
        for row in page.buttons
    ]
    return {"parse_mode": "HTML", "reply_markup": InlineKeyboardMarkup(rows) if rows else None}
