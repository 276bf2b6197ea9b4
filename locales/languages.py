"""Lists the languages, and matches a language tag or the system's setting to one of them."""

import locale
import os
import re
import sys
from functools import cache
from pathlib import Path

from rollalong.engine.house_rules import quote
from rollalong.system.errors import RollalongError

FOLDER = Path(__file__).parent
ENGLISH = "en"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({file.parent.name for file in FOLDER.glob("*/*.ftl")}))


def find_language(tag: str) -> str:
    """`de-AT`, `DE` and `de_DE.UTF-8` all give `de`. An unknown one is refused."""
    language = _match(tag)
    if language is None:
        known = ", ".join(languages())
        raise RollalongError(f"There is no language {quote(tag)}; choose from {known}.")
    return language


def nearest_language(tag: str | None, otherwise: str = ENGLISH) -> str:
    return _match(tag or "") or otherwise


def system_language() -> str:
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next((os.environ[name] for name in names if os.environ.get(name)), "")
    if not setting and sys.platform == "win32":
        import ctypes

        setting = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    preferred = (setting or locale.getlocale()[0] or "").split(":")
    return next(filter(None, map(_match, preferred)), ENGLISH)


def _match(tag: str) -> str | None:
    parts = re.split(r"[-_.@]", tag.strip().lower())
    return next((name for name in ("-".join(parts[:2]), parts[0]) if name in languages()), None)
