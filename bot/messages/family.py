"""The pages about a chat's family: who is who, and each child's name, animal and guardians."""

from dataclasses import replace

from rollalong.bot.messages import Page, boxed, compose, in_rows, ticked
from rollalong.bot.messages.buttons import Button, Press, Verb
from rollalong.bot.messages.lobby import animal_label
from rollalong.bot.messages.personal import opener
from rollalong.bot.messages.player_names import Names, member_name
from rollalong.bot.messages.voice_messages import family_buttons
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.engine.store import children, links
from rollalong.engine.tables.seats import ANIMALS
from rollalong.locales import Words

MOST_LISTED = 24
"""Keeps a large group's page within Telegram's limits on text and buttons."""


def family(transaction: ChatTransaction, words: Words) -> Page:
    everyone = transaction.family()[-MOST_LISTED:]
    names = Names([member_name(words, member) for member in everyone])
    lines, buttons, at_home = [], [], _progress_at_home(transaction)
    for member, name in zip(everyone, names.of, strict=True):
        notes = [words.text("lobby-is-child")] if member.person.is_child else []
        lines.append(" · ".join([name, *notes, *at_home.get(member.person.id, ())]))
        if member.person.is_child:
            press = Press(Verb.CHILD_PAGE, value=str(member.person.id))
            buttons.append(Button(f"✏️ {names.plain(name)}", press))
    hint = [words.line("family-children" if buttons else "family-no-children")]
    rows = [*in_rows(buttons, 2), *family_buttons(transaction, words), [opener(words, "my-animal")]]
    return compose([lines, hint], rows, names, words.line("family"))


def child(transaction: ChatTransaction, words: Words, person: int) -> Page | None:
    if (own := transaction.member(person)) is None:
        return None
    animals = [
        Button(
            ticked(animal_label(words, animal), animal == own.animal),
            Press(Verb.CHILD_ANIMAL, value=f"{person}={animal}"),
        )
        for animal in ANIMALS
    ]
    guardians = []
    for adult in transaction.family()[-MOST_LISTED:]:
        if not adult.person.is_child and adult.person.account != own.person.account:
            is_allowed = adult.person.account in own.person.guardians
            press = Press(Verb.GUARDIAN, value=f"{person}={adult.person.id}={int(not is_allowed)}")
            guardians.append(Button(boxed(member_name(words, adult), is_allowed), press))
    rename = Button(words.text("child-rename"), Press(Verb.CHILD_NAME, value=str(person)))
    rows = [[rename], *in_rows(animals, 3), *in_rows(guardians, 2), [opener(words, "family")]]
    names = Names([member_name(words, own)])
    return compose([[words.line("child-guardians")]], rows, names, names.of[0])


def child_name(transaction: ChatTransaction, words: Words, person: int) -> Page | None:
    """It mentions the parent, so that Telegram opens a reply for them alone."""
    if (own := transaction.member(person)) is None:
        return None
    names = Names([member_name(words, own)], [own.person.account])
    page = compose([[words.line("child-ask-name", name=names.mention[0])]], [], names)
    return replace(page, awaits_reply=True, asks_name_of=person)


def about_children(
    transaction: ChatTransaction, words: Words, says: str, people: list[int]
) -> Page | None:
    """One sentence that names these members."""
    everyone = transaction.family()
    names = Names([member_name(words, member) for member in everyone if member.person.id in people])
    return (
        compose([[words.line(says, names=words.join(names.of))]], [], names) if names.of else None
    )


def whose_child(
    transaction: ChatTransaction, words: Words, table: int, child: int, adult: int, was_seated: bool
) -> Page | None:
    """Tells an adult whose child they have named, in case they meant their own."""
    if (names := _child_and_parent(transaction, words, child)) is None:
        return None
    line = words.line("namesake-found", name=names.of[0], parent=names.of[1])
    press = Press(Verb.OWN_CHILD, table, value=f"{adult}={child}={int(was_seated)}")
    return compose([[line]], [[Button(words.text("namesake-no"), press)]], names)


def namesake(transaction: ChatTransaction, words: Words, linked: int, known: int) -> Page | None:
    """Asks whether a linked child is one whom the chat knows: first her parent, then the other."""
    db = transaction.db
    link = next((x for x in links.load_all(db, transaction.chat.id) if x.person == linked), None)
    if link is None or (names := _child_and_parent(transaction, words, known)) is None:
        return None
    if links.namesake(db, link) == known:
        line = words.line("namesake-confirm", name=names.of[0], parent=names.mention[1])
    else:
        line = words.line("namesake-ask", name=names.of[0], parent=names.of[1])
    buttons = [
        Button(words.text(label), Press(Verb.SAME_CHILD, value=f"{linked}={known}={is_same}"))
        for label, is_same in (("namesake-yes", 1), ("namesake-no", 0))
    ]
    return compose([[line]], [buttons], names)


def _child_and_parent(transaction: ChatTransaction, words: Words, child: int) -> Names | None:
    if (own := transaction.member(child)) is None:
        return None
    account, everyone = own.person.account, transaction.family()
    adults = (x for x in everyone if x.person.account == account and not x.person.is_child)
    parent = next((member_name(words, x) for x in adults), words.text("stats-nameless"))
    return Names([member_name(words, own), parent], [None, account])


def _progress_at_home(transaction: ChatTransaction) -> dict[int, list[str]]:
    """Each linked child's stars and the size of their album, by person id."""
    at_home = {child.id: child for child in children.load_all(transaction.db)}
    return {
        link.person: [f"🏠 ⭐ {child.stars}", f"📖 {len(child.acts)}"]
        for link in links.load_all(transaction.db, transaction.chat.id)
        if (child := at_home.get(link.child))
    }
