"""`rollalong doctor`: checks each part of an installation, and says how to mend it."""

import os
import platform
import sys
from collections.abc import Callable
from contextlib import closing
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from rollalong.cli import backups, flags
from rollalong.locales import Words
from rollalong.system.errors import RollalongError, explain_import_error
from rollalong.voice.settings import Settings, SettingsError, load_settings, remember
from rollalong.voice.speech.models import catalogue

if TYPE_CHECKING:
    from rollalong.voice.devices.sound_devices import Kind

Device = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Use this one from now on: a number, a name, or default."),
]


class Mark(StrEnum):
    """The result of a check, as it is printed. Only a failure changes the exit code."""

    OK = "ok"
    NOTE = "--"
    FAILED = "!!"


Finding = tuple[Mark, str]


def doctor(
    speaker: Device = None,
    microphone: Device = None,
    language: flags.Language = None,
    db: flags.Database = None,
    api_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Check the token with this Bot API server.")
    ] = None,
    repair: Annotated[
        bool, typer.Option("--repair", help="Rebuild a damaged SQLite file from what can be read.")
    ] = False,
) -> None:
    """Check speaker, microphone, voice, models, token and database."""
    from rollalong.voice.devices.keyboard import is_terminal
    from rollalong.voice.devices.sound_check import check_sound
    from rollalong.voice.devices.sound_devices import device_names

    at_terminal, marks = is_terminal(sys.stdin), []
    try:
        settings = load_settings()
    except SettingsError as error:
        settings, words = Settings(), flags.words_for(language)
        marks.append(_print(words, "settings", Mark.FAILED, str(error)))
    else:
        usual = flags.game_words()
        words = flags.words_for(language) if language else usual
        ask = at_terminal and speaker is None and microphone is None
        _choose(words, "speaker", speaker, settings.speaker, ask=ask)
        _choose(words, "microphone", microphone, settings.microphone, ask=ask)
        settings = load_settings()
        if words is not usual:  # the remembered voice and recogniser are for one language only
            settings = Settings(speaker=settings.speaker, microphone=settings.microphone)

    # A machine with a token, or with no sound device at all, is taken for the bot's server.
    is_server = bool(_pasted_token()) or not (device_names("speaker") or device_names("microphone"))
    absent = Mark.NOTE if is_server else Mark.FAILED
    sound = [
        _check(words, "speaker", lambda: _device(words, "speaker", settings.speaker, absent)),
        _check(
            words, "microphone", lambda: _device(words, "microphone", settings.microphone, absent)
        ),
        _check(words, "voice", lambda: _voice(words, settings)),
    ]
    if not (catalogue.can_run_piper() and catalogue.can_run_whisper()):
        system = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}"
        _print(words, "libraries", Mark.NOTE, words.text("doctor-no-onnxruntime", system=system))
    marks += [
        *sound,
        _check(words, "model", lambda: _recognizer(words, settings, absent)),
        _check(words, "token", lambda: _token(words, api_url)),
        _check(words, "database", lambda: _database(words, db, repair)),
    ]
    if at_terminal and set(sound) == {Mark.OK} and not check_sound(words, settings):
        marks.append(Mark.FAILED)
    raise typer.Exit(int(Mark.FAILED in marks))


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


def _check(words: Words, part: str, check: Callable[[], Finding]) -> Mark:
    try:
        return _print(words, part, *check())
    except RollalongError as error:
        return _print(words, part, Mark.FAILED, str(error))
    except ImportError as error:
        return _print(words, part, Mark.FAILED, explain_import_error(error))


def _print(words: Words, part: str, mark: Mark, text: str) -> Mark:
    print(f"[{mark}] {words.text(f'doctor-{part}')}: {text}", flush=True)
    return mark


def _device(words: Words, kind: "Kind", name: str | None, absent: Mark) -> Finding:
    from rollalong.voice.devices.microphone import Microphone
    from rollalong.voice.devices.sound_devices import device_names
    from rollalong.voice.devices.speaker import Speaker

    device = Speaker(name) if kind == "speaker" else Microphone(name)
    with closing(device):
        if not device.open():
            note = f" {words.text('doctor-not-for-bot')}" if absent is Mark.NOTE else ""
            return absent, words.text("doctor-no-device") + note
    if name and name not in device_names(kind):
        return Mark.FAILED, words.text("doctor-device-gone", name=name, flag=kind)
    return Mark.OK, name or words.text("doctor-default")


def _voice(words: Words, settings: Settings) -> Finding:
    from rollalong.voice.speech.synthesis.voice_choice import natural_voice, open_voice

    with closing(open_voice(words, settings.voice, settings.speed)) as voice:
        voice.speak(words.text("sound-check-passed"))
    if not voice.failures:
        return Mark.OK, voice.name
    # A system that has no voice for the language is as it should be. A chosen voice must work.
    was_chosen = settings.voice or natural_voice(words.language)
    instead = words.text("doctor-other-voice", name=voice.name)
    return Mark.FAILED if was_chosen else Mark.NOTE, f"{voice.failures[0]} {instead}"


def _recognizer(words: Words, settings: Settings, absent: Mark) -> Finding:
    from rollalong.voice.dialogue.answers import answer_lists
    from rollalong.voice.speech.recognition import Matcher, find_recognizer

    model = find_recognizer(words.language, settings.recognizer)
    if model is None:
        return absent, words.text("no-model", language=words.language)
    unknown = Matcher(model).unknown(sorted(words.all_answers()))
    if not unknown:
        return Mark.OK, words.text(f"hearing-with-{model.name}")
    options = {said for _, question in answer_lists(words) for said in question.values() if said}
    if unheard := sorted({said[0] for said in options if set(said) <= set(unknown)}):
        return Mark.FAILED, words.text("doctor-unheard-options", words=", ".join(unheard))
    return Mark.NOTE, words.text("doctor-unknown-words", words=", ".join(unknown))


def _pasted_token() -> str:
    return os.environ.get("TELEGRAM_BOT_TOKEN", "").strip()


def _token(words: Words, api_url: str | None) -> Finding:
    if not (pasted := _pasted_token()):
        return Mark.OK, words.text("doctor-no-token")

    import asyncio

    from telegram import Bot, error

    from rollalong.bot.telegram.client import make_bot
    from rollalong.bot.telegram.token import clean_token
    from rollalong.system.proxy import proxy_for

    async def username(bot: Bot) -> str:
        async with bot:
            return f"@{bot.username}"

    bot = make_bot(clean_token(pasted), api_url)
    # The library's own messages quote the token, so they are never shown.
    try:
        return Mark.OK, asyncio.run(username(bot))
    except error.InvalidToken:
        return Mark.FAILED, words.text("doctor-token-refused")
    except (error.TelegramError, KeyError, TypeError):  # the last two: the server is no Bot API
        if proxy := proxy_for(bot.base_url):
            return Mark.FAILED, words.text("doctor-no-telegram-by-proxy", proxy=proxy.name)
        return Mark.FAILED, words.text("doctor-no-telegram")


def _database(words: Words, db: str | None, repair: bool) -> Finding:
    from rollalong.engine.store import tables
    from rollalong.engine.store.database import Store, sqlite_file
    from rollalong.engine.store.errors import DamagedDatabaseError

    file = sqlite_file(db)
    if file and not file.exists():
        folder = next(folder for folder in file.absolute().parents if folder.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise RollalongError(f"Cannot make the database {file}: check {folder} and its rights.")
        # A name that was given may be misspelt.
        return Mark.NOTE if db else Mark.OK, words.text("doctor-no-database", path=str(file))
    try:
        with Store.read_only(db) as store:
            store.check_integrity()
            with store.reading() as connection:
                count = len(tables.all_ids(connection, set_aside=True))
        if not store.was_migrated:  # an earlier release's file may be the only way back to it
            with Store(db) as store, store.writing():
                pass
        mark, finding = Mark.OK, store.name
    except DamagedDatabaseError:
        if not repair:
            raise
        name, incomplete, count = backups.repair(db)
        message = "doctor-repaired-partly" if incomplete else "doctor-repaired"
        mark = Mark.NOTE if incomplete else Mark.OK
        finding = words.text(message, path=name, parts=", ".join(incomplete))
    if count:
        return Mark.NOTE, f"{finding} {words.text('doctor-set-aside', count=count)}"
    return mark, finding
