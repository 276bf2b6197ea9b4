"""Keeps a recogniser that hangs or raises from stopping the game."""

import logging
import time
from collections.abc import Callable

from rollalong.system import deadline
from rollalong.voice.speech.recognition import Heard

log = logging.getLogger(__name__)

HEAR_SECONDS = 8.0
"""The deadline for one utterance. Keys and touches wait meanwhile."""
REST_SECONDS = 60.0
"""How long a failing recogniser is left alone. It doubles while it keeps failing, since each call
that hangs costs a thread."""


class RecognizerFailedError(Exception):
    """The recogniser has raised an error, or missed its deadline. That has been logged."""


class RecognizerGuard:
    """Makes each call to the recogniser in a thread, and rests one that fails."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._failures = 0
        self._rests = 0
        self._rests_until = -float("inf")

    @property
    def is_resting(self) -> bool:
        return self._clock() < self._rests_until

    def hear(self, understand: Callable[[], Heard]) -> Heard:
        """Raises `RecognizerFailedError`. A hang, or a second error in a row, starts a rest."""
        try:
            heard = deadline.call_within(HEAR_SECONDS, understand)
        except TimeoutError:
            log.warning("The recogniser gave no answer within %g seconds.", HEAR_SECONDS)
            self._rest()
        except Exception as error:  # each recogniser's library has errors of its own
            # Its message could quote what the child said.
            log.warning("The recogniser failed with %s.", type(error).__name__)
            self._failures += 1
            if self._failures > 1:
                self._rest()
        else:
            self._failures = self._rests = 0
            return heard
        raise RecognizerFailedError

    def _rest(self) -> None:
        seconds = REST_SECONDS * 2**self._rests
        self._rests, self._rests_until = self._rests + 1, self._clock() + seconds
        log.warning("The game goes on by touch or key, and listens again in %g seconds.", seconds)
