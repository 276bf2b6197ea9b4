"""`rollalong voice`."""

import os
import shlex
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from rollalong.cli import flags
from rollalong.cli.models import offer_vosk
from rollalong.engine import Skill
from rollalong.engine.game import Preset
from rollalong.engine.games import GAMES, find_game
from rollalong.engine.tables.seats import ANIMALS
from rollalong.locales import Words, find_language, nearest_language, system_language, words_in
from rollalong.voice.settings import Settings, load_settings, remember
from rollalong.voice.visit.plan import Plan

REMEMBERED = {
    "language": "--lang",
    "voice": "--voice",
    "speed": "--speed",
    "recognizer": "--recognizer",
    "minutes": "--minutes",
    "computer": "--computer",
    "skill": "--skill",
    "template": "--no-template",
    "house_rules": "--set",
}


def _flag(help: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=help, show_default=False, case_sensitive=False, **more)


def voice(
    game: Annotated[
        str | None, _flag(f"Play one new game and exit: {', '.join(GAMES)}.", metavar="NAME")
    ] = None,
    children: Annotated[
        int | None, _flag("How many play. Default: ask.", min=1, max=len(ANIMALS), metavar="N")
    ] = None,
    rules: Annotated[Preset | None, _flag("Default: ask, or short.")] = None,
    changes: flags.Changes = None,
    computer: Annotated[
        bool | None, _flag("Whether it joins several children too.", "--computer/--no-computer")
    ] = None,
    skill: Annotated[Skill | None, _flag("The computer's. Default: gentle.")] = None,
    template: Annotated[
        bool | None, _flag("Help from the template card. Default: on.", "--template/--no-template")
    ] = None,
    minutes: Annotated[
        float | None, _flag("End kindly after so long; 0 is never.", min=0, max=1440, metavar="N")
    ] = None,
    language: flags.Language = None,
    voice: Annotated[str | None, _flag("`rollalong models` lists them.", metavar="NAME")] = None,
    speed: Annotated[float | None, _flag("Of speech, from 0.5 to 2.", metavar="N")] = None,
    recognizer: Annotated[
        str | None, _flag("vosk, builtin, or the folder of a Vosk model.", metavar="NAME")
    ] = None,
    forget: Annotated[bool, _flag("Drop the remembered flags.", "--forget")] = False,
    screen: Annotated[
        bool, _flag("Show the game on a page that can be touched.", "--screen")
    ] = False,
    typed: Annotated[bool, _flag("Read answers, words or numbers, from input.", "--typed")] = False,
    mute: Annotated[bool, _flag("Print without speaking or waiting.", "--mute")] = False,
    seed: flags.Seed = None,
    db: flags.Database = None,
) -> None:
    """Play by speaking and listening. Flags from --set to --recognizer are remembered."""
    if forget:
        remember(**{name: getattr(Settings(), name) for name in REMEMBERED})
    old = load_settings()
    house_rules = flags.parse_changes(changes)
    settings = _revised(
        old,
        language=find_language(language) if language else None,
        voice=_anchored(voice),
        speed=speed,
        recognizer=_anchored(recognizer),
        minutes=minutes,
        computer=computer,
        skill=skill,
        template=template,
        # One game that is asked for by name stands apart from the family's house rules.
        house_rules=None if game else old.house_rules | house_rules,
    )
    plan = Plan(
        game=None if game is None else find_game(game).name,
        children=children,
        computer=settings.computer,
        preset=rules,
        changes=house_rules if game else settings.house_rules,
        skill=next((x for x in Skill if x == settings.skill), Skill.GENTLE),
        template=settings.template,
        minutes=settings.minutes,
    )
    replace(plan, changes=house_rules).check()  # a remembered rule that does not fit is left out
    words = words_in(_language(settings))
    if not (typed or mute):
        _prepare_to_listen(words, settings)
    _visit(words, settings, plan, db, seed, typed=typed, mute=mute, screen=screen)


def _anchored(name: str | None) -> str | None:
    """A remembered path must still work from another folder."""
    if name and name not in ("vosk", "builtin") and os.path.lexists(name):
        return str(Path(name).absolute())
    return name


def _revised(old: Settings, **flagged: Any) -> Settings:
    given = {name: value for name, value in flagged.items() if value is not None}
    if _language(replace(old, **given)) != _language(old):
        old = replace(old, voice=None, recognizer=None)  # they know one language only
    new = replace(old, **given)
    return replace(new, minutes=new.minutes or None)


def _language(settings: Settings) -> str:
    return nearest_language(settings.language, otherwise=system_language())


def _prepare_to_listen(words: Words, settings: Settings) -> None:
    from rollalong.voice.checkup import check_first_start

    offer_vosk(words, settings.recognizer)
    check_first_start(words, settings)


def _visit(
    words: Words,
    settings: Settings,
    plan: Plan,
    db: str | None,
    seed: int | None,
    *,
    typed: bool,
    mute: bool,
    screen: bool,
) -> None:
    from rollalong.voice.room import open_room

    _show_remembered(words, settings)
    with ExitStack() as stack:
        room = stack.enter_context(
            open_room(
                words,
                typed=typed,
                mute=mute,
                voice=settings.voice,
                speed=settings.speed,
                recognizer=settings.recognizer,
                microphone=settings.microphone,
                speaker=settings.speaker,
            )
        )
        # The first words wait for nothing: the store opens while they are being said.
        is_back = settings.has_visited and not plan.game
        room.mouth.say(words.line("say-hello-again" if is_back else "say-hello"))

        from rollalong.engine.store.database import Store
        from rollalong.voice.visit.visit import Visit

        store = stack.enter_context(Store(db))
        if not plan.game:
            untried = ["voice", "speed", "recognizer"] if mute else ["recognizer"] if typed else []
            _remember(settings, untried)
        ears, watcher = room.ears, None
        if screen:
            from rollalong.voice.screen import open_screen

            room.inbox.touchable = not typed
            stage = stack.enter_context(open_screen(words, room))
            ears, watcher = stage, stage.watch
        Visit(words, room.mouth, ears, store, plan, seed=seed, watcher=watcher).run()


def _remember(settings: Settings, untried: list[str]) -> None:
    """Only what has been seen to work: a wrong flag must not spoil every later start."""
    changed = _differences(settings, load_settings())
    for name in _differences(settings, Settings()).keys() & untried:
        changed.pop(name, None)
    if changed or not settings.has_visited:
        remember(has_visited=True, **changed)


def _differences(settings: Settings, others: Settings) -> dict[str, Any]:
    values = {name: getattr(settings, name) for name in REMEMBERED}
    return {name: value for name, value in values.items() if value != getattr(others, name)}


def _show_remembered(words: Words, settings: Settings) -> None:
    """Name the flags that are in force though nobody typed them today."""
    changed, spelt = _differences(settings, load_settings()), []
    for name, value in _differences(settings, Settings()).items():
        if name in changed:
            continue
        if isinstance(value, dict):
            spelt += [f"--set {rule}={flags.spell(x)}" for rule, x in value.items()]
        else:
            flag = REMEMBERED[name]
            spelt.append(flag if isinstance(value, bool) else f"{flag} {shlex.quote(str(value))}")
    if spelt:
        typer.echo(words.text("remembered", flags=" ".join(spelt)), err=True)
