"""The settings that the spoken game remembers between starts, in one small JSON file.

A user may edit the file. One that cannot be understood is refused with its line, and is never
overwritten.
"""

import json
import logging
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, ValidationError, convert

from rollalong.engine import RollalongError, SetupError, Skill
from rollalong.engine.game_options import check_changes
from rollalong.engine.games import GAMES
from rollalong.engine.house_rules import quote
from rollalong.engine.jsonlines import FileError, read_one_object
from rollalong.locales import languages, nearest_language, system_language
from rollalong.system.data_folder import home, write_whole

log = logging.getLogger(__name__)

FORMAT = 2
MAX_BYTES = 100_000

_Language = Annotated[str, Meta(pattern=rf"^({'|'.join(languages())})\Z")]
_Minutes = Annotated[float, Meta(ge=0, le=1440)]
_Name = Annotated[Annotated[str, Meta(pattern=r"^[^\0]*\Z")] | None, "a name in quotes"]
_Switch = Annotated[bool, "true or false"]


class SettingsError(RollalongError):
    """The settings file cannot be read, or holds something that cannot be understood."""


@dataclass(frozen=True)
class Settings:
    """The remembered choices. None leaves a choice to the system or the game.

    msgspec checks a stored value against its field's type. Each type ends with the words in which
    a refusal asks for it.
    """

    language: Annotated[_Language | None, f"one of {', '.join(languages())}"] = None
    microphone: _Name = None
    speaker: _Name = None
    voice: _Name = None
    speed: Annotated[float, Meta(ge=0.5, le=2), "a number from 0.5 to 2"] = 1.0
    recognizer: _Name = None
    minutes: Annotated[_Minutes | None, "a number from 0 to 1440"] = None
    computer: _Switch = False
    skill: Annotated[Skill | None, f"one of {', '.join(Skill)}"] = None
    template: _Switch = True
    captions: _Switch = False
    house_rules: Annotated[dict[str, Any], "an object of house rules"] = field(default_factory=dict)
    sound_checked: _Switch = False
    """The speaker and microphone have passed the first start's check."""
    has_visited: _Switch = False
    """The game has been started before, so it greets the child as a friend."""
    downloads_declined: Annotated[list[str], "a list of names"] = field(default_factory=list)
    """The languages in which the first start's offer of models was declined."""

    @property
    def spoken_language(self) -> str:
        return self.language or system_language()

    def revised(self, **changes: Any) -> "Settings":
        """Another language drops the voice and the recogniser, as they were for the old one."""
        is_same = replace(self, **changes).spoken_language == self.spoken_language
        return replace(self if is_same else replace(self, voice=None, recognizer=None), **changes)

    def differences(self, others: "Settings") -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value != getattr(others, name)}


_TYPES = Settings.__annotations__


def load_settings() -> Settings:
    """Read the file. A missing or null value takes its default. Raises SettingsError."""
    stored, text = _read()
    values = {}
    for key, value in stored.items():
        if key in _TYPES and value is not None:
            try:
                values[key] = convert(_tidied(key, value), _TYPES[key])
            except (ValidationError, ValueError):
                wanted = _TYPES[key].__metadata__[-1]
                raise _wrong(text, key, value, f"it must be {wanted}") from None
        elif key not in (*_TYPES, "format") and stored["format"] == FORMAT:  # not a later version's
            if close := get_close_matches(key[:40], _TYPES, n=1, cutoff=0.8):
                raise _wrong(text, key, value, f'the setting is spelt "{close[0]}"')
            _warn_once(f"There is no setting {quote(key)}, so it is ignored in {_file()}.")
    for name, setting in values.get("house_rules", {}).items():
        if not _fits_some_game(name, setting):
            _warn_once(
                f"No game has a house rule {quote(name)} that can be {quote(setting)}, "
                f"so it is ignored in {_file()}."
            )
    return Settings(**values)


def save_settings(**changes: Any) -> None:
    """Change some settings, and keep all other keys, such as those that a later version wrote.

    Raises SettingsError if the file cannot be read, and OSError if it cannot be written.
    """
    Settings(**changes)  # refuses a misspelt name
    text = json.dumps({"format": FORMAT} | _read()[0] | changes, indent=2)
    write_whole(_file(), f"{text}\n".encode())


def remember(**changes: Any) -> None:
    """As `save_settings`, but a full or read-only disk only gets a warning."""
    try:
        save_settings(**changes)
    except OSError as error:
        _warn_once(f"The settings cannot be saved in {_file()} ({error.strerror}).")


def _file() -> Path:
    return home() / "settings.json"


def _read() -> tuple[dict[str, Any], str]:
    """Return the file's object, migrated, and its text."""
    try:
        with _file().open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise _faulty(f"It is larger than {MAX_BYTES // 1000} kB.")
        stored, text = read_one_object(data)
    except (FileNotFoundError, NotADirectoryError):
        return {}, ""
    except OSError as error:
        raise _faulty(f"It cannot be read ({error.strerror}).") from None
    except FileError as error:
        raise _faulty(str(error)) from None
    return _migrated(stored), text


def _migrated(stored: dict[str, Any]) -> dict[str, Any]:
    """Bring format 1, or a file that names none, to format 2, in which no setting is NaN."""
    if isinstance(version := stored.get("format"), int) and version >= 2:
        return stored
    for key in _TYPES:
        if stored.get(key) != stored.get(key):
            _warn_once(f"The setting {quote(key)} is NaN, so it is ignored in {_file()}.")
            del stored[key]
    return stored | {"format": 2}


def _tidied(key: str, value: object) -> object:
    """What a person means by a value such as "DE-at", " 20", "True" or an empty name."""
    match key, value:
        case "speed" | "minutes", str(text):
            return float(text)
        case "skill", str(text):
            return text.strip().lower()
        case "house_rules", dict(rules):
            return {name: _unquoted(setting) for name, setting in rules.items()}
        case _, str(text) if not text.strip():
            return None
        case "language", str(text):
            return nearest_language(text, otherwise=text)
    return _unquoted(value) if _TYPES[key] is _Switch else value


def _wrong(text: str, key: str, value: object, cause: str) -> SettingsError:
    found = re.search(rf'"\s*{re.escape(key)}\s*"\s*:', text, re.IGNORECASE)
    line = text.count("\n", 0, found.start() if found else 0) + 1
    return _faulty(f"Line {line} sets {quote(key)} to {quote(value)}, but {cause}.")


def _faulty(cause: str) -> SettingsError:
    return SettingsError(f"Correct or delete {_file()}: {cause[0].lower()}{cause[1:]}")


@cache
def _warn_once(text: str) -> None:
    log.warning(text)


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
