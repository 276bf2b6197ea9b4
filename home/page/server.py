"""Serves the grown-ups' page over HTTPS, to their paired devices only."""

import asyncio
import time
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple, cast
from urllib.parse import parse_qsl

from aiohttp import web

from rollalong import art
from rollalong.home.errors import ExplainedError
from rollalong.home.page.request import PageRequest
from rollalong.home.page.site import Site
from rollalong.home.page.views import (
    backup,
    children,
    devices,
    doctor,
    downloads,
    messages,
    overview,
    progress,
    rules,
    telegram,
    voice,
)
from rollalong.home.pairings import grownups
from rollalong.system.errors import RollalongError
from rollalong.voice.screen.tablet import certificate
from rollalong.voice.screen.tablet.gate import Gate
from rollalong.voice.screen.tablet.network import Address
from rollalong.voice.screen.web_server import (
    WebServer,
    check_size,
    is_opened,
    read_body,
    svg_response,
)

COOKIE = "__Host-rollalong-grownup"
STATIC = Path(__file__).with_name("static")
MOST_FORM_BYTES = 8000
UPLOAD_SECONDS = 600

View = Callable[[PageRequest], web.Response]


class Route(NamedTuple):
    """A page, and what takes its forms."""

    show: View
    submit: View | None = None
    most_file_bytes: int = 0


ROUTES = {
    "/": Route(overview.show),
    "/language": Route(overview.show_languages, overview.set_language),
    "/downloads": Route(downloads.show, downloads.start),
    "/children/new": Route(children.show_new, children.add),
    "/children/{child}": Route(children.show, children.save),
    "/children/{child}/progress": Route(progress.show),
    "/children/{child}/messages": Route(messages.show, messages.save),
    "/children/{child}/erase": Route(children.ask_to_erase, children.erase),
    "/voice": Route(voice.show, voice.submit),
    "/rules": Route(rules.show, rules.save),
    "/devices": Route(devices.show, devices.submit),
    "/devices/{whom:tablet|grownup}": Route(devices.show_pairing, devices.submit),
    "/telegram": Route(telegram.show, telegram.submit),
    "/doctor": Route(doctor.show, doctor.mend),
    "/backup": Route(backup.show, backup.submit, backup.MOST_BYTES),
}


class GrownupServer(WebServer):
    """It is another origin than the child's page, and the child's cookie means nothing here."""

    def __init__(self, address: Address, site: Site) -> None:
        super().__init__(str(address), asyncio.new_event_loop())
        self.tls = certificate.server_context(address.host)
        self._site = site
        self._gate = Gate(grownups(), COOKIE)

    def _routes(self) -> list[web.RouteDef]:
        return [
            *(web.get(x, partial(self._page, y), allow_head=False) for x, y in ROUTES.items()),
            *(web.post(x, partial(self._page, y)) for x, y in ROUTES.items() if y.submit),
            web.get("/pair/{secret}", self._pair, allow_head=False),
            web.post("/pair", self._pair),
            web.get(r"/static/{name:page\.css|live\.js}", self._static),
            web.get("/pictures/{id}", self._picture),
        ]

    def _tick(self) -> None:
        if (upload := self._site.upload) and time.monotonic() - upload.at > UPLOAD_SECONDS:
            self._site.upload = None

    def _finish(self) -> None:
        """No page holds a stream."""

    def _admit(self, request: web.Request) -> None:
        self._gate.limit_rate(request)
        super()._admit(request)
        is_public = request.match_info.handler in (self._pair, self._static)
        if not (is_public or request.path == "/pictures/icon" or self._gate.device(request)):
            raise self._not_paired(request)

    def _is_own_site(self, request: web.Request) -> bool:
        return is_opened(request) or super()._is_own_site(request)

    def _not_paired(self, request: web.Request, *, is_wrong: bool = False) -> web.HTTPException:
        page = self._read(request).render("not_paired", is_wrong=is_wrong)
        return web.HTTPForbidden(text=page.text, content_type="text/html")

    async def _pair(self, request: web.Request) -> web.Response:
        if (response := await self._gate.pair(request)) is None:
            raise self._not_paired(request, is_wrong=True)
        return response

    async def _static(self, request: web.Request) -> web.FileResponse:
        kind = "text/css" if request.path.endswith(".css") else "text/javascript"
        headers = {"Content-Type": kind, "Cache-Control": "no-cache"}
        return web.FileResponse(STATIC / request.match_info["name"], headers=headers)

    async def _picture(self, request: web.Request) -> web.Response:
        return svg_response(art.picture(request.match_info["id"]))

    async def _page(self, route: Route, request: web.Request) -> web.Response:
        page, submit = self._read(request), route.submit if request.method == "POST" else None
        if submit and route.most_file_bytes and request.content_type == "multipart/form-data":
            try:
                page.file = await _read_file(request, route.most_file_bytes)
            except web.HTTPRequestEntityTooLarge:
                megabytes = route.most_file_bytes // 10**6
                page.error, submit = ExplainedError("too-large", megabytes=megabytes), None
        elif submit:
            body = (await read_body(request, MOST_FORM_BYTES)).decode(errors="replace")
            page.form = dict(parse_qsl(body, keep_blank_values=True))
        response = await asyncio.to_thread(_answer, page, route.show, submit)
        return self._gate.renew(request, response)

    def _read(self, request: web.Request) -> PageRequest:
        language = request.headers.get("Accept-Language", "").partition(",")[0]
        query = {**request.query, **request.match_info}
        return PageRequest(self._site, request.path, query, language, self._gate.device(request))


async def _read_file(request: web.Request, most_bytes: int) -> BinaryIO | None:
    check_size(request, most_bytes)
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            sent = (await request.clone(client_max_size=most_bytes).post()).get("file")
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except ValueError:
        raise web.HTTPBadRequest(text="Send the file in a form.") from None
    return cast(BinaryIO, sent.file) if isinstance(sent, web.FileField) else None


def _answer(page: PageRequest, show: View, submit: View | None) -> web.Response:
    """A refused form is shown again with the reason. A page that fails shows the reason alone."""
    for view in filter(None, (submit, show)):
        try:
            with page.site.submitting if view is submit else nullcontext():
                return view(page)
        except (RollalongError, OSError) as error:
            page.error = page.error or error
    return page.render("trouble")
