"""What `doctor` finds, in a parent's words, and a button where that can be mended."""

import multiprocessing
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from aiohttp import web

from rollalong.home import backups, checks
from rollalong.home.checks import Finding, Mark
from rollalong.home.page.request import PageRequest, redirect
from rollalong.home.supervisor import keeps_stopping
from rollalong.home.token import load_token
from rollalong.locales import words_in
from rollalong.system.processes import end_with_parent
from rollalong.voice.screen.tablet.pairing import Pairings, SoundResult
from rollalong.voice.settings import Settings, SettingsError
from rollalong.voice.speech.models import catalogue


class Verdict(NamedTuple):
    """One line of the page. `message` follows `page-check-`."""

    is_fine: bool
    message: str
    details: str = ""
    leads_to: str = ""
    """The page on which to mend it."""
    remedy: str = ""
    """What a button here can do about it."""


def show(request: PageRequest) -> web.Response:
    verdicts = []
    try:
        settings = request.settings
    except SettingsError as error:
        settings = Settings()
        verdicts.append(Verdict(False, "settings-failed", str(error)))
    with request.site.checking:
        findings = _check_speech(settings)
    for part, (mark, details) in findings.items():
        verdicts.append(_verdict(part, mark, details, remedy=part))
    tablets = Pairings().devices()
    if not tablets:
        verdicts.append(Verdict(False, "no-tablet", leads_to="/devices/tablet"))
    elif any(tablet.sound not in (None, SoundResult.PASSED) for tablet in tablets):
        verdicts.append(Verdict(False, "tablet-failed", leads_to="/devices"))
    else:
        verdicts.append(Verdict(True, "tablet-ok"))
    if token := load_token():
        check = partial(checks.check_token, request.words, token, request.site.api_url)
        verdicts.append(_verdict("token", *checks.outcome(check), leads_to="/telegram"))
    check = partial(checks.check_database, request.words, request.site.db, repair=False)
    mark, details = checks.outcome(check)
    if mark is Mark.NOTE:
        verdicts.append(Verdict(False, "database-note", details, "/backup"))
    else:
        verdicts.append(_verdict("database", mark, details, "/backup", "database"))
    verdicts += [Verdict(False, f"{x}-stops") for x in ("game", "bot") if keeps_stopping(x)]
    return request.render("doctor", verdicts=sorted(verdicts, key=lambda x: x.is_fine))


def mend(request: PageRequest) -> web.Response:
    part = request.chosen("mend", dict.fromkeys(("voice", "model", "database")))
    if part == "database":
        is_whole = not backups.repair(request.site.db).incomplete
        return redirect("/doctor?done=repaired" if is_whole else "/doctor?done=repaired-partly")
    language = request.settings.spoken_language
    if part == "voice":
        request.change_settings(voice=None)
        voice = catalogue.can_run_piper() and catalogue.piper_voice(language)
        request.site.download.start({voice: catalogue.PIPER_MEGABYTES} if voice else {})
    else:
        request.change_settings(recognizer=None)
        whisper = {"whisper": catalogue.WHISPERS["whisper"].megabytes}
        vosk = {language: catalogue.VOSK_MEGABYTES}
        request.site.download.start(whisper if catalogue.can_run_whisper() else vosk)
    return redirect("/downloads")


def _verdict(part: str, mark: Mark, details: str, leads_to: str = "", remedy: str = "") -> Verdict:
    if mark is Mark.FAILED:
        return Verdict(False, f"{part}-failed", details, leads_to, remedy)
    return Verdict(True, f"{part}-ok")


def _check_speech(settings: Settings) -> dict[str, Finding]:
    """In a process that ends, since a recogniser takes much memory and a damaged one may crash."""
    findings = {}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), end_with_parent) as process:
        for part in ("voice", "model"):
            try:
                findings[part] = process.submit(_check, part, settings).result()
            except BrokenExecutor as error:
                findings[part] = Mark.FAILED, str(error)
    return findings


def _check(part: str, settings: Settings) -> Finding:
    words = words_in(settings.spoken_language)
    if part == "voice":
        return checks.outcome(lambda: checks.check_voice(words, settings))
    return checks.outcome(lambda: checks.check_recognizer(words, settings, Mark.FAILED))
