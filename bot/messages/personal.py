"""The pages about one person: their time, language, animal and alerts.

Their buttons act for whoever taps, so one page can serve a whole family.
"""

from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime

from rollalong.bot.buttons import Button, Press, Verb
from rollalong.bot.chat_transaction import ChatTransaction
from rollalong.bot.messages import Page, boxed, compose, in_rows, ticked
from rollalong.bot.messages.invitation import children_at
from rollalong.bot.messages.lobby import animal_label
from rollalong.bot.player_names import Names, inert, member_name
from rollalong.bot.store import live_messages, members
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.tables.table import Status
from rollalong.locales import Words, languages, words_in


def opener(words: Words, page: str) -> Button:
    """The button that leads to one of these pages."""
    return Button(words.text(f"{page}.button"), Press(Verb.OPEN, value=page))


def me(transaction: ChatTransaction, words: Words, account: int, name: str) -> Page:
    [own] = transaction.preferences_of([account])
    if own.utc_offset is None:
        lines = [words.line("me-no-time")]
    else:
        local = datetime.fromtimestamp(transaction.now + own.utc_offset, UTC)
        lines = [words.line("me-time", time=f"{local:%H:%M}")]
    lines.append(words.line("me-private" if own.private_alerts else "me-in-group"))
    switch = Press(Verb.ALERTS, value=str(int(not own.private_alerts)))
    shifts = (("−0:30", "-1"), ("+0:30", "1")) if own.utc_offset is not None else ()
    rows = [
        [Button(label, Press(Verb.HALF_HOUR, value=value)) for label, value in shifts],
        [opener(words, "my-time"), opener(words, "my-language")],
        [opener(words, "my-animal"), opener(words, "family")],
        [Button(boxed(words.text("me-alerts"), own.private_alerts), switch)],
    ]
    names = Names([inert(name) or words.text("stats-nameless")])
    return compose([lines], rows, names, names.of[0])


def my_time(transaction: ChatTransaction, words: Words) -> Page:
    """The buttons name only hours, so they stay right however late someone taps."""
    hours = [Button(f"{hour:02}:…", Press(Verb.HOUR, value=str(hour))) for hour in range(24)]
    return compose([[words.line("my-time")]], in_rows(hours, 6))


def my_language(transaction: ChatTransaction, words: Words) -> Page:
    return compose(
        [[words.line("my-language")]], language_buttons(Verb.MY_LANGUAGE, words.language)
    )


def language_buttons(verb: Verb, current: str) -> list[list[Button]]:
    buttons = [
        Button(ticked(words_in(code).text("language"), code == current), Press(verb, value=code))
        for code in languages()
    ]
    return [list(row) for row in in_rows(buttons, 2)]


def my_animal(transaction: ChatTransaction, words: Words) -> Page:
    buttons = [Button(animal_label(words, x), Press(Verb.ANIMAL, value=x)) for x in ANIMALS]
    return compose([[words.line("my-animal")]], in_rows(buttons, 3))


def time_invitation(transaction: ChatTransaction, words: Words, people: list[int]) -> Page | None:
    """Asks these people for their time, each in their own language. It mentions nobody."""
    family = members.of_chat(transaction.db, transaction.chat.id)
    invited = [member for member in family if member.person.id in people]
    names = Names([member_name(words, member) for member in invited])
    readers: dict[Words, list[str]] = defaultdict(list)
    for member, name in zip(invited, names.of, strict=True):
        readers[transaction.words_for(member.person.account)].append(name)
    lines = [[own.line("time-invitation", names=own.join(who))] for own, who in readers.items()]
    return compose(lines, [[opener(own, "my-time")] for own in readers], names) if lines else None


def alert(transaction: ChatTransaction, words: Words, table: int, moves: int) -> Page | None:
    """The private alert about a group's game. None if the game has moved on since."""
    db = transaction.db
    if not live_messages.belongs(db, live_messages.chat_of(db, table) or 0, table):
        return None  # it has been set aside
    game = live_messages.load(db, table).table
    if (len(game.match.moves) if game.has_started else 0) != moves:
        return None
    names = Names.at(words, game.seats)
    if game.status is Status.LOBBY:
        line = words.line("alert-invitation", names=words.join(children_at(game, names)))
    elif game.awaited is not None:
        line = words.line("alert-turn", name=names.of[game.awaited])
    elif game.status is Status.FINISHED and game.match.winners:
        line = words.line("alert-won", names=words.join([names.of[x] for x in game.match.winners]))
    else:
        return None
    [own] = transaction.preferences_of([transaction.chat.address])
    page = compose([[line]], [], names, words.text(f"{game.game}.button"))
    return replace(page, is_loud=not own.is_night(transaction.now))
