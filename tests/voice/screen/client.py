"""A page without a browser: real HTTP or HTTPS requests to a server on loopback."""

import http.client
import json
import socket
import ssl
from contextlib import closing, suppress
from threading import Thread

from rollalong.voice.screen.tablet.files import folder
from tests.voice.pulse import wait_until


class Client:
    """It keeps its cookie, and trusts only the certificate in the data folder."""

    def __init__(self, address, page="one", cookie=None):
        self.origin, self.page, self.cookie = address.rstrip("/"), page, cookie
        self.messages = []
        self.has_ended = False
        self._socket = None

    def request(self, path, body=None, method=None, **headers):
        with closing(self._send(path, body, headers, method)) as connection:
            response = connection.getresponse()
            response.body = response.read()
        if cookie := response.headers["Set-Cookie"]:
            self.cookie = cookie.partition(";")[0]
        return response

    def status(self, path, body=None, **headers):
        return self.request(path, body, **headers).status

    def post(self, path, body="", query=""):
        return self.status(f"{path}?page={self.page}{query}", body, Origin=self.origin)

    def connect(self):
        connection = self._send(f"/events?page={self.page}", None, {})
        self._socket, self.messages, self.has_ended = connection.sock, [], False
        Thread(target=self._read, args=[connection, connection.getresponse()], daemon=True).start()
        wait_until(lambda: self.last("mode"))
        return self

    def disconnect(self):
        socket.socket.shutdown(self._socket, socket.SHUT_RDWR)
        wait_until(lambda: self.has_ended)

    def last(self, kind):
        return next((x[kind] for x in reversed(self.messages) if kind in x), None)

    def asked(self, other_than=None):
        """What a touch on the first option sends, if a new question has been asked."""
        offer = (self.last("scene") or {}).get("offer")
        first = offer and offer["isAsked"] and f"{offer['id']}:{offer['answers'][0]}"
        return first != other_than and first

    def option(self, other_than=None):
        return wait_until(lambda: self.asked(other_than))

    def _send(self, path, body, headers, method=None):
        scheme, _, host = self.origin.partition("://")
        if scheme == "https":
            tls = ssl.create_default_context(cafile=folder() / "certificate.pem")
            connection = http.client.HTTPSConnection(host, timeout=20, context=tls)
        else:
            connection = http.client.HTTPConnection(host, timeout=20)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers |= {"Cookie": self.cookie} if self.cookie else {}
        connection.request(method or ("GET" if body is None else "POST"), path, body, headers)
        return connection

    def _read(self, connection, response):
        with closing(connection), suppress(OSError, http.client.HTTPException):
            for line in response:
                if line.startswith(b"data:"):
                    self.messages.append(json.loads(line[5:]))
        self.has_ended = True
