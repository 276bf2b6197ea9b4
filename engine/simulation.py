"""Games between computer players, to see what a house rule does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random

from rollalong.engine.computer_players import Skill, choose
from rollalong.engine.events import Tone
from rollalong.engine.game import Due, Preset
from rollalong.engine.game_options import settle
from rollalong.engine.games import find_game
from rollalong.engine.house_rules import Options
from rollalong.engine.match import Match


def play_out(match: Match, skills: Sequence[Skill], dice: Random, whim: Random) -> Match:
    while (seat := match.seat) is not None:
        if match.due is Due.CHOICE:
            match.play(choose(match, skills[seat], whim))
        else:
            match.throw(dice)
    return match


def simulate(
    game: str, options: Options, skills: Sequence[Skill], games: int, seed: int | None = None
) -> Iterator[tuple[Match, Sequence[Skill]]]:
    """Finished games, each with who sat where. The players move up one seat every game."""
    dice = Random(seed)
    whim = Random(dice.random())
    for _ in range(games):
        yield play_out(Match(game, len(skills), options), skills, dice, whim), skills
        skills = (*skills[1:], skills[0])


@dataclass
class Tally:
    """The results of many games. A shared win counts as a tie."""

    rolls: list[int] = field(default_factory=list)
    moves: list[int] = field(default_factory=list)
    ties: int = 0
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    wins_by_skill: Counter[Skill] = field(default_factory=Counter)

    def add(self, match: Match, skills: Sequence[Skill]) -> None:
        assert match.winners
        self.rolls.append(_count(match, Tone.DICE))
        self.moves.append(len(match.moves))
        if len(match.winners) > 1:
            self.ties += 1
        else:
            self.wins_by_seat[match.winners[0]] += 1
            self.wins_by_skill[skills[match.winners[0]]] += 1


@cache
def typical_rounds(game: str, players: int, preset: Preset) -> int:
    """Rolls for each seat, or pieces in a game with no dice: the mean of a few seeded games."""
    games = 30
    options = settle(find_game(game), players, preset, {})
    played = simulate(game, options, [Skill.CLEVER] * players, games, seed=0)
    total = sum(_count(match, Tone.DICE) or _count(match, Tone.PIECE) for match, _ in played)
    return round(total / games / players)


def _count(match: Match, tone: Tone) -> int:
    return sum(event.tone is tone for event in match.events)
