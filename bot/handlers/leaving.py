"""Stepping back, leaving, stopping a game, and being forgotten."""

from rollalong.bot.buttons import Press
from rollalong.bot.chat_transaction import Ledger
from rollalong.bot.handlers.arguments import one_of
from rollalong.bot.handlers.context import Exchange
from rollalong.bot.store import chats
from rollalong.bot.store.live_messages import Post
from rollalong.engine.store import people
from rollalong.engine.store.tables import DamagedTableError
from rollalong.engine.tables import attendance, timers
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.engine.tables.seats import Kind
from rollalong.engine.tables.table import Status


def auto_command(x: Exchange, _: str) -> None:
    x.reply("auto", table=x.current().table.id)


def set_auto(x: Exchange, press: Press) -> None:
    kind = one_of(Kind, press.value)
    attendance.set_kind(x.named(press.table).table, x.account, kind)
    x.confirm(f"auto-{kind}")


def hand_over(x: Exchange, press: Press) -> None:
    post = x.named(press.table)
    x.require_player_or_admin(post)
    animals = post.table.animals
    attendance.hand_over(post.table, animals.index(one_of(animals, press.value)), x.now, x.uptime)
    x.turn_to("sentence", says="game-goes-on")


def leave_command(x: Exchange, _: str) -> None:
    table = x.current().table
    own = attendance.own_seats(table, x.account)
    is_last = len(own) == sum(not seat.is_machine for seat in table.seats)
    if is_last and table.status is Status.PLAYING:
        x.reply("stop", table=table.id)
    else:
        attendance.leave(table, x.account)
        x.say("you-left")


def member_left(x: Exchange, account: int) -> None:
    for post in x.open_posts():
        if post.table.seats_of(account):
            attendance.leave(post.table, account)
            post.table.play_on(x.chance, x.uptime)


def stop_command(x: Exchange, _: str) -> None:
    x.reply("stop", table=x.current().table.id)


def stop(x: Exchange, press: Press) -> None:
    _stoppable(x, press).table.stop()
    x.turn_to("sentence", says="game-stopped")


def keep_playing(x: Exchange, press: Press) -> None:
    post = _stoppable(x, press)
    if post.table.status is Status.STOPPED:
        raise RefusedError(Refusal.CLOSED)
    x.turn_to("sentence", says="game-goes-on")


def _stoppable(x: Exchange, press: Press) -> Post:
    post = x.named(press.table)
    if not timers.is_abandoned(post.table, x.tempo, x.uptime):
        x.require_player_or_admin(post)
    return post


def forget(x: Exchange, press: Press) -> None:
    """In every chat. The private chat goes too, since its address is the account's id."""
    if press.value != str(x.account):
        raise RefusedError(Refusal.NOT_YOURS)
    x.turn_to("sentence", says="forgotten")
    for chat_id, table_id in people.open_tables(x.db, x.account):
        if chat_id == x.chat.id:
            _give_up_seats(x, x, table_id)
        elif chat := chats.lock(x.db, chat_id):
            with Ledger(x.db, chat, x.now) as ledger:
                _give_up_seats(x, ledger, table_id)
    x.flush()
    people.erase(x.db, x.account)
    if private := chats.lock_address(x.db, x.account):
        chats.erase(x.db, private)
    x.confirm("forgotten")
    x.is_alert = True


def _give_up_seats(x: Exchange, ledger: Ledger, table_id: int) -> None:
    try:
        table = ledger.post(table_id).table
        attendance.leave(table, x.account)
    except (DamagedTableError, RefusedError):
        return  # erasing the person frees their seats all the same
    table.play_on(x.chance, x.uptime)
