"""Runs the handler of each command and button, and undoes its work if it refuses."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from rollalong.bot.app_context import AppContext
from rollalong.bot.handlers import (
    family,
    leaving,
    linking,
    lobby_changes,
    menus,
    namesakes,
    personal,
    seating,
    turns,
    updates,
    voice_messages,
)
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.handlers.lobby_changes import in_lobby
from rollalong.bot.handlers.refusing import refuse
from rollalong.bot.handlers.updates import ParsedUpdate
from rollalong.bot.messages.buttons import Press, Verb
from rollalong.bot.store import chats, household, live_messages, seen_updates, uptime
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.locales import nearest_language, words_in

log = logging.getLogger(__name__)


def _page(name: str) -> Callable[[HandlerContext, str], object]:
    return lambda context, _: context.reply(name)


COMMANDS: dict[str, Callable[[HandlerContext, str], object]] = {
    "play": lobby_changes.play,
    "join": seating.join_command,
    "go": lobby_changes.go_command,
    "roll": turns.roll_command,
    "board": menus.board_command,
    "history": menus.history_command,
    "auto": leaving.auto_command,
    "leave": leaving.leave_command,
    "stop": leaving.stop_command,
    "me": personal.me_command,
    "family": family.family_command,
    "link": linking.link_command,
    "unlink": linking.unlink_command,
    "settings": _page("settings"),
    "language": menus.language_command,
    "rules": menus.rules_command,
    "stats": _page("stats"),
    "forget": menus.forget_command,
    "help": _page("help"),
    "start": linking.start_command,
}

BUTTONS: dict[Verb, Callable[[HandlerContext, Press], None]] = {
    Verb.ANSWER: turns.answer,
    Verb.AHEAD: turns.roll_ahead,
    Verb.TAKE_BACK: turns.take_back,
    Verb.CHEER: voice_messages.cheer,
    Verb.CARD: turns.show_card,
    Verb.HOW_TO_PLAY: menus.how_to_play,
    Verb.REMATCH: lobby_changes.rematch,
    Verb.JOIN: seating.join,
    Verb.CHILD: seating.add_child,
    Verb.SAME_PLAYERS: in_lobby(seating.seat_same_players),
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
    Verb.LEAVE: leaving.leave,
    Verb.OPEN: personal.open_page,
    Verb.HOUR: personal.set_hour,
    Verb.ZONE: personal.set_zone,
    Verb.HALF_HOUR: personal.shift_half_an_hour,
    Verb.MY_LANGUAGE: personal.set_language,
    Verb.ALERTS: personal.set_alerts,
    Verb.ANIMAL: family.set_own_animal,
    Verb.CHILD_PAGE: family.open_child,
    Verb.CHILD_NAME: family.ask_name,
    Verb.CHILD_ANIMAL: family.set_childs_animal,
    Verb.GUARDIAN: family.set_guardian,
    Verb.OWN_CHILD: namesakes.seat_own,
    Verb.SAME_CHILD: namesakes.answer,
    Verb.VOICES: voice_messages.set_consent,
    Verb.SPEAK: voice_messages.ask_for_note,
}


class Toast(NamedTuple):
    """The short text that Telegram shows to whoever tapped. An alert stays until it is closed."""

    text: str = ""
    is_alert: bool = False


def perform(db: Connection, app: AppContext, update: ParsedUpdate) -> Toast:
    """Do what an update asks, unless it has been done before."""
    address = update.action.old if isinstance(update.action, updates.Moved) else update.address
    if not (_is_listed(db, app, address) or _is_personal(update) or _brings_code(db, app, update)):
        how = (
            "added from the grown-ups' page" if app.only_added_groups else "listed with --only-chat"
        )
        log.info("Chat %d is not %s, so it is ignored.", address, how)
        return Toast(words_in(nearest_language(update.sender.language)).line("not-listed"))
    running_for = uptime.read(db, app.clock())
    if not seen_updates.add(db, update.id, running_for):
        return Toast()
    if isinstance(update.action, updates.BotRemoved) and not chats.lock_address(db, address):
        return Toast()  # a person who was forgotten has blocked the bot, and must stay unknown
    context = HandlerContext(db, chats.lock_or_create(db, address), app, update)
    context.uptime = running_for
    db.exec_driver_sql("SAVEPOINT handler")
    try:
        with context:
            _follow_topics(context)
            _do(context)
            if context.touched:
                lobby_changes.update_lobby(context, context.touched)
                context.touched.table.play_on(context.chance, context.uptime)
                seating.ask_for_place(context, context.touched)
    except RefusedError as error:
        db.exec_driver_sql("ROLLBACK TO SAVEPOINT handler")
        table_id = context.touched.table.id if context.touched else None
        with HandlerContext(db, chats.lock_or_create(db, address), app, update) as context:
            _follow_topics(context)
            refuse(context, error.refusal, table_id)
    return Toast(context.toast, context.is_alert)


def probe(db: Connection, app: AppContext, update: ParsedUpdate) -> None:
    """Try only what every update needs, and change nothing."""
    db.exec_driver_sql("SAVEPOINT probe")
    seen_updates.add(db, update.id, uptime.read(db, app.clock()))
    chats.lock_address(db, update.address)
    db.exec_driver_sql("ROLLBACK TO SAVEPOINT probe")


def _is_personal(update: ParsedUpdate) -> bool:
    """Anyone may erase their data in a private chat, even if it is not listed."""
    match update.action:
        case updates.Command(name="forget") | updates.Tap(press=Press(Verb.FORGET)):
            return update.address > 0
    return False


def _brings_code(db: Connection, app: AppContext, update: ParsedUpdate) -> bool:
    """Telegram sends this command in the group that a parent has chosen at the page's link."""
    match update.action:
        case updates.Command("start", code) if app.only_added_groups and update.address < 0:
            return household.made_at(db, code) is not None
    return False


def _follow_topics(context: HandlerContext) -> None:
    """If the group has switched topics off, its games move to the main chat."""
    if not context.update.has_topics and not isinstance(context.update.action, updates.Tap):
        for topic in live_messages.open_topics(context.db, context.chat.id) - {0}:
            context.leave_topic(topic)
        context.flush()


def _is_listed(db: Connection, app: AppContext, address: int) -> bool:
    if app.only_added_groups:
        chat = chats.lock_address(db, address)
        return chat is not None and bool(chat.settings.is_added_by_parent)
    if not app.only_chats or address in app.only_chats:
        return True
    chat = chats.lock_address(db, address)
    return chat is not None and chat.former_address in app.only_chats


def _do(context: HandlerContext) -> None:
    match context.update.action:
        case updates.Command(name, argument) if name in COMMANDS:
            COMMANDS[name](context, argument)
        case updates.Command(is_addressed=True):
            context.reply("help")
        case updates.Tap(press=press):
            if press is None:
                raise RefusedError(Reason.STALE)
            BUTTONS[press.verb](context, press)
        case updates.VoiceNote() as note:
            turns.voice_note(context, note)
        case updates.TypedReply() as reply:
            if not family.name_child(context, reply):
                turns.typed_reply(context, reply)
        case updates.OtherRecording():
            turns.other_recording(context)
        case updates.ToChild() as to_child:
            voice_messages.take_note(context, to_child)
        case updates.BotAdded():
            menus.greet(context)
        case updates.BotRemoved():
            context.mute()
        case updates.MemberLeft(account):
            leaving.member_left(context, account)
        case updates.Moved(new=address):
            context.move_to(address)
