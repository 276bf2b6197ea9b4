"""Decides who is alerted to a live message, how, and when. Nobody is alerted in their night.

An edit notifies nobody, and a new message in a group notifies everyone or nobody.
"""

from typing import NamedTuple

from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.live_messages import LiveTable, Shown
from rollalong.engine.tables import attendance
from rollalong.engine.tables.log import Notice
from rollalong.engine.tables.table import Status, Table
from rollalong.engine.tables.timers import MINUTE

ALERT_AFTER = 10 * MINUTE
"""A turn that came without an alert gets one if it is still open after this long."""


class Alert(NamedTuple):
    """How a live message goes out."""

    needs_new_message: bool = False
    is_loud: bool = False
    private: tuple[int, ...] = ()
    """The accounts that get a private message instead of the group's sound."""


def plan(transaction: ChatTransaction, live: LiveTable) -> Alert:
    table = live.table
    unsent = {entry.kind for entry in table.log[table.told :]}
    if table.asleep:
        return Alert(needs_new_message=Notice.SLEPT in unsent and len(table.accounts) > 1)
    is_watched = live.shown.is_live and table.awaited is not None
    if table.status is Status.STOPPED or is_watched or not _needs_attention(transaction, live):
        return Alert()
    accounts = _concerned(transaction, table)
    concerned, is_night = transaction.preferences_of(accounts), transaction.is_night_for(accounts)
    if is_night and table.awaited is not None:
        return Alert()  # `fire` alerts them in their morning
    if live.shown.is_live and not table.has_started:
        # An invitation cannot wait. Those who are awake and chose private alerts get one.
        awake = (own for own in concerned if not transaction.is_night_for([own.account]))
        wanted = (own for own in awake if own.private_alerts)
        return Alert(
            True,
            not is_night,
            () if transaction.chat.is_private else tuple(x.account for x in wanted),
        )
    is_group_game = table.has_started and not transaction.chat.is_private
    private = tuple(own.account for own in concerned if own.private_alerts and is_group_game)
    return Alert(True, not (is_night or private), private)


def note_sent(transaction: ChatTransaction, table: Table, shown: Shown, alert: Alert) -> None:
    """Send the private alerts, and schedule a later alert if the awaited player has had none."""
    moves = table.move_count
    for own in transaction.preferences_of(alert.private):
        if own.private_alerts:  # they may have been forgotten during the call
            language = transaction.words_for(own.account).language
            about = {"table": table.id, "moves": moves, "language": language}
            transaction.send_privately(own.account, "alert", **about)
    later = transaction.uptime + ALERT_AFTER
    if table.awaited is None or table.asleep or shown.is_live or len(table.accounts) < 2:
        shown.alert_at = None
    elif alert.is_loud or alert.private:
        # A private message may prove impossible, so `fire` looks once more.
        shown.alerted, shown.alert_at = moves, later if alert.private else None
    elif shown.alerted != moves and (shown.drawn != moves or shown.alert_at is None):
        shown.alert_at = later
    shown.is_alert_due = False


def fire(transaction: ChatTransaction, live: LiveTable) -> None:
    """If a scheduled alert is due, have the message sent again, or put that off until morning."""
    if live.alert_at is None or live.alert_at > transaction.uptime:
        return
    shown = live.shown
    [own] = transaction.preferences_of(_concerned(transaction, live.table))
    if wait := transaction.local_time(own.account).until_morning(transaction.now):
        shown.alert_at = transaction.uptime + wait + 1
        return
    shown.alert_at = None
    if not (shown.alerted == shown.drawn and own.private_alerts):
        shown.is_alert_due = True
        transaction.queue_update(live)


def _needs_attention(transaction: ChatTransaction, live: LiveTable) -> bool:
    table, shown = live.table, live.shown
    unsent = {entry.kind for entry in table.log[table.told :]}
    if unsent & {Notice.STARTED, Notice.REMINDED} or shown.message is None:
        return True
    if table.awaited is None:
        return table.status is Status.FINISHED and bool(unsent)
    if shown.is_alert_due and shown.drawn == table.move_count:
        return True
    seat = table.seats[table.awaited]
    goes_on = shown.asked is not None and table.seats[shown.asked].account == seat.account
    return not (goes_on or attendance.is_around(seat, transaction.now))


def _concerned(transaction: ChatTransaction, table: Table) -> set[int]:
    """The awaited account, or all players of a finished game, or the whole family for a lobby."""
    if table.awaited is not None:
        return {table.seats[table.awaited].account or 0}
    if table.has_started:
        return table.accounts
    return {x.person.account for x in transaction.family()}
