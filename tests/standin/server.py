"""The HTTP side: a thread that serves calls, leads them through the faults, and logs them."""

import asyncio
import socket
import threading
import traceback
from dataclasses import dataclass, field

from aiohttp import web

from tests.standin.fields import read_fields, without_uploads
from tests.standin.files import MEGABYTE
from tests.standin.methods import Methods, chat_id_of
from tests.standin.refusals import Dropped, Refusal, Violation

METHOD_NAMES = {name.lower(): name for name in dir(Methods) if not name.startswith("_")}
PROXY_PAGE = "<html><head><title>502 Bad Gateway</title></head><body>nginx</body></html>"


@dataclass(eq=False)
class Call:
    """One request. A file's download is logged as the method "download"."""

    method: str
    at: float
    chat_id: int | None = None
    fields: dict = field(default_factory=dict, repr=False)
    status: int | None = None  # None while it is open, 0 if it ended with no answer
    description: str = ""
    took_effect: bool = False
    ended_at: float | None = None


class Server:
    """Serves the Bot API on a loopback port, in a thread."""

    def __init__(self, telegram):
        self._telegram = telegram
        self._methods = Methods(telegram)
        self._socket = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        self._stopping = False
        self._tasks = set()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)
        self._thread.start()

    def stop(self):
        with self._telegram.bell:
            self._stopping = True
        self._thread.join()

    async def _serve(self):
        bell = self._telegram.bell
        with bell:
            bell.loop = asyncio.get_running_loop()
        app = web.Application(client_max_size=50 * MEGABYTE)
        app.router.add_route("*", "/bot{token}/{method}", self._handle)
        app.router.add_get("/file/bot{token}/{kind}/{file_id}", self._handle)
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True)
        await runner.setup()
        await web.SockSite(runner, self._socket, backlog=1024).start()
        self._spawn(self._telegram.webhook.run())
        await bell.until(lambda: self._stopping)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await runner.cleanup()
        with bell:
            bell.loop = None

    def _spawn(self, coroutine):
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _handle(self, request):
        if self._stopping:
            return _hang_up(request)
        name = request.match_info.get("method", "download")
        call = Call(METHOD_NAMES.get(name.lower(), name), self._telegram.clock())
        try:
            fields = await read_fields(request)
        except Violation as violation:
            self._telegram.violations.append(f"{call.method}: {violation.description}")
            return web.json_response(violation.json(), status=400)
        except ConnectionError:  # the caller died in mid-upload
            return _hang_up(request)
        answer = self._spawn(self._answer(request, call, fields))
        # A poll ends with its connection. Any other call that has arrived takes its course.
        return await (answer if call.method == "getUpdates" else asyncio.shield(answer))

    async def _answer(self, request, call, fields):
        telegram, status = self._telegram, 0
        try:
            try:
                response = await self._through_faults(request, call, fields)
            except Refusal as refusal:
                response = self._refuse(call, refusal)
            except Dropped:
                return _hang_up(request)
            except Exception:
                telegram.violations.append(f"{call.method} broke: {traceback.format_exc()}")
                response = self._refuse(call, Refusal(500, "Internal Server Error"))
            await asyncio.sleep(telegram.faults.latency / 2)
            status = response.status
            return response
        finally:
            with telegram.bell:
                call.status, call.ended_at = status, telegram.clock()

    async def _through_faults(self, request, call, fields):
        telegram = self._telegram
        with telegram.bell:
            tap = telegram.taps.get(str(fields.get("callback_query_id")))
            call.chat_id = tap.message.chat.id if tap else chat_id_of(fields.get("chat_id"))
            call.fields = without_uploads(fields)
            telegram.log.append(call)
            fault = telegram.faults.fault_for(call)
            fault.hits += 1
        await asyncio.sleep(telegram.faults.latency / 2 + fault.delay)
        if not fault.after_effect:
            await fault.strike()
        try:
            return await self._perform(request, call, fields)
        except Violation as violation:
            telegram.violations.append(f"{call.method}: {violation.description}: {call.fields}")
            raise
        finally:
            if fault.after_effect and not asyncio.current_task().cancelling():
                await fault.strike()

    async def _perform(self, request, call, fields):
        telegram = self._telegram
        if request.match_info["token"] != telegram.token:
            raise Refusal(401, "Unauthorized")
        if "file_id" in request.match_info:
            return web.Response(body=telegram.files.to_download(request.match_info["file_id"]).data)
        if call.method.lower() not in METHOD_NAMES:
            telegram.violations.append(f"{call.method}: the stand-in has no such method")
            raise Refusal(404, "Not Found")
        if telegram.schema and (problems := telegram.schema.call_problems(call.method, fields)):
            raise Violation("; ".join(problems))
        if call.method == "getUpdates":
            result = await self._methods.getUpdates(fields)
            call.took_effect = True
        else:
            with telegram.bell:
                result = getattr(self._methods, call.method)(fields)
                call.took_effect = True
        return web.json_response({"ok": True, "result": result})

    def _refuse(self, call, refusal):
        call.description = refusal.description
        if refusal.status == 502:
            return web.Response(status=502, text=PROXY_PAGE, content_type="text/html")
        return web.json_response(refusal.json(), status=refusal.status)


def _hang_up(request):
    if request.transport:
        request.transport.abort()
    return web.Response()
