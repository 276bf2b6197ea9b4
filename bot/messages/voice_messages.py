"""The pages and buttons by which relatives speak with a child at home, if her parent allows it."""

from collections.abc import Sequence
from dataclasses import replace

from rollalong.bot.messages import Page, boxed, compose, in_rows
from rollalong.bot.messages.buttons import Addressee, Button, Press, Verb
from rollalong.bot.messages.personal import opener
from rollalong.bot.messages.player_names import Names, member_name
from rollalong.bot.store import home_children
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.home_children import HomeChild
from rollalong.bot.store.members import Member
from rollalong.engine.store import relatives
from rollalong.engine.store.voice_messages import Delivery
from rollalong.engine.tables.table import Status, Table
from rollalong.engine.voice_messages import CHEERS, MOST_UNHEARD, VoiceKind
from rollalong.locales import Words

CHEER_EMOJI = {"clap": "👏", "heart": "❤️", "wave": "👋"}
MOST_ADULTS = 24
"""Keeps a large group's page within Telegram's limit on buttons."""


def board_buttons(transaction: ChatTransaction, table: Table) -> list[Sequence[Button]]:
    """For a game in which a child at home has a seat."""
    seated = {seat.person.id for seat in table.seats if seat.person and seat.is_child}
    linked = home_children.of_chat(transaction) if seated else []
    at_home = [child for child in linked if child.member.person.id in seated]
    if not at_home or table.status is Status.STOPPED:
        return []
    cheers = [Button(CHEER_EMOJI[x], Press(Verb.CHEER, table.id or 0, value=x)) for x in CHEERS]
    return [cheers, *([_speak(transaction.words, child)] for child in at_home if child.hears)]


def family_buttons(transaction: ChatTransaction, words: Words) -> list[Sequence[Button]]:
    rows: list[Sequence[Button]] = []
    for child in home_children.of_chat(transaction):
        label = words.text("voices.button", name=member_name(words, child.member))
        rows += [*_speaking(words, child), [Button(label, Press(Verb.VOICES, value=child.key))]]
    return rows


def consent(transaction: ChatTransaction, words: Words, child: str) -> Page | None:
    if (own := home_children.by_key(transaction, child)) is None:
        return None
    given, name = relatives.consent(transaction.db, own.id), member_name(words, own.member)

    def switch(label: str, what: object, is_on: bool) -> Button:
        press = Press(Verb.VOICES, value=f"{child}={what}={int(not is_on)}")
        return Button(boxed(label, is_on), press)

    directions = [
        [switch(words.text(f"voices-{what}", name=name), what, is_on)]
        for what, is_on in (("hears", given.hears), ("answers", given.answers))
    ]
    adults = [x for x in transaction.family() if not x.person.is_child]
    adults.sort(key=lambda x: x.person.id not in given.relatives)
    ticks = [
        switch(member_name(words, x), x.person.id, x.person.id in given.relatives)
        for x in sorted(adults[:MOST_ADULTS], key=lambda x: x.person.id)
    ]
    speaking = _speaking(words, own) if given.relatives else []
    rows = [*directions, *in_rows(ticks, 2), *speaking, [opener(words, "family")]]
    names = Names([name])
    lines = [[words.line(x, name=names.of[0])] for x in ("voices-choose", "voices-private")]
    return compose(lines, rows, names, words.line("voices", name=names.of[0]))


def announcement(transaction: ChatTransaction, words: Words, child: str) -> Page | None:
    """Tells the relatives what a parent has allowed at home."""
    own = home_children.by_key(transaction, child)
    if own is None or not own.hears:
        return None
    allowed = relatives.consent(transaction.db, own.id).relatives
    adults = [member for member in transaction.family() if member.person.id in allowed]
    names = Names([member_name(words, x) for x in (own.member, *adults[:MOST_ADULTS])])
    line = words.line("voices-open", name=names.of[0], names=words.join(names.of[1:]))
    page = compose([[line]], _speaking(words, own), names)
    return replace(page, addressee=Addressee(child)) if adults else None


def prompt(
    transaction: ChatTransaction, words: Words, child: str, relative: int, kind: str, says: str
) -> Page | None:
    """Asks for a voice note. It mentions the relative, so that Telegram opens a reply for them."""
    own, adult = home_children.by_key(transaction, child), transaction.member(relative)
    if own is None or adult is None:
        return None
    names = _names(words, own, adult)
    facts = {"name": names.of[0], "relative": names.mention[1], "seconds": VoiceKind(kind).seconds}
    page = compose([[words.line(says, **facts)]], [], names)
    addressee = Addressee(child, VoiceKind(kind), is_prompt=True)
    return replace(page, awaits_reply=True, addressee=addressee)


def refusal(transaction: ChatTransaction, words: Words, child: str, says: str) -> Page | None:
    if (own := home_children.by_key(transaction, child)) is None:
        return None
    names = Names([member_name(words, own.member)])
    return compose([[words.line(says, name=names.of[0], most=MOST_UNHEARD)]], [], names)


def receipt(words: Words, child: HomeChild, kind: str, delivery: Delivery) -> Page:
    names = Names([member_name(words, child.member)])
    line = words.line(f"voice-{kind}-{delivery}", name=names.of[0])
    page = compose([[line]], _speaking(words, child), names)
    return replace(page, addressee=Addressee(child.key, VoiceKind(kind)))


def answer(words: Words, child: HomeChild, adult: Member) -> Page:
    """The caption of the child's own voice note."""
    names = _names(words, child, adult)
    line = words.line("voice-answer", name=names.of[0], relative=names.mention[1])
    page = compose([[line]], [[_speak(words, child)]] if child.hears else [], names)
    return replace(page, addressee=Addressee(child.key))


def _speaking(words: Words, child: HomeChild) -> list[Sequence[Button]]:
    return [[_speak(words, child)], [_speak(words, child, VoiceKind.CHEER)]] if child.hears else []


def _speak(words: Words, child: HomeChild, kind: VoiceKind = VoiceKind.MESSAGE) -> Button:
    label = words.text(f"voice-{kind}-ask.button", name=member_name(words, child.member))
    return Button(label, Press(Verb.SPEAK, value=f"{child.key}={kind}"))


def _names(words: Words, child: HomeChild, adult: Member) -> Names:
    return Names(
        [member_name(words, x) for x in (child.member, adult)], [None, adult.person.account]
    )
