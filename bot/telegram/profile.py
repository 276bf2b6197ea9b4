"""Sets the bot's command menus, descriptions and picture. What its owner has set is left alone."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

import telegram
from telegram import Bot, BotCommand
from telegram.error import TelegramError

from rollalong.art.chat_profile import profile_picture
from rollalong.bot.media.board_renderer import BoardRenderer
from rollalong.bot.telegram.client import call_with_retries
from rollalong.locales import ENGLISH, Words, languages, words_in
from rollalong.system.outages import OutageLog

log = logging.getLogger(__name__)

COMMAND_LIST = (
    *("play", "join", "go", "roll", "board", "history", "auto", "leave", "stop", "me", "family"),
    *("link", "unlink", "settings", "language", "rules", "stats", "forget", "help", "start"),
)
_FOR_ADMINS = ("settings", "language", "stop")
_FOR_MEMBERS = ("play", "roll", "board", "me", "family", "rules", "stats", "leave", "help")
MENUS = {
    telegram.BotCommandScopeDefault(): COMMAND_LIST,
    telegram.BotCommandScopeAllPrivateChats(): (
        *("play", "board", "stop", "me", "language", "settings", "rules", "forget", "help"),
    ),
    telegram.BotCommandScopeAllGroupChats(): _FOR_MEMBERS,
    telegram.BotCommandScopeAllChatAdministrators(): _FOR_MEMBERS + _FOR_ADMINS,
}
"""Every command works everywhere, and /help lists them all."""


async def set_profile(bot: Bot, renderer: BoardRenderer, outage: OutageLog) -> None:
    """A step that Telegram refuses is logged and skipped."""
    steps: list[Callable[[], Awaitable[object]]] = []
    texts = {language: words_in(language) for language in languages()}
    steps += [partial(_set_menu, bot, words, scope) for words in texts.values() for scope in MENUS]
    steps += [partial(_describe, bot, texts, is_short) for is_short in (False, True)]
    steps.append(partial(_set_picture, bot, renderer))
    for step in steps:
        try:
            await call_with_retries(step, outage)
        except TelegramError as error:
            log.warning("Telegram refuses a part of the bot's profile: %s", error)


async def _set_menu(bot: Bot, words: Words, scope: telegram.BotCommandScope) -> None:
    commands = [BotCommand(name, words.line(f"command-{name}")) for name in MENUS[scope]]
    code = None if words.language == ENGLISH else words.language
    await bot.set_my_commands(commands, scope, code)


async def _describe(bot: Bot, texts: dict[str, Words], is_short: bool) -> None:
    async def current(code: str | None) -> str:
        if is_short:
            return (await bot.get_my_short_description(code)).short_description
        return (await bot.get_my_description(code)).description

    message = "bot-about" if is_short else "bot-description"
    store = bot.set_my_short_description if is_short else bot.set_my_description
    english = texts[ENGLISH].line(message)
    if (default := await current(None)) not in ("", english):
        return  # our translations would hide the owner's text from most readers
    if not default:
        await store(english)
    for language, words in texts.items():
        if language != ENGLISH and await current(language) in ("", english):
            await store(words.line(message), language)


async def _set_picture(bot: Bot, renderer: BoardRenderer) -> None:
    has_one = (await bot.get_user_profile_photos(bot.id, limit=1)).total_count
    if not has_one and (picture := await renderer.draw(profile_picture)):
        await bot.set_my_profile_photo(telegram.InputProfilePhotoStatic(picture))
