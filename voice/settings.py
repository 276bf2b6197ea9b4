"""The settings that the spoken game remembers between starts, in one small JSON file.

A user may edit the file. One that cannot be understood is refused with its line, and is never
overwritten.
"""

import json
import logging
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path
from typing import Any

from rollalong.engine import RollalongError, SetupError, Skill
from rollalong.engine.game_options import check_changes
from rollalong.engine.games import GAMES
from rollalong.engine.house_rules import quote
from rollalong.engine.jsonlines import FileError, read_one_object
from rollalong.locales import languages, nearest_language
from rollalong.system.data_folder import home, make_file, make_folder

log = logging.getLogger(__name__)

FORMAT = 1
MAX_BYTES = 100_000


class SettingsError(RollalongError):
    """The settings file cannot be read, or holds something that cannot be understood."""


@dataclass(frozen=True)
class Settings:
    """The remembered choices. None leaves a choice to the system or the game."""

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
    """The game has been started before, so it greets the child as a friend."""
    downloads_declined: list[str] = field(default_factory=list)
    """The languages in which the first start's offer of models was declined."""


def load_settings() -> Settings:
    """Read the file. A missing or null value takes its default. Raises SettingsError."""
    stored, text = _read()
    values = {}
    for key, value in stored.items():
        try:
            if key not in _READERS:
                _check_unknown(key, stored)
            elif value != value:  # `--minutes nan` stores a NaN
                _warn_once(f"The setting {quote(key)} is NaN, so it is ignored in {_file()}.")
            elif value is not None:
                values[key] = _READERS[key](value)
        except ValueError as error:
            found = re.search(rf'"\s*{re.escape(key)}\s*"\s*:', text, re.IGNORECASE)
            line = text.count("\n", 0, found.start() if found else 0) + 1
            raise _faulty(
                f"Line {line} sets {quote(key)} to {quote(value)}, but {error}."
            ) from None
    return Settings(**values)


def remember(**changes: Any) -> None:
    """Change some settings, and keep all other keys, such as those that a later version wrote.

    Raises SettingsError if the file cannot be read. A full or read-only disk only gets a warning.
    """
    Settings(**changes)  # refuses a misspelt name
    text = json.dumps({"format": FORMAT} | _read()[0] | changes, indent=2)
    target = Path(os.path.realpath(_file()))  # a link stays a link
    draft = target.with_suffix(f".{os.getpid()}.tmp")
    try:
        make_folder(target.parent)
        make_file(draft)
        with draft.open("w", encoding="utf-8") as file:
            file.write(text + "\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        _warn_once(f"The settings cannot be saved in {target} ({error.strerror}).")
        with suppress(OSError):
            draft.unlink()


def _file() -> Path:
    return home() / "settings.json"


def _read() -> tuple[dict[str, Any], str]:
    """Return the file's object and its text."""
    try:
        with _file().open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return {}, ""
    except OSError as error:
        raise _faulty(f"It cannot be read ({error.strerror}).") from None
    if len(data) > MAX_BYTES:
        raise _faulty(f"It is larger than {MAX_BYTES // 1000} kB.")
    try:
        return read_one_object(data)
    except FileError as error:
        raise _faulty(str(error)) from None


def _faulty(cause: str) -> SettingsError:
    return SettingsError(f"Correct or delete {_file()}: {cause[0].lower()}{cause[1:]}")


@cache
def _warn_once(text: str) -> None:
    log.warning(text)


def _check_unknown(key: str, stored: dict[str, Any]) -> None:
    version = stored.get("format")
    if key == "format" or (isinstance(version, int) and version > FORMAT):
        return
    if close := get_close_matches(key[:40], _READERS, n=1, cutoff=0.8):
        raise ValueError(f'the setting is spelt "{close[0]}"')
    _warn_once(f"There is no setting {quote(key)}, so it is ignored in {_file()}.")


def _text(value: object) -> str | None:
    if not isinstance(value, str) or "\0" in value:
        raise ValueError("it must be a name in quotes")
    return value if value.strip() else None


def _number(low: float, high: float, value: object) -> float:
    with suppress(ValueError, OverflowError):
        if type(value) in (int, float, str) and low <= (number := float(str(value))) <= high:
            return number
    raise ValueError(f"it must be a number from {low:g} to {high:g}")


def _switch(value: object) -> bool:
    if not isinstance(value := _unquoted(value), bool):
        raise ValueError("it must be true or false")
    return value


def _language(value: object) -> str | None:
    if (tag := _text(value)) and not nearest_language(tag, otherwise=""):
        raise ValueError(f"it must be one of {', '.join(languages())}")
    return tag and nearest_language(tag)


def _skill(value: object) -> str:
    if (name := str(value).strip().lower()) not in [*Skill]:
        raise ValueError(f"it must be one of {', '.join(Skill)}")
    return name


def _texts(value: object) -> list[str]:
    if not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        raise ValueError("it must be a list of names")
    return value


def _house_rules(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError("it must be an object of house rules")
    rules = {name: _unquoted(setting) for name, setting in value.items()}
    for name, setting in rules.items():
        if not _fits_some_game(name, setting):
            _warn_once(
                f"No game has a house rule {quote(name)} that can be {quote(setting)}, "
                f"so it is ignored in {_file()}."
            )
    return rules


def _fits_some_game(name: str, setting: object) -> bool:
    for game in GAMES.values():
        for players in game.seats:
            with suppress(SetupError):
                check_changes(game, players, {name: setting})
                return True
    return False


def _unquoted(value: object) -> object:
    """Read "4" as 4, and "True" as true."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            return json.loads(value.lower())
    return value


_READERS: dict[str, Callable[[object], Any]] = {
    "language": _language,
    "microphone": _text,
    "speaker": _text,
    "voice": _text,
    "speed": partial(_number, 0.5, 2),
    "recognizer": _text,
    "minutes": partial(_number, 0, 1440),
    "computer": _switch,
    "skill": _skill,
    "template": _switch,
    "house_rules": _house_rules,
    "sound_checked": _switch,
    "has_visited": _switch,
    "downloads_declined": _texts,
}
