"""Which function each command and button runs."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from rollalong.bot import incoming
from rollalong.bot.acts import asking, leaving, playing, seating
from rollalong.bot.acts.exchange import Exchange
from rollalong.bot.acts.seating import in_lobby
from rollalong.bot.buttons import Press, Verb
from rollalong.bot.house import House
from rollalong.bot.incoming import Act
from rollalong.bot.names import seat_name
from rollalong.engine.store import chats, meters, tables
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.locales import nearest_language, words_in

log = logging.getLogger(__name__)


def _page(name: str) -> Callable[[Exchange, str], None]:
    return lambda x, _: asking.page_command(x, name)


COMMANDS: dict[str, Callable[[Exchange, str], None]] = {
    "play": seating.play,
    "join": seating.join_command,
    "go": seating.go_command,
    "roll": playing.roll_command,
    "board": asking.board_command,
    "history": asking.history_command,
    "auto": leaving.auto_command,
    "leave": leaving.leave_command,
    "stop": leaving.stop_command,
    "settings": _page("settings"),
    "language": asking.language_command,
    "rules": asking.rules_command,
    "stats": _page("stats"),
    "forget": asking.forget_command,
    "help": _page("help"),
    "start": _page("greeting"),
}

BUTTONS: dict[Verb, Callable[[Exchange, Press], None]] = {
    Verb.ANSWER: playing.answer,
    Verb.AHEAD: playing.roll_ahead,
    Verb.CARD: playing.show_card,
    Verb.REMATCH: seating.rematch,
    Verb.JOIN: seating.join,
    Verb.CHILD: seating.add_child,
    Verb.COMPUTER: in_lobby(seating.add_computer),
    Verb.UNSEAT: in_lobby(seating.unseat),
    Verb.FIRST: in_lobby(seating.put_first),
    Verb.WISH: in_lobby(seating.wish),
    Verb.GAME: in_lobby(seating.set_game),
    Verb.PRESET: in_lobby(seating.set_preset),
    Verb.RULE: in_lobby(seating.set_rule),
    Verb.SKILL: in_lobby(seating.set_skill),
    Verb.TEMPLATE: in_lobby(seating.set_template),
    Verb.PAGE: in_lobby(seating.set_page),
    Verb.GO: in_lobby(seating.go),
    Verb.PLAY: lambda x, press: seating.play(x, press.value),
    Verb.STOP: leaving.stop,
    Verb.KEEP: leaving.keep_playing,
    Verb.HAND_OVER: leaving.hand_over,
    Verb.AUTO: leaving.set_auto,
    Verb.TEMPO: asking.set_tempo,
    Verb.ALOUD: asking.set_aloud,
    Verb.LANGUAGE: asking.set_language,
    Verb.HISTORY: asking.turn_history,
    Verb.RULES: asking.turn_rules,
    Verb.FORGET: leaving.forget,
}


class Toast(NamedTuple):
    text: str = ""
    is_alert: bool = False


def perform(db: Connection, house: House, act: Act) -> Toast:
    """Do what an update asks, unless it has been done before."""
    address = act.deed.old if isinstance(act.deed, incoming.Moved) else act.address
    if not _is_welcome(db, house, address):
        log.info("Chat %d is not listed with --only-chat, so it is ignored.", address)
        return Toast(words_in(nearest_language(act.sender.language)).line("not-listed"))
    if not meters.is_new_update(db, act.update, house.clock()):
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
        case incoming.Command(name, argument) if name in COMMANDS:
            COMMANDS[name](x, argument)
        case incoming.Command(is_addressed=True):
            asking.page_command(x, "help")
        case incoming.Tap(press=press):
            if press is None:
                raise RefusedError(Refusal.STALE)
            BUTTONS[press.verb](x, press)
        case incoming.VoiceNote() as note:
            playing.voice_note(x, note)
        case incoming.BotAdded():
            asking.greet(x)
        case incoming.BotRemoved():
            x.fall_silent()
        case incoming.MemberLeft(account):
            leaving.member_left(x, account)
        case incoming.Moved(new=address):
            x.move_to(address)


def _refuse(x: Exchange, refusal: Refusal) -> None:
    """A wrong tap gets a private toast, and a wrong command a short reply."""
    table = x.touched.table if x.touched else None
    if not isinstance(x.act.deed, incoming.Tap):
        x.say(f"refused-{refusal}")
    elif refusal is Refusal.NOT_YOUR_TURN and table and table.awaited is not None:
        name = seat_name(x.own_words, table.seats[table.awaited])
        x.toast = x.own_words.text("toast-turn-of", name=name)
    else:
        x.toast = x.own_words.line(f"refused-{refusal}")
