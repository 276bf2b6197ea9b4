"""Prints the pairing address, as a QR code and as text."""

import sys
from io import StringIO

import segno

from rollalong.locales import Words
from rollalong.system.errors import RollalongError
from rollalong.voice.screen.tablet import certificate
from rollalong.voice.screen.tablet.files import folder, write_private
from rollalong.voice.screen.tablet.pairing import PAIRING_MINUTES, Pairings


def remember_address(address: str) -> None:
    """Store the page's address, so that another process can print an invitation to it."""
    write_private(folder() / "address", address.encode())


def print_invitation(words: Words) -> None:
    try:
        address = (folder() / "address").read_text("ascii")
        fingerprint = certificate.fingerprint()
    except (OSError, ValueError):
        raise RollalongError("Start `rollalong voice --tablet` first.") from None
    pairings = Pairings()
    secret, code = pairings.invite()
    link = f"{address}pair/{secret}"
    print(words.text("tablet-pair", minutes=PAIRING_MINUTES))
    print(_qr_code(link) + link)
    print(words.text("tablet-short-code", code=f"{code[:3]} {code[3:]}", address=address))
    print(words.text("tablet-certificate", fingerprint=fingerprint))
    if pairings.devices():
        print(words.text("tablet-address", address=address))
    sys.stdout.flush()


def print_advice(words: Words) -> None:
    """In place of an invitation, where nobody is looking."""
    print(words.text("tablet-address", address=(folder() / "address").read_text("ascii")))
    print(words.text("tablet-how-to-pair"), flush=True)


def _qr_code(text: str) -> str:
    """In block characters, or in coloured spaces for a console that lacks them."""
    code = StringIO()
    has_blocks = "utf" in (sys.stdout.encoding or "utf-8").lower()
    segno.make(text, error="l").terminal(code, compact=has_blocks)
    if has_blocks and sys.stdout.isatty():
        # White on black, since the blocks are the light modules and the terminal may be light.
        return "".join(f"\x1b[97;40m{line}\x1b[0m\n" for line in code.getvalue().splitlines())
    return code.getvalue()
