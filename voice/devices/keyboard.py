"""Reads standard input into the input queue, as single keys or as whole lines."""

import codecs
import re
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TextIO

from rollalong.voice.devices.input_queue import InputQueue, Key, KeysEnded, TypedLine

MAX_LINE = 1000

# A function key sends digits within an escape sequence, and they must choose nothing.
_KEYSTROKE = re.compile(r"\x1b[\[O][0-9;]*.|.", re.DOTALL)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and not stream.closed and stream.isatty()


@contextmanager
def keyboard(events: InputQueue, *, lines: bool) -> Iterator[None]:
    stream, done = sys.stdin, threading.Event()
    single_keys = not lines and is_terminal(stream)

    def read() -> None:
        with suppress(OSError, ValueError):
            text = _text(stream, done, single_keys) if stream else ()
            for event in _lines(text) if lines else _keys(text):
                events.hand_over(event, unless=done)
        events.put(KeysEnded())

    with ExitStack() as stack:
        if single_keys:
            stack.enter_context(_without_enter(stream))
        stack.callback(done.set)
        threading.Thread(target=read, name="keyboard", daemon=True).start()
        yield


def _keys(text: Iterable[str]) -> Iterator[Key]:
    return (Key(stroke) for chunk in text for stroke in _KEYSTROKE.findall(chunk))


def _lines(text: Iterable[str]) -> Iterator[TypedLine]:
    begun = ""
    for chunk in text:
        *whole, begun = (line[:MAX_LINE] for line in (begun + chunk).split("\n"))
        yield from map(TypedLine, whole)
    if begun:
        yield TypedLine(begun)


def _text(stream: TextIO, done: threading.Event, single_keys: bool) -> Iterator[str]:
    """Read below the stream's buffer, as a thread that is blocked in it aborts Python's exit."""
    try:
        descriptor = stream.fileno()
    except OSError:  # text in memory
        yield stream.read()
        return
    # A Windows console's descriptor gives the old code page, but its raw stream gives UTF-8.
    raw = getattr(stream.buffer, "raw", stream.buffer)
    decoder: codecs.IncrementalDecoder = codecs.getincrementaldecoder("utf-8-sig")()
    while not done.is_set():
        if sys.platform == "win32":
            import msvcrt

            if single_keys:
                if msvcrt.kbhit():
                    yield msvcrt.getwch()
                done.wait(0.02)
                continue
        elif not select.select([descriptor], [], [], 0.2)[0] or done.is_set():
            continue
        if not (chunk := raw.read(4096)):
            return
        try:
            text = decoder.decode(chunk)
        except UnicodeDecodeError:  # UTF-8 comes first, as a pipe carries it whatever the locale
            decoder = codecs.getincrementaldecoder(stream.encoding)(errors="replace")
            text = decoder.decode(chunk)
        yield text


@contextmanager
def _without_enter(terminal: TextIO) -> Iterator[None]:
    """Deliver keys as they are pressed, and restore the terminal however the program ends."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import termios
            import tty

            before = termios.tcgetattr(terminal)

            def restore() -> None:
                with suppress(termios.error):  # the window has been closed
                    termios.tcsetattr(terminal, termios.TCSAFLUSH, before)

            stack.callback(restore)
            tty.setcbreak(terminal)
            _on(stack, signal.SIGCONT, lambda _: tty.setcbreak(terminal))
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
                _on(stack, number, lambda number: sys.exit(128 + number))
        yield


def _on(stack: ExitStack, number: int, react: Callable[[int], object]) -> None:
    in_main = threading.current_thread() is threading.main_thread()
    if in_main and signal.getsignal(number) == signal.SIG_DFL:
        signal.signal(number, lambda number, _: react(number))
        stack.callback(signal.signal, number, signal.SIG_DFL)
