"""`rollalong doctor`."""

import os
import sys
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from rollalong.cli import flags
from rollalong.engine.errors import RollalongError
from rollalong.locales import Words
from rollalong.voice.settings import Settings, load_settings, remember

if TYPE_CHECKING:
    from rollalong.voice.devices.sound_devices import Kind

Device = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Use this one from now on: a number, a name, or default."),
]


def doctor(
    speaker: Device = None,
    microphone: Device = None,
    language: flags.Language = None,
    db: flags.Database = None,
    api_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Check the token with this Bot API server.")
    ] = None,
) -> None:
    """Check speaker, microphone, voice, models, token and database."""
    from rollalong.voice.devices.keyboard import is_terminal
    from rollalong.voice.devices.sound_check import check_sound

    settings = load_settings()
    usual = flags.game_words()
    words = flags.words_for(language) if language else usual
    at_hand = is_terminal(sys.stdin)
    ask = at_hand and speaker is None and microphone is None
    _choose(words, "speaker", speaker, settings.speaker, ask=ask)
    _choose(words, "microphone", microphone, settings.microphone, ask=ask)
    settings = load_settings()
    if words is not usual:  # the remembered voice and recogniser know one language only
        settings = Settings(speaker=settings.speaker, microphone=settings.microphone)

    sound = [
        _report(words, "speaker", lambda: _device(words, "speaker", settings.speaker)),
        _report(words, "microphone", lambda: _device(words, "microphone", settings.microphone)),
        _report(words, "voice", lambda: _voice(words, settings)),
    ]
    others = [
        _report(words, "model", lambda: _model(words, settings)),
        _report(words, "token", lambda: _token(words, api_url)),
        _report(words, "database", lambda: _database(db)),
    ]
    if at_hand and all(sound):
        others.append(check_sound(words, settings))
    raise typer.Exit(0 if all(sound + others) else 1)


def _choose(words: Words, kind: "Kind", wanted: str | None, now: str | None, *, ask: bool) -> None:
    """List the devices, and remember the one that a flag or an answer names."""
    from rollalong.voice.devices.sound_devices import device_names, find_device

    names = device_names(kind)
    if names and wanted is None:
        print(f"{words.text(f'doctor-{kind}')}:")
        for number, name in enumerate([None, *names]):
            print(
                f"  {'*' if name == now else ' '} {number} {name or words.text('doctor-default')}"
            )
        if ask and len(names) > 1:
            wanted = typer.prompt(words.text("doctor-choose"), default="", show_default=False)
    if wanted:
        is_default = wanted.strip().lower() in ("0", "default")
        remember(**{kind: None if is_default else find_device(kind, wanted)})


def _report(words: Words, part: str, check: Callable[[], str]) -> bool:
    try:
        is_well, finding = True, check()
    except RollalongError as error:
        is_well, finding = False, str(error)
    print(f"[{'ok' if is_well else '!!'}] {words.text(f'doctor-{part}')}: {finding}", flush=True)
    return is_well


def _device(words: Words, kind: "Kind", name: str | None) -> str:
    from rollalong.voice.devices.microphone import Microphone
    from rollalong.voice.devices.sound_devices import device_names
    from rollalong.voice.devices.speaker import Speaker

    device = Speaker(name) if kind == "speaker" else Microphone(name)
    with closing(device):
        if not device.open():
            raise RollalongError(words.text("doctor-no-device"))
    if name and name not in device_names(kind):
        raise RollalongError(words.text("doctor-device-gone", name=name, flag=kind))
    return name or words.text("doctor-default")


def _voice(words: Words, settings: Settings) -> str:
    from rollalong.voice.speech.synthesis import open_synthesizer

    with open_synthesizer(words, settings.voice, settings.speed) as synthesizer:
        synthesizer.samples(words.text("sound-check-passed"))
    return settings.voice or words.text("doctor-default")


def _model(words: Words, settings: Settings) -> str:
    from rollalong.voice.speech.recognition import Matcher, find_recognizer

    model = find_recognizer(words.language, settings.recognizer)
    if model is None:
        raise RollalongError(words.text("no-model", language=words.language))
    if unknown := Matcher(model).unknown(sorted(words.all_answers())):
        raise RollalongError(words.text("doctor-unknown-words", words=", ".join(unknown)))
    return words.text(f"hearing-with-{model.name}")


def _token(words: Words, api_url: str | None) -> str:
    if not (pasted := os.environ.get("TELEGRAM_BOT_TOKEN", "").strip()):
        return words.text("doctor-no-token")

    import asyncio

    from telegram import Bot, error

    from rollalong.bot.client import make_bot
    from rollalong.bot.token import clean_token

    async def username(bot: Bot) -> str:
        async with bot:
            return f"@{bot.username}"

    bot = make_bot(clean_token(pasted), api_url)
    # The library's own messages quote the token.
    try:
        return asyncio.run(username(bot))
    except error.InvalidToken:
        raise RollalongError(words.text("doctor-token-refused")) from None
    except (error.TelegramError, KeyError, TypeError):  # or the server is no Bot API
        raise RollalongError(words.text("doctor-no-telegram")) from None


def _database(db: str | None) -> str:
    from rollalong.engine.store.database import Store

    with Store(db) as store, store.writing():
        return store.name
