"""Which of the engine's games a chat is offered."""

from rollalong.engine.games import GAMES


def chat_games(is_private: bool = True) -> list[str]:
    """Those that need no touch screen. A group is not offered a game for one."""
    playable = (game for game in GAMES.values() if not game.needs_screen)
    return [game.name for game in playable if is_private or game.seats[-1] > 1]


def usual_game(last_played: str | None) -> str:
    games = chat_games()
    return last_played if last_played in games else games[0]
