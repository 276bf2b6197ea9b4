"""What a child may say besides a question's options. Their phrases are in each intents.ftl."""

from rollalong.engine import Option


def _intent(message: str, picture: str = "") -> Option:
    return Option(message, message, picture, move=message)


# These work at every question. A screen keeps a small button for each of the shortcuts.
AGAIN, HELP, SCORE, STOP = (_intent(f"answer-{x}", x) for x in ("again", "help", "score", "stop"))
ALBUM = _intent("intent-album", "album")
SHORTCUTS = (AGAIN, HELP, SCORE, ALBUM, STOP)
WAIT, NEED, DONE = _intent("intent-wait"), _intent("intent-need"), _intent("intent-done")
ANYTIME = (*SHORTCUTS, WAIT, NEED, DONE)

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
