"""The question that the first start at a terminal asks."""

import io
import sys

import pytest

from rollalong.cli import first_start
from rollalong.home.models import find_offer
from rollalong.locales import languages, words_in
from rollalong.voice.settings import Settings, load_settings, remember
from rollalong.voice.speech.models import catalogue, installed
from rollalong.voice.speech.recognition import find_recognizer
from rollalong.voice.speech.synthesis.voice_choice import natural_voice
from tests.cli.model_site import piper_pages, vosk_zip

pytest.importorskip("piper")
pytestmark = pytest.mark.usefixtures("site", "any_vosk_loads")

THORSTEN = "de_DE-thorsten-medium"


@pytest.fixture
def start(terminal, monkeypatch, capsys):
    """Start in a language, type a reply, and give what was printed."""
    keys, stdin = terminal
    monkeypatch.setattr(sys, "stdin", stdin)
    remember(sound_checked=True)

    def start(language, reply=""):
        keys.write(reply.encode())
        first_start.prepare(words_in(language), load_settings(), listens=True)
        return capsys.readouterr().out

    return start


def test_enter_gets_the_natural_voice_and_then_nothing_is_asked(start, site):
    site.pages = piper_pages(site, "en_US-ljspeech-medium")
    remember(recognizer="builtin")
    assert start("en", "\n").startswith("Download a natural voice (about 65 MB)?")
    assert natural_voice("en") == "en_US-ljspeech-medium"
    assert start("en") == ""


def test_english_is_offered_whisper_too_but_not_vosk(start):
    printed = start("en", "n\n")
    assert "across the room (about 355 MB)?" in printed and "Vosk" not in printed


def test_vosk_is_the_smaller_choice(start, site):
    site.pages = piper_pages(site, THORSTEN) | {"/vosk-model-small-de-0.15.zip": vosk_zip()}
    printed = start("de", "V\n")
    assert printed.count("?") == 1 and "etwa 355 MB" in printed and "etwa 115 MB" in printed
    assert (natural_voice("de"), find_recognizer("de").name) == (THORSTEN, "vosk")


@pytest.mark.parametrize("reply", ["n\n", " Nein\n", "hm\nno\n"])
def test_once_declined_it_is_not_asked_again_in_that_language(start, site, reply):
    assert "rollalong models" in start("de", reply)
    assert (start("de"), site.asked) == ("", [])
    assert "MB" in start("nl", "n\n")


def test_after_a_failed_download_the_game_starts_and_the_offer_stands(start, site):
    assert start("de", "ja\n").endswith(words_in("de").text("offer-failed") + "\n")
    asked = [path.split("/")[2] for path, _ in site.asked]
    assert asked == ["whisper-base"] * 2 + ["piper-voices"] * 2  # the pinned commit, and then main
    assert "MB" in start("de", "\x04")
    assert (installed.piper_voices(), load_settings().downloads_declined) == ([], [])


def test_without_a_terminal_nothing_is_asked(site, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    first_start.prepare(words_in("de"), Settings(), listens=True)
    assert (capsys.readouterr().out, site.asked, sys.stdin.read()) == ("", [], "y\n")


@pytest.mark.parametrize(
    ("language", "settings", "listens", "expected"),
    [
        ("de", Settings(), True, ["whisper", THORSTEN]),
        ("de", Settings(), False, [THORSTEN]),
        ("de", Settings(voice="system"), True, ["whisper"]),
        ("en", Settings(voice="system"), True, ["whisper"]),
        ("en", Settings(voice="system", recognizer="builtin"), True, None),
    ],
)
def test_only_what_is_missing_is_offered(language, settings, listens, expected):
    offer = find_offer(language, settings, listens=listens)
    assert (offer and list(offer.usual)) == expected


def test_without_onnxruntime_only_vosk_is_offered(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    offer = find_offer("en", Settings(), listens=True)
    assert (list(offer.usual), offer.smaller) == (["en"], None)


@pytest.mark.parametrize("language", languages())
def test_each_language_names_a_voice_of_its_own(language):
    name = catalogue.piper_voice(language)
    assert installed.PIPER_NAME.fullmatch(name) and name.startswith(f"{language}_")
