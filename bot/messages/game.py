"""A table's live message: what just happened, whose turn it is, and the buttons."""

from collections.abc import Sequence

from rollalong.bot.buttons import Button, Press, Verb
from rollalong.bot.messages import CAPTION_LIMIT, Page, compose, in_rows
from rollalong.bot.player_names import Names
from rollalong.engine.events import Tone
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.seats import Kind
from rollalong.engine.tables.table import Status, Table
from rollalong.locales import Words
from rollalong.locales.written_story import Line, write_event, write_story

LATEST_LINES = 4


def table_page(words: Words, table: Table, has_picture: bool) -> Page:
    names = Names.at(words, table.seats)
    standing = [] if has_picture else table.match.standing()
    ending = [[write_event(words, event, names.of) for event in standing]]
    ending.append(_state_of_play(words, table, names))
    room = CAPTION_LIMIT - sum(names.length(line) + 3 for lines in ending for line in lines)
    story = write_story(words, table.story(_recap_start(table)), names.of)
    recap = _shorten(words, story, names, room if has_picture else CAPTION_LIMIT)
    return compose([recap, *ending], _buttons(words, table), names)


def _recap_start(table: Table) -> int:
    """The awaited person's last move, or the first move not yet shown if that came earlier."""
    account = None if table.awaited is None else table.seats[table.awaited].account
    own = table.seats_of(account) if account else range(len(table.seats))
    answers = (n for n, x in enumerate(table.log) if x.kind is Played.BY_HAND and x.seat in own)
    start = min(max(answers, default=0), table.told)
    # Back to the roll that the line begins with, if there is one.
    for earlier in range(start, max(start - 6, -1), -1):
        if any(event.tone is Tone.DICE for event in table.story(earlier, earlier + 1)):
            return earlier
    return start


def _shorten(words: Words, story: Sequence[Line], names: Names, room: int) -> list[str]:
    """The latest lines, after whatever big news came before them."""
    lines = [line.text for line in story]
    for latest in range(LATEST_LINES, 0, -1):
        if len(lines) <= 2 * LATEST_LINES + 1 and names.length("\n".join(lines)) <= room:
            return lines
        news = [line.text for line in story[:-latest] if line.is_big_news][-latest:]
        lines = [*news, words.line("recap-more"), *(x.text for x in story[-latest:])]
    return lines if names.length("\n".join(lines)) <= room else [words.line("recap-more")]


def _state_of_play(words: Words, table: Table, names: Names) -> list[str]:
    if table.status is Status.STOPPED:
        return [words.line("game-stopped")]
    question = table.match.question()
    if question is None or table.awaited is None:
        return []
    seats = list(zip(names.of, table.seats, strict=True))
    groups = {
        "table-out": [names.of[seat] for seat in table.match.game.sitting_out(table.match.view())],
        "table-ahead": [name for name, seat in seats if seat.ahead and seat.kind is Kind.PERSON],
        "table-away": [name for name, seat in seats if seat.person and not seat.is_present],
    }
    lines = [words.line(kind, names=words.join(who)) for kind, who in groups.items() if who]
    if table.asleep or table.reminded:
        lines.append(words.line("table-asleep" if table.asleep else "table-reminder"))
    asked = words.line(question.message, name=names.mention[table.awaited], **question.facts)
    return [*lines, f"👉 {asked}"]


def _buttons(words: Words, table: Table) -> list[Sequence[Button]]:
    def button(message: str, verb: Verb) -> Button:
        return Button(words.text(message), Press(verb, table.id or 0, len(table.match.moves)))

    question = table.match.question()
    if question is None or table.awaited is None:
        new_game = Button(words.text("button-new-game"), Press(Verb.PLAY))
        return [[button("button-rematch", Verb.REMATCH), new_game]]
    answers = [
        Button(
            words.text(f"{option.message}.button", **option.facts),
            Press(Verb.ANSWER, table.id or 0, len(table.match.moves), option.key),
        )
        for option in question.flat()
    ]
    extras = []
    if len(table.accounts) > 1:
        extras.append(button("button-ahead", Verb.AHEAD))
    if table.template_card(table.awaited):
        extras.append(button("button-card", Verb.CARD))
    return [*in_rows(answers, 2 if len(answers) <= 12 else 3), extras]
