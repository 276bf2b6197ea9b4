"""`rollalong children`: what the spoken game remembers of each child."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from rollalong.cli import flags
from rollalong.engine import RollalongError, learning
from rollalong.engine.children import QUIZ, Child
from rollalong.engine.counting import Level
from rollalong.engine.games import GAMES
from rollalong.engine.house_rules import quote
from rollalong.engine.number_kinds import KINDS
from rollalong.engine.tables.seats import ANIMALS
from rollalong.locales import Words, words_in

if TYPE_CHECKING:
    from rollalong.home.children import Roster

app = typer.Typer(help="List, name, link and erase the children who play.", rich_markup_mode=None)

Who = Annotated[str, typer.Argument(metavar="NAME", help="A child's name, or their animal.")]
Animal = Annotated[str | None, typer.Option(metavar="NAME", help=f"One of {', '.join(ANIMALS)}.")]
FixedLevel = Annotated[
    str | None,
    typer.Option(metavar="L", help=f"Fix it at {', '.join(Level)}, or let it adapt: auto."),
]


@app.callback(invoke_without_command=True)
def children(context: typer.Context, db: flags.Database = None) -> None:
    context.obj = db
    if context.invoked_subcommand is None:
        from rollalong.engine.store import children as stored
        from rollalong.engine.store import links
        from rollalong.engine.store.database import Store

        with Store.read_only(db) as store, store.reading() as connection:
            known = stored.load_all(connection)
            linked = [link.child for link in links.load_all(connection)]
        show(flags.game_words(), known, linked)


@app.command()
def add(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="What the game calls the child.")],
    animal: Animal = None,
    level: FixedLevel = None,
    db: flags.Database = None,
) -> None:
    """Add a child. With the --animal of a child who has no name yet, it names that child."""
    with opened(context, db, create=True) as roster:
        child = roster.add(name, animal, level)
    show(flags.game_words(), [child])


@app.command("set")
def change(
    context: typer.Context,
    who: Who,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="A new name.")] = None,
    animal: Animal = None,
    level: FixedLevel = None,
    language: Annotated[
        str | None,
        typer.Option("--lang", metavar="L", help="Their own, or the household's: auto."),
    ] = None,
    minutes: Annotated[
        str | None,
        typer.Option(metavar="N", help="Of play in a day; 0 is no limit. Or auto."),
    ] = None,
    bedtime: Annotated[
        str | None,
        typer.Option(metavar="HOURS", help="No play in these, such as 19:00-07:00. Or off."),
    ] = None,
    captions: Annotated[
        bool | None,
        typer.Option(
            "--captions/--no-captions", help="Show each line on the page.", show_default=False
        ),
    ] = None,
    db: flags.Database = None,
) -> None:
    """Change a child's name, animal, level, language, minutes, bedtime or captions."""
    from rollalong.home.children import ChildEdit

    edit = ChildEdit(name, animal, level, language, minutes, bedtime, captions)
    if edit == ChildEdit():
        raise RollalongError(
            "Say what to change, with --name, --animal, --level, --lang, --minutes, --bedtime "
            "or --captions."
        )
    with opened(context, db) as roster:
        child = roster.change(roster.find(who), edit)
    show(flags.game_words(), [child])


@app.command()
def remove(context: typer.Context, who: Who, db: flags.Database = None) -> None:
    """Erase a child, with their level, stars, album and unfinished game, in a linked chat too."""
    words = flags.game_words()
    with opened(context, db) as roster:
        child = roster.find(who)
        roster.erase(child)
    print(words.text("children-removed", name=child.name or words.text(f"{child.animal}.button")))


@app.command()
def link(context: typer.Context, who: Who, db: flags.Database = None) -> None:
    """Print the command that makes this child the same child in a Telegram chat."""
    from rollalong.engine.store import links

    words = flags.game_words()
    with opened(context, db) as roster:
        child = roster.find(who)
        if not child.name or child.id is None:
            raise RollalongError(
                f"The chat needs a name: run `rollalong children set {child.animal} --name NAME`."
            )
        code = links.new_code(roster.db, child.id, time.time())
    minutes = links.CODE_SECONDS // 60
    typer.echo(words.text("children-link-code", name=child.name, minutes=minutes), err=True)
    print(f"/link {code}")


@app.command()
def unlink(context: typer.Context, who: Who, db: flags.Database = None) -> None:
    """End a child's link with a chat. Both sides keep what they have."""
    from rollalong.engine.store import links

    words = flags.game_words()
    with opened(context, db) as roster:
        child = roster.find(who)
        if child.id is None or not links.remove(roster.db, child.id):
            raise RollalongError(f"{quote(who)} is not linked to a chat.")
    print(words.text("children-unlinked", name=child.name))


@contextmanager
def opened(context: typer.Context, db: str | None, *, create: bool = False) -> Iterator["Roster"]:
    """One transaction, with every child. --db may stand before or after the subcommand."""
    from rollalong.engine.store.database import Store
    from rollalong.engine.store.errors import NoDatabaseError
    from rollalong.home.children import editing

    is_own = getattr(context.get_parameter_source("db"), "name", "") == "COMMANDLINE"
    where = db if is_own else context.obj
    try:
        store = Store(where, create=create)
    except NoDatabaseError:
        if where:
            raise
        raise RollalongError(flags.game_words().text("children-none")) from None
    with store, editing(store, flags.game_words()) as roster:
        yield roster


def show(words: Words, known: list[Child], linked: Collection[int] = ()) -> None:
    from rollalong.voice.dialogue.performances import acts_of, collections

    if not known:
        print(words.text("children-none"))
    acts = sum(len(acts_of(subject)) for each in collections() for subject in each.subjects)
    for child in known:
        animal = f"{words.text(f'{child.animal}.button')} ({child.animal})"
        print(f"{child.name}, {animal}" if child.name else animal)
        kind = "fixed" if child.is_level_fixed else "adapts"
        lines = [words.text(f"children-level-{kind}", level=child.level.value)]
        if (said := words.said(child.name)) != child.name:
            lines.insert(0, words.text("children-said-as", name=said or words.text(child.animal)))
        lines += _limits(words, child)
        lines.append(words.text("children-album", stars=child.stars, acts=len(child.acts), of=acts))
        if child.circus:
            lines.append(words.text("children-circus", attractions=tuple(child.circus)))
        for game in (game for game in GAMES if game in child.games):
            title = words.text(f"{game}.title")
            lines.append(words.text("children-games", game=title, count=child.games[game]))
        for topic in (topic for topic in (*Level, QUIZ) if topic in child.answers):
            right, given = child.answers[topic]
            lines.append(words.text(f"children-topic-{topic}", right=right, given=given))
            for name in (name for name, each in KINDS.items() if each.level == topic):
                if latest := learning.results(child.attempts, name):
                    facts = {"right": sum(latest), "given": len(latest)}
                    lines.append("  " + words.text("children-kind", kind=f"kind-{name}", **facts))
        if child.id in linked:
            lines.append(words.text("children-linked"))
        print(*(f"  {line}" for line in lines), sep="\n")


def _limits(words: Words, child: Child) -> Iterator[str]:
    if child.language:
        yield words.text("children-language", language=words_in(child.language).text("language"))
    if child.minutes is not None:
        minutes = f"{child.minutes:g}"
        yield words.text(
            "children-minutes" if child.minutes else "children-no-limit", minutes=minutes
        )
    if child.bedtime:
        yield words.text("children-bedtime", hours=str(child.bedtime))
    if child.captions:
        yield words.text("children-captions")
