"""The invitation to play now, which is the lobby of a game that a child at home has asked for."""

from rollalong.bot.messages import Page, compose
from rollalong.bot.messages.buttons import Button, Press, Verb
from rollalong.bot.messages.player_names import Names, member_name, seat_name
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.engine.tables.table import Table
from rollalong.locales import Words

MOST_MENTIONED = 8


def invitation(transaction: ChatTransaction, table: Table) -> Page:
    """It mentions the adults who have not joined, unless it is night for one of the family."""
    words, family = transaction.words, transaction.family()
    seated = {seat.person.id for seat in table.seats if seat.person}
    adults = [x for x in family if not (x.person.is_child or x.person.id in seated)]
    everyone = {member.person.account for member in family}
    is_quiet = transaction.chat.is_private or transaction.is_night_for(everyone)
    called = [] if is_quiet else adults[-MOST_MENTIONED:]
    names = Names(
        [*(seat_name(words, x) for x in table.seats), *(member_name(words, x) for x in called)],
        [*(None for _ in table.seats), *(member.person.account for member in called)],
    )
    joined = [names.of[number] for number, seat in enumerate(table.seats) if not seat.is_child]
    groups = {"invitation-joined": joined, "invitation-call": names.mention[len(table.seats) :]}
    paragraphs = [
        [words.line("invitation", names=words.join(children_at(table, names)))],
        [_about(words, x, who) for x, who in groups.items() if who],
    ]
    return compose(
        paragraphs, [[join_button(words, table)]], names, words.text(f"{table.game}.button")
    )


def join_button(words: Words, table: Table) -> Button:
    return Button(words.text("lobby-join"), Press(Verb.JOIN, table.id or 0), "primary")


def children_at(table: Table, names: Names) -> list[str]:
    return [names.of[number] for number, seat in enumerate(table.seats) if seat.is_child]


def _about(words: Words, message: str, names: list[str]) -> str:
    return words.line(message if len(names) == 1 else f"{message}-several", names=words.join(names))
