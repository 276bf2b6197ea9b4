"""The page's real server in this process, and a browser that is only requests."""

import re
import shutil
from html import unescape
from urllib.parse import urlencode

import pytest

from rollalong.engine.store import children
from rollalong.engine.store.database import Store
from rollalong.home.page.server import GrownupServer
from rollalong.home.page.site import Site
from rollalong.home.pairings import grownups
from rollalong.voice.screen.tablet import network
from rollalong.voice.screen.tablet.pairing import Pairings
from tests.standin import Telegram
from tests.voice.screen.client import Client

BOUNDARY = "a-boundary-that-no-file-holds"


class Visitor(Client):
    """Each method follows redirects, and gives the last response with its `html` and `text`."""

    def open(self, path, body=None, **headers):
        response = self.request(path, body, **headers)
        if response.status == 303:
            return self.open(response.headers["Location"])
        response.path, response.html = path, response.body.decode(errors="replace")
        response.text = " ".join(unescape(re.sub("<[^>]*>", " ", response.html)).split())
        return response

    def send(self, path, **form):
        return self.open(path, urlencode(form), Origin=self.origin)

    def change(self, path, **changes):
        return self.submit(self.open(path), **changes)

    def submit(self, page, **changes):
        """Send a page's fields as a browser would. A change to None clears a checkbox."""
        path, html, form = page.path, page.html, {}
        for name, options in re.findall(r'(?s)<select [^>]*name="(.*?)"(.*?)</select>', html):
            form[name] = unescape(re.search(r'value="([^"]*)" selected', options)[1])
        for field in re.findall(r"<input [^>]*>", html):
            if "type=" not in field or " checked" in field or "hidden" in field:
                value = re.search(r'value="(.*?)"', field)
                form[re.search(r'name="(.*?)"', field)[1]] = unescape(value[1]) if value else "on"
        form |= {name.replace("_", "-"): value for name, value in changes.items()}
        return self.send(path, **{name: x for name, x in form.items() if x is not None})

    def upload(self, content):
        head = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="x"\r\n\r\n'
        body = head.encode() + content + f"\r\n--{BOUNDARY}--\r\n".encode()
        kind = f"multipart/form-data; boundary={BOUNDARY}"
        return self.open("/backup", body, Origin=self.origin, Content_Type=kind)


@pytest.fixture
def telegram(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Telegram() as telegram:
        yield telegram
        assert telegram.violations == []


@pytest.fixture
def server(home, sqlite_template, no_sync, telegram):
    home.mkdir()
    shutil.copy(sqlite_template, home / "rollalong.db")
    listener, address = network.listen(network.Address("127.0.0.1", 0))
    server = GrownupServer(address, Site(None, telegram.url))
    server.address = f"https://{address}/"
    grownups().remember_address(server.address)
    Pairings().remember_address("https://127.0.0.1:7655/")
    with listener, server.running(listener):
        yield server


@pytest.fixture
def phone(server):
    return paired(server)


def paired(server):
    phone = Visitor(server.address)
    assert phone.status(f"/pair/{grownups().invite().secret}") == 303
    return phone


def stored_children():
    with Store() as store, store.reading() as db:
        return children.load_all(db)


def store_children(*added):
    with Store() as store, store.writing() as db:
        for child in added:
            children.save(db, child)
