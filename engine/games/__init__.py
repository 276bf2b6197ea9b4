"""The games that can be played."""

from typing import Any

from rollalong.engine.errors import SetupError
from rollalong.engine.game import Game
from rollalong.engine.games.hobby.game import Hobby
from rollalong.engine.games.jigsaw.game import Jigsaw
from rollalong.engine.games.jumbolino.game import Jumbolino
from rollalong.engine.games.practice.game import Practice
from rollalong.engine.house_rules import quote

AnyGame = Game[Any, Any]

GAMES: dict[str, AnyGame] = {
    game.name: game for game in (Jumbolino(), Hobby(), Practice(), Jigsaw())
}


def find_game(name: str) -> AnyGame:
    game = GAMES.get(name.strip().lower())
    if game is None:
        raise SetupError(f"There is no game {quote(name)}; choose from {', '.join(GAMES)}.")
    return game
