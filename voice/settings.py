"""What the spoken game remembers between visits, in one small JSON file."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, get_origin

from rollalong.engine.data_folder import home

FORMAT = 1
MAX_BYTES = 100_000


@dataclass(frozen=True)
class Settings:
    """None leaves a choice to the system or the game."""

    language: str | None = None
    microphone: str | None = None
    speaker: str | None = None
    voice: str | None = None
    speed: float = 1.0
    recognizer: str | None = None
    minutes: float | None = None
    computer: bool = False
    skill: str | None = None
    template: bool = True
    house_rules: dict[str, Any] = field(default_factory=dict)
    sound_checked: bool = False
    """The speaker and microphone have passed the first start's check."""
    has_visited: bool = False


def load_settings() -> Settings:
    """A value that is missing or damaged takes its default."""
    stored = _read()
    return Settings(
        **{
            each.name: stored[each.name]
            for each in fields(Settings)
            if each.name in stored and _fits(stored[each.name], each.type)
        }
    )


def remember(**changes: Any) -> None:
    """Change some settings. Keys that a later version wrote are kept.

    A disk that is full or read-only only makes the game forgetful.
    """
    Settings(**changes)  # refuses a misspelt name
    text = json.dumps({"format": FORMAT} | _read() | changes, indent=2)
    draft = _file().with_suffix(f".{os.getpid()}.tmp")
    try:
        home().mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            file.write(text + "\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(_file())
    except OSError:
        with suppress(OSError):
            draft.unlink()


def _file() -> Path:
    return home() / "settings.json"


def _read() -> dict[str, Any]:
    try:
        with _file().open("rb") as file:
            stored = json.loads(file.read(MAX_BYTES), parse_constant=lambda _: None)
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def _fits(value: object, kind: Any) -> bool:
    if get_origin(kind) is dict:
        kind = get_origin(kind)
    # JSON does not tell 20 from 20.0.
    return isinstance(value, kind) or (type(value) is int and isinstance(0.0, kind))
