"""A server on loopback that stands in for the model hub and for Vosk's site, and small models."""

import io
import json
import threading
import zipfile
from contextlib import suppress
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from rollalong.voice.speech.models import catalogue, trial_load
from rollalong.voice.speech.models.pins import PINS, Pin

VOSK_PARTS = ["am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst"]


class Handler(BaseHTTPRequestHandler):
    """A page is its bytes, or its bytes and the length to claim, or a path to redirect to."""

    def do_GET(self):
        site, wanted = self.server, self.headers["Range"]
        start = int(wanted[6:-1]) if wanted and site.serves_ranges else 0
        site.asked.append((self.path, start))
        page = site.pages.get(self.path)
        body, length = page if isinstance(page, tuple) else (page, len(page or ""))
        headers = dict(site.headers)
        if self.path in site.checksums:
            headers["X-Linked-Etag"] = site.checksums[self.path]
        if isinstance(body, str):
            status, body, headers["Location"] = 302, b"", body
        elif body is None or start >= max(1, len(body)):
            status, body = 416 if body else 404, b""
        else:
            status, body = 206 if start else 200, body[start:]
            if length is not None:
                headers["Content-Length"] = length - start
            if start:
                headers["Content-Range"] = f"bytes {start}-{length - 1}/{length}"
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body[: site.cuts.pop(0)] if site.cuts and body else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    """Its `cuts` say after how many bytes each of the next responses breaks off."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.headers, server.asked, server.cuts = {}, {}, [], []
        server.serves_ranges, server.checksums = True, {}
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(catalogue, "VOSK_SITE", server.url)
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        server.pin = lambda name, pin: monkeypatch.setitem(PINS, name, pin)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def any_vosk_loads(monkeypatch):
    """For tests of the transfer, whose models are a few bytes. Others run the real trial load."""
    monkeypatch.setattr(trial_load, "vosk", lambda *_: None)


def archive(*names, content=b"model"):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as files:
        for name in names:
            files.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def vosk_zip(*more, content=b"model"):
    return archive(*(f"vosk-model/{part}" for part in VOSK_PARTS), *more, content=content)


def piper_pages(site, name):
    """The two files of a voice that Piper can run, and that says everything as one tone.

    A voice that is pinned is now pinned to these.
    """
    pytest.importorskip("piper")
    from onnx import TensorProto, helper, numpy_helper

    tone = numpy_helper.from_array(np.sin(np.arange(8000, dtype="float32") / 9)[None, None])
    kinds = {"input": "INT64", "input_lengths": "INT64", "scales": "FLOAT", "output": "FLOAT"}
    *inputs, output = (
        helper.make_tensor_value_info(port, getattr(TensorProto, kind), None)
        for port, kind in kinds.items()
    )
    node = helper.make_node("Constant", [], ["output"], value=tone)
    graph = helper.make_graph([node], "tone", inputs, [output])
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 13)])
    config = {
        "num_symbols": 3,
        "num_speakers": 1,
        "audio": {"sample_rate": 16_000},
        "espeak": {"voice": name[:2]},
        "phoneme_id_map": {"_": [0], "^": [1], "$": [2]},
    }
    path = catalogue.piper_address(name).removeprefix(site.url)
    pages = {path: model.SerializeToString(), f"{path}.json": json.dumps(config).encode()}
    if name in PINS:
        hashes = {x.rpartition("/")[2]: sha256(page).hexdigest() for x, page in pages.items()}
        site.pin(name, Pin("pinned", "sha256", hashes))
    return pages


def files(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}
