"""`rollalong models`, against a server on loopback that plays the makers' sites."""

import io
import os
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rollalong.cli.main import app
from rollalong.cli.models import offer_vosk
from rollalong.engine.errors import RollalongError
from rollalong.locales import words_in
from rollalong.voice.settings import load_settings, remember
from rollalong.voice.speech import recognition
from rollalong.voice.speech.models import download
from rollalong.voice.speech.recognition import find_recognizer

ENGLISH = words_in("en")
VOSK = "/vosk-model-small-en-us-0.15.zip"
VOICE = "en_US-john-medium"
PIPER = f"/en/en_US/john/medium/{VOICE}.onnx"
PARTS = ["am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst"]


def archive(*names, content=b"model"):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as files:
        for name in names:
            files.writestr(name, content)
    return data.getvalue()


def model(*more, content=b"model"):
    return archive(*(f"vosk-model/{part}" for part in PARTS), *more, content=content)


class Site(BaseHTTPRequestHandler):
    """A page is its bytes, or its bytes and the length to claim, or a path to redirect to."""

    def do_GET(self):
        self.server.asked.append(self.path)
        page = self.server.pages.get(self.path)
        body, length = page if isinstance(page, tuple) else (page, len(page or ""))
        self.send_response({bytes: 200, str: 302}.get(type(body), 404))
        if isinstance(body, str):
            self.send_header("Location", body)
        elif length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        if isinstance(body, bytes):
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def site(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.pages, server.asked = {}, []
        for name in ("VOSK_SITE", "PIPER_SITE"):
            monkeypatch.setattr(download, name, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def onnx():
    return Path(pytest.importorskip("onnxruntime.datasets").get_example("mul_1.onnx")).read_bytes()


def models(*arguments):
    return CliRunner().invoke(app, ["models", *arguments], catch_exceptions=False).stdout


def files(home):
    return {file.relative_to(home).as_posix() for file in home.rglob("*") if file.is_file()}


def test_a_vosk_model_is_got_listed_used_and_removed(site, home):
    site.pages = {VOSK: "/mirror.zip", "/mirror.zip": model()}
    assert "installed" not in models()
    models("get", "EN-gb")
    assert files(home) == {f"models/vosk/en/{part}" for part in PARTS}
    assert find_recognizer("en").name == "vosk"
    assert "en-us-0.15     installed" in models("list")
    models("remove", "vosk-model-small-en-us-0.15")
    assert files(home) == set()
    with pytest.raises(RollalongError, match="not installed"):
        models("remove", "en")


def test_a_piper_voice_is_got_and_forgotten_when_removed(site, home, onnx):
    site.pages = {PIPER: onnx, f"{PIPER}.json": b'{"phoneme_id_map": {}}'}
    assert f"--voice {VOICE}" in models("get", VOICE)
    assert [VOICE, "installed"] in [line.split() for line in models().splitlines()]
    remember(voice=VOICE)
    models("remove", VOICE)
    assert files(home) == {"settings.json"}
    assert load_settings().voice is None


BROKEN = {
    "missing": (None, "404"),
    "cut off": ((model()[:200], len(model())), "failed"),
    "cut off with no length": ((model()[:200], None), "damaged"),
    "a web page": (b"<html>Please sign in</html>", "no zip"),
    "corrupt inside": (model().replace(b"\xcb\xcdOI", b"\xff\xffOI"), "damaged"),
    "another thing": (archive("README"), "no whole Vosk model"),
    "climbing": (model("../../../outside"), "outside"),
    "climbing on Windows": (model("..\\outside"), "outside"),
    "on another drive": (model("C:/outside"), "outside"),
    "claims to be huge": ((b"", 10**12), "smaller"),
    "endless": ((b"x" * 200_000, None), "smaller"),
    "unpacks huge": (model(content=bytes(10**6)), "too much"),
    "too many files": (model(*map(str, range(20))), "too much"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_bad_download_leaves_what_was_there(site, home, monkeypatch, fault):
    for limit, value in {"MAX_DOWNLOAD": 10**5, "MAX_UNPACKED": 10**6, "MAX_FILES": 20}.items():
        monkeypatch.setattr(download, limit, value)
    site.pages[VOSK] = model(content=b"earlier")
    models("get", "en")
    before = set(home.parent.rglob("*"))
    site.pages[VOSK], cause = BROKEN[fault]
    with pytest.raises(RollalongError, match=cause):
        models("get", "en")
    assert set(home.parent.rglob("*")) == before
    assert (home / "models/vosk/en" / PARTS[0]).read_bytes() == b"earlier"


def test_half_a_piper_voice_is_not_installed(site, home, onnx):
    site.pages = {PIPER: (onnx[:50], None), f"{PIPER}.json": b'{"phoneme_id_map": {}}'}
    with pytest.raises(RollalongError, match="damaged"):
        models("get", VOICE)
    assert files(home) == set()


@pytest.mark.parametrize("own", ["own.zip", "own", "own/vosk-model"])
def test_the_users_own_model_is_copied_with_no_network(site, home, tmp_path, own):
    (tmp_path / "own.zip").write_bytes(model())
    with zipfile.ZipFile(tmp_path / "own.zip") as packed:
        packed.extractall(tmp_path / "own")
    models("get", "en", "--from", str(tmp_path / own))
    assert find_recognizer("en").name == "vosk"
    models("remove", "en")
    assert len(files(tmp_path / "own")) == len(PARTS)
    assert site.asked == []


@pytest.mark.parametrize("name", ["klingon", "..", "../en_US-x-low", ""])
@pytest.mark.parametrize("command", ["get", "remove"])
def test_an_unknown_name_is_refused(site, command, name):
    with pytest.raises(RollalongError, match="Name a language"):
        models(command, name)
    assert site.asked == []


@pytest.mark.parametrize(
    ("reply", "online", "installed"), [("", True, True), ("n", True, False), ("y", False, False)]
)
def test_a_start_with_no_recogniser_offers_one(site, home, monkeypatch, reply, online, installed):
    monkeypatch.setattr(recognition, "find_recognizer", lambda *_: None)
    site.pages = {VOSK: model()} if online else {}
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    offer_vosk(ENGLISH, None)
    assert site.asked == [], "a pipe is never asked"
    keys, terminal = os.openpty()
    with os.fdopen(keys, "w") as typing, os.fdopen(terminal) as stdin:
        print(reply, file=typing, flush=True)
        monkeypatch.setattr(sys, "stdin", stdin)
        offer_vosk(ENGLISH, None)
    assert bool(files(home)) == installed
    assert bool(site.asked) == (reply != "n")
