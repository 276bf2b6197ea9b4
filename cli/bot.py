"""The `rollalong bot` command."""

import os
from pathlib import Path
from typing import Annotated

import typer

from rollalong.bot.telegram.token import clean_token, start_log
from rollalong.cli import flags
from rollalong.engine import RollalongError


def bot(
    db: flags.Database = None,
    only_chat: Annotated[
        list[int] | None,
        typer.Option(metavar="ID", help="Play only in this chat; repeat it for more."),
    ] = None,
    webhook: Annotated[
        str | None, typer.Option(metavar="URL", help="Have updates sent here, instead of polling.")
    ] = None,
    listen: Annotated[
        str, typer.Option(metavar="HOST:PORT", help="Where the webhook's requests arrive.")
    ] = "127.0.0.1:8080",
    remove_webhook: Annotated[
        bool, typer.Option("--remove-webhook", help="Go back from a webhook to polling.")
    ] = False,
    api_url: flags.ApiUrl = None,
    limit_scale: Annotated[
        float,
        typer.Option(
            metavar="N", min=0.01, max=1e6, help="Multiply the sending limits, for load tests."
        ),
    ] = 1,
    voice: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[LANG=]NAME",
            help="Read turns aloud with this voice; repeat it for more languages.",
        ),
    ] = None,
) -> None:
    """Run the Telegram bot, with the token in TELEGRAM_BOT_TOKEN."""
    token = clean_token(os.environ.get("TELEGRAM_BOT_TOKEN"))
    host, _, port = listen.rpartition(":")
    if not (port.isdecimal() and len(port) <= 5 and int(port) < 2**16):
        raise RollalongError("--listen must be a host and a port, such as 127.0.0.1:8080.")

    import asyncio

    from rollalong.bot import worker
    from rollalong.bot.app_context import AppContext
    from rollalong.bot.media.voice_notes import VoiceNotes
    from rollalong.bot.store.rate_limits import RateLimits
    from rollalong.bot.telegram.client import make_bot
    from rollalong.engine.store.database import Store

    start_log()
    telegram = make_bot(token, api_url)
    hook = worker.Listen(webhook, host.strip("[]") or "127.0.0.1", int(port)) if webhook else None
    with Store(db) as store:
        chats = frozenset(only_chat or ())
        app = AppContext(
            store,
            RateLimits(limit_scale),
            chats,
            notes=VoiceNotes(_voices(voice) if voice else None),
        )
        asyncio.run(worker.serve(app, telegram, hook, remove_webhook))


def _voices(settings: list[str]) -> dict[str, str]:
    """Each language's voice. A name that does not begin with a language is for all of them."""
    from rollalong.locales import find_language, languages, nearest_language, words_in
    from rollalong.voice.speech.synthesis import open_synthesizer

    voices: dict[str, str] = {}
    for setting in settings:
        tag, _, name = setting.rpartition("=")
        language = find_language(tag) if tag else nearest_language(Path(name).name, "")
        open_synthesizer(words_in(language or "en"), name).close()  # refuses an unknown voice
        voices = (
            voices | {language: name} if language else dict.fromkeys(languages(), name) | voices
        )
    return voices
