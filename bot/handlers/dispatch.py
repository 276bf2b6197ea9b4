"""Which function each command and button runs."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from rollalong.bot import update_parser
from rollalong.bot.app_context import AppContext
from rollalong.bot.buttons import Press, Verb
from rollalong.bot.handlers import leaving, lobby_changes, menus, turns
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.handlers.lobby_changes import in_lobby
from rollalong.bot.player_names import seat_name
from rollalong.bot.store import chats, quotas
from rollalong.bot.update_parser import ParsedUpdate
from rollalong.engine.store import tables
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.locales import nearest_language, words_in

log = logging.getLogger(__name__)


def _page(name: str) -> Callable[[HandlerContext, str], None]:
    return lambda context, _: menus.page_command(context, name)


COMMANDS: dict[str, Callable[[HandlerContext, str], None]] = {
    "play": lobby_changes.play,
    "join": lobby_changes.join_command,
    "go": lobby_changes.go_command,
    "roll": turns.roll_command,
    "board": menus.board_command,
    "history": menus.history_command,
    "auto": leaving.auto_command,
    "leave": leaving.leave_command,
    "stop": leaving.stop_command,
    "settings": _page("settings"),
    "language": menus.language_command,
    "rules": menus.rules_command,
    "stats": _page("stats"),
    "forget": menus.forget_command,
    "help": _page("help"),
    "start": _page("greeting"),
}

BUTTONS: dict[Verb, Callable[[HandlerContext, Press], None]] = {
    Verb.ANSWER: turns.answer,
    Verb.AHEAD: turns.roll_ahead,
    Verb.CARD: turns.show_card,
    Verb.REMATCH: lobby_changes.rematch,
    Verb.JOIN: lobby_changes.join,
    Verb.CHILD: lobby_changes.add_child,
    Verb.COMPUTER: in_lobby(lobby_changes.add_computer),
    Verb.UNSEAT: in_lobby(lobby_changes.unseat),
    Verb.FIRST: in_lobby(lobby_changes.put_first),
    Verb.WISH: in_lobby(lobby_changes.wish),
    Verb.GAME: in_lobby(lobby_changes.set_game),
    Verb.PRESET: in_lobby(lobby_changes.set_preset),
    Verb.RULE: in_lobby(lobby_changes.set_rule),
    Verb.SKILL: in_lobby(lobby_changes.set_skill),
    Verb.TEMPLATE: in_lobby(lobby_changes.set_template),
    Verb.PAGE: in_lobby(lobby_changes.set_page),
    Verb.GO: in_lobby(lobby_changes.go),
    Verb.PLAY: lambda context, press: lobby_changes.play(context, press.value),
    Verb.STOP: leaving.stop,
    Verb.KEEP: leaving.keep_playing,
    Verb.HAND_OVER: leaving.hand_over,
    Verb.AUTO: leaving.set_auto,
    Verb.TEMPO: menus.set_tempo,
    Verb.ALOUD: menus.set_aloud,
    Verb.LANGUAGE: menus.set_language,
    Verb.HISTORY: menus.turn_history,
    Verb.RULES: menus.turn_rules,
    Verb.FORGET: leaving.forget,
}


class Toast(NamedTuple):
    text: str = ""
    is_alert: bool = False


def perform(db: Connection, app: AppContext, update: ParsedUpdate) -> Toast:
    """Do what an update asks, unless it has been done before."""
    address = (
        update.action.old if isinstance(update.action, update_parser.Moved) else update.address
    )
    if not _is_welcome(db, app, address):
        log.info("Chat %d is not listed with --only-chat, so it is ignored.", address)
        return Toast(words_in(nearest_language(update.sender.language)).line("not-listed"))
    if not quotas.is_new_update(db, update.id, app.clock()):
        return Toast()
    with HandlerContext(db, chats.lock_or_create(db, address), app, update) as context:
        try:
            _do(context)
        except RefusedError as error:
            _refuse(context, error.refusal)
        except tables.DamagedTableError as error:
            context.set_aside(error.table, error)
        if context.touched:
            context.touched.table.play_on(context.chance, context.uptime)
    return Toast(context.toast, context.is_alert)


def _is_welcome(db: Connection, app: AppContext, address: int) -> bool:
    if not app.only_chats or address in app.only_chats:
        return True
    chat = chats.lock_address(db, address)
    return chat is not None and chat.former_address in app.only_chats


def _do(context: HandlerContext) -> None:
    match context.update.action:
        case update_parser.Command(name, argument) if name in COMMANDS:
            COMMANDS[name](context, argument)
        case update_parser.Command(is_addressed=True):
            menus.page_command(context, "help")
        case update_parser.Tap(press=press):
            if press is None:
                raise RefusedError(Refusal.STALE)
            BUTTONS[press.verb](context, press)
        case update_parser.VoiceNote() as note:
            turns.voice_note(context, note)
        case update_parser.BotAdded():
            menus.greet(context)
        case update_parser.BotRemoved():
            context.mute()
        case update_parser.MemberLeft(account):
            leaving.member_left(context, account)
        case update_parser.Moved(new=address):
            context.move_to(address)


def _refuse(context: HandlerContext, refusal: Refusal) -> None:
    """A wrong tap gets a private toast, and a wrong command a short reply."""
    table = context.touched.table if context.touched else None
    if not isinstance(context.update.action, update_parser.Tap):
        context.say(f"refused-{refusal}")
    elif refusal is Refusal.NOT_YOUR_TURN and table and table.awaited is not None:
        name = seat_name(context.own_words, table.seats[table.awaited])
        context.toast = context.own_words.text("toast-turn-of", name=name)
    else:
        context.toast = context.own_words.line(f"refused-{refusal}")
