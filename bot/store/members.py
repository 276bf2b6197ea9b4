"""A chat's family: the adults and children whom the bot knows there, each with their animal."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from rollalong.engine.store.database import insert_new
from rollalong.engine.store.people import from_row
from rollalong.engine.store.schema import members, people
from rollalong.engine.tables.seats import ANIMALS, Person


class Member(NamedTuple):
    """One person in one chat. A child's `person` holds their name, parent and guardians."""

    person: Person
    animal: str | None
    """None until they have sat in a lobby or chosen one."""
    name_prompt: int | None
    """The bot's message that asks for this child's name, while it waits for a reply."""


_OF_CHAT = (
    select(people, members.c.animal, members.c.name_prompt)
    .join(members)
    .where(members.c.chat == bindparam("chat"))
    .order_by(people.c.id)
)


def of_chat(db: Connection, chat: int) -> list[Member]:
    rows = db.execute(_OF_CHAT, {"chat": chat})
    return [Member(from_row(row), row.animal, row.name_prompt) for row in rows]


def add(db: Connection, chat: int, person_id: int) -> None:
    insert_new(db, members, chat=chat, person=person_id)


def change(db: Connection, chat: int, person_id: int, **values: object) -> None:
    own = (members.c.chat == chat) & (members.c.person == person_id)
    db.execute(update(members).where(own).values(values))


def claim_animal(db: Connection, chat: int, person_id: int, animal: str) -> None:
    """Whoever else had this animal gets a free one."""
    holders = {x.person.id for x in of_chat(db, chat) if x.animal == animal} - {person_id}
    change(db, chat, person_id, animal=animal)
    give_free_animals(db, chat, holders)


def give_free_animals(db: Connection, chat: int, person_ids: Iterable[int]) -> None:
    """Once all are taken, the rest have none."""
    taken = {member.animal for member in of_chat(db, chat)}
    free = (animal for animal in ANIMALS if animal not in taken)
    for person_id in person_ids:
        change(db, chat, person_id, animal=next(free, None))


def remove(db: Connection, chat: int, person_id: int) -> None:
    db.execute(delete(members).where(members.c.chat == chat, members.c.person == person_id))
