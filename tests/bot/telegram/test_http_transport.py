"""Proxies and size limits, against servers on loopback."""

import asyncio
import base64
import os
import socket
import tracemalloc
from urllib.parse import urlsplit

import pytest
from telegram.error import NetworkError

from rollalong.bot.telegram.client import make_bot
from rollalong.bot.telegram.errors import TooLargeError


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


async def relay(reader, writer, port, first=b""):
    """Pass one connection on to the stand-in, whatever it asked for."""

    async def pump(source, sink):
        while data := await source.read(65536):
            sink.write(data)
        sink.close()

    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    far_writer.write(first)
    await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))


async def http_proxy(reader, writer, port):
    head = await reader.readuntil(b"\r\n\r\n")
    if base64.b64encode(b"user:secret") in head:
        await relay(reader, writer, port, head)
    else:
        writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
        await reader.read()
        writer.close()


async def socks_proxy(reader, writer, port):
    await reader.read(99)
    writer.write(b"\x05\x02")
    is_known = (await reader.read(99)).endswith(b"\x06secret")
    writer.write(b"\x01\x00" if is_known else b"\x01\x01")
    if await reader.read(99):
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        await relay(reader, writer, port)
    writer.close()


PROXIES = [
    ("http_proxy", "", http_proxy),
    ("ALL_PROXY", "http://", http_proxy),
    ("http_proxy", "socks5://", socks_proxy),
    ("ALL_PROXY", "socks5h://", socks_proxy),
]


@pytest.mark.parametrize(("variable", "scheme", "proxy"), PROXIES)
def test_a_proxy_works_or_is_named_without_its_password(
    telegram, monkeypatch, variable, scheme, proxy
):
    async def username(password, port):
        monkeypatch.setenv(variable, f"{scheme}user:{password}@127.0.0.1:{port}")
        async with make_bot(telegram.token, telegram.url) as bot:
            return bot.username

    async def try_all():
        target = urlsplit(telegram.url).port
        async with await asyncio.start_server(lambda *x: proxy(*x, target), "127.0.0.1") as server:
            port = server.sockets[0].getsockname()[1]
            assert await username("secret", port) == telegram.bot.username
            with socket.socket() as unused:
                unused.bind(("127.0.0.1", 0))
                for each in (port, unused.getsockname()[1]):
                    with pytest.raises(NetworkError, match=f"proxy 127.0.0.1:{each}") as error:
                        await username("wrong-secret", each)
                    assert "secret" not in str(error.value)

    asyncio.run(try_all())


def test_a_download_of_unstated_size_is_stopped_at_the_cap():
    async def serve_200_megabytes(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        try:
            for _ in range(2000):
                writer.write(bytes(100_000))
                await writer.drain()
        except ConnectionError:
            writer.close()

    async def download():
        async with await asyncio.start_server(serve_200_megabytes, "127.0.0.1") as server:
            url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            async with make_bot("123:abc", url).request as transport:
                tracemalloc.start()
                try:
                    with pytest.raises(TooLargeError):
                        await transport.retrieve(url)
                    return tracemalloc.get_traced_memory()[1]
                finally:
                    tracemalloc.stop()

    assert asyncio.run(download()) < 10_000_000
