"""The natural voices and the recogniser that the household lacks, and their download."""

from aiohttp import web

from rollalong.engine.children import Child
from rollalong.home.models import Downloads, find_offer
from rollalong.home.page.request import PageRequest, redirect
from rollalong.voice.settings import Settings


def missing(settings: Settings, children: list[Child]) -> Downloads:
    """For the household's language, and for each child's own."""
    own = {child.language: Settings() for child in children if child.language}
    wanted: Downloads = {}
    for language, chosen in (own | {settings.spoken_language: settings}).items():
        if offer := find_offer(language, chosen, listens=True):
            wanted |= offer.usual
    return wanted


def show(request: PageRequest) -> web.Response:
    download = request.site.download
    is_running = download.is_running  # read first, so that one which ends now is not offered again
    wanted = download.wanted if is_running else missing(request.settings, request.children())
    return request.render(
        "downloads",
        is_running=is_running,
        megabytes=sum(wanted.values()),
        megabytes_done=download.megabytes_done,
        failure=download.error and not is_running and request.explain(download.error),
    )


def start(request: PageRequest) -> web.Response:
    request.site.download.start(missing(request.settings, request.children()))
    return redirect(request.here())
