"""An aiohttp transport for python-telegram-bot, with proxies, deadlines and size limits.

It matters: with the library's own httpx transport, the toast benchmark misses its aim by far (see
docs/figures.md).
"""

import ssl
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import aiohttp_socks
import certifi
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from rollalong.bot.media.voice_notes import MAX_NOTE_BYTES
from rollalong.bot.telegram.errors import TooLargeError
from rollalong.system.proxy import proxy_for

CONNECTIONS = 256
CONNECT_SECONDS = 5
MAX_ANSWER_BYTES = 32 * 1024 * 1024
"""Far more than a full batch of the largest updates."""

_CONNECTION_ERRORS = (
    *(aiohttp.ClientError, OSError, EOFError),
    *(
        aiohttp_socks.ProxyError,
        aiohttp_socks.ProxyConnectionError,
        aiohttp_socks.ProxyTimeoutError,
    ),
)


class AiohttpTransport(BaseRequest):
    """Carries the calls to one Bot API server."""

    def __init__(self, url: str, call_seconds: float) -> None:
        self._proxy = proxy_for(url)
        self._is_socks = bool(self._proxy and self._proxy.url.startswith("socks"))
        self._is_secure = urlsplit(url).scheme == "https"
        self._call_seconds = call_seconds
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._call_seconds

    async def initialize(self) -> None:
        if self._session is None:
            self._session = aiohttp.ClientSession(connector=self._connector())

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
        proxy = self._proxy.url if self._proxy and not self._is_socks else None
        most = MAX_NOTE_BYTES if method == "GET" else MAX_ANSWER_BYTES  # only notes are downloaded
        try:
            async with self._session.request(
                method, url, data=_body(request_data), timeout=timeout, proxy=proxy
            ) as response:
                if response.status == 407:
                    raise self._failure("it refuses the name and password")
                return response.status, await _read(response, most)
        except TimeoutError:
            raise self._failure("timed out") if self._proxy else TimedOut() from None
        except aiohttp.ClientResponseError as error:  # its text would quote the proxy's password
            raise self._failure(f"{error.status} {error.message}") from None
        except _CONNECTION_ERRORS as error:
            raise self._failure(str(error) or type(error).__name__) from None

    def _connector(self) -> aiohttp.TCPConnector:
        options: dict[str, Any] = {
            "limit": CONNECTIONS,
            "ssl": _certificates() if self._is_secure else True,
        }
        if self._proxy and self._is_socks:
            # The proxy looks up the name, since it may be blocked here.
            url = self._proxy.url.replace("socks5h:", "socks5:", 1)
            return aiohttp_socks.ProxyConnector.from_url(url, rdns=True, **options)
        return aiohttp.TCPConnector(**options)

    def _failure(self, cause: str) -> NetworkError:
        return NetworkError(
            f"through the proxy {self._proxy.name}: {cause}" if self._proxy else cause
        )


async def _read(response: aiohttp.ClientResponse, most: int) -> bytes:
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if len(content) > most:
            raise TooLargeError(f"The answer is larger than {most} bytes")
    return bytes(content)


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
