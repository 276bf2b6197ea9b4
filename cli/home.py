"""`rollalong home`: starts the tablet's server, the grown-ups' page and the bot."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from rollalong.cli import flags
from rollalong.cli.voice_session import VoiceSession
from rollalong.locales import Words
from rollalong.system.errors import RollalongError
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.settings import SettingsError, load_settings

if TYPE_CHECKING:
    from rollalong.voice.screen.tablet.network import Address

Listen = Annotated[
    str | None,
    typer.Option(
        metavar="HOST:PORT",
        help="Where the tablet is served; the grown-ups' page has the next port. "
        "Default: the home network, port 7655.",
    ),
]


def home(
    listen: Listen = None,
    api_url: flags.ApiUrl = None,
    db: flags.Database = None,
    pair: Annotated[
        bool, typer.Option("--pair", help="Print a code for a grown-up's phone, running or not.")
    ] = False,
    windowless: Annotated[str | None, typer.Option(hidden=True)] = None,
) -> None:
    """Run everything for one household, with a page from which a grown-up sets it up."""
    from rollalong.bot.telegram.client import server_url
    from rollalong.bot.telegram.token import start_log
    from rollalong.home import instance, supervisor
    from rollalong.home.pairings import grownups
    from rollalong.home.token import load_token
    from rollalong.voice.screen.tablet import invitation, network

    if windowless:  # it names the data folder, since a Windows task has no environment of its own
        os.environ["ROLLALONG_HOME"] = windowless
        supervisor.print_to_log_file()
    wanted = None if listen is None else network.parse_address(listen)
    server_url(api_url)
    invites = pair or sys.stdout.isatty()
    with instance.sole_instance() as is_sole:
        if not (is_sole or invites):
            raise RollalongError(
                "`rollalong home` is running already: --pair prints a code for it."
            )
        if not is_sole:
            print(_words().text("grownup-running"))
            invitation.print_invitation(_words(), grownups(), "grownup")
            return
        start_log()
        _prepare_database(db)
        for_tablet, for_page = _addresses(wanted)
        announce = invitation.print_invitation if invites else invitation.print_advice
        announce(_words(), grownups(), "grownup")
        supervisor.supervise(
            [
                supervisor.Part("page", _serve_page, lambda: (for_page, db, api_url)),
                supervisor.Part("game", _serve_tablet, lambda: (for_tablet, db)),
                supervisor.Part(
                    "bot", _serve_bot, lambda: (x, db, api_url) if (x := load_token()) else None
                ),
            ]
        )


def _words() -> Words:
    try:
        return flags.game_words()
    except SettingsError:  # the page says what is wrong with them
        return flags.words_for(None)


def _prepare_database(db: str | None) -> None:
    """A wrong --db is refused here. Damage or an outage must not keep the page from starting."""
    from rollalong.engine.store.database import Store
    from rollalong.engine.store.errors import DamagedDatabaseError, UnavailableError

    with suppress(DamagedDatabaseError, UnavailableError):
        Store(db).close()


def _addresses(wanted: "Address | None") -> tuple["Address", "Address"]:
    """Where the two servers are to listen. They keep their ports when they start again."""
    from rollalong.home.pairings import grownups
    from rollalong.voice.screen.tablet import certificate, network
    from rollalong.voice.screen.tablet.pairing import Pairings

    host, port = wanted or network.Address("", network.PORT)
    first, tablet = network.listen(network.Address(host, port))
    with first:
        second, page = network.listen(network.Address(host, port and port + 1))
        second.close()
    certificate.server_context(tablet.host)  # or else each server would make its own
    Pairings().remember_address(f"https://{tablet}/")
    grownups().remember_address(f"https://{page}/")
    return tablet._replace(host=host), page._replace(host=host)


def _serve_page(address: "Address", db: str | None, api_url: str | None) -> None:
    from rollalong.home.page.server import GrownupServer
    from rollalong.home.page.site import Site
    from rollalong.voice.screen.tablet import network

    listener, public = network.listen(address)
    with listener, GrownupServer(public, Site(db, api_url)).running(listener) as thread:
        thread.join()


def _serve_tablet(address: "Address", db: str | None) -> None:
    from rollalong.voice.screen.tablet import network

    settings = load_settings()
    options = ConversationOptions(has_screen=True, ends_at_nap=True, keeps_game=True)
    session = VoiceSession(settings, settings, options, db, has_grownups_page=True)
    session.run_on_tablet(*network.listen(address))


def _serve_bot(token: str, db: str | None, api_url: str | None) -> None:
    import asyncio

    from rollalong.bot import worker
    from rollalong.bot.app_context import AppContext
    from rollalong.bot.telegram.client import make_bot
    from rollalong.bot.telegram.token import clean_token
    from rollalong.engine.store.database import Store

    telegram = make_bot(clean_token(token), api_url)
    with Store(db) as store:
        asyncio.run(worker.serve(AppContext(store, only_added_groups=True), telegram))
