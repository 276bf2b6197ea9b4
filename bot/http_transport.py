"""HTTP for python-telegram-bot. Its own client took half of a busy bot's processor time."""

import ssl
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

CONNECTIONS = 256
CONNECT_SECONDS = 5


class AiohttpTransport(BaseRequest):
    def __init__(self, url: str, call_seconds: float) -> None:
        server = urlsplit(url)
        self._proxy = None if proxy_bypass(server.netloc) else getproxies().get(server.scheme)
        self._is_secure = server.scheme == "https"
        self._call_seconds = call_seconds
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._call_seconds

    async def initialize(self) -> None:
        if self._session is None:
            trust = _certificates() if self._is_secure else True
            connector = aiohttp.TCPConnector(limit=CONNECTIONS, ssl=trust)
            self._session = aiohttp.ClientSession(connector=connector)

    async def shutdown(self) -> None:
        if session := self._session:
            self._session = None
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session
        seconds = read_timeout if isinstance(read_timeout, int | float) else self._call_seconds
        timeout = aiohttp.ClientTimeout(total=seconds, sock_connect=CONNECT_SECONDS)
        try:
            async with self._session.request(
                method, url, data=_body(request_data), timeout=timeout, proxy=self._proxy
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(str(error) or type(error).__name__) from None


def _body(call: RequestData | None) -> aiohttp.FormData | None:
    if call is None:
        return None
    form = aiohttp.FormData(call.json_parameters)
    for name, (filename, content, kind) in call.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form


def _certificates() -> ssl.SSLContext:
    """The system's, and certifi's for a Python that was installed without any."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
