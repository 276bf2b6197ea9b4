"""The calls that put something in a chat, and what Telegram's answers to them mean."""

import logging
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, error
from telegram import ReplyParameters as Reply

from rollalong.bot.client import is_passing, seconds_to_wait
from rollalong.bot.messages import Page

log = logging.getLogger(__name__)


class Result(Enum):
    DONE = auto()
    FAILED = auto()
    """It may work later, and may even have arrived."""
    FLOODED = auto()
    MOVED = auto()
    SHUT_OUT = auto()
    TOPIC_SHUT = auto()
    REJECTED = auto()
    """It would never work: the message is gone, say, or the group forbids photos."""


class Outcome(NamedTuple):
    result: Result = Result.DONE
    message: int | None = None
    wait: float = 0
    address: int = 0
    problem: str = ""


@dataclass(frozen=True)
class Place:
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
    is_loud: bool = False,
    reply_to: int | None = None,
) -> Outcome:
    shared = {**place.arguments(), **_markup(page), "disable_notification": not is_loud}
    if reply_to and place.address < 0:
        shared["reply_parameters"] = Reply(reply_to, allow_sending_without_reply=True)
    if picture:
        sent = await bot.send_photo(photo=picture, caption=page.html, **shared)
    else:
        sent = await bot.send_message(text=page.html, **shared)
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
        media = InputMediaPhoto(picture, page.html, "HTML")
        await bot.edit_message_media(media, reply_markup=_markup(page)["reply_markup"], **which)
    elif is_photo:
        await bot.edit_message_caption(caption=page.html, **which, **_markup(page))
    else:
        await bot.edit_message_text(page.html, **which, **_markup(page))
    return Outcome()


async def delete(bot: Bot, place: Place, message: int) -> bool:
    """Whether the message is gone."""
    try:
        return await bot.delete_message(place.address, message)
    except error.TelegramError as problem:
        return "message to delete not found" in problem.message.lower()


def interpret(problem: error.TelegramError) -> Outcome:
    text = problem.message.lower()
    if isinstance(problem, error.RetryAfter):
        return Outcome(Result.FLOODED, wait=seconds_to_wait(problem), problem=text)
    if isinstance(problem, error.ChatMigrated):
        return Outcome(Result.MOVED, address=problem.new_chat_id, problem=text)
    if "not modified" in text:
        return Outcome()
    if isinstance(problem, error.Forbidden) or "chat not found" in text or "send text" in text:
        return Outcome(Result.SHUT_OUT, problem=text)
    if "topic_" in text or "thread not found" in text:
        return Outcome(Result.TOPIC_SHUT, problem=text)
    if is_passing(problem) or isinstance(problem, error.InvalidToken):
        return Outcome(Result.FAILED, problem=text)
    return Outcome(Result.REJECTED, problem=text)


def _markup(page: Page) -> dict[str, Any]:
    rows = [
        [InlineKeyboardButton(button.label, callback_data=button.press.encode()) for button in row]
        for row in page.buttons
    ]
    return {"parse_mode": "HTML", "reply_markup": InlineKeyboardMarkup(rows) if rows else None}
