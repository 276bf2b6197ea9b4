"""The pages that answer commands. Outbox items name them, so their names are stored."""

from collections.abc import Callable
from typing import Any

from rollalong.bot.messages import (
    Page,
    boxed,
    compose,
    family,
    in_rows,
    personal,
    ticked,
    voice_messages,
)
from rollalong.bot.messages.buttons import Button, Press, Verb
from rollalong.bot.messages.games import chat_games
from rollalong.bot.messages.lobby import play_button, rules_in_force
from rollalong.bot.messages.player_names import Names, inert, seat_name
from rollalong.bot.store import live_messages, players
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.telegram.limits import TEXT_LIMIT
from rollalong.bot.telegram.profile import COMMAND_LIST
from rollalong.engine.games import GAMES
from rollalong.engine.tables import attendance
from rollalong.engine.tables.seats import Kind
from rollalong.engine.tables.table import Table
from rollalong.engine.tables.timers import Tempo
from rollalong.locales import Words, nearest_language, words_in
from rollalong.locales.names import is_same_name
from rollalong.locales.written_story import write_story

HISTORY_LINES = 20
SCOREBOARD_LINES = 30


def menu_page(transaction: ChatTransaction, page: str, of: dict[str, Any]) -> Page | None:
    """None if the page is no longer needed."""
    of = dict(of)
    words = words_in(nearest_language(of.pop("language", None), transaction.words.language))
    return _MENUS[page](transaction, words, **of)


def _sentence(transaction: ChatTransaction, words: Words, says: str) -> Page:
    buttons = [play_button(words)] if says == "refused-no-table" else []
    if says == "language-set" and not transaction.chat.is_private:
        buttons = [personal.opener(words, "my-language")]
    return compose([[words.line(says)]], [buttons])


def _no_table(transaction: ChatTransaction, words: Words, topic_of: int) -> Page | None:
    if live_messages.open_in_topic(transaction.db, transaction.chat.id, topic_of):
        return None
    return _sentence(transaction, words, "refused-no-table")


def _greeting(transaction: ChatTransaction, words: Words) -> Page:
    return compose([[words.line("greeting")]], [[play_button(words)]])


def _help(transaction: ChatTransaction, words: Words) -> Page:
    commands = [f"/{name} – {words.text(f'command-{name}')}" for name in COMMAND_LIST]
    return compose([[words.line("help-intro")], commands], [[play_button(words)]])


def _games(transaction: ChatTransaction, words: Words) -> Page:
    buttons = [
        [Button(words.text(f"{name}.button"), Press(Verb.PLAY, value=name))]
        for name in chat_games(transaction.chat.is_private)
    ]
    return compose([[words.line("which-game")]], buttons)


def _rules(transaction: ChatTransaction, words: Words, game: str, topic_of: int) -> Page:
    live = transaction.open_table(topic_of)
    if live and live.table.game == game:
        heading, rules = "rules-in-force", rules_in_force(words, live.table)
    else:
        heading, rules = "rules-on-offer", _house_rules(words, game)
    paragraphs = [[line] for line in words.text(f"{game}.rules").splitlines()]
    paragraphs.append([words.line(heading), *rules] if rules else [])
    paragraphs.append([words.line("how-to-play")] if live else [])
    others = [name for name in chat_games() if name != game]
    buttons = [Button(words.text(f"{x}.button"), Press(Verb.RULES, value=x)) for x in others]
    return compose(paragraphs, in_rows(buttons, 2), title=words.text(f"{game}.button"))


def _house_rules(words: Words, game: str) -> list[str]:
    lines = []
    for rule in GAMES[game].house_rules:
        message = f"{game}-rule-{rule.name}"
        label, meaning = (words.text(x, value=rule.default) for x in (f"{message}.button", message))
        lines.append(f"• {label} – {meaning}")
    return lines


def _history(
    transaction: ChatTransaction, words: Words, table: int, part: int | None = None
) -> Page:
    """The story stays in the chat's language."""
    shown, words = transaction.load_table(table).table, transaction.words
    names = Names.at(words, shown.seats)
    parts: list[list[str]] = [[]]
    for line in write_story(words, shown.story(), names.of):
        is_long = names.length("\n".join([*parts[-1], line.text])) > TEXT_LIMIT - 200
        if is_long or len(parts[-1]) == HISTORY_LINES:
            parts.append([])
        parts[-1].append(line.text)
    part = len(parts) - 1 if part is None else min(part, len(parts) - 1)
    buttons = [
        Button(words.text(message), Press(Verb.HISTORY, table, value=str(other)))
        for message, other in (("history-earlier", part - 1), ("history-later", part + 1))
        if 0 <= other < len(parts)
    ]
    title = words.line("history-title", part=part + 1, parts=len(parts))
    return compose([parts[part] or [words.line("history-empty")]], [buttons], names, title)


def _stats(transaction: ChatTransaction, words: Words) -> Page:
    scores = players.scores(transaction.db, transaction.chat.id, SCOREBOARD_LINES)
    animals = {x.person.id: x.animal for x in transaction.family()}

    def name_of(score: players.Score) -> str:
        """Namesakes are told apart by their animals."""
        name = inert(score.name) or words.text("stats-nameless")
        has_namesake = sum(is_same_name(score.name, other.name) for other in scores) > 1
        animal = animals.get(score.person) if has_namesake else None
        return f"{words.text(f'{animal}.emoji')} {name}" if animal else name

    names = Names([name_of(score) for score in scores])
    lines = [
        words.line("stats-line", name=name, wins=score.wins, games=score.games)
        for name, score in zip(names.of, scores, strict=True)
    ]
    return compose([lines or [words.line("stats-empty")]], [], names, words.line("stats-title"))


def _settings(transaction: ChatTransaction, words: Words) -> Page:
    aloud = transaction.chat.settings.aloud
    rows = [
        [
            Button(
                ticked(words.text(f"tempo-{x}.button"), x is transaction.tempo),
                Press(Verb.TEMPO, value=x),
            )
        ]
        for x in Tempo
    ]
    label = boxed(words.text("settings-aloud"), aloud)
    rows.append([Button(label, Press(Verb.ALOUD, value=str(int(not aloud))))])
    lines = [[words.line(f"tempo-{transaction.tempo}")], [words.line("settings-more")]]
    return compose(lines, rows, title=words.line("settings-title"))


def _language(transaction: ChatTransaction, words: Words) -> Page:
    rows = personal.language_buttons(Verb.LANGUAGE, transaction.words.language)
    own = [] if transaction.chat.is_private else [personal.opener(words, "my-language")]
    return compose([[words.line("which-language")]], [*rows, own])


def _leave(transaction: ChatTransaction, words: Words, table: int, account: int) -> Page:
    leave = Button(words.text("leave-yes"), Press(Verb.LEAVE, table, value=str(account)), "danger")
    stay = Button(words.text("stop-no"), Press(Verb.KEEP, table))
    return compose([[words.line("leave-ask")]], [[leave, stay]])


def _auto(transaction: ChatTransaction, words: Words, table: int) -> Page:
    rows = [
        [Button(words.text(f"auto-{x}.button"), Press(Verb.AUTO, table, value=x))] for x in Kind
    ]
    hand_over = _hand_over(transaction, words, transaction.load_table(table).table)
    return compose([[words.line("auto-ask")]], [*rows, hand_over])


def _stop(transaction: ChatTransaction, words: Words, table: int) -> Page:
    stop = Button(words.text("stop-yes"), Press(Verb.STOP, table), "danger")
    keep = Button(words.text("stop-no"), Press(Verb.KEEP, table))
    hand_over = _hand_over(transaction, words, transaction.load_table(table).table)
    return compose([[words.line("stop-ask")]], [[stop, keep], hand_over])


def _hand_over(transaction: ChatTransaction, words: Words, table: Table) -> list[Button]:
    if table.awaited is None or not attendance.can_hand_over(
        table, transaction.now, transaction.uptime
    ):
        return []
    seat = table.seats[table.awaited]
    label = words.text("button-hand-over", name=seat_name(words, seat))
    return [Button(label, Press(Verb.HAND_OVER, table.id or 0, value=seat.animal))]


def _forget(transaction: ChatTransaction, words: Words, account: int) -> Page:
    button = Button(words.text("forget-yes"), Press(Verb.FORGET, value=str(account)), "danger")
    return compose([[words.line("forget-ask")]], [[button]])


_MENUS: dict[str, Callable[..., Page | None]] = {
    "sentence": _sentence,
    "no-table": _no_table,
    "greeting": _greeting,
    "help": _help,
    "games": _games,
    "rules": _rules,
    "history": _history,
    "stats": _stats,
    "settings": _settings,
    "language": _language,
    "auto": _auto,
    "stop": _stop,
    "forget": _forget,
    "leave": _leave,
    "me": personal.me,
    "my-time": personal.my_time,
    "my-place": personal.my_place,
    "my-language": personal.my_language,
    "my-animal": personal.my_animal,
    "time-invitation": personal.time_invitation,
    "alert": personal.alert,
    "family": family.family,
    "about-children": family.about_children,
    "child": family.child,
    "child-name": family.child_name,
    "whose-child": family.whose_child,
    "namesake": family.namesake,
    "voices": voice_messages.consent,
    "voices-open": voice_messages.announcement,
    "voice-prompt": voice_messages.prompt,
    "voice-refusal": voice_messages.refusal,
}
