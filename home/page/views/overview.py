"""The first page, with what is left to do, and the choice of the household's language."""

from aiohttp import web

from rollalong.engine.store import links
from rollalong.engine.tables.seats import ANIMALS
from rollalong.home.page.request import SETUP, PageRequest, redirect
from rollalong.home.page.views.downloads import missing
from rollalong.home.supervisor import keeps_stopping
from rollalong.locales import languages, words_in
from rollalong.voice.screen.tablet.pairing import Pairings


def show(request: PageRequest) -> web.Response:
    children, settings = request.children(), request.settings
    if not (children or settings.language):
        return redirect(f"{SETUP[0]}?setup=1")
    with request.site.store() as store, store.reading() as db:
        linked = {link.child for link in links.load_all(db)}
    return request.render(
        "overview",
        children=children,
        linked=linked,
        has_room=len(children) < len(ANIMALS),
        lacks_models=bool(missing(settings, children)),
        lacks_tablet=not Pairings().devices(),
        has_trouble=any(map(keeps_stopping, ("game", "bot"))),
    )


def language_names() -> dict[str, str]:
    """Each in its own language."""
    return {code: words_in(code).text("language") for code in languages()}


def show_languages(request: PageRequest) -> web.Response:
    return request.render("language", names=language_names())


def set_language(request: PageRequest) -> web.Response:
    request.change_settings(language=request.chosen("language", language_names()))
    return redirect(request.onward if request.is_setup else "/?done=saved")
