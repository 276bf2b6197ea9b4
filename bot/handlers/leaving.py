"""Handlers for /auto, /leave, /stop and /forget, and for members who leave the group."""

from rollalong.bot.handlers import lobby_changes, voice_messages
from rollalong.bot.handlers.arguments import one_of
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.messages.buttons import Press
from rollalong.bot.store import erasing, members
from rollalong.bot.store.live_messages import LiveTable
from rollalong.engine.store import links
from rollalong.engine.tables import attendance, timers
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.seats import Kind
from rollalong.engine.tables.table import Status, Table


def auto_command(context: HandlerContext, _: str) -> None:
    context.reply("auto", table=context.current_table().table.id)


def set_auto(context: HandlerContext, press: Press) -> None:
    kind = one_of(Kind, press.value)
    attendance.set_kind(context.button_table(press.table).table, context.account, kind)
    context.confirm(f"auto-{kind}")


def hand_over(context: HandlerContext, press: Press) -> None:
    live = context.button_table(press.table)
    context.require_player_or_admin(live)
    animals = live.table.animals
    attendance.hand_over(
        live.table, animals.index(one_of(animals, press.value)), context.now, context.uptime
    )
    context.turn_to("sentence", says="game-goes-on")


def leave_command(context: HandlerContext, _: str) -> None:
    table = context.current_table().table
    if _is_last_player(context, table):
        context.reply("stop", table=table.id)
    else:
        context.reply("leave", table=table.id, account=context.account)


def leave(context: HandlerContext, press: Press) -> None:
    if press.value != str(context.account):
        raise RefusedError(Reason.NOT_YOURS)
    table = context.button_table(press.table).table
    if _is_last_player(context, table):
        context.turn_to("stop", table=table.id)
    else:
        attendance.leave(table, context.account)
        context.turn_to("sentence", says="you-left")


def _is_last_player(context: HandlerContext, table: Table) -> bool:
    """Whether the sender's leaving would end a game that has started."""
    own = attendance.own_seats(table, context.account)
    is_last = len(own) == sum(not seat.is_machine for seat in table.seats)
    return is_last and table.status is Status.PLAYING


def member_left(context: HandlerContext, account: int) -> None:
    family = context.family()
    own = {member.person.id for member in family if member.person.account == account}
    context.open_tables()  # locked before the links, in the spoken game's order
    voice_messages.withdraw(context, own)
    for link in links.load_all(context.db, context.chat.id):
        if link.person in own:
            links.lapse(context.db, link)
    for person_id in own:
        members.remove(context.db, context.chat.id, person_id)
    for live in context.open_tables():
        if live.table.seats_of(account):
            attendance.leave(live.table, account)
            live.table.play_on(context.chance, context.uptime)
            lobby_changes.update_lobby(context, live)


def stop_command(context: HandlerContext, _: str) -> None:
    context.reply("stop", table=context.current_table().table.id)


def stop(context: HandlerContext, press: Press) -> None:
    _stoppable(context, press).table.stop()
    context.turn_to("sentence", says="game-stopped")


def keep_playing(context: HandlerContext, press: Press) -> None:
    live = _stoppable(context, press)
    if live.table.status is Status.STOPPED:
        raise RefusedError(Reason.CLOSED)
    context.turn_to("sentence", says="game-goes-on")


def _stoppable(context: HandlerContext, press: Press) -> LiveTable:
    live = context.button_table(press.table)
    if not timers.is_abandoned(live.table, context.tempo, context.uptime):
        context.require_player_or_admin(live)
    return live


def forget(context: HandlerContext, press: Press) -> None:
    if press.value != str(context.account):
        raise RefusedError(Reason.NOT_YOURS)
    context.turn_to("sentence", says="forgotten")
    erasing.forget(context.db, context.account, context.now, context.chance, within=context)
    context.confirm("forgotten")
    context.is_alert = True
