"""Flags that several commands share."""

import json
from typing import Annotated, Any

import typer

from rollalong.engine.house_rules import quote
from rollalong.locales import Words, find_language, system_language, words_in
from rollalong.system.errors import RollalongError
from rollalong.voice.settings import load_settings

Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="ROLLALONG_DB",
        metavar="FILE|URL",
        help="A SQLite file or a SQLAlchemy URL. Default: a file in your data folder.",
    ),
]
ApiUrl = Annotated[str | None, typer.Option(metavar="URL", help="Another Bot API server.")]
Language = Annotated[
    str | None,
    typer.Option("--lang", metavar="CODE", help="Such as de or ko. Default: the system's."),
]
Seed = Annotated[int | None, typer.Option("--seed", help="Make the dice repeatable.")]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="RULE=VALUE", help="A house rule, such as jackpot=true."),
]


def words_for(language: str | None) -> Words:
    return words_in(find_language(language) if language else system_language())


def game_words(language: str | None = None) -> Words:
    """The words of the given language, or else of the one that the spoken game remembers."""
    return words_for(language or load_settings().language)


def parse_changes(settings: list[str] | None) -> dict[str, Any]:
    changes = {}
    for setting in settings or ():
        name, _, value = setting.lower().partition("=")
        try:
            changes[name.strip()] = json.loads(value)
        except (ValueError, RecursionError):
            raise RollalongError(
                f"--set needs a rule and a JSON value, such as jackpot=true, not {quote(setting)}."
            ) from None
    return changes


def spell(value: object) -> str:
    """A house rule's value as `--set` takes it."""
    return json.dumps(value, separators=(",", ":"))
