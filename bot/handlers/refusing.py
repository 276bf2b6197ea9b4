"""Tells a sender why their request was refused, after its changes have been rolled back."""

from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.handlers.updates import Tap
from rollalong.bot.messages.player_names import seat_name
from rollalong.bot.store import live_messages
from rollalong.engine.tables import attendance
from rollalong.engine.tables.refusals import Reason

_ANSWERED_WITH_THE_BOARD = (Reason.BUSY, Reason.CHOOSE_FIRST)


def refuse(context: HandlerContext, refusal: Reason, table_id: int | None) -> None:
    """A tap gets a private toast, and a command a short reply. `table_id` is what it was about."""
    live = live_messages.load(context.db, table_id) if table_id else None
    is_tap = isinstance(context.update.action, Tap)
    if table_id and live:
        if attendance.is_missed(live.table, context.update.sender.account or 0):
            # Whatever a player sends wakes their game, so this is not a refusal after all.
            woken = context.touch(context.load_table(table_id))
            if not is_tap:
                context.show(woken)
            context.confirm("welcome-back")
            return
        if live.is_unreported:
            context.queue_update(context.load_table(table_id), afresh=live.table.asleep)
        if refusal in _ANSWERED_WITH_THE_BOARD and not is_tap:
            context.show(context.load_table(table_id))
    if is_tap and refusal is Reason.NOT_YOUR_TURN and live and live.table.awaited is not None:
        name = seat_name(context.own_words, live.table.seats[live.table.awaited])
        context.toast = context.own_words.text("toast-turn-of", name=name)
    elif is_tap and refusal is Reason.STALE and live and live.shown.is_live:
        context.confirm("toast-quicker")
    elif is_tap:
        context.confirm(f"refused-{refusal}")
    elif refusal is Reason.NO_TABLE:
        _say_no_table(context)
    else:
        context.say(f"refused-{refusal}")


def _say_no_table(context: HandlerContext) -> None:
    if any(x.details.get("of", {}).get("says") == "table-damaged" for x in context.waiting_items()):
        return
    context.look_for_deleted_topics()  # a game that moves here makes the reply unnecessary
    context.reply("no-table", topic_of=context.update.topic)
