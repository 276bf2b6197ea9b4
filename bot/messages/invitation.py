"""The invitation to play now, which is the lobby of a game that a child at home has asked for."""

from rollalong.bot.messages import Page, compose
from rollalong.bot.messages.buttons import Button, Press, Verb
from rollalong.bot.messages.player_names import Names, member_name, seat_name
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.engine.tables.table import Table
from rollalong.locales import Words

MOST_MENTIONED = 8


def invitation(transaction: ChatTransaction, table: Table) -> Page:
    """It mentions the family's adults, unless it is night for one of them."""
    words, family = transaction.words, transaction.family()
    adults = [member for member in family if not member.person.is_child]
    everyone = {member.person.account for member in family}
    is_quiet = transaction.chat.is_private or transaction.is_night_for(everyone)
    called = [] if is_quiet else adults[-MOST_MENTIONED:]
    names = Names(
        [*(seat_name(words, x) for x in table.seats), *(member_name(words, x) for x in called)],
        [*(None for _ in table.seats), *(member.person.account for member in called)],
    )
    seated, mentions = names.of[: len(table.seats)], names.mention[len(table.seats) :]
    joined = [name for name, seat in zip(seated, table.seats, strict=True) if not seat.is_child]
    paragraphs = [
        [words.line("invitation", names=words.join(children_at(table, names)))],
        [" · ".join(mentions)] if mentions else [],
        [words.line("invitation-joined", names=words.join(joined))] if joined else [],
    ]
    return compose(
        paragraphs, [[join_button(words, table)]], names, words.text(f"{table.game}.button")
    )


def join_button(words: Words, table: Table) -> Button:
    return Button(words.text("lobby-join"), Press(Verb.JOIN, table.id or 0), "primary")


def children_at(table: Table, names: Names) -> list[str]:
    return [names.of[number] for number, seat in enumerate(table.seats) if seat.is_child]
