"""`rollalong service`: makes `rollalong home` start with the computer."""

from typing import Annotated

import typer

from rollalong.cli import flags
from rollalong.cli.home import Listen
from rollalong.system.errors import RollalongError

app = typer.Typer(
    help="Start `rollalong home` with the computer.", no_args_is_help=True, rich_markup_mode=None
)


@app.command()
def install(
    listen: Listen = None,
    api_url: flags.ApiUrl = None,
    db: flags.Database = None,
    only_print: Annotated[
        bool, typer.Option("--print", help="Only print the service's file.")
    ] = False,
) -> None:
    """Start it now and from now on, with these flags."""
    from rollalong.bot.telegram.client import server_url
    from rollalong.home.instance import is_running
    from rollalong.home.service import service_for_this_system
    from rollalong.home.token import load_token, save_token
    from rollalong.voice.screen.tablet.network import parse_address

    given: tuple[str, ...] = ()
    if listen is not None:
        parse_address(listen)
        given += ("--listen", listen)
    if api_url:
        given += ("--api-url", server_url(api_url))
    service = service_for_this_system(given, db)
    if only_print:
        print(service.text(), end="")
        return
    if token := load_token():  # it may be only in this terminal's environment
        save_token(token)
    is_started_by_hand = is_running() and not service.is_installed()
    print(f"Rollalong now starts {service.install()}.")
    if is_started_by_hand:
        print(
            "Stop the `rollalong home` that is running, with Ctrl-C. The service then takes over."
        )
    print("To pair a grown-up's phone, run `rollalong home --pair`.")


@app.command()
def status() -> None:
    """Say whether it is installed and running. If not, the exit code is 1."""
    from rollalong.home.instance import is_running
    from rollalong.home.pairings import grownups
    from rollalong.home.service import service_for_this_system

    if not service_for_this_system().is_installed():
        raise RollalongError("The service is not installed: `rollalong service install` does that.")
    if not is_running():
        raise RollalongError(
            "The service is installed, but Rollalong is not running: `rollalong home` shows why."
        )
    print(f"Rollalong is running. The grown-ups' page is {grownups().address()}")


@app.command()
def remove() -> None:
    """Stop it, and start it no more. Games, settings and pairings stay."""
    from rollalong.home.service import service_for_this_system

    if not (service := service_for_this_system()).is_installed():
        raise RollalongError("The service is not installed, so there is none to remove.")
    service.remove()
    print("The service is removed. Games, settings and pairings are kept.")
