"""Requests that Telegram would never send. `as_a_process/` tests the ones that it does."""

import asyncio
import socket

import pytest

from rollalong.bot.inbox import webhook


@pytest.fixture
def ask(bot, monkeypatch):
    """Sends bytes to a running webhook, and gives all that it answers before it hangs up."""
    monkeypatch.setattr(webhook, "HEADER_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    async def exchange(request):
        hook = webhook.Webhook(bot.processor, f"http://127.0.0.1:{port}/", "127.0.0.1", port)
        async with hook.serving():
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(request)
            answer = await asyncio.wait_for(reader.read(), 30)
            writer.close()
        return answer

    return lambda request: bot.run(exchange(request))


@pytest.mark.parametrize("start", [b"", b"POST / HTTP/1.1\r\nHost: a\r\nX-Slow: "])
def test_headers_that_never_end_get_a_deadline(ask, start):
    assert ask(start) == b""


@pytest.mark.parametrize("update_id", ["null", '"1"', "true", "1.5", str(2**70)])
def test_an_update_without_a_proper_id_gets_a_quiet_400(ask, telegram, caplog, update_id):
    body = f'{{"update_id": {update_id}, "message": {{}}}}'
    head = (
        f"POST / HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: {len(body)}\r\n"
        f"X-Telegram-Bot-Api-Secret-Token: {webhook.secret_for(telegram.token)}\r\n\r\n"
    )
    assert ask((head + body).encode()).startswith(b"HTTP/1.1 400")
    assert caplog.text == ""
