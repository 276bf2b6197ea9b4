"""What hearing needs of a speech model."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Protocol

from rollalong.voice.speech.recognition.audio import Audio

Expected = Mapping[str, Sequence[str]]
"""Each option's key, and the words or short phrases that mean it, the likeliest first."""

SURE = 10.0
"""The evidence for a phrase that was plainly said."""


class Recognizer(Protocol):
    """A loaded model. It keeps nothing between calls, and threads may share it."""

    def weigh(self, clip: Audio, phrases: Sequence[str]) -> dict[str, float]:
        """The evidence that the clip holds each plain, known phrase, on a scale of log odds.

        Zero is just enough to believe a question's only answer, and `SURE` is the most.
        A phrase with no evidence may be left out.
        """

    def knows(self, phrase: str) -> bool:
        """Whether the model could ever hear this plain phrase."""


def plain(phrase: str) -> str:
    """A phrase as models spell it: lower case, with no punctuation around its words."""
    text = unicodedata.normalize("NFC", phrase).lower().replace("’", "'")
    return " ".join(re.findall(r"[^\s.,!?¡¿…:;\"«»“”„]+", text))
