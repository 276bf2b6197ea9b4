"""Pairs a browser by its code, knows it by its cookie, and limits how often anyone may ask."""

from urllib.parse import parse_qs

from aiohttp import web

from rollalong.voice.screen.tablet.pairing import Pairings
from rollalong.voice.screen.tablet.rate_limit import RateLimit
from rollalong.voice.screen.web_server import MOST_TEXT_BYTES, read_body

COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers keep one. Every visit to the first page renews it."""


class Gate:
    """Tablets and grown-ups' devices each have their own, with its own pairings and cookie."""

    def __init__(self, pairings: Pairings, cookie: str) -> None:
        self._pairings = pairings
        self._cookie = cookie
        self._strangers = RateLimit(per_second=2, burst=30)
        self._requests = RateLimit(per_second=60, burst=300)

    def device(self, request: web.Request) -> str | None:
        return self._pairings.identify(request.cookies.get(self._cookie, ""))

    def limit_rate(self, request: web.Request) -> None:
        device = self.device(request)
        limit = self._requests if device else self._strangers
        if not limit.allows(device or request.remote or ""):
            raise web.HTTPTooManyRequests(headers={"Retry-After": "1"})

    async def pair(self, request: web.Request) -> web.Response | None:
        """By the `secret` in the path, or else by the form's `code`. None if that is wrong."""
        response = web.Response(status=303, headers={"Location": "/"})
        form = parse_qs((await read_body(request, MOST_TEXT_BYTES)).decode(errors="replace"))
        if self.device(request):
            return response  # a paired device may open its old pairing address again
        browser = request.headers.get("User-Agent", "")
        if secret := request.match_info.get("secret"):
            token = self._pairings.pair(secret, browser)
        else:
            token = self._pairings.pair_by_code(form.get("code", [""])[0], browser)
        return None if token is None else self._with_cookie(response, token)

    def renew(self, request: web.Request, response: web.Response) -> web.Response:
        return self._with_cookie(response, request.cookies[self._cookie])

    def _with_cookie(self, response: web.Response, token: str) -> web.Response:
        response.set_cookie(
            self._cookie, token, max_age=COOKIE_SECONDS, secure=True, httponly=True, samesite="Lax"
        )
        return response
