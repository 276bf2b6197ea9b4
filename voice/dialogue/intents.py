"""What a child may say besides a question's options. Their phrases are in each intents.ftl."""

from rollalong.engine import Option
from rollalong.engine.games import GAMES


def _intent(message: str, picture: str = "") -> Option:
    return Option(message, message, picture, move=message)


# These work at every question. A screen keeps a small button for each of the shortcuts.
AGAIN, HELP, SCORE, STOP = (_intent(f"answer-{x}", x) for x in ("again", "help", "score", "stop"))
ALBUM = _intent("intent-album", "album")
SHORTCUTS = (AGAIN, HELP, SCORE, ALBUM, STOP)
RELATIVES = _intent("intent-relatives", "message")
"""It is a shortcut too, but only where a parent allows voice messages."""
WAIT, NEED, DONE = _intent("intent-wait"), _intent("intent-need"), _intent("intent-done")

TIRED, HURT, SCARED = _intent("intent-tired"), _intent("intent-hurt"), _intent("intent-scared")
GROWN_UP = _intent("intent-grown-up", "grown-up")
CARES = (TIRED, GROWN_UP, SCARED, HURT)
"""What matters more than any game. Of several that are said together, the last one here counts."""

ANOTHER_GAME = _intent("intent-another-game", "another-game")
JOIN = _intent("intent-join", "together")
GAME_WISHES = {game: _intent(f"intent-play-{game}") for game in GAMES}
LOUDER, QUIETER, SLOWER, FASTER = (
    _intent(f"intent-{x}", x) for x in ("louder", "quieter", "slower", "faster")
)
WISHES = (ANOTHER_GAME, JOIN, *GAME_WISHES.values(), LOUDER, QUIETER, SLOWER, FASTER)
ANYTIME = (*SHORTCUTS, WAIT, NEED, DONE, *CARES, *WISHES)

YES, NO = _intent("intent-yes", "yes"), _intent("intent-no", "no")
READY = _intent("intent-ready")
"""Assent at a roll. Its phrases are added to the roll's own."""
WITH_OTHERS = _intent("intent-with-others")
"""As in "me and my brother", when asked who is playing."""
SOMETHING_ELSE = Option("intent-something-else", "answer-more", "", "something-else")
"""Declines the offer of a kept game."""
BACK = _intent("intent-back", "resume")
"""Ends a pause."""

# These work where there is a choice.
FIRST, SECOND, THIRD, LAST = (_intent(f"intent-{x}") for x in ("first", "second", "third", "last"))
POSITIONS = {FIRST.key: 0, SECOND.key: 1, THIRD.key: 2, LAST.key: -1}
DONT_KNOW, YOU_CHOOSE = _intent("intent-dont-know"), _intent("intent-you-choose")
THAT_ONE = _intent("intent-that-one")
