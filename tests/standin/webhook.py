"""Deliver updates to a webhook, through a load balancer if the test names workers."""

import asyncio
import ipaddress
import itertools
from urllib.parse import urlsplit

import aiohttp


def is_loopback(url):
    host = urlsplit(url).hostname
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class Webhook:
    """The bot's webhook, and the deliveries to it."""

    def __init__(self, telegram):
        self.url = ""
        self.secret = None
        self.max_connections = 40
        self.workers = []  # tried in rotation; one without a path gets the webhook's
        self.attempts = []  # (update id, URL, status or None)
        self.last_error = {}
        self._telegram = telegram
        self._turns = itertools.count()
        self._busy = set()

    async def run(self):
        timeout = aiohttp.ClientTimeout(total=60)
        async with aiohttp.ClientSession(timeout=timeout) as session, asyncio.TaskGroup() as tasks:
            while True:
                update = await self._telegram.bell.until(self._next)
                self._busy.add(_lane(update))
                tasks.create_task(self._deliver(session, update))

    def _is_open(self):
        return self.url and not self._telegram.faults.down

    def _next(self):
        if not self._is_open() or len(self._busy) >= self.max_connections:
            return None
        waiting = self._telegram.faults.in_delivery_order(self._telegram.updates.waiting())
        return next((update for update in waiting if _lane(update) not in self._busy), None)

    async def _deliver(self, session, update):
        telegram, pause = self._telegram, 0.02
        while True:
            await asyncio.sleep(telegram.faults.latency / 2)
            with telegram.bell:
                if not self._is_open() or update not in telegram.updates.waiting():
                    break
                url = self._target()
                update.deliveries += 1
            status = await self._post(session, url, update)
            with telegram.bell:
                self.attempts.append((update.id, url, status))
                if status == 200:
                    telegram.updates.confirm(update)
                    break
                reason = f"Wrong response from the webhook: {status}" if status else "No connection"
                now = int(telegram.clock())
                self.last_error = {"last_error_date": now, "last_error_message": reason}
            await asyncio.sleep(pause)
            pause = min(pause * 2, 1)
        with telegram.bell:
            self._busy.remove(_lane(update))

    def _target(self):
        if not self.workers:
            return self.url
        worker = self.workers[next(self._turns) % len(self.workers)]
        return worker if urlsplit(worker).path else worker + urlsplit(self.url).path

    async def _post(self, session, url, update):
        if not is_loopback(url):
            complaint = f"webhook: {url} is not on loopback; set telegram.webhook.workers"
            if complaint not in self._telegram.violations:
                self._telegram.violations.append(complaint)
            return None
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret} if self.secret else {}
        post = session.post(url, json=update.json(), headers=headers, allow_redirects=False)
        try:
            async with post as response:
                await response.read()
                return response.status
        except (aiohttp.ClientError, TimeoutError):
            return None


def _lane(update):
    """Telegram sends one chat's messages, and one person's taps, one after another."""
    return update.kind, update.body["from" if update.kind == "callback_query" else "chat"]["id"]
