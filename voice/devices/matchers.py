"""Loads a recogniser for each language of the household, each when it is first needed."""

import logging
import threading
from concurrent.futures import Future

from rollalong.system.errors import RollalongError
from rollalong.voice.speech.recognition import Matcher, Model, find_recognizer

log = logging.getLogger(__name__)


class OtherMatchers:
    """Those besides the main one. Where that is a Whisper, they share its graphs."""

    def __init__(self, main: Model) -> None:
        self._wanted = main.name if main.name.startswith("whisper") else None
        self._loading: dict[str, Future[Matcher | None]] = {}

    def get(self, language: str) -> "Future[Matcher | None]":
        """It gives None if no recogniser for the language is installed, or can be loaded."""
        if language not in self._loading:
            self._loading[language] = Future()
            threading.Thread(target=self._load, args=[language], daemon=True).start()
        return self._loading[language]

    def _load(self, language: str) -> None:
        matcher = None
        try:
            if model := find_recognizer(language, self._wanted):
                matcher = Matcher(model)
            else:
                log.warning("To hear '%s', run `rollalong models get whisper`.", language)
        except RollalongError as error:
            log.warning("%s", error)
        finally:
            self._loading[language].set_result(matcher)
