"""`rollalong voice`."""

from contextlib import ExitStack
from dataclasses import replace
from typing import Annotated, Any

import typer

from rollalong.cli import first_start, flags, remembered_flags
from rollalong.engine import Skill
from rollalong.engine.game import Preset
from rollalong.engine.games import GAMES, find_game
from rollalong.engine.tables.seats import ANIMALS
from rollalong.locales import Words, find_language, words_in
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.settings import Settings, load_settings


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
        # One game that is asked for by name stands apart from the family's house rules.
        house_rules=None if game else old.house_rules | house_rules,
    )
    plan = ConversationOptions(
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
    words = words_in(remembered_flags.language(settings))
    if not mute:
        settings = first_start.prepare(words, settings, listens=not typed)
    _converse(words, settings, plan, db, seed, typed=typed, mute=mute, screen=screen)


def _converse(
    words: Words,
    settings: Settings,
    plan: ConversationOptions,
    db: str | None,
    seed: int | None,
    *,
    typed: bool,
    mute: bool,
    screen: bool,
) -> None:
    from rollalong.voice.devices import open_devices

    remembered_flags.show(words, settings)
    is_back = settings.has_visited and not plan.game
    with ExitStack() as stack:
        devices = stack.enter_context(
            open_devices(
                words,
                greeting=words.line("say-hello-again" if is_back else "say-hello"),
                typed=typed,
                mute=mute,
                voice=settings.voice,
                speed=settings.speed,
                recognizer=settings.recognizer,
                microphone=settings.microphone,
                speaker=settings.speaker,
            )
        )
        # The store opens while the greeting is being said.
        from rollalong.engine.store.database import Store
        from rollalong.voice.dialogue.conversation import Conversation

        store = stack.enter_context(Store(db))
        if not plan.game:
            untried = ["voice", "speed", "recognizer"] if mute else ["recognizer"] if typed else []
            remembered_flags.keep(settings, untried)
        input, display = devices.input, None
        if screen:
            from rollalong.voice.screen import open_screen

            devices.events.touchable = not typed
            presenter = stack.enter_context(open_screen(words, devices))
            input, display = presenter, presenter
        Conversation(words, devices.output, input, store, plan, seed=seed, display=display).run()
