"""Which function each command and button runs."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from rollalong.bot import update_parser
from rollalong.bot.app_context import House
from rollalong.bot.buttons import Press, Verb
from rollalong.bot.handlers import leaving, lobby_changes, menus, turns
from rollalong.bot.handlers.context import Exchange
from rollalong.bot.handlers.lobby_changes import in_lobby
from rollalong.bot.player_names import seat_name
from rollalong.bot.store import chats, quotas
from rollalong.bot.update_parser import Act
from rollalong.engine.store import tables
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.locales import nearest_language, words_in

log = logging.getLogger(__name__)


def _page(name: str) -> Callable[[Exchange, str], None]:
    return lambda x, _: menus.page_command(x, name)


COMMANDS: dict[str, Callable[[Exchange, str], None]] = {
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

BUTTONS: dict[Verb, Callable[[Exchange, Press], None]] = {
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
    Verb.PLAY: lambda x, press: lobby_changes.play(x, press.value),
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


def perform(db: Connection, house: House, act: Act) -> Toast:
    """Do what an update asks, unless it has been done before."""
    address = act.deed.old if isinstance(act.deed, update_parser.Moved) else act.address
    if not _is_welcome(db, house, address):
        log.info("Chat %d is not listed with --only-chat, so it is ignored.", address)
        return Toast(words_in(nearest_language(act.sender.language)).line("not-listed"))
    if not quotas.is_new_update(db, act.update, house.clock()):
        return Toast()
    with Exchange(db, chats.lock_or_create(db, address), house, act) as x:
        try:
            _do(x)
        except RefusedError as error:
            _refuse(x, error.refusal)
        except tables.DamagedTableError as error:
            x.set_aside(error.table, error)
        if x.touched:
            x.touched.table.play_on(x.chance, x.uptime)
    return Toast(x.toast, x.is_alert)


def _is_welcome(db: Connection, house: House, address: int) -> bool:
    if not house.only_chats or address in house.only_chats:
        return True
    chat = chats.lock_address(db, address)
    return chat is not None and chat.former_address in house.only_chats


def _do(x: Exchange) -> None:
    match x.act.deed:
        case update_parser.Command(name, argument) if name in COMMANDS:
            COMMANDS[name](x, argument)
        case update_parser.Command(is_addressed=True):
            menus.page_command(x, "help")
        case update_parser.Tap(press=press):
            if press is None:
                raise RefusedError(Refusal.STALE)
            BUTTONS[press.verb](x, press)
        case update_parser.VoiceNote() as note:
            turns.voice_note(x, note)
        case update_parser.BotAdded():
            menus.greet(x)
        case update_parser.BotRemoved():
            x.fall_silent()
        case update_parser.MemberLeft(account):
            leaving.member_left(x, account)
        case update_parser.Moved(new=address):
            x.move_to(address)


def _refuse(x: Exchange, refusal: Refusal) -> None:
    """A wrong tap gets a private toast, and a wrong command a short reply."""
    table = x.touched.table if x.touched else None
    if not isinstance(x.act.deed, update_parser.Tap):
        x.say(f"refused-{refusal}")
    elif refusal is Refusal.NOT_YOUR_TURN and table and table.awaited is not None:
        name = seat_name(x.own_words, table.seats[table.awaited])
        x.toast = x.own_words.text("toast-turn-of", name=name)
    else:
        x.toast = x.own_words.line(f"refused-{refusal}")
