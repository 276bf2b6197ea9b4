"""Chooses the address at which the tablet finds this computer, and listens there."""

import os
import re
import socket
from ipaddress import ip_address
from typing import NamedTuple

from rollalong.engine.house_rules import quote
from rollalong.system.errors import RollalongError

PORT = 7655
"""It is fixed, so that the icon on a tablet's home screen works after a restart."""

_UNUSED_ADDRESS = ("192.0.2.1", 9)
_HOST_AND_PORT = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9.-]*)):([0-9]{1,5})")


class Address(NamedTuple):
    """A host and a port."""

    host: str
    port: int

    def __str__(self) -> str:
        """As a browser writes it in an HTTPS address."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == 443 else f"{host}:{self.port}"


def parse_address(text: str) -> Address:
    """`HOST:PORT`. An empty host stands for this computer's address on the home network."""
    found = _HOST_AND_PORT.fullmatch(text.strip().lower())
    if not found or int(found[3]) > 65535:
        raise RollalongError(
            f"--listen needs HOST:PORT, such as 192.168.1.20:{PORT}, not {quote(text)}."
        )
    return Address(found[1] or found[2], int(found[3]))


def listen(wanted: Address | None) -> tuple[socket.socket, Address]:
    """A listening socket, and the address to give to the tablet."""
    host, port = wanted or Address("", PORT)
    host = host or home_address()
    public = home_address() if host in ("0.0.0.0", "::") else host
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, OverflowError) as error:
        number = getattr(error, "errno", None)
        reason = os.strerror(number) if number and number > 0 else "there is no such host"
        raise RollalongError(
            f"Cannot listen at {Address(host, port)} ({reason}): "
            "choose another address with --listen HOST:PORT."
        ) from None
    return listener, Address(public, listener.getsockname()[1])


def home_address() -> str:
    """This computer's address on the home network.

    Connecting a UDP socket sends nothing. It only makes the system choose its usual interface.
    """
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_UNUSED_ADDRESS)
            address = ip_address(probe.getsockname()[0])
    except OSError:
        address = None
    if address is None or not address.is_private or address.is_loopback or address.is_unspecified:
        raise RollalongError(
            "This computer does not seem to be on a home network: connect it, "
            "or give its address with --listen HOST:PORT."
        )
    return str(address)
