"""Finding the home network's address, against a mock, and listening on loopback."""

from unittest.mock import MagicMock

import pytest

from rollalong.system.errors import RollalongError
from rollalong.voice.screen.tablet import network
from rollalong.voice.screen.tablet.network import Address, listen, parse_address


@pytest.fixture
def sockets(monkeypatch):
    mock = MagicMock()
    mock.probe = mock.socket.return_value.__enter__.return_value
    mock.probe.getsockname.return_value = ("192.168.1.20", 50_000)
    mock.create_server.side_effect = lambda at, **_: MagicMock(getsockname=lambda: at)
    monkeypatch.setattr(network, "socket", mock)
    return mock


@pytest.mark.parametrize(
    ("given", "bound", "told"),
    [
        (None, ("192.168.1.20", 7655), "192.168.1.20:7655"),
        (":8000", ("192.168.1.20", 8000), "192.168.1.20:8000"),
        ("0.0.0.0:443", ("0.0.0.0", 443), "192.168.1.20"),
        ("Games.local:8000", ("games.local", 8000), "games.local:8000"),
        ("[fd00::2]:8000", ("fd00::2", 8000), "[fd00::2]:8000"),
    ],
)
def test_where_it_listens_and_what_the_tablet_is_told(sockets, given, bound, told):
    listener, address = listen(given and parse_address(given))
    assert (listener.getsockname(), str(address)) == (bound, told)
    sockets.probe.send.assert_not_called()


@pytest.mark.parametrize("own", ["8.8.8.8", "127.0.0.1", "0.0.0.0", None])
def test_it_never_chooses_an_address_outside_a_home_network(sockets, own):
    sockets.probe.getsockname.return_value = (own, 1)
    sockets.probe.connect.side_effect = None if own else OSError
    with pytest.raises(RollalongError, match="--listen"):
        listen(None)
    sockets.create_server.assert_not_called()


@pytest.mark.parametrize("text", ["", "8000", "host", "host:", "host:70000", "a b:1", "::1:80"])
def test_a_malformed_address_gets_a_sentence(text):
    with pytest.raises(RollalongError, match="needs HOST:PORT"):
        parse_address(text)


def test_a_port_that_is_taken_gets_a_sentence():
    listener, address = listen(Address("127.0.0.1", 0))
    with listener, pytest.raises(RollalongError, match=f"Cannot listen at {address}"):
        listen(address)
