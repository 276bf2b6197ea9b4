"""Handlers for two children of one name in a chat, who are one child only if the adults say so."""

from dataclasses import replace

from rollalong.bot.handlers import lobby_changes, seating
from rollalong.bot.handlers.arguments import one_of
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.messages.buttons import Press
from rollalong.bot.store import erasing, members
from rollalong.engine.store import links, people
from rollalong.engine.store.links import Link
from rollalong.engine.tables import lobby
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.seats import Person
from rollalong.engine.tables.table import Status
from rollalong.locales.names import is_same_name


def seat_own(context: HandlerContext, press: Press) -> None:
    """The value has the adult who gave a name, the child who has it, and whether she sat down."""
    adult_id, _, rest = press.value.partition("=")
    child_id, _, was_seated = rest.partition("=")
    if seating.member(context, adult_id).account != context.account:
        raise RefusedError(Reason.NOT_YOURS)
    live, other = context.button_table(press.table), seating.member(context, child_id)
    seated = [seat.person for seat in live.table.seats]
    if one_of((False, True), was_seated) and live.table.status is Status.LOBBY and other in seated:
        lobby.remove_seat(live.table, seated.index(other))
    seating.seat(context, live, seating.own_child(context, other.name))
    context.turn_to("sentence", says="namesake-apart")


def answer(context: HandlerContext, press: Press) -> None:
    """The value has the linked child, her namesake, and whether they are one.

    Whoever linked her says so first, and the namesake's parent then confirms it.
    """
    linked_id, _, rest = press.value.partition("=")
    known_id, _, is_same = rest.partition("=")
    linked, known = seating.member(context, linked_id), seating.member(context, known_id)
    by_person = {link.person: link for link in links.load_all(context.db, context.chat.id)}
    is_open = linked.id in by_person and known.id not in by_person and known.is_child
    if not (is_open and is_same_name(linked.name, known.name)):
        raise RefusedError(Reason.STALE)
    if context.account not in (linked.account, known.account):
        raise RefusedError(Reason.PARENT_ONLY)
    link = by_person[linked.id]
    if not one_of((False, True), is_same):
        links.propose_namesake(context.db, link, None)
        context.turn_to("sentence", says="namesake-apart")
    elif context.account == known.account and links.namesake(context.db, link) == known.id:
        _merge(context, link, linked, known)
        context.turn_to("about-children", says="linked", people=[known.id])
    elif context.account == linked.account:
        links.propose_namesake(context.db, link, known.id)
        language = context.words_for(known.account).language
        context.turn_to("namesake", linked=linked.id, known=known.id, language=language)
    else:
        raise RefusedError(Reason.NOT_YOURS)


def _merge(context: HandlerContext, link: Link, linked: Person, known: Person) -> None:
    """The known child stays her parent's. She gets the link, and all that the other has played."""
    db, chat = context.db, context.chat.id
    guardians = {*known.guardians, linked.account, *linked.guardians} - {known.account}
    people.save(db, replace(known, guardians=tuple(sorted(guardians))))
    if (member := context.member(linked.id)) and member.animal:
        members.claim_animal(db, chat, known.id, member.animal)
    people.move_seats(db, linked.id, known.id)
    links.add(db, link._replace(person=known.id))
    erasing.give_up_seats(db, [linked.id], context.now, context.chance, within=context)
    people.erase(db, [linked.id])
    for live in context.open_tables():
        lobby_changes.update_lobby(context, live)
        context.queue_update(live)
