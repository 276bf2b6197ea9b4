"""The flags of `rollalong voice` that are saved in the settings, and hold until changed."""

import math
import os
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from rollalong.cli import flags
from rollalong.locales import Words, system_language
from rollalong.system.errors import RollalongError
from rollalong.voice.settings import Settings, load_settings, remember
from rollalong.voice.speech.models.catalogue import WHISPERS

REMEMBERED = {
    "language": "--lang",
    "voice": "--voice",
    "speed": "--speed",
    "recognizer": "--recognizer",
    "minutes": "--minutes",
    "computer": "--computer",
    "skill": "--skill",
    "template": "--no-template",
    "captions": "--captions",
    "house_rules": "--set",
}

_KEYWORDS = ("vosk", "builtin", "system", *WHISPERS)


def forget() -> None:
    remember(**{name: getattr(Settings(), name) for name in REMEMBERED})


def anchored(name: str | None) -> str | None:
    """Make a path absolute, so that it still works from another folder. A name is unchanged."""
    if name and name not in _KEYWORDS and os.path.lexists(name):
        return str(Path(name).absolute())
    return name


def revised(old: Settings, **flagged: Any) -> Settings:
    """Apply today's flags to the saved settings. A flag that is None was not given."""
    if math.isnan(flagged.get("minutes") or 0):  # typer 0.16 takes it to be within any range
        raise RollalongError("Give --minutes a number from 0 to 1440.")
    given = {name: value for name, value in flagged.items() if value is not None}
    if language(replace(old, **given)) != language(old):
        old = replace(old, voice=None, recognizer=None)  # they were chosen for the old language
    new = replace(old, **given)
    return replace(new, minutes=new.minutes or None)


def language(settings: Settings) -> str:
    return settings.language or system_language()


def keep(settings: Settings, untried: list[str]) -> None:
    """Save the flags, except those `untried` in this run: a wrong one would spoil later starts."""
    changed = _differences(settings, load_settings())
    for name in _differences(settings, Settings()).keys() & untried:
        changed.pop(name, None)
    if changed or not settings.has_visited:
        remember(has_visited=True, **changed)


def _differences(settings: Settings, others: Settings) -> dict[str, Any]:
    values = {name: getattr(settings, name) for name in REMEMBERED}
    return {name: value for name, value in values.items() if value != getattr(others, name)}


def show(words: Words, settings: Settings) -> None:
    """Name the flags that are in force though nobody typed them today."""
    changed, spelt = _differences(settings, load_settings()), []
    for name, value in _differences(settings, Settings()).items():
        if name in changed:
            continue
        if isinstance(value, dict):
            spelt += [f"--set {rule}={flags.spell(x)}" for rule, x in value.items()]
        else:
            flag = REMEMBERED[name]
            spelt.append(flag if isinstance(value, bool) else f"{flag} {shlex.quote(str(value))}")
    if spelt:
        typer.echo(words.text("remembered", flags=" ".join(spelt)), err=True)
