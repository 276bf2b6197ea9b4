"""Finds the outgoing proxy that the environment names, for the bot and for downloads."""

from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from rollalong.system.errors import RollalongError

_USUAL_PORTS = {"http": 80, "https": 443, "socks5": 1080, "socks5h": 1080}


class Proxy(NamedTuple):
    """An HTTP or SOCKS 5 proxy."""

    url: str
    """With its scheme, its port and any password. Never show it."""
    name: str
    """Its host and port, for messages."""


def proxy_for(url: str) -> Proxy | None:
    """The proxy from `https_proxy`, `http_proxy` or `all_proxy`, unless `no_proxy` forbids it."""
    target, proxies = urlsplit(url), getproxies()
    kind = target.scheme if proxies.get(target.scheme) else "all"
    setting = proxies.get(kind, "").strip()
    if not setting or proxy_bypass(target.netloc.rpartition("@")[2]):
        return None
    try:
        parts = urlsplit(setting if "://" in setting else f"http://{setting}")
        scheme = "socks5" if parts.scheme == "socks" else parts.scheme
        port = parts.port or _USUAL_PORTS[scheme]
        if scheme not in _USUAL_PORTS or not parts.hostname or parts.path.strip("/"):
            raise ValueError
    except (ValueError, KeyError):
        # The setting is not quoted, since any part of a malformed one may be the password.
        raise RollalongError(
            f"The proxy in {kind}_proxy must be an address such as http://host:3128 or "
            "socks5://user:password@host:1080."
        ) from None
    login, at, _ = parts.netloc.rpartition("@")
    name = f"[{parts.hostname}]:{port}" if ":" in parts.hostname else f"{parts.hostname}:{port}"
    return Proxy(f"{scheme}://{login}{at}{name}", name)
