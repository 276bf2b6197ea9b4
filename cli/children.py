"""`rollalong children`: what the spoken game remembers of each child."""

import time
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from rollalong.cli import backups, flags
from rollalong.engine import RollalongError, learning
from rollalong.engine.bedtime import Bedtime
from rollalong.engine.children import QUIZ, Child
from rollalong.engine.counting import Level
from rollalong.engine.games import GAMES
from rollalong.engine.house_rules import quote
from rollalong.engine.number_kinds import KINDS
from rollalong.engine.tables.seats import ANIMALS
from rollalong.locales import Words, find_language, words_in
from rollalong.locales.names import LONGEST, has_letters, is_same_name, visible

if TYPE_CHECKING:
    from sqlalchemy import Connection

AUTOMATIC, OFF = "auto", "off"
MOST_MINUTES = 1440

app = typer.Typer(help="List, name, link and erase the children who play.", rich_markup_mode=None)

Who = Annotated[str, typer.Argument(metavar="NAME", help="A child's name, or their animal.")]
Animal = Annotated[str | None, typer.Option(metavar="NAME", help=f"One of {', '.join(ANIMALS)}.")]
FixedLevel = Annotated[
    str | None,
    typer.Option(metavar="L", help=f"Fix it at {', '.join(Level)}, or let it adapt: {AUTOMATIC}."),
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
    from rollalong.engine.store import children as stored

    words = flags.game_words()
    with opened(context, db, create=True) as (connection, known):
        wanted = _animal(words, animal) if animal is not None else _free_animal(known)
        child = next((x for x in known if x.animal == wanted and not x.name), None) or Child("")
        _change(words, child, known, name, wanted, level)
        stored.save(connection, child)
    show(words, [child])


@app.command("set")
def change(
    context: typer.Context,
    who: Who,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="A new name.")] = None,
    animal: Animal = None,
    level: FixedLevel = None,
    language: Annotated[
        str | None,
        typer.Option("--lang", metavar="L", help=f"Their own, or the household's: {AUTOMATIC}."),
    ] = None,
    minutes: Annotated[
        str | None,
        typer.Option(metavar="N", help=f"Of play in a day; 0 is no limit. Or {AUTOMATIC}."),
    ] = None,
    bedtime: Annotated[
        str | None,
        typer.Option(metavar="HOURS", help=f"No play in these, such as 19:00-07:00. Or {OFF}."),
    ] = None,
    db: flags.Database = None,
) -> None:
    """Change a child's name, animal, level, language, minutes or bedtime."""
    from rollalong.engine.store import children as stored

    if {name, animal, level, language, minutes, bedtime} == {None}:
        raise RollalongError(
            "Say what to change, with --name, --animal, --level, --lang, --minutes or --bedtime."
        )
    words = flags.game_words()
    with opened(context, db) as (connection, known):
        child = find(words, known, who)
        _change(words, child, known, name, animal, level)
        if language is not None:
            child.language = None if _folded(language) == AUTOMATIC else find_language(language)
        if minutes is not None:
            child.minutes = None if _folded(minutes) == AUTOMATIC else _minutes(minutes)
        if bedtime is not None:
            child.bedtime = None if _folded(bedtime) == OFF else Bedtime.parse(bedtime)
        stored.save(connection, child)
    show(words, [child])


@app.command()
def remove(context: typer.Context, who: Who, db: flags.Database = None) -> None:
    """Erase a child, with their level, stars, album and unfinished game, in a linked chat too."""
    from rollalong.bot.store import erasing
    from rollalong.engine.tables.table import Chance

    words = flags.game_words()
    with opened(context, db) as (connection, known):
        child = find(words, known, who)
        erasing.erase_child(connection, child, time.time(), Chance())
    print(words.text("children-removed", name=child.name or words.text(f"{child.animal}.button")))


@app.command()
def link(context: typer.Context, who: Who, db: flags.Database = None) -> None:
    """Print the command that makes this child the same child in a Telegram chat."""
    from rollalong.engine.store import links

    words = flags.game_words()
    with opened(context, db) as (connection, known):
        child = find(words, known, who)
        if not child.name or child.id is None:
            raise RollalongError(
                f"The chat needs a name: run `rollalong children set {child.animal} --name NAME`."
            )
        code = links.new_code(connection, child.id, time.time())
    minutes = links.CODE_SECONDS // 60
    typer.echo(words.text("children-link-code", name=child.name, minutes=minutes), err=True)
    print(f"/link {code}")


@app.command()
def unlink(context: typer.Context, who: Who, db: flags.Database = None) -> None:
    """End a child's link with a chat. Both sides keep what they have."""
    from rollalong.engine.store import links

    words = flags.game_words()
    with opened(context, db) as (connection, known):
        child = find(words, known, who)
        if child.id is None or not links.remove(connection, child.id):
            raise RollalongError(f"{quote(who)} is not linked to a chat.")
    print(words.text("children-unlinked", name=child.name))


@contextmanager
def opened(
    context: typer.Context, db: str | None, *, create: bool = False
) -> Iterator[tuple["Connection", list[Child]]]:
    """One transaction, with every child. --db may stand before or after the subcommand."""
    from rollalong.engine.store import children as stored
    from rollalong.engine.store.database import Store
    from rollalong.engine.store.errors import NoDatabaseError

    is_own = getattr(context.get_parameter_source("db"), "name", "") == "COMMANDLINE"
    where = db if is_own else context.obj
    try:
        store = Store(where, create=create)
    except NoDatabaseError:
        if where:
            raise
        raise RollalongError(flags.game_words().text("children-none")) from None
    with store:
        with store.writing() as connection:
            yield connection, stored.load_all(connection, lock=True)
        backups.finish_erasing(store)


def find(words: Words, known: list[Child], who: str) -> Child:
    wanted = _folded(who)
    by_name = (child for child in known if child.name and is_same_name(child.name, who))
    by_animal = (child for child in known if wanted in _spellings(words, child.animal))
    if child := next(by_name, None) or next(by_animal, None):
        return child
    raise RollalongError(f"There is no child {quote(who)}: `rollalong children` lists them.")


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


def _minutes(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (minutes := float(text.replace(",", "."))) <= MOST_MINUTES:
            return minutes
    raise RollalongError(f"--minutes must be a number from 0 to {MOST_MINUTES}, or {AUTOMATIC}.")


def _change(
    words: Words,
    child: Child,
    known: list[Child],
    name: str | None,
    animal: str | None,
    level: str | None,
) -> None:
    others = [other for other in known if other is not child]
    if name is not None:
        child.name = _name(name)
        if any(is_same_name(other.name, child.name) for other in others):
            raise RollalongError(f"There is a child {quote(name)} already: give another name.")
    if animal is not None:
        child.animal = _animal(words, animal)
        if any(other.animal == child.animal for other in others):
            raise RollalongError(f"Another child is the {child.animal}: choose another --animal.")
    if level is not None:
        wanted = _folded(level)
        if wanted not in (*Level, AUTOMATIC):
            raise RollalongError(f"--level must be {', '.join(Level)} or {AUTOMATIC}.")
        child.is_level_fixed = wanted != AUTOMATIC
        child.level = Level(wanted) if child.is_level_fixed else child.level


def _name(text: str) -> str:
    name = visible(text)
    has_controls = any(unicodedata.category(x) in ("Cc", "Cs") for x in "".join(text.split()))
    if len(name) > LONGEST or has_controls or not has_letters(name):
        raise RollalongError(f"Give a name of at most {LONGEST} letters that can be spoken.")
    return name


def _animal(words: Words, text: str) -> str:
    for animal in ANIMALS:
        if _folded(text) in _spellings(words, animal):
            return animal
    raise RollalongError(f"There is no animal {quote(text)}; choose from {', '.join(ANIMALS)}.")


def _free_animal(known: list[Child]) -> str:
    for animal in ANIMALS:
        if animal not in {child.animal for child in known}:
            return animal
    raise RollalongError("Every animal is taken: name a child with `rollalong children set`.")


def _spellings(words: Words, animal: str) -> set[str]:
    return {animal, _folded(words.text(f"{animal}.button"))}


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split())).casefold()
