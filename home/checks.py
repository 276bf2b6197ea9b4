"""Checks the voice, the recogniser, the token and the database, for `doctor` and for the page.

Each check imports its own libraries, since one that does not load is a finding too.
"""

import os
from collections.abc import Callable
from contextlib import closing
from enum import StrEnum

from rollalong.home.errors import ExplainedError
from rollalong.locales import Words
from rollalong.system.errors import RollalongError, explain_import_error
from rollalong.voice.settings import Settings


class Mark(StrEnum):
    """The result of a check, as it is printed. Only a failure changes the exit code."""

    OK = "ok"
    NOTE = "--"
    FAILED = "!!"


Finding = tuple[Mark, str]


def outcome(check: Callable[[], Finding]) -> Finding:
    try:
        return check()
    except RollalongError as error:
        return Mark.FAILED, str(error)
    except ImportError as error:
        return Mark.FAILED, explain_import_error(error)


def check_voice(words: Words, settings: Settings) -> Finding:
    from rollalong.voice.speech.synthesis.voice_choice import natural_voice, open_voice

    with closing(open_voice(words, settings.voice, settings.speed)) as voice:
        voice.speak(words.text("sound-check-passed"))
    if not voice.failures:
        return Mark.OK, voice.name
    # A system that has no voice for the language is as it should be. A chosen voice must work.
    was_chosen = settings.voice or natural_voice(words.language)
    instead = words.text("doctor-other-voice", name=voice.name)
    return Mark.FAILED if was_chosen else Mark.NOTE, f"{voice.failures[0]} {instead}"


def check_recognizer(words: Words, settings: Settings, absent: Mark) -> Finding:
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


def check_token(words: Words, token: str, api_url: str | None) -> Finding:
    if not token:
        return Mark.OK, words.text("doctor-no-token")

    from rollalong.home.telegram import BotAccount

    try:
        return Mark.OK, f"@{BotAccount(token, api_url).username()}"
    except ExplainedError as error:
        route = "-by-proxy" if error.facts.get("proxy") else ""
        return Mark.FAILED, words.text(f"doctor-{error.reason}{route}", **error.facts)


def check_database(words: Words, db: str | None, repair: bool) -> Finding:
    from rollalong.engine.store import tables
    from rollalong.engine.store.database import Store, sqlite_file
    from rollalong.engine.store.errors import DamagedDatabaseError
    from rollalong.home import backups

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
