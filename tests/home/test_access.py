"""Who gets in: every route, as each kind of device."""

import re
import socket
import ssl

import pytest

from rollalong.engine.children import Child
from rollalong.home.page import server as page_server
from rollalong.home.page.views import doctor, downloads
from rollalong.home.pairings import grownups
from rollalong.home.token import load_token, save_token
from rollalong.voice.screen.tablet import server as tablet_server
from rollalong.voice.screen.tablet.pairing import Pairings
from rollalong.voice.screen.tablet.rate_limit import RateLimit
from tests.home.conftest import Visitor, paired, store_children, stored_children
from tests.voice.screen.tablet.test_server import rig  # noqa: F401

PUBLIC = {"/static/page.css", "/static/live.js", "/pictures/icon"}
VARIABLES = {
    "child": ["1"],
    "whom": ["tablet", "grownup"],
    "secret": ["wrong"],
    "name": ["page.css", "live.js"],
    "id": ["icon", "frog"],
}
# It would change something at every form that took it.
FORM = (
    "shown=name%3D%26speed%3D&name=Eve&animal=lion&language=de&voice=&speed=0.9"
    "&disconnect=&download=&mend=database"
)


def every_route(server):
    for route in server._routes():
        variable = re.search(r"\{(\w+).*\}", route.path)
        for value in VARIABLES[variable[1]] if variable else [""]:
            yield route.method, re.sub(r"\{.*\}", value, route.path)


def state(home):
    files = {x: x.read_bytes() for x in home.rglob("*") if x.is_file() and ".db" not in x.name}
    return stored_children(), files


@pytest.fixture
def household(server, telegram, monkeypatch):
    monkeypatch.setattr(RateLimit, "allows", lambda *_: True)
    monkeypatch.setattr(doctor, "_check_speech", lambda _: {})
    monkeypatch.setattr(downloads, "missing", lambda *_: {})
    store_children(Child("frog", "Wilhelmina"))
    save_token(telegram.token)
    return paired(server)


def tablets_token():
    return Pairings().pair(Pairings().invite().secret, "iPad")


def revoked_cookie(server):
    cookie = paired(server).cookie
    grownups().revoke(grownups().devices()[-1])
    return cookie


STRANGERS = {
    "unpaired": lambda _: None,
    "a tablet": lambda _: f"{tablet_server.COOKIE}={tablets_token()}",
    "a tablet that renames its cookie": lambda _: f"{page_server.COOKIE}={tablets_token()}",
    "a revoked grown-up": revoked_cookie,
}


@pytest.mark.parametrize("kind", STRANGERS)
def test_only_a_grown_up_can_read_or_change_anything(server, household, home, kind):
    stranger = Visitor(server.address, cookie=STRANGERS[kind](server))
    for code in (home / "grownups").glob("code-*"):
        code.unlink()  # a wrong guess at it would be counted in a file
    before, routes = state(home), list(every_route(server))
    assert len(routes) > 30
    for method, path in routes:
        answer = stranger.open(path, FORM if method == "POST" else None, Origin=stranger.origin)
        assert answer.status == (200 if path in PUBLIC else 403), (method, path)
        assert "Wilhelmina" not in answer.html and "Set-Cookie" not in answer.headers
    assert state(home) == before


def test_a_grown_up_gets_an_answer_at_every_route_and_never_the_token(server, household, telegram):
    for method, path in sorted(every_route(server)):
        answer = household.open(path, "" if method == "POST" else None, Origin=household.origin)
        assert answer.status in ((200, 400) if method == "POST" else (200,)), (method, path)
        assert telegram.token.partition(":")[2] not in answer.html


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://127.0.0.1:7655"},
        {"Origin": "null"},
        {"Host": "rebound.example"},
        {"Sec_Fetch_Site": "same-site", "Sec_Fetch_Dest": "iframe"},
    ],
)
def test_no_other_site_can_use_a_grown_ups_browser_not_even_the_childs_page(
    server, household, home, headers
):
    before = state(home)
    for method, path in every_route(server):
        sent = {"Origin": household.origin} | headers
        assert household.status(path, FORM if method == "POST" else None, **sent) == 403, path
    assert household.status("/children/1/erase", "") == 403, "a form must name its origin"
    assert state(home) == before


def test_a_grown_ups_cookie_opens_nothing_on_the_tablets_server(rig, monkeypatch):  # noqa: F811
    monkeypatch.setattr(RateLimit, "allows", lambda *_: True)
    token = grownups().pair(grownups().invite().secret, "")
    for name in (page_server.COOKIE, tablet_server.COOKIE):
        phone = Visitor(rig.address, cookie=f"{name}={token}")
        assert {phone.status("/"), phone.status("/events"), phone.post("/join")} == {403}
    tablet = Visitor(rig.address, cookie=f"{tablet_server.COOKIE}={tablets_token()}")
    assert {tablet.status(x) for x in page_server.ROUTES if x != "/" and "{" not in x} == {404}


def test_a_tablets_codes_pair_no_grown_up(server):
    secret, code = Pairings().invite()
    tablet = Visitor(server.address)
    assert tablet.status(f"/pair/{secret}") == 403
    assert "does not work here" in tablet.send("/pair", code=code).text
    assert grownups().devices() == []


def test_a_grown_up_pairs_another_who_can_then_revoke_the_first(server, phone):
    [first] = grownups().devices()
    assert "only grown-up" in phone.send("/devices", **{"revoke-grownup": first.id}).text
    shown = phone.open("/devices/grownup")
    second = Visitor(server.address)
    assert second.send("/pair", code=re.search(r"\d{3} \d{3}", shown.text)[0]).status == 200
    assert "The phone is paired" in phone.open(shown.path).text
    seen = re.search(r"\d{3} \d{3}", phone.open("/devices/grownup").text)[0]
    assert second.send("/devices", **{"revoke-grownup": first.id}).status == 200
    assert phone.status("/") == phone.send("/pair", code=seen).status == 403


def test_a_page_that_is_left_open_gives_a_guesser_no_new_codes(server, phone):
    shown = phone.open("/devices/grownup")
    assert phone.open(shown.path).html == shown.html
    for _ in range(5):
        Visitor(server.address).send("/pair", code="1")
    assert "no longer works" in phone.open(shown.path).text
    assert not list(grownups()._folder.glob("code-*"))


def test_size_and_rate_are_limited(server, phone, telegram):
    assert phone.send("/telegram", token=telegram.token + " " * 9000).status == 413
    assert not load_token()
    stranger = Visitor(server.address)
    assert 429 in {stranger.status("/static/page.css") for _ in range(100)}
    assert phone.status("/backup") == 200


def test_a_huge_file_is_refused_before_it_is_sent(server, phone):
    host = phone.origin.removeprefix("https://")
    head = (
        f"POST /backup HTTP/1.1\r\nHost: {host}\r\nOrigin: {phone.origin}\r\n"
        f"Cookie: {phone.cookie}\r\nContent-Length: {10**10}\r\n"
        "Content-Type: multipart/form-data; boundary=x\r\n\r\n"
    )
    address, tls = host.split(":"), ssl._create_unverified_context()
    with tls.wrap_socket(socket.create_connection(address, 5)) as connection:
        connection.sendall(head.encode())
        assert any(b"over 200 MB" in line for line in connection.makefile("rb"))
