"""The `voice` command: its flags, and the settings and options that they give."""

from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rollalong.cli import first_start, flags, remembered_flags
from rollalong.cli.voice_session import VoiceSession
from rollalong.engine import Skill
from rollalong.engine.counting import Level
from rollalong.engine.game import Preset
from rollalong.engine.games import GAMES, find_game
from rollalong.engine.tables.seats import ANIMALS
from rollalong.locales import find_language, words_in
from rollalong.system.errors import RollalongError
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.settings import load_settings

if TYPE_CHECKING:
    from rollalong.voice.screen.tablet.network import Address


class Dice(StrEnum):
    """Whose dice the children throw."""

    GAME = "game"
    REAL = "real"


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
        float | None,
        _flag("Of play in a day, for each child; 0 is no limit.", min=0, max=1440, metavar="N"),
    ] = None,
    captions: Annotated[
        bool | None, _flag("Show each line on the page. Default: off.", "--captions/--no-captions")
    ] = None,
    language: flags.Language = None,
    voice: Annotated[
        str | None, _flag("`system`, or one that `rollalong models` lists.", metavar="NAME")
    ] = None,
    speed: Annotated[float | None, _flag("Of speech, from 0.5 to 2.", metavar="N")] = None,
    recognizer: Annotated[
        str | None,
        _flag("whisper, whisper-small, vosk, builtin, or a Vosk folder.", metavar="NAME"),
    ] = None,
    forget: Annotated[bool, _flag("Drop the remembered flags.", "--forget")] = False,
    level: Annotated[
        Level | None,
        _flag("For everyone, this once. Default: each child's own, or listen with --game."),
    ] = None,
    dice: Annotated[
        Dice, _flag("real: the children throw their own dice and say the numbers.")
    ] = Dice.GAME,
    family: Annotated[
        bool,
        _flag(
            "Go straight to the linked chat's game, and exit when it needs the child no more.",
            "--family",
        ),
    ] = False,
    tablet: Annotated[
        bool, _flag("Play on a tablet in the home network, and keep running.", "--tablet")
    ] = False,
    listen: Annotated[
        str | None,
        _flag("Where --tablet serves. Default: the home network, port 7655.", metavar="HOST:PORT"),
    ] = None,
    screen: Annotated[
        bool, _flag("Show the game on a page that can be touched.", "--screen")
    ] = False,
    typed: Annotated[bool, _flag("Read answers, words or numbers, from input.", "--typed")] = False,
    mute: Annotated[bool, _flag("Print without speaking or waiting.", "--mute")] = False,
    seed: flags.Seed = None,
    db: flags.Database = None,
) -> None:
    """Play by speaking and listening. Flags from --set to --recognizer are remembered."""
    address = _tablet_address(tablet, screen, listen)
    if forget:
        remembered_flags.forget()
    old = load_settings()
    house_rules = flags.parse_changes(changes)
    settings = remembered_flags.revised(
        old,
        language=find_language(language) if language else None,
        voice=remembered_flags.anchored(voice),
        speed=speed,
        recognizer=remembered_flags.anchored(recognizer),
        minutes=minutes,
        computer=computer,
        skill=skill,
        template=template,
        captions=captions,
        house_rules=None if game else old.house_rules | house_rules,
    )
    options = ConversationOptions(
        game=None if game is None else find_game(game).name,
        children=children,
        preset=rules,
        changes=house_rules,
        level=level,
        real_dice=dice is Dice.REAL,
        family=family,
        has_screen=screen or tablet,
        ends_at_nap=tablet,
        keeps_game=tablet,
    ).with_settings(settings)
    replace(options, changes=house_rules).check()  # a remembered rule that does not fit is left out
    words = words_in(settings.spoken_language)
    if not mute:
        first_start.prepare(words, settings, listens=not typed)
    session = VoiceSession(settings, old, options, db, seed, typed=typed, mute=mute)
    if tablet:
        from rollalong.voice.screen.tablet import network

        session.run_on_tablet(*network.listen(address))
    else:
        session.run_here(screen)


def _tablet_address(tablet: bool, screen: bool, listen: str | None) -> "Address | None":
    if tablet and screen:
        raise RollalongError("Give --screen for this computer or --tablet for a tablet, not both.")
    if listen is None:
        return None
    if not tablet:
        raise RollalongError("--listen says where --tablet serves: add --tablet, or leave it out.")
    from rollalong.voice.screen.tablet.network import parse_address

    return parse_address(listen)
