"""`rollalong models get` through proxies on loopback."""

import base64
import socket
import socketserver
import threading
from urllib.parse import urlsplit

import pytest

from rollalong.system.errors import RollalongError
from rollalong.voice.speech.models import download, fetch, installed
from tests.cli.model_site import vosk_zip

pytestmark = pytest.mark.usefixtures("any_vosk_loads")


class Proxy(socketserver.StreamRequestHandler):
    """An HTTP and SOCKS 5 proxy for `mia:secret`. It connects only to the test's own site."""

    def handle(self):
        is_socks = self.rfile.peek(1)[:1] == b"\x05"
        if is_socks and not self._socks_handshake():
            return
        request = b"".join(iter(self.rfile.readline, b"\r\n")) + b"\r\n"
        if not (is_socks or base64.b64encode(b"mia:secret") in request):
            self.wfile.write(b"HTTP/1.0 407 Who are you\r\n\r\n")
            return
        address = request.split()[1]
        self.server.carried += 1
        with socket.create_connection(self.server.site) as site:
            site.sendall(request.replace(address, urlsplit(address).path, 1))
            self.wfile.write(site.makefile("rb").read())

    def _socks_handshake(self):
        read = self.rfile.read
        read(read(2)[1])
        self.wfile.write(b"\x05\x02")
        is_known = (read(read(2)[1]), read(read(1)[0])) == (b"mia", b"secret")
        self.wfile.write(bytes([1, not is_known]))
        if is_known:
            read(10)
            self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
        return is_known


@pytest.fixture
def proxy(site, monkeypatch):
    site.pages["/vosk-model-small-de-0.15.zip"] = vosk_zip()
    for name in ("no_proxy", "http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Proxy) as server:
        server.site, server.carried = site.server_address, 0
        server.name = f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


SETTINGS = [
    ("http_proxy", "mia:secret@{}"),
    ("http_proxy", "http://mia:secret@{}/"),
    ("http_proxy", "socks5://mia:secret@{}"),
    ("ALL_PROXY", "socks5h://mia:secret@{}"),
    ("ALL_PROXY", "socks://mia:secret@{}"),
]


@pytest.mark.parametrize(("variable", "value"), SETTINGS)
def test_a_download_goes_through_the_proxy(proxy, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value.format(proxy.name))
    download.get_vosk("de")
    assert installed.vosk_folder("de").is_dir()
    assert proxy.carried == 1


@pytest.mark.parametrize(("variable", "value"), SETTINGS)
def test_a_proxy_that_refuses_is_named_without_its_password(proxy, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value.format(proxy.name).replace("secret", "old-secret"))
    with pytest.raises(RollalongError, match=f"the proxy {proxy.name}") as refusal:
        download.get_vosk("de")
    assert "secret" not in str(refusal.value)


def test_a_socks_proxy_that_never_answers_is_given_up(proxy, monkeypatch):
    monkeypatch.setattr(fetch, "ANSWER_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(RollalongError, match="check the proxy"):
            download.get_vosk("de")


@pytest.mark.parametrize("host", ["{}/nothing.zip", "[bad/model.zip", "127.0.0.1:port/model.zip"])
def test_a_password_in_the_address_is_not_shown(site, host):
    with pytest.raises(RollalongError) as refusal:
        download.get_vosk("de", "http://mia:secret@" + host.format(urlsplit(site.url).netloc))
    assert "secret" not in str(refusal.value)
