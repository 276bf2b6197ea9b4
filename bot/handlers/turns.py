"""Taking a turn."""

from rollalong.bot.buttons import Press
from rollalong.bot.handlers.context import Exchange
from rollalong.bot.player_names import Names
from rollalong.bot.store import outbox_items
from rollalong.bot.store.live_messages import Post
from rollalong.bot.store.outbox_items import Task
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


def answer(x: Exchange, press: Press) -> None:
    table = x.named(press.table).table
    table.require(Status.PLAYING)
    if press.moves != len(table.match.moves):
        raise RefusedError(Refusal.STALE)
    _require_turn(x, table)
    question = table.match.question()
    moves = {option.key: option.move for option in question.flat()} if question else {}
    _answer(x, table, moves.get(press.value) or "")


def roll_ahead(x: Exchange, press: Press) -> None:
    table = x.named(press.table).table
    if _is_own_roll(x, table):
        # The turn may have come before the message showed it. But a repeated tap counts once.
        since = [entry for entry in table.log if isinstance(entry.kind, Played)][press.moves :]
        if any(entry.seat == table.awaited for entry in since):
            raise RefusedError(Refusal.STALE)
        _answer(x, table, ROLL)
    else:
        attendance.roll_ahead(table, x.account)
        x.confirm("rolled-ahead")


def roll_command(x: Exchange, _: str) -> None:
    post = x.current()
    table = post.table
    if _is_own_roll(x, table):
        _answer(x, table, ROLL)
        x.retell(post, afresh=True)
    elif table.awaited in table.seats_of(x.account):
        x.show(post)  # it asks for their choice
    else:
        attendance.roll_ahead(table, x.account)
        x.say("rolled-ahead")


def show_card(x: Exchange, press: Press) -> None:
    table = x.named(press.table).table
    own = attendance.own_seats(table, x.account)
    seat = table.awaited if table.awaited is not None and table.awaited in own else own[0]
    x.toast, x.is_alert = "\n".join(_lines(x, table, table.template_card(seat))), True


def voice_note(x: Exchange, note: VoiceNote) -> None:
    """Hearing takes too long for a transaction, so the note waits as an errand."""
    post = x.open_post(x.act.topic)
    if post is None or post.table.status is not Status.PLAYING:
        return
    table = x.touch(post).table
    _require_turn(x, table)
    if note.answers < (post.shown.message or 0) or not _is_shown(post):
        raise RefusedError(Refusal.STALE)
    if note.size > MAX_NOTE_BYTES:
        x.say("note-too-long")
    elif (
        any(errand.kind == Task.HEAR for errand in x.errands())
        or outbox_items.count(x.db, Task.HEAR) >= MAX_WAITING_NOTES
    ):
        x.say("note-busy")
    else:
        position = {"table": table.id, "moves": len(table.match.moves)}
        x.add_errand(Task.HEAR, post.topic, x.act.message, file=note.file, **position)


def _is_shown(post: Post) -> bool:
    """Whether the live message asks the question that is due."""
    return post.shown.drawn == len(post.table.match.moves)


def _is_own_roll(x: Exchange, table: Table) -> bool:
    return table.awaited in table.seats_of(x.account) and table.match.due is not Due.CHOICE


def _require_turn(x: Exchange, table: Table) -> None:
    if table.awaited not in attendance.own_seats(table, x.account):
        raise RefusedError(Refusal.NOT_YOUR_TURN)


def _answer(x: Exchange, table: Table, move: str) -> None:
    """The toast tells what came of it, since the table's message may have to wait."""
    before = len(table.log)
    table.answer(move, x.chance, x.uptime)
    x.toast = "".join(_lines(x, table, table.story(before))[:1])


def _lines(x: Exchange, table: Table, events: list[Event]) -> list[str]:
    names = Names.at(x.own_words, table.seats)
    return [names.plain(line.text) for line in write_story(x.own_words, events, names.of)]
