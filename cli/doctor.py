"""`rollalong doctor`: checks each part of an installation, and says how to mend it."""

import os
import platform
import sys
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from rollalong.cli import flags
from rollalong.home import checks
from rollalong.home.checks import Finding, Mark
from rollalong.home.token import load_token
from rollalong.locales import Words
from rollalong.voice.settings import Settings, SettingsError, load_settings, remember
from rollalong.voice.speech.models import catalogue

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
        chosen = _choose(words, "speaker", speaker, settings.speaker, ask=ask)
        chosen |= _choose(words, "microphone", microphone, settings.microphone, ask=ask)
        if chosen:
            remember(**chosen)
        settings = load_settings()
        if words is not usual:  # the remembered voice and recogniser are for one language only
            settings = Settings(speaker=settings.speaker, microphone=settings.microphone)

    # A machine with a token, or with no sound device at all, is taken for the bot's server.
    token = os.environ.get("TELEGRAM_BOT_TOKEN", "").strip() or load_token()
    is_server = bool(token) or not (device_names("speaker") or device_names("microphone"))
    absent = Mark.NOTE if is_server else Mark.FAILED
    sound = [
        _check(words, "speaker", lambda: _device(words, "speaker", settings.speaker, absent)),
        _check(
            words, "microphone", lambda: _device(words, "microphone", settings.microphone, absent)
        ),
        _check(words, "voice", lambda: checks.check_voice(words, settings)),
    ]
    if not (catalogue.can_run_piper() and catalogue.can_run_whisper()):
        system = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}"
        _print(words, "libraries", Mark.NOTE, words.text("doctor-no-onnxruntime", system=system))
    marks += [
        *sound,
        _check(words, "model", lambda: checks.check_recognizer(words, settings, absent)),
        _check(words, "token", lambda: checks.check_token(words, token, api_url)),
        _check(words, "database", lambda: checks.check_database(words, db, repair)),
    ]
    if at_terminal and set(sound) == {Mark.OK} and not check_sound(words, settings):
        marks.append(Mark.FAILED)
    raise typer.Exit(int(Mark.FAILED in marks))


def _choose(
    words: Words, kind: "Kind", wanted: str | None, now: str | None, *, ask: bool
) -> dict[str, str | None]:
    """List the devices. Gives the changed setting, if a flag or an answer names one."""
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
    if not wanted:
        return {}
    is_default = wanted.strip().lower() in ("0", "default")
    return {kind: None if is_default else find_device(kind, wanted)}


def _check(words: Words, part: str, check: Callable[[], Finding]) -> Mark:
    return _print(words, part, *checks.outcome(check))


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
