"""Prints the pairing address, as a QR code and as text."""

import sys
from io import StringIO

import segno

from rollalong.locales import Words
from rollalong.system.errors import RollalongError
from rollalong.voice.screen.tablet import certificate
from rollalong.voice.screen.tablet.pairing import PAIRING_MINUTES, Pairings


def print_invitation(words: Words, pairings: Pairings, whom: str = "tablet") -> None:
    """The ids of the messages begin with `whom`."""
    try:
        address, fingerprint = pairings.address(), certificate.fingerprint()
    except (OSError, ValueError):
        raise RollalongError(
            "Start `rollalong home` or `rollalong voice --tablet` first."
        ) from None
    invitation = pairings.invite()
    link = invitation.link(address)
    print(words.text(f"{whom}-pair", minutes=PAIRING_MINUTES))
    print(_qr_code(link) + link)
    print(words.text(f"{whom}-short-code", code=invitation.spaced_code, address=address))
    print(words.text("tablet-certificate", fingerprint=fingerprint))
    if pairings.devices():
        print(words.text(f"{whom}-address", address=address))
    sys.stdout.flush()


def print_advice(words: Words, pairings: Pairings, whom: str = "tablet") -> None:
    """In place of an invitation, where nobody is looking. A log must let no device in."""
    print(words.text(f"{whom}-address", address=pairings.address()))
    print(words.text(f"{whom}-how-to-pair"), flush=True)


def _qr_code(text: str) -> str:
    """In block characters, or in coloured spaces for a console that lacks them."""
    code = StringIO()
    has_blocks = "utf" in (sys.stdout.encoding or "utf-8").lower()
    segno.make(text, error="l").terminal(code, compact=has_blocks)
    if has_blocks and sys.stdout.isatty():
        # White on black, since the blocks are the light modules and the terminal may be light.
        return "".join(f"\x1b[97;40m{line}\x1b[0m\n" for line in code.getvalue().splitlines())
    return code.getvalue()
