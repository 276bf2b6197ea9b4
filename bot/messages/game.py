"""A table's live message: what just happened, whose turn it is, and the buttons."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta, tzinfo
from html import escape
from typing import NamedTuple

from babel.dates import format_datetime, format_timedelta

from rollalong.bot.messages import Page, compose, in_rows, options
from rollalong.bot.messages.acts import act_lines, latest_act
from rollalong.bot.messages.buttons import Button, Press, Verb
from rollalong.bot.messages.home_news import news_lines, news_since
from rollalong.bot.messages.invitation import join_button
from rollalong.bot.messages.lobby import how_to_play_button
from rollalong.bot.messages.player_names import Names, seat_name
from rollalong.bot.messages.time_zones import locale_of
from rollalong.bot.telegram.limits import CAPTION_LIMIT
from rollalong.engine.events import Tone
from rollalong.engine.game import Due
from rollalong.engine.questions import ROLL, Question
from rollalong.engine.store.home_news import NewsItem
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.seats import Kind
from rollalong.engine.tables.table import Status, Table
from rollalong.locales import Words
from rollalong.locales.written_story import StoryLine, write_event, write_story

LATEST_LINES = 4
LEAST_STORY = 300
"""The characters of a caption that are kept for the story, however long the names are."""


class Deadline(NamedTuple):
    """When the clock will act for the awaited player."""

    unix: float
    seconds_left: float
    zone: tzinfo | None
    """None if they have not told their time."""


class GameMessage:
    """Writes a started table's message. The story is in `words`, the question in `asked_words`."""

    def __init__(
        self,
        table: Table,
        words: Words,
        asked_words: Words,
        deadline: Deadline | None,
        is_live: bool,
        home_news: Callable[[int], Sequence[NewsItem]],
        to_home: Sequence[Sequence[Button]],
    ) -> None:
        """`home_news` gives what has come from home, if any is later than a place in the log.

        `to_home` has the buttons that reach a child who plays there.
        """
        self.to_home = to_home
        self.table, self.deadline, self.is_live = table, deadline, is_live
        self.words, self.asked_words = words, asked_words
        self.names = Names.at(words, table.seats)
        self.question = None if table.awaited is None else table.match.question()
        self._start = _recap_start(table)
        since = 0 if table.status is Status.FINISHED else self._start  # the end sums it all up
        self._news = news_since(table, since, home_news(since))
        self.act = latest_act(table, self._start, self._news)

    def page(self, has_picture: bool) -> Page:
        table, words, names = self.table, self.words, self.names
        standing = [] if has_picture else table.match.standing()
        notes, ending = self._who_is_who(), self._ending()
        act = act_lines(words, self.act, names.of) if self.act else []
        news = news_lines(words, self._news, names.of)

        def room() -> int:
            return CAPTION_LIMIT - sum(names.length(x) + 3 for x in (*act, *news, *notes, *ending))

        while has_picture and (spare := notes or news or act) and room() < LEAST_STORY:
            spare.pop()
        story = write_story(words, table.story(self._start), names.of)
        recap = _shorten(words, story, names, room() if has_picture else CAPTION_LIMIT)
        holdings = [write_event(words, event, names.of) for event in standing]
        buttons = [*self._buttons(), *self.to_home]
        return compose([recap, act, news, holdings, notes, ending], buttons, names)

    def _who_is_who(self) -> list[str]:
        """Everyone's animal, and who is sitting out, has rolled ahead, or is away."""
        table, names = self.table, self.names.of
        if table.status is Status.FINISHED:
            return []  # the last line names everyone
        seats = list(zip(names, table.seats, strict=True))
        groups = {
            "table-out": [names[seat] for seat in table.match.game.sitting_out(table.match.view())],
            "table-ahead": [
                name if seat.ahead == 1 else f"{name} ×{seat.ahead}"
                for name, seat in seats
                if seat.ahead and seat.kind is Kind.PERSON
            ],
            "table-away": [name for name, seat in seats if seat.person and not seat.is_present],
        }
        lines = [self.words.line(x, names=self.words.join(who)) for x, who in groups.items() if who]
        return [" · ".join(names), *(lines if self.question else [])]

    def _ending(self) -> list[str]:
        table, words = self.table, self.asked_words
        if table.status is Status.STOPPED:
            return [self.words.line("game-stopped")]
        if self.question is None or table.awaited is None:
            seats = zip(self.names.mention, table.seats, strict=True)
            players = self.words.join([name for name, seat in seats if seat.person])
            return [self.words.line("table-thanks", names=players)] if players else []
        lines = []
        if table.asleep:
            lines.append(self.words.line("table-asleep"))
        elif table.reminded:
            lines.append(words.line("table-reminder"))
        name = self.names.mention[table.awaited]
        lines.append(f"👉 {words.line(self.question.message, name=name, **self.question.facts)}")
        if self.deadline:
            lines.append(self._deadline_line(self.deadline))
        return lines

    def _deadline_line(self, deadline: Deadline) -> str:
        """Telegram shows it in each reader's zone, or counts it down. Old apps show `text`."""
        message = "table-will-choose" if self.table.match.due is Due.CHOICE else "table-will-roll"
        locale = locale_of(self.asked_words.language)
        if deadline.zone:
            local = datetime.fromtimestamp(round(deadline.unix), deadline.zone)
            text, style = format_datetime(local, "EEEE HH:mm", deadline.zone, locale), "wt"
        else:
            left = timedelta(seconds=max(deadline.seconds_left, 60))
            text = format_timedelta(
                left, "minute", threshold=1.9, add_direction=True, locale=locale
            )
            message, style = f"{message}-in", "r"
        markup = f'<tg-time unix="{round(deadline.unix)}" format="{style}">{escape(text)}</tg-time>'
        return self.asked_words.line(message, time=self.names.placeholder(text, markup))

    def _buttons(self) -> list[Sequence[Button]]:
        if self.question is None:
            rematch = Button(
                self.words.text("button-rematch"), self._press(Verb.REMATCH), "success"
            )
            return [[rematch, Button(self.words.text("button-new-game"), Press(Verb.PLAY))]]
        answers = self._answers(self.question)
        more = self._live_buttons() if self.is_live else in_rows(self._extras(), 2)
        return [*in_rows(answers, 2 if len(answers) <= 12 else 3), *more]

    def _live_buttons(self) -> list[Sequence[Button]]:
        """While a child plays at home, anyone may take the computer's seat."""
        has_seat = any(seat.is_machine for seat in self.table.seats)
        join = [join_button(self.words, self.table)] if has_seat else []
        return [[*join, how_to_play_button(self.words, self.table)]]

    def _answers(self, question: Question) -> list[Button]:
        return [
            Button(label, self._press(Verb.ANSWER, key), "primary" if key == ROLL else None)
            for key, label in options.labels(self.asked_words, question).items()
        ]

    def _extras(self) -> list[Button]:
        """Rolling ahead is for those who are not asked, so it is in the chat's language."""
        table, words, buttons = self.table, self.words, []
        if len(table.accounts) > 1:
            buttons.append(Button(words.text("button-ahead"), self._press(Verb.AHEAD)))
            for number, seat in enumerate(table.seats):
                if seat.is_child and number != table.awaited:
                    label = words.text("button-ahead-child", name=seat_name(words, seat))
                    buttons.append(Button(label, self._press(Verb.AHEAD, seat.animal)))
        if any(seat.ahead for seat in table.seats):
            buttons.append(Button(words.text("button-take-back"), self._press(Verb.TAKE_BACK)))
        if table.template_card(table.awaited or 0):
            buttons.append(Button(self.asked_words.text("button-card"), self._press(Verb.CARD)))
        return [*buttons, how_to_play_button(words, table)]

    def _press(self, verb: Verb, value: str = "") -> Press:
        return Press(verb, self.table.id or 0, self.table.move_count, value)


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


def _shorten(words: Words, story: Sequence[StoryLine], names: Names, room: int) -> list[str]:
    """The latest lines, after whatever big news came before them."""
    lines = [line.text for line in story]
    for latest in range(LATEST_LINES, 0, -1):
        if len(lines) <= 2 * LATEST_LINES + 1 and names.length("\n".join(lines)) <= room:
            return lines
        news = [line.text for line in story[:-latest] if line.is_big_news][-latest:]
        lines = [*news, words.line("recap-more"), *(x.text for x in story[-latest:])]
    return lines if names.length("\n".join(lines)) <= room else [words.line("recap-more")]
