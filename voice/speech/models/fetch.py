"""Fetches one file, from an address or a path. A download resumes where it stopped.

The model hub's own library starts afresh in each new process, and cannot fetch from Vosk's site.
"""

import hashlib
import json
import logging
import os
import re
import shutil
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import httpx
from socksio import SOCKSError

from rollalong.system.deadline import call_within
from rollalong.system.errors import RollalongError
from rollalong.system.proxy import proxy_for
from rollalong.voice.speech.models.installed import DownloadInterruptedError

log = logging.getLogger(__name__)

TIMEOUT = httpx.Timeout(30, connect=10)
ANSWER_SECONDS = 45.0
"""The deadline for a response's headers. httpx sets none on a SOCKS proxy's handshake."""
TRIES = 5

Progress = Callable[[int, int | None], None]
"""It is told the bytes so far, and the total if that is known."""


class NotOnServerError(DownloadInterruptedError):
    """The server has no such file, or will not give it."""


def is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def shown(source: str) -> str:
    """The source as a message may show it: an address without its login, query and fragment."""
    if "://" not in source:  # a path, or an address that lacks its scheme
        return re.sub(r"^[^/\\]*:[^/\\]*@|\?.*=.*", "", source, flags=re.S)
    # A ? before an @ may be in a password or begin a query, so neither side of it is safe.
    return re.sub(r"(?<=://)([^/]*[?#][^/]*@.*|[^/]*@)|[?#].*", "", source, flags=re.S)


def with_ending(source: str, ending: str) -> str:
    """The source with more text at the end of its path. An address keeps its query."""
    path, mark, query = source.partition("?") if is_address(source) else (source, "", "")
    return f"{path.rstrip('/')}{ending}{mark}{query}"


def local_path(source: str) -> Path:
    return Path(os.path.expanduser(source))  # noqa: PTH111 (Path's raises for an unknown user)


def fetch(source: str, target: Path, limit: int, parts: Path, progress: Progress) -> bool:
    """Put the whole file at `target`. Says whether it has matched a checksum that its server gave.

    An unfinished download is kept in the folder `parts`. A file over `limit` bytes is refused.
    """
    if is_address(source):
        download = _Download(source, parts, limit, progress)
        download.run().replace(target)
        return download.is_checked
    if not os.path.isfile(file := local_path(source)):  # noqa: PTH113 (Path's can raise)
        raise RollalongError(f"There is no file {shown(source)}: check the path.")
    if not os.access(file, os.R_OK):
        raise RollalongError(f"Cannot read {source}: check its rights.")
    if file.stat().st_size > limit:
        raise _too_large(source, limit)
    shutil.copyfile(file, target)
    return False


def _too_large(source: str, limit: int) -> RollalongError:
    return RollalongError(f"{shown(source)} is over {limit // 10**6} MB: choose a smaller model.")


class _Download:
    """One address's download into a part file. A note beside it says which version it holds."""

    def __init__(self, address: str, parts: Path, limit: int, progress: Progress) -> None:
        self.is_checked = False
        self._address = address
        self._limit = limit
        self._progress = progress
        self._part = parts / f"{hashlib.sha256(address.encode(errors='replace')).hexdigest()}.part"
        self._note = self._part.with_suffix(".json")

    def run(self) -> Path:
        """Try again for as long as each try gets further, up to TRIES times."""
        try:
            httpx.URL(self._address)
            proxy = proxy_for(self._address)
        except (httpx.InvalidURL, ValueError):
            raise RollalongError(f"{self._name} is no valid address: check it.") from None
        try:
            trusted = httpx.create_ssl_context()
        except OSError:
            raise RollalongError("The certificates cannot be read: check SSL_CERT_FILE.") from None
        for _ in range(TRIES):
            before = self._size()
            try:
                transport = httpx.HTTPTransport(trusted, proxy=proxy.url if proxy else None)
                with httpx.Client(transport=transport, timeout=TIMEOUT) as client:
                    self._continue(client)
                return self._part
            except (httpx.HTTPError, httpx.InvalidURL, SOCKSError, TimeoutError, ValueError):
                log.info("The download of %s stopped at %d bytes.", self._name, self._size())
                if self._size() <= before:
                    break
        route = f"the proxy {proxy.name}" if proxy else "the connection"
        rest = " It will go on where it stopped." if self._size() else ""
        raise DownloadInterruptedError(
            f"The download of {self._name} failed: check {route}, and try again.{rest}"
        )

    @property
    def _name(self) -> str:
        return shown(self._address)

    def _size(self) -> int:
        return self._part.stat().st_size if self._part.exists() else 0

    def _continue(self, client: httpx.Client) -> None:
        start = self._size()
        # Offsets count the file's own bytes, so the server must not compress it.
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
        request = client.build_request("GET", self._address, headers=headers)
        response = call_within(
            ANSWER_SECONDS, lambda: client.send(request, stream=True, follow_redirects=True)
        )
        with closing(response):
            if response.status_code == httpx.codes.OK:
                self._receive(response, 0)
            elif start and self._is_the_rest(response, start):
                self._receive(response, start)
            elif start and response.status_code in (206, 416):  # the file has changed
                self._part.unlink()
                self._continue(client)
            elif response.status_code == httpx.codes.PROXY_AUTHENTICATION_REQUIRED:
                raise httpx.ProxyError("The proxy refused.")
            else:
                is_missing = response.status_code in (403, 404)
                raise (NotOnServerError if is_missing else DownloadInterruptedError)(
                    f"{self._name} answered {response.status_code}: check the name, or try later."
                )

    def _is_the_rest(self, response: httpx.Response, start: int) -> bool:
        return (
            response.headers.get("content-range", "").startswith(f"bytes {start}-")
            and response.status_code == httpx.codes.PARTIAL_CONTENT
            and self._note.exists()
            and self._note.read_text("utf-8") == _version(response)
        )

    def _receive(self, response: httpx.Response, start: int) -> None:
        total = _total(response)
        if total and total > self._limit:
            raise _too_large(self._address, self._limit)
        with self._part.open("ab" if start else "wb") as file:
            self._note.write_text(_version(response), "utf-8")
            for chunk in response.iter_bytes():
                if file.tell() + len(chunk) > self._limit:
                    raise _too_large(self._address, self._limit)
                file.write(chunk)
                self._progress(file.tell(), total)
        if total and self._size() < total:
            raise httpx.ReadError("The server sent only a part.")
        if expected := _checksum(response):
            with self._part.open("rb") as whole:
                if hashlib.file_digest(whole, "sha256").hexdigest() != expected:
                    raise RollalongError(f"{self._name} arrived damaged: get it again.")
            self.is_checked = True


def _total(response: httpx.Response) -> int | None:
    if "content-encoding" in response.headers:
        return None
    whole = response.headers.get("content-range", "").rpartition("/")[2]
    size = whole or response.headers.get("content-length", "")
    return int(size) if size.isdecimal() else None


def _checksum(response: httpx.Response) -> str | None:
    """The model hub states a large file's SHA-256 as it redirects to the file."""
    tags = (x.headers.get("x-linked-etag", "").strip('"') for x in (*response.history, response))
    return next((tag for tag in tags if re.fullmatch("[0-9a-f]{64}", tag)), None)


def _version(response: httpx.Response) -> str:
    """Whatever the server says that would differ for another version of the file."""
    tag = _checksum(response) or response.headers.get("etag")
    return json.dumps([_total(response), tag or response.headers.get("last-modified")])
