"""The pages about one person: their time, language, animal and alerts.

Their buttons act for whoever taps, so one page can serve a whole family.
"""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime

from rollalong.bot.messages import Page, boxed, compose, in_rows, ticked
from rollalong.bot.messages.buttons import Button, Press, Verb
from rollalong.bot.messages.invitation import children_at
from rollalong.bot.messages.lobby import animal_label
from rollalong.bot.messages.player_names import Names, inert, member_name
from rollalong.bot.messages.time_zones import city
from rollalong.bot.store import live_messages, preferences
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.engine.tables.nights import LocalTime
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.tables.table import Status
from rollalong.locales import Words, languages, words_in


def opener(words: Words, page: str) -> Button:
    """The button that leads to one of these pages."""
    return Button(words.text(f"{page}.button"), Press(Verb.OPEN, value=page))


def me(transaction: ChatTransaction, words: Words, account: int, name: str) -> Page:
    [own] = transaction.preferences_of([account])
    lines = [_time_line(transaction, words, account)]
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


def _time_line(transaction: ChatTransaction, words: Words, account: int) -> str:
    [own] = transaction.preferences_of([account])
    local = datetime.fromtimestamp(transaction.now, transaction.local_time(account).zone)
    return words.line("me-time" if own.told_zone else "me-no-time", time=f"{local:%H:%M}")


def my_place(
    transaction: ChatTransaction, words: Words, account: int, rows: list[list[str]]
) -> Page:
    """The places of one row keep the same time all year."""
    buttons = [
        [Button(city(place, words.language), Press(Verb.ZONE, value=place)) for place in row]
        for row in rows
    ]
    lines = [[_time_line(transaction, words, account)], [words.line("my-place")]]
    elsewhere = Button(words.text("my-place-none"), Press(Verb.OPEN, value="me"))
    return compose(lines, [*buttons, [elsewhere]])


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
    family = transaction.family()
    invited = [member for member in family if member.person.id in people]
    names = Names([member_name(words, member) for member in invited])
    readers: dict[tuple[Words, str], list[str]] = defaultdict(list)
    for member, name in zip(invited, names.of, strict=True):
        [own] = transaction.preferences_of([member.person.account])
        message = "time-invitation-again" if own.told_zone else "time-invitation"
        readers[transaction.words_for(own.account), message].append(name)
    lines = [[x.line(message, names=x.join(who))] for (x, message), who in readers.items()]
    buttons = [[opener(x, "my-time")] for x in dict.fromkeys(x for x, _ in readers)]
    return compose(lines, buttons, names) if lines else None


def alert(transaction: ChatTransaction, words: Words, table: int, moves: int) -> Page | None:
    """The private alert about a group's game. None if the game has moved on since."""
    db = transaction.db
    if not live_messages.belongs(db, live_messages.chat_of(db, table) or 0, table):
        return None  # it has been set aside
    live = live_messages.load(db, table)
    game = live.table
    if game.move_count != moves:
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
    local = LocalTime(own.told_zone or preferences.usual_zone(db, live.chat))
    page = compose([[line]], [], names, words.text(f"{game.game}.button"))
    return replace(page, is_loud=not local.is_night(transaction.now))
