"""Handlers for a chat's family: everyone's animal, and a child's name and guardians."""

from dataclasses import replace

from rollalong.bot.handlers import lobby_changes, seating
from rollalong.bot.handlers.arguments import one_of
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.handlers.updates import TypedReply
from rollalong.bot.messages.buttons import Press
from rollalong.bot.messages.lobby import animal_label
from rollalong.bot.store import members
from rollalong.bot.store.live_messages import LiveTable
from rollalong.engine.store import people
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.seats import ANIMALS, Person
from rollalong.locales.names import clean_name


def family_command(context: HandlerContext, _: str) -> None:
    """Its sender becomes a member, so that a parent can allow them to play for a child."""
    if context.update.sender.account is not None:
        seating.adult(context)
    context.reply("family")


def set_own_animal(context: HandlerContext, press: Press) -> None:
    _set_animal(context, seating.adult(context), press.value)
    if press.table:
        context.button_table(press.table).shown.page = ""
    else:
        context.turn_to("family")


def open_child(context: HandlerContext, press: Press) -> None:
    context.turn_to("child", person=_own_child(context, press.value).id)


def ask_name(context: HandlerContext, press: Press) -> None:
    context.reply("child-name", person=_own_child(context, press.value).id)


def set_childs_animal(context: HandlerContext, press: Press) -> None:
    child_id, _, animal = press.value.partition("=")
    child = _own_child(context, child_id)
    _set_animal(context, child, animal)
    context.turn_to("child", person=child.id)


def set_guardian(context: HandlerContext, press: Press) -> None:
    """The value has the child's id, the adult's id, and whether the adult may play."""
    child_id, _, rest = press.value.partition("=")
    adult_id, _, is_allowed = rest.partition("=")
    child, adult = _own_child(context, child_id), seating.member(context, adult_id)
    guardians = [account for account in child.guardians if account != adult.account]
    if one_of((False, True), is_allowed):
        guardians.append(adult.account)
    people.save(context.db, replace(child, guardians=tuple(guardians)))
    context.turn_to("child", person=child.id)


def name_child(context: HandlerContext, reply: TypedReply) -> bool:
    """Take a reply as a child's name, if it answers that question. Says whether it did."""
    family = context.family()
    asked = next((member for member in family if member.name_prompt == reply.answers), None)
    if asked is None:
        return False
    child, name = _own_child(context, str(asked.person.id)), clean_name(reply.text)
    if not name:
        context.reply("child-name", person=child.id)
        return True
    members.change(context.db, context.chat.id, child.id, name_prompt=None)
    known = next((x for x in seating.children_called(context, name) if x.id != child.id), None)
    if known and (lobbies := _lobbies_to_join(context, child, known)):
        members.remove(context.db, context.chat.id, child.id)
        _replace_at_tables(context, child, known)
        seating.offer_own_child(context, lobbies[0], known, was_seated=True)
    elif known and known.is_played_by(context.account):
        raise RefusedError(Reason.NAME_TAKEN)
    else:
        _replace_at_tables(context, child, replace(child, name=name))
        people.save(context.db, replace(child, name=name))
    return True


def _lobbies_to_join(context: HandlerContext, new: Person, known: Person) -> list[LiveTable]:
    """Where a child who was just added may turn out to be one whom the chat knows."""
    own = [x for x in context.open_tables() if any(seat.person == new for seat in x.table.seats)]
    is_seated = any(seat.person == known for live in own for seat in live.table.seats)
    return [] if new.name or is_seated or any(live.table.has_started for live in own) else own


def _replace_at_tables(context: HandlerContext, old: Person, new: Person) -> None:
    """The tables that change are shown again. If there are none, the family is shown."""
    is_shown = False
    for live in context.open_tables():
        for seat in live.table.seats:
            if seat.person == old:
                seat.person, is_shown = new, True
                lobby_changes.update_lobby(context, live)
                context.show(live, "name")
    if not is_shown:
        context.reply("family")


def _set_animal(context: HandlerContext, person: Person, value: str) -> None:
    """Another member's animal is refused, unless all are taken. A started game is unchanged."""
    animal = one_of(ANIMALS, value)
    family = context.family()
    taken = {member.animal for member in family if member.person.id != person.id}
    if animal in taken and not taken.issuperset(ANIMALS):
        raise RefusedError(Reason.TAKEN)
    members.change(context.db, context.chat.id, person.id, animal=animal)
    for live in context.open_tables():
        lobby_changes.update_lobby(context, live)
    context.confirm("toast-animal", animal=animal_label(context.own_words, animal))


def _own_child(context: HandlerContext, person_id: str) -> Person:
    child = seating.member(context, person_id)
    if not child.is_child or child.account != context.account:
        raise RefusedError(Reason.PARENT_ONLY)
    return child
