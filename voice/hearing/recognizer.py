"""What hearing needs of a speech model."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Protocol

from rollalong.voice.hearing.audio import Audio

Expected = Mapping[str, Sequence[str]]
"""Each option's key, and the words or short phrases that mean it."""


class Recognizer(Protocol):
    """A loaded model. It keeps nothing between calls, and threads may share it."""

    def weigh(self, clip: Audio, expected: Expected) -> dict[str, float]:
        """The evidence that the clip holds each option, on a scale of log odds.

        Zero is just enough to believe it. An option with no evidence may be left out.
        """

    def knows(self, phrase: str) -> bool:
        """Whether the model could ever hear this."""


def plain(phrase: str) -> str:
    """A phrase as models spell it: lower case, with no punctuation around its words."""
    text = unicodedata.normalize("NFC", phrase).lower().replace("’", "'")
    return " ".join(re.findall(r"[^\s.,!?¡¿…:;\"«»“”„]+", text))
