"""Handlers that seat adults and children, and that keep them as members of the chat's family."""

from collections.abc import Collection

from rollalong.bot.handlers.arguments import one_of
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.messages.buttons import Press
from rollalong.bot.store import members, players, preferences
from rollalong.bot.store.live_messages import LiveTable
from rollalong.engine.store import people
from rollalong.engine.tables import attendance, lobby
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.seats import Kind, Person
from rollalong.engine.tables.table import Table
from rollalong.locales.names import clean_name, is_same_name


def join_command(context: HandlerContext, child: str) -> None:
    live = context.current_table()
    if child:
        _seat_child(context, live, clean_name(child))
    else:
        seat(context, live, adult(context))
    context.show(live, "join")


def join(context: HandlerContext, press: Press) -> None:
    live = context.button_table(press.table)
    seat(context, live, adult(context))
    # They are invited while they are looking, since their first turn may come in their night.
    if not (context.chat.is_private or live.shown.is_live) and _invite(context, {context.account}):
        context.confirm("toast-time")
        context.is_alert = True


def add_child(context: HandlerContext, press: Press) -> None:
    """The value is how many children the tapper saw, so a double tap adds one."""
    live = context.button_table(press.table)
    children = [seat.person for seat in live.table.seats if seat.person and seat.is_child]
    has_one = any(child.is_played_by(context.account) for child in children)
    if has_one and press.value != str(len(children)):
        raise RefusedError(Reason.STALE)
    _seat_child(context, live, "")
    context.confirm("toast-child")


def seat_same_players(context: HandlerContext, live: LiveTable, _: str) -> None:
    """Seat the last game's players who are still in the chat, as far as there is room."""
    table, last_time = live.table, players.last_seated(context.db, context.chat.id)
    family = context.people()
    for person in (family[person_id] for person_id in last_time if person_id in family):
        has_room = lobby.seats_left(table) or any(seat.is_machine for seat in table.seats)
        if has_room and all(seat.person != person for seat in table.seats):
            attendance.join(table, person)
    computers = last_time.count(None) - sum(seat.is_machine for seat in table.seats)
    for _number in range(min(computers, lobby.seats_left(table))):
        lobby.add_seat(table, Kind.COMPUTER)


def adult(context: HandlerContext) -> Person:
    """The sender, who is a member of the chat's family from now on."""
    person = people.adult(context.db, context.account, context.update.sender.name)
    members.add(context.db, context.chat.id, person.id)
    return person


def seat(context: HandlerContext, live: LiveTable, person: Person) -> None:
    attendance.join(live.table, person)
    context.adopt_language()
    context.touch(live)
    if live.table.has_started:
        invite_to_tell_time(context, live)


def member(context: HandlerContext, person_id: str) -> Person:
    """The member whom a button's value names."""
    family = context.people()
    return family[one_of(family, person_id)]


def children_called(context: HandlerContext, name: str) -> list[Person]:
    """The chat's children of this name: the sender's own first, then those whom they play for."""
    family = context.people().values()
    called = [x for x in family if x.is_child and is_same_name(x.name, name)]
    account = context.account
    return sorted(called, key=lambda x: (x.account != account, not x.is_played_by(account)))


def own_child(context: HandlerContext, name: str, but: Collection[int] = ()) -> Person:
    """The sender's child of this name in this chat, who is added if new. `but` has ids to skip."""
    db, chat = context.db, context.chat.id
    known = (x for x in people.children_of(db, chat, context.account) if x.id not in but)
    child = next((x for x in known if is_same_name(x.name, name)), None)
    child = child or people.add_child(db, chat, context.account, name)
    members.add(db, chat, child.id)
    return child


def offer_own_child(
    context: HandlerContext, live: LiveTable, found: Person, *, was_seated: bool
) -> None:
    """The sender has named another parent's child, and may have meant one of their own."""
    if not found.is_played_by(context.account):
        about = {"table": live.table.id, "child": found.id, "adult": adult(context).id}
        context.reply("whose-child", was_seated=was_seated, **about)


def give_animals(context: HandlerContext, table: Table) -> None:
    """Members get their own animals. Whoever has none yet keeps the one that they get now."""
    family = context.family()
    kept = {member.person.id: member.animal for member in family if member.animal}
    lobby.give_animals(table, kept)
    for seat in table.seats:
        if seat.person and seat.person.id not in kept:
            members.change(context.db, context.chat.id, seat.person.id, animal=seat.animal)


def invite_to_tell_time(context: HandlerContext, live: LiveTable) -> None:
    """Invite the players who have never been, in one silent message ahead of the board."""
    is_over_days = len(live.table.accounts) > 1 and not live.shown.is_live
    if is_over_days and (new := _invite(context, live.table.accounts)):
        family = context.people().values()
        invited = [person.id for person in family if person.account in new and not person.is_child]
        context.send_page("time-invitation", live.topic, live.shown.thread, people=invited)
        context.send_before_tables()


def ask_for_place(context: HandlerContext, live: LiveTable) -> None:
    """A player whose stored time knows nothing of summer time is invited once more, in mid-game."""
    players = context.preferences_of(live.table.accounts) if live.table.awaited is not None else ()
    if any(own.utc_offset is not None and not own.was_asked_time for own in players):
        invite_to_tell_time(context, live)


def _invite(context: HandlerContext, accounts: set[int]) -> set[int]:
    """Those who are now invited to tell their time. Nobody is invited twice."""
    new = [own for own in context.preferences_of(accounts) if not (own.zone or own.was_asked_time)]
    for own in new:
        preferences.change(context.db, own, was_asked_time=True)
    return {own.account for own in new}


def _seat_child(context: HandlerContext, live: LiveTable, name: str) -> None:
    """With no name, it is the sender's next unseated child, or a new one whose name is asked."""
    adult(context)
    seated = [seat.person.id for seat in live.table.seats if seat.person]
    if name:
        child = next(iter(children_called(context, name)), None) or own_child(context, name)
    else:
        family = context.people().values()
        own = (x for x in family if x.is_child and x.is_played_by(context.account))
        child = next((x for x in own if x.id not in seated), None) or own_child(context, "", seated)
    if child.id not in seated or child.is_played_by(context.account):
        seat(context, live, child)
    offer_own_child(context, live, child, was_seated=child.id not in seated)
    if not child.name and child.account == context.account:
        context.reply("child-name", person=child.id)
