"""The options of a conversation, as the command line and the settings give them."""

from dataclasses import dataclass, field, replace

from rollalong.engine import SetupError, Skill
from rollalong.engine.counting import Level
from rollalong.engine.game import Preset
from rollalong.engine.game_options import check_changes
from rollalong.engine.games import GAMES, AnyGame, find_game
from rollalong.engine.house_rules import Options, quote
from rollalong.engine.tables.table import Table
from rollalong.voice.settings import Settings


@dataclass(frozen=True)
class ConversationOptions:
    """What the grown-up has decided, so that the child is not asked."""

    game: str | None = None
    """Play this once, with no opening questions."""
    children: int | None = None
    computer: bool = False
    """It joins even a game that has enough players without it."""
    preset: Preset | None = None
    changes: Options = field(default_factory=dict)
    """House rules, each for whichever games have it."""
    skill: Skill = Skill.GENTLE
    template: bool = True
    minutes: float | None = None
    captions: bool = False
    level: Level | None = None
    """The level of every child's number questions, instead of each one's own."""
    real_dice: bool = False
    has_screen: bool = False
    family: bool = False
    """Play only the linked chat's game."""
    keeps_game: bool = False
    """An unfinished `game` goes on, where a new one would begin."""
    ends_at_nap: bool = False
    """End the conversation where it would nap. The game is kept."""

    def with_settings(self, settings: Settings) -> "ConversationOptions":
        """One game that is asked for by name stands apart from the family's house rules."""
        return replace(
            self,
            computer=settings.computer,
            changes=self.changes if self.game else settings.house_rules,
            skill=settings.skill or Skill.GENTLE,
            template=settings.template,
            minutes=settings.minutes,
            captions=settings.captions,
        )

    def games(self, children: int) -> list[AnyGame]:
        """Those that so many children can play. A game for one is played in turns."""
        games = [find_game(self.game)] if self.game else GAMES.values()
        return [
            game
            for game in games
            if (children <= game.seats[-1] or game.seats[-1] == 1)
            and (self.has_screen or not game.needs_screen)
        ]

    def players(self, game: AnyGame, children: int) -> int:
        return min(max(children + self.computer, game.seats[0]), game.seats[-1])

    def check(self) -> None:
        """Refuse what could not be played, while the grown-up is still there."""
        if self.game and find_game(self.game).needs_screen and not self.has_screen:
            raise SetupError(f"The game {self.game} is played by touch: add --screen or --tablet.")
        games = self.games(self.children or 1)
        if not games:
            raise SetupError(
                f"The game {self.game} has no room for {self.children} children: "
                "choose another, or fewer --children."
            )
        for game in games:
            changes = self.changes if self.game else self._changes_for(game)
            check_changes(game, self.players(game, self.children or 1), changes)
        rules = sorted({rule.name for game in GAMES.values() for rule in game.house_rules})
        for name in self.changes.keys() - set(rules):
            raise SetupError(f"There is no house rule {quote(name)}; try {', '.join(rules)}.")

    def apply(self, table: Table, played: int) -> None:
        """Give a lobby, whose seats are taken, its rules. `played` counts earlier such games."""
        game = find_game(table.game)
        table.preset = self.preset or table.preset
        table.skill, table.template = self.skill, self.template
        table.changes = dict(game.spoken(table.preset, len(table.seats), played))
        for name, value in self._changes_for(game).items():
            try:
                check_changes(game, len(table.seats), {name: value})
            except SetupError:
                continue  # it was meant for another number of players
            table.changes[name] = value

    def _changes_for(self, game: AnyGame) -> Options:
        return {x.name: self.changes[x.name] for x in game.house_rules if x.name in self.changes}
