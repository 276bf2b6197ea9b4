"""The flags of `rollalong voice` that are saved in the settings, and hold until changed."""

import math
import os
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from rollalong.cli import flags
from rollalong.locales import Words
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
    new = old.revised(**{name: value for name, value in flagged.items() if value is not None})
    return replace(new, minutes=new.minutes or None)


def keep(settings: Settings, stored: Settings, untried: list[str]) -> None:
    """Save the flags, except those `untried` in this run: a wrong one would spoil later starts."""
    changed = _differences(settings, stored)
    for name in _differences(settings, Settings()).keys() & untried:
        changed.pop(name, None)
    if changed or not settings.has_visited:
        remember(has_visited=True, **changed)


class Following:
    """A run's settings, which take in whatever a parent changes in the stored ones meanwhile."""

    def __init__(self, settings: Settings, stored: Settings) -> None:
        self.settings = settings
        self._stored = stored

    def catch_up(self) -> None:
        """Raises `SettingsError`."""
        before, self._stored = self._stored, load_settings()
        self.settings = replace(self.settings, **_differences(self._stored, before))


def _differences(settings: Settings, others: Settings) -> dict[str, Any]:
    return {name: x for name, x in settings.differences(others).items() if name in REMEMBERED}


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
