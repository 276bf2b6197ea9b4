"""Taking a turn."""

from rollalong.bot.buttons import Press
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.player_names import Names
from rollalong.bot.store import outbox_items
from rollalong.bot.store.live_messages import LiveTable
from rollalong.bot.store.outbox_items import ItemKind
from rollalong.bot.update_parser import VoiceNote
from rollalong.bot.voice_notes import MAX_NOTE_BYTES, MAX_WAITING_NOTES
from rollalong.engine.events import Event
from rollalong.engine.game import Due
from rollalong.engine.questions import ROLL
from rollalong.engine.tables import attendance
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.engine.tables.table import Status, Table
from rollalong.locales.written_story import write_story


def answer(context: HandlerContext, press: Press) -> None:
    table = context.named(press.table).table
    question = table.match.question() if table.has_started else None
    move = question.move_for(press.value) if question else None
    _answer(context, table, move or "", press.moves)


def roll_ahead(context: HandlerContext, press: Press) -> None:
    table = context.named(press.table).table
    if _is_own_roll(context, table):
        # The turn may have come before the message showed it. But a repeated tap counts once.
        since = [entry for entry in table.log if isinstance(entry.kind, Played)][press.moves :]
        if any(entry.seat == table.awaited for entry in since):
            raise RefusedError(Refusal.STALE)
        _answer(context, table, ROLL, len(table.match.moves))
    else:
        attendance.roll_ahead(table, context.account)
        context.confirm("rolled-ahead")


def roll_command(context: HandlerContext, _: str) -> None:
    live = context.current()
    table = live.table
    if _is_own_roll(context, table):
        _answer(context, table, ROLL, len(table.match.moves))
        context.queue_update(live, afresh=True)
    elif table.awaited in table.seats_of(context.account):
        context.show(live)  # it asks for their choice
    else:
        attendance.roll_ahead(table, context.account)
        context.say("rolled-ahead")


def show_card(context: HandlerContext, press: Press) -> None:
    table = context.named(press.table).table
    own = attendance.own_seats(table, context.account)
    seat = table.awaited if table.awaited is not None and table.awaited in own else own[0]
    context.toast, context.is_alert = (
        "\n".join(_lines(context, table, table.template_card(seat))),
        True,
    )


def voice_note(context: HandlerContext, note: VoiceNote) -> None:
    """Hearing takes too long for a transaction, so the note waits as an errand."""
    live = context.open_table(context.update.topic)
    if live is None or live.table.status is not Status.PLAYING:
        return
    table = context.touch(live).table
    table.check_turn(table.seats_of(context.account), len(table.match.moves))
    if note.answers < (live.shown.message or 0) or not _is_shown(live):
        raise RefusedError(Refusal.STALE)
    if note.size > MAX_NOTE_BYTES:
        context.say("note-too-long")
    elif (
        any(item.kind == ItemKind.HEAR for item in context.outbox_items())
        or outbox_items.count(context.db, ItemKind.HEAR) >= MAX_WAITING_NOTES
    ):
        context.say("note-busy")
    else:
        position = {"table": table.id, "moves": len(table.match.moves)}
        context.enqueue(
            ItemKind.HEAR, live.topic, context.update.message, file=note.file, **position
        )


def _is_shown(live: LiveTable) -> bool:
    """Whether the live message asks the question that is due."""
    return live.shown.drawn == len(live.table.match.moves)


def _is_own_roll(context: HandlerContext, table: Table) -> bool:
    return table.awaited in table.seats_of(context.account) and table.match.due is not Due.CHOICE


def _answer(context: HandlerContext, table: Table, move: str, moves_seen: int) -> None:
    """The toast tells what came of it, since the table's message may have to wait."""
    before = len(table.log)
    seats = table.seats_of(context.account)
    table.answer(move, context.chance, context.uptime, seats=seats, moves_seen=moves_seen)
    context.toast = "".join(_lines(context, table, table.story(before))[:1])


def _lines(context: HandlerContext, table: Table, events: list[Event]) -> list[str]:
    names = Names.at(context.own_words, table.seats)
    return [names.plain(line.text) for line in write_story(context.own_words, events, names.of)]
