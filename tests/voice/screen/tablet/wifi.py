"""A stand-in for the home network: a proxy on loopback between the browser and one server."""

import socket
from contextlib import suppress
from threading import Thread


class Wifi:
    """It carries connections to the game's own address only, and can be switched off."""

    def __init__(self, host):
        self._host = host
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.proxy = {"server": f"http://127.0.0.1:{self._listener.getsockname()[1]}"}
        self._sockets = []
        self._is_on = True
        Thread(target=self._accept, daemon=True).start()

    def cut(self, *, silently=False):
        """A silent cut closes nothing. Bytes just stop, as when a tablet is out of range."""
        self._is_on = False
        if not silently:
            self._drop()

    def restore(self):
        self._drop()
        self._is_on = True

    def close(self):
        self._sockets.append(self._listener)
        self.cut()

    def _drop(self):
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as end:
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                Thread(target=self._tunnel, args=[self._listener.accept()[0]], daemon=True).start()

    def _tunnel(self, browser):
        with suppress(OSError), browser:
            if self._is_on and browser.recv(4096).startswith(f"CONNECT {self._host} ".encode()):
                with socket.create_connection(("127.0.0.1", self._host.split(":")[1])) as game:
                    self._sockets += [browser, game]
                    browser.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                    Thread(target=self._carry, args=[game, browser], daemon=True).start()
                    self._carry(browser, game)

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self._is_on:
                    sink.sendall(data)
            if self._is_on:
                sink.shutdown(socket.SHUT_RDWR)
