"""The paired tablets and grown-ups' devices: pairing, testing and revoking them."""

import time
from contextlib import suppress
from datetime import date

import segno
from aiohttp import web
from babel.dates import format_date

from rollalong.home.errors import ExplainedError
from rollalong.home.page.request import PageRequest, redirect
from rollalong.home.pairings import grownups
from rollalong.voice.screen.tablet.pairing import PAIRING_MINUTES, Device, Pairings


def show(request: PageRequest) -> web.Response:
    def day(device: Device) -> str:
        return format_date(date.fromtimestamp(device.paired_at), locale=request.words.language)

    return request.render(
        "devices",
        tablets=Pairings().devices(),
        grownups=grownups().devices(),
        own=grownups().device(request.device or ""),
        address=Pairings().address(),
        day=day,
    )


def submit(request: PageRequest) -> web.Response:
    """Each button names what it does, and has a device's id as its value."""
    tablets, phones = Pairings(), grownups()
    for device in tablets.devices():
        if request.form.get("test") == device.id:
            tablets.note_sound(device, None)
            return redirect(request.here(since=request.query.get("since", ""), done="test-due"))
        if request.form.get("revoke-tablet") == device.id:
            tablets.revoke(device)
            return redirect("/devices?done=revoked")
    for device in phones.devices():
        if request.form.get("revoke-grownup") == device.id:
            if len(phones.devices()) == 1:
                raise ExplainedError("last-device")
            phones.revoke(device)
            return redirect("/devices?done=revoked")
    raise ExplainedError("stale")


def show_pairing(request: PageRequest) -> web.Response:
    """A code is made only on arriving. A page that made new ones would allow endless guesses."""
    whom, since = request.query["whom"], None
    pairings = Pairings() if whom == "tablet" else grownups()
    with suppress(ValueError):
        since = float(request.query.get("since", ""))
    if since is None:
        request.site.invitations[whom] = pairings.invite()
        return redirect(request.here(since=time.time()))
    invitation, address = request.site.invitations.get(whom), pairings.address()
    link = invitation.link(address) if invitation and pairings.is_open(invitation) else ""
    return request.render(
        "pairing",
        whom=whom,
        device=next((x for x in reversed(pairings.devices()) if x.paired_at >= since), None),
        code=invitation.spaced_code if invitation else "",
        link=link,
        qr_code=link and segno.make(link, error="l").svg_data_uri(light="white", omitsize=True),
        address=address,
        minutes=PAIRING_MINUTES,
    )
