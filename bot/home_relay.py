"""Acts on the spoken game's signals: a child at home invites the family, moves, speaks or leaves.

The two programs meet only in the database. See `engine/store/shared_tables.py`.
"""

import asyncio
import logging
from functools import partial

from sqlalchemy import Connection

from rollalong.bot.app_context import AppContext
from rollalong.bot.messages.games import chat_games
from rollalong.bot.store import chats, home_children, live_messages, members
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.engine.game import Preset
from rollalong.engine.store import children, links, shared_tables, voice_messages
from rollalong.engine.store.errors import StoreError, UnavailableError
from rollalong.engine.store.shared_tables import Signal, SignalKind
from rollalong.engine.tables import lobby
from rollalong.engine.tables.table import Status, Table
from rollalong.system.errors import RollalongError

log = logging.getLogger(__name__)

LOOK_EVERY = 0.25
LOOK_WITHOUT_LINKS = 2.0
INVITE_SECONDS = 5
"""The child stops waiting for a lobby after this long."""


async def run(app: AppContext) -> None:
    was_down = False
    while True:
        wait = LOOK_WITHOUT_LINKS
        try:
            if (is_down := app.telegram.is_down) != was_down:
                await app.write(shared_tables.note_bot, None if is_down else app.clock())
                was_down = is_down
            if await look(app):
                wait = LOOK_EVERY
        except StoreError as error:
            wait = max(wait, app.database.report(error))
        await asyncio.sleep(wait)


async def look(app: AppContext) -> bool:
    """Do what is waiting. Says whether any child is linked."""
    is_linked, chat_ids = await app.read(partial(_waiting_chats, now=app.clock()))
    for chat_id in chat_ids:
        try:
            await app.write(_serve, app, chat_id)
        except UnavailableError:
            raise
        except Exception as error:
            is_bug = not isinstance(error, RollalongError)
            log.error("The signals for chat %d are dropped. %s", chat_id, error, exc_info=is_bug)
            await app.write(_drop, chat_id, app.clock())
        app.work_due.set()
    return is_linked


def take_signals(transaction: ChatTransaction) -> None:
    """Act on this chat's signals. Each is removed in the same transaction, so it counts once."""
    db, chat = transaction.db, transaction.chat.id
    for signal in shared_tables.waiting(db, *SignalKind):
        if signal.chat == chat and shared_tables.take(db, signal.id):
            if signal.kind == SignalKind.INVITE:
                _invite(transaction, signal)
            elif signal.kind == SignalKind.VOIDED:
                topic, receipt = signal.details["topic"], signal.details["message"]
                transaction.turn_page("sentence", topic, receipt, says="voice-void")
            elif signal.kind == SignalKind.CHANGED:
                _follow_change(transaction, signal.details["table"])
            elif signal.kind == SignalKind.NEWS:
                _add_news(transaction, signal.details["table"])


def _waiting_chats(db: Connection, now: float) -> tuple[bool, set[int]]:
    waiting = {signal.chat for signal in shared_tables.waiting(db, *SignalKind)}
    waiting |= {chat for chat, _ in shared_tables.deserted(db, now)}
    if is_linked := bool(links.load_all(db)):
        waiting |= {voice.chat for voice in voice_messages.due(db, now)}
    return is_linked, waiting


def _serve(db: Connection, app: AppContext, chat_id: int) -> None:
    if (chat := chats.lock(db, chat_id)) is None:
        _drop(db, chat_id, app.clock())
        return
    with ChatTransaction(db, chat, app.clock()) as transaction:
        take_signals(transaction)
        home_children.queue_due(transaction)
        for own, table_id in shared_tables.deserted(db, transaction.now):
            if own == chat_id:
                _end_live_play(transaction, table_id)


def _drop(db: Connection, chat_id: int, now: float) -> None:
    for signal in shared_tables.waiting(db, *SignalKind):
        if signal.chat == chat_id:
            shared_tables.take(db, signal.id)
    for own, table_id in shared_tables.deserted(db, now):
        if own == chat_id:
            shared_tables.end_live(db, table_id)
    voice_messages.take_due(db, chat_id, now)


def _invite(transaction: ChatTransaction, signal: Signal) -> None:
    """Open a lobby with only the children in it. The spoken game will start it."""
    db, chat, now, game = transaction.db, transaction.chat, transaction.now, signal.details["game"]
    linked = [x for x in links.load_all(db, chat.id) if x.child in signal.details["children"]]
    is_wanted = linked and abs(now - signal.sent_at) <= INVITE_SECONDS and game in chat_games()
    if not (is_wanted and links.may_invite(db, chat.id, now)):
        return
    table = Table(game, preset=Preset.SHORT, over_days=True)
    animals = {child.id: child.animal for child in children.load_all(db)}
    for link in linked[: lobby.seats_left(table)]:
        members.claim_animal(db, chat.id, link.person, animals[link.child])
        if member := transaction.member(link.person):
            lobby.add_seat(table, person=member.person)
    lobby.give_animals(table, {link.person: animals[link.child] for link in linked})
    transaction.new_table(table, linked[0].topic).shown.is_live = True
    transaction.flush()  # gives the table its id
    assert table.id is not None
    shared_tables.note_live(db, table.id, now)
    links.note_invitation(db, chat.id, now)


def _follow_change(transaction: ChatTransaction, table_id: int) -> None:
    """The spoken game leaves the timers alone, since only the bot knows their clock."""
    if not live_messages.belongs(transaction.db, transaction.chat.id, table_id):
        return
    live = transaction.load_table(table_id)
    table = live.table
    if table.asleep or table.move_count != live.shown.drawn:
        table.waiting_since, table.reminded = transaction.uptime, False
    table.asleep, table.acted_at = False, transaction.uptime
    live.shown.is_live |= shared_tables.is_live(transaction.db, table_id, transaction.now)
    transaction.queue_update(live)


def _add_news(transaction: ChatTransaction, table_id: int) -> None:
    """It is no move, so it wakes no game and restarts no timer."""
    if not live_messages.belongs(transaction.db, transaction.chat.id, table_id):
        return
    live = transaction.load_table(table_id)
    shown = live.shown
    shown.news_at = len(live.table.log)
    if shown.message and not live.table.asleep:
        is_only_change = live.tell_at is None or shown.quiet == shown.version
        transaction.queue_update(live)
        if is_only_change:
            shown.quiet = shown.version


def _end_live_play(transaction: ChatTransaction, table_id: int) -> None:
    """The child has gone. A game goes on over days, and a lobby closes."""
    db = transaction.db
    is_ours = live_messages.belongs(db, transaction.chat.id, table_id)
    live = transaction.load_table(table_id) if is_ours else None
    # Checked again under the table's lock, since the child may have come back just now.
    if shared_tables.is_live(db, table_id, transaction.now):
        return
    if not shared_tables.end_live(db, table_id) or live is None:
        return
    table, live.shown.is_live = live.table, False
    if table.status is Status.LOBBY:
        table.stop()
    elif table.status is Status.PLAYING:
        table.acted_at = table.waiting_since = transaction.uptime
        for seat in table.seats:
            seat.missed = 0  # missing a few seconds is not missing days
        transaction.queue_update(live)
        gone = [seat.person.id for seat in table.seats if seat.person and seat.is_child]
        transaction.send_page("about-children", live.topic, says="child-gone", people=gone)
