"""Handlers for a child who plays at home: linking and unlinking."""

from dataclasses import replace

from rollalong.bot.handlers import lobby_changes, menus, seating
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.store import household, members, quotas
from rollalong.bot.store.live_messages import LiveTable
from rollalong.bot.store.quotas import Rate
from rollalong.engine.children import Child
from rollalong.engine.store import children, links, people
from rollalong.engine.store.links import Link
from rollalong.engine.tables.refusals import Reason
from rollalong.engine.tables.seats import Person
from rollalong.engine.tables.timers import HOUR
from rollalong.locales.names import clean_name, is_same_name

GUESSES = {"link-code": Rate(HOUR / 5, burst=5)}
"""For one account in all chats together, and for one chat."""
_ANY = 0


def link_command(context: HandlerContext, code: str) -> None:
    """A wrong code is not raised as a refusal, since that would roll back the count of guesses."""
    db, chat, now = context.db, context.chat.id, context.now
    guessers = ((_ANY, context.account), (chat, _ANY))
    if not code:
        context.say("link-how")
        return
    if not all(quotas.may_ask(db, *guesser, GUESSES, now) for guesser in guessers):
        context.say("link-wait")
        return
    open_tables = context.open_tables()  # locked before the child, in the spoken game's order
    child_id = links.redeem(db, code, now)
    child = None if child_id is None else children.lock(db, child_id)
    if child is None:
        context.say("link-wrong")
        return
    _link(context, [child], open_tables)


def start_command(context: HandlerContext, code: str) -> None:
    """With a code from the grown-ups' page, it adds the group and links each child with a name."""
    if not code or household.made_at(context.db, code) is None:
        context.reply("greeting")
    elif household.redeem(context.db, code, context.now):
        open_tables = context.open_tables()
        context.chat.settings.is_added_by_parent = True
        menus.greet(context)
        _link(context, [x for x in children.load_all(context.db, lock=True) if x.name], open_tables)
    else:
        context.say("link-stale")


def _link(context: HandlerContext, linked: list[Child], open_tables: list[LiveTable]) -> None:
    db, chat, in_chat = context.db, context.chat.id, {}
    context.adopt_language()
    for child in linked:
        assert child.id is not None
        person = _in_chat(context, child)
        in_chat[person.id] = person
        links.add(
            db, Link(child.id, person.id, chat, context.update.topic), seating.adult(context).id
        )
    for live in open_tables:
        for seat in live.table.seats:
            seat.person = seat.person and in_chat.get(seat.person.id, seat.person)
        lobby_changes.update_lobby(context, live)
    context.reply("about-children", says="linked", people=list(in_chat))
    taken = {link.person for link in links.load_all(db, chat)}
    for person in in_chat.values():
        namesakes = (x for x in seating.children_called(context, person.name) if x.id not in taken)
        if person.account == context.account and (known := next(namesakes, None)):
            context.reply("namesake", linked=person.id, known=known.id)


def unlink_command(context: HandlerContext, name: str) -> None:
    """With no name, it means the chat's one linked child, or else the sender's one."""
    family = context.people()
    linked = [
        (x, family[x.person])
        for x in links.load_all(context.db, context.chat.id)
        if x.person in family
    ]
    if name:
        linked = [(x, child) for x, child in linked if is_same_name(child.name, clean_name(name))]
    sender = context.update.sender.account
    linked = [(x, child) for x, child in linked if child.account == sender] or linked
    if len(linked) != 1:
        context.say("unlink-which" if linked else "unlink-nobody")
        return
    [(link, child)] = linked
    if child.account != sender:
        context.require_admin(Reason.PARENT_ONLY)
    links.remove(context.db, link.child)
    context.reply("about-children", says="unlinked", people=[child.id])


def _in_chat(context: HandlerContext, child: Child) -> Person:
    """Who the child is in this chat, with her animal from home. Nobody's parent changes.

    It is the one who is linked to her already, or else the sender's own child of that name.
    """
    db, chat = context.db, context.chat.id
    seating.adult(context)
    linked = {link.child: link.person for link in links.load_all(db, chat)}
    if earlier := context.member(linked.get(child.id or 0, 0)):
        person = earlier.person
        if not person.is_played_by(context.account):
            person = replace(person, guardians=(*person.guardians, context.account))
            people.save(db, person)
    else:
        person = seating.own_child(context, clean_name(child.name), but=linked.values())
    members.claim_animal(db, chat, person.id, child.animal)
    return person
