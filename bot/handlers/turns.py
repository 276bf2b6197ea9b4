"""Handlers for taking a turn by button, command, reply or voice note. The table checks each."""

from rollalong.bot.handlers import menus
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.handlers.typed_answers import typed_answer
from rollalong.bot.handlers.typed_help import asks_how_to_play
from rollalong.bot.handlers.updates import TypedReply, VoiceNote
from rollalong.bot.media.voice_notes import MAX_NOTE_BYTES, MAX_WAITING_NOTES
from rollalong.bot.messages.buttons import Press
from rollalong.bot.messages.player_names import Names
from rollalong.bot.store import outbox_items
from rollalong.bot.store.live_messages import LiveTable
from rollalong.bot.store.outbox_items import ItemKind
from rollalong.engine.events import Event
from rollalong.engine.tables import attendance, turns
from rollalong.engine.tables.table import Status, Table
from rollalong.locales import ENGLISH, words_in
from rollalong.locales.written_story import write_story


def answer(context: HandlerContext, press: Press) -> None:
    table = context.button_table(press.table).table
    before = len(table.log)
    turns.answer(table, context.account, press.value, press.moves, context.chance, context.uptime)
    _toast_result(context, table, before)


def roll_ahead(context: HandlerContext, press: Press) -> None:
    table = context.button_table(press.table).table
    before = len(table.log)
    chance, now = context.chance, context.uptime
    if banked := turns.roll_ahead(table, context.account, press.moves, chance, now, press.value):
        message = "rolled-ahead-child" if press.value else "rolled-ahead"
        context.confirm(message)
        context.toast += f" {context.own_words.line('rolls-banked', count=banked)}"
    else:
        _toast_result(context, table, before)


def take_back(context: HandlerContext, press: Press) -> None:
    turns.take_back(context.button_table(press.table).table, context.account)
    context.confirm("taken-back")


def roll_command(context: HandlerContext, _: str) -> None:
    live = context.current_table()
    if turns.roll(live.table, context.account, context.chance, context.uptime):
        context.say("rolled-ahead")
    else:
        context.queue_update(live, afresh=True)


def typed_reply(context: HandlerContext, reply: TypedReply) -> None:
    """A reply may ask how to play, or name an option. In a group, any other is left unanswered."""
    live = _playing_table(context, reply.answers)
    question = live.table.match.question() if live else None
    languages = {context.own_words, context.words, words_in(ENGLISH)}
    if asks_how_to_play(reply.text):  # first, since "how do I roll?" names an option
        menus.explain(context, live)
    elif live and question and (key := typed_answer(reply.text, question, languages)):
        table, moves_seen = context.touch(live).table, _moves_seen(live, reply.answers)
        turns.answer(table, context.account, key, moves_seen, context.chance, context.uptime)
        context.queue_update(live, afresh=True)
    elif context.chat.is_private:
        context.reply("help")


def show_card(context: HandlerContext, press: Press) -> None:
    table = context.button_table(press.table).table
    own = table.seats_played_by(context.account) or attendance.own_seats(table, context.account)
    seat = table.awaited if table.awaited is not None and table.awaited in own else own[0]
    context.toast = "\n".join(_lines(context, table, table.template_card(seat)))
    context.is_alert = True


def voice_note(context: HandlerContext, note: VoiceNote) -> None:
    """Recognition takes too long for a transaction, so the note waits in the outbox."""
    live = _playing_table(context, note.answers)
    if live is None:
        if context.chat.is_private:
            context.reply("help")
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
        position = {"table": table.id, "moves": moves_seen}
        heard = {"file": note.file, "language": context.own_words.language}
        context.enqueue(ItemKind.HEAR, live.topic, context.update.message, **heard, **position)


def other_recording(context: HandlerContext) -> None:
    if _playing_table(context):
        context.say("note-wrong-kind")


def _playing_table(context: HandlerContext, replied_to: int | None = None) -> LiveTable | None:
    """The game whose message was replied to, since a topic may have two. Else the newest."""
    answered = (x for x in context.open_tables() if replied_to and x.shown.message == replied_to)
    live = next(answered, None) or context.open_table(context.update.topic)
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
