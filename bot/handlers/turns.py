"""Handlers for taking a turn by button, command or voice note. The table makes all checks."""

from rollalong.bot.buttons import Press
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.player_names import Names
from rollalong.bot.store import outbox_items
from rollalong.bot.store.live_messages import LiveTable
from rollalong.bot.store.outbox_items import ItemKind
from rollalong.bot.update_parser import VoiceNote
from rollalong.bot.voice_notes import MAX_NOTE_BYTES, MAX_WAITING_NOTES
from rollalong.engine.events import Event
from rollalong.engine.tables import attendance, turns
from rollalong.engine.tables.table import Status, Table
from rollalong.locales.written_story import write_story


def answer(context: HandlerContext, press: Press) -> None:
    table = context.button_table(press.table).table
    before = len(table.log)
    turns.answer(table, context.account, press.value, press.moves, context.chance, context.uptime)
    _toast_result(context, table, before)


def roll_ahead(context: HandlerContext, press: Press) -> None:
    table = context.button_table(press.table).table
    before = len(table.log)
    if turns.roll_ahead(table, context.account, press.moves, context.chance, context.uptime):
        _toast_result(context, table, before)
    else:
        context.confirm("rolled-ahead")


def roll_command(context: HandlerContext, _: str) -> None:
    live = context.current_table()
    if turns.roll(live.table, context.account, context.chance, context.uptime):
        context.queue_update(live, afresh=True)
    else:
        context.say("rolled-ahead")


def show_card(context: HandlerContext, press: Press) -> None:
    table = context.button_table(press.table).table
    own = attendance.own_seats(table, context.account)
    seat = table.awaited if table.awaited is not None and table.awaited in own else own[0]
    context.toast, context.is_alert = (
        "\n".join(_lines(context, table, table.template_card(seat))),
        True,
    )


def voice_note(context: HandlerContext, note: VoiceNote) -> None:
    """Recognition takes too long for a transaction, so the note waits in the outbox."""
    live = _playing_table(context)
    if live is None:
        return
    table = context.touch(live).table
    moves_seen = _moves_seen(live, note.answers)
    table.check_turn(table.seats_played_by(context.account), moves_seen)
    if note.size > MAX_NOTE_BYTES:
        context.say("note-too-long")
    elif (
        any(item.kind == ItemKind.HEAR for item in context.waiting_items())
        or outbox_items.count(context.db, ItemKind.HEAR) >= MAX_WAITING_NOTES
    ):
        context.say("note-busy")
    else:
        position = {"table": table.id, "moves": moves_seen, "seat": table.awaited}
        context.enqueue(
            ItemKind.HEAR, live.topic, context.update.message, file=note.file, **position
        )


def other_recording(context: HandlerContext) -> None:
    if _playing_table(context):
        context.say("note-wrong-kind")


def _playing_table(context: HandlerContext) -> LiveTable | None:
    live = context.open_table(context.update.topic)
    return live if live and live.table.status is Status.PLAYING else None


def _moves_seen(live: LiveTable, replied_to: int) -> int:
    """The moves that the live message shows, or -1 for a reply to a message before it."""
    return live.shown.drawn if replied_to >= (live.shown.message or 0) else -1


def _toast_result(context: HandlerContext, table: Table, since: int) -> None:
    """The toast says what the move did, since the table's message may have to wait."""
    context.toast = "".join(_lines(context, table, table.story(since))[:1])


def _lines(context: HandlerContext, table: Table, events: list[Event]) -> list[str]:
    names = Names.at(context.own_words, table.seats)
    return [names.plain(line.text) for line in write_story(context.own_words, events, names.of)]
