"""The lobby: a table's live message before the game starts."""

from collections.abc import Callable, Sequence

from rollalong.bot.messages import Page, boxed, compose, in_rows, ticked
from rollalong.bot.messages.buttons import Button, Press, Verb
from rollalong.bot.messages.games import chat_games
from rollalong.bot.messages.player_names import Names, seat_name
from rollalong.bot.store import players
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.engine.computer_players import Skill
from rollalong.engine.game import Preset
from rollalong.engine.game_options import choices_in_force, wish_question
from rollalong.engine.games import GAMES
from rollalong.engine.house_rules import Switch
from rollalong.engine.simulation import typical_rounds
from rollalong.engine.tables import lobby
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.tables.table import Status, Table
from rollalong.engine.tables.timers import Tempo
from rollalong.locales import Words

HOURS_A_TURN = 4
"""For a family that looks three times a day and never rolls ahead. See docs/figures.md."""

Rows = list[Sequence[Button]]


class Lobby:
    """Writes the pages of one table's lobby."""

    def __init__(self, transaction: ChatTransaction, table: Table) -> None:
        self.words = words = transaction.words
        self.table = table
        self.is_private = transaction.chat.is_private
        self.lasts_days = not self.is_private and transaction.tempo is not Tempo.MINUTES
        family = set(transaction.people())
        seated = {seat.person.id for seat in table.seats if seat.person}
        last_time = players.last_seated(transaction.db, transaction.chat.id)
        self.misses_players = bool(family.intersection(last_time) - seated)
        zones = [own.zone for own in transaction.preferences_of(table.accounts)]
        self.misses_times = self.lasts_days and None in zones
        self.game = GAMES[table.game]
        self.players = lobby.players_expected(table)
        self.names = Names.at(words, table.seats)

    def page(self, name: str) -> Page:
        title = self.words.text(f"{self.game.name}.button")
        if self.table.status is not Status.LOBBY:
            return compose(
                [[self.words.line("lobby-closed")]], [[play_button(self.words)]], title=title
            )
        paragraphs = [self._seats(), self._advice(), rules_in_force(self.words, self.table)]
        rows = [self._join_buttons(), *PAGES[name](self)]
        if name:
            rows.append([self._button("lobby-back", Verb.PAGE)])
        return compose(paragraphs, rows, self.names, title)

    def main_buttons(self) -> Rows:
        wishes = wish_question(self.game)
        options = wishes.options if wishes else ()
        things = [self._button(f"{x.message}.button", Verb.WISH, x.key) for x in options]
        menus = [self._button(f"lobby-{name}", Verb.PAGE, name) for name in PAGES if name]
        if self.misses_times:
            menus.append(self._button("my-time.button", Verb.OPEN, "my-time"))
        presets = [[self._preset(preset)] for preset in Preset]
        is_offered = self.misses_players and lobby.seats_left(self.table)
        same = [self._button("lobby-same", Verb.SAME_PLAYERS)] if is_offered else []
        start = self._button("lobby-go", Verb.GO)._replace(style="success")
        return [
            same,
            *in_rows(things, 2),
            *presets,
            *in_rows(menus, 3 if len(menus) > 4 else 2),
            [how_to_play_button(self.words, self.table)],
            [start],
        ]

    def animal_buttons(self) -> Rows:
        buttons = [self._labelled(animal_label(self.words, x), Verb.ANIMAL, x) for x in ANIMALS]
        return in_rows(buttons, 3)

    def game_buttons(self) -> Rows:
        return [
            [self._button(f"{name}.button", Verb.GAME, name, name == self.game.name)]
            for name in chat_games(self.is_private)
        ]

    def rule_buttons(self) -> Rows:
        table, buttons = self.table, []
        in_force = choices_in_force(self.game, self.players, table.preset, table.changes)
        for rule in self.game.house_rules:
            choices, value = list(rule.choices(self.players)), in_force[rule.name]
            label = self.words.text(f"{table.game}-rule-{rule.name}.button", value=value)
            following = choices[(choices.index(value) + 1) % len(choices)]
            if following != value:
                label = boxed(label, value) if isinstance(rule, Switch) else label
                buttons.append(self._labelled(label, Verb.RULE, f"{rule.name}={int(following)}"))
        if self.game.has_template:
            label = boxed(self.words.text("lobby-template"), table.template)
            buttons.append(self._labelled(label, Verb.TEMPLATE, int(not table.template)))
        if any(seat.is_machine for seat in table.seats):
            is_clever = table.skill is Skill.CLEVER
            label = boxed(self.words.text("lobby-clever"), is_clever)
            buttons.append(
                self._labelled(label, Verb.SKILL, Skill.GENTLE if is_clever else Skill.CLEVER)
            )
        return in_rows(buttons, 2)

    def seat_buttons(self) -> Rows:
        rows: Rows = []
        for number, seat in enumerate(self.table.seats):
            name = seat_name(self.words, seat)
            first = ticked(self.words.text("lobby-starter", name=name), number == 0)
            starts = [] if seat.is_machine else [self._labelled(first, Verb.FIRST, seat.animal)]
            rows.append([*starts, self._labelled(f"✖ {name}", Verb.UNSEAT, seat.animal)])
        return rows

    def _seats(self) -> list[str]:
        lines = []
        for number, name in enumerate(self.names.of):
            notes = [self.words.text(thing) for thing in lobby.granted(self.table, number)]
            notes += (
                [self.words.text("lobby-is-child")] if self.table.seats[number].is_child else []
            )
            notes += [self.words.text("lobby-starts")] if number == 0 and self.players > 1 else []
            lines.append(" · ".join([name, *notes]))
        return lines

    def _advice(self) -> list[str]:
        table, words = self.table, self.words
        lines = [words.line("lobby-recall")] if table.reminded else []
        if not self.is_private:
            lines.append(words.line("lobby-seats-left", count=lobby.seats_left(table)))
        if wishes := wish_question(self.game):
            lines.append(words.line(wishes.message))
        if self.game.shuts_out and table.preset is not Preset.SHORT:
            lines.append(words.line("lobby-suggest-short"))
        return lines

    def _join_buttons(self) -> list[Button]:
        seats = self.table.seats
        computers = sum(seat.is_machine for seat in seats)
        children = sum(seat.is_child for seat in seats)
        adults = len(seats) - computers - children
        is_free = lobby.seats_left(self.table) > 0
        buttons = []
        if (is_free or computers) and not (self.is_private and adults):
            buttons.append(self._button("lobby-join", Verb.JOIN)._replace(style="primary"))
        if is_free or computers:
            buttons.append(self._button("lobby-child", Verb.CHILD, children))
        if is_free:
            buttons.append(self._button("lobby-computer", Verb.COMPUTER, computers + 1))
        return buttons

    def _preset(self, preset: Preset) -> Button:
        rounds = typical_rounds(self.game.name, self.players, preset)
        if self.lasts_days:
            days = max(1, round(rounds * self.players * HOURS_A_TURN / 24))
            length = self.words.text("length-days", days=days)
        else:
            length = self.words.text("length-rounds", rounds=rounds)
        label = f"{self.words.text(f'preset-{preset}')}: {length}"
        return self._labelled(ticked(label, preset is self.table.preset), Verb.PRESET, preset)

    def _button(self, message: str, verb: Verb, value: object = "", is_on: bool = False) -> Button:
        return self._labelled(ticked(self.words.text(message), is_on), verb, value)

    def _labelled(self, label: str, verb: Verb, value: object) -> Button:
        return Button(label, Press(verb, self.table.id or 0, value=str(value)))


PAGES: dict[str, Callable[[Lobby], Rows]] = {
    "": Lobby.main_buttons,
    "games": Lobby.game_buttons,
    "rules": Lobby.rule_buttons,
    "seats": Lobby.seat_buttons,
    "animals": Lobby.animal_buttons,
}


def play_button(words: Words) -> Button:
    return Button(words.text("button-play"), Press(Verb.PLAY), "primary")


def how_to_play_button(words: Words, table: Table) -> Button:
    return Button(words.text("how-to-play.button"), Press(Verb.HOW_TO_PLAY, table.id or 0))


def animal_label(words: Words, animal: str) -> str:
    return f"{words.text(f'{animal}.emoji')} {words.text(f'{animal}.button')}"


def rules_in_force(words: Words, table: Table) -> list[str]:
    """A line for each house rule that is not as printed."""
    game = GAMES[table.game]
    values = choices_in_force(game, lobby.players_expected(table), table.preset, table.changes)
    lines = []
    for rule in game.house_rules:
        message, value = f"{game.name}-rule-{rule.name}", values[rule.name]
        if value is False and rule.default:
            lines.append(words.line("rule-off", rule=words.text(f"{message}.button")))
        elif value != rule.default:
            lines.append(words.line(message, value=value))
    return [f"• {line}" for line in lines]
