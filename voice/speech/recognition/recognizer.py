"""The interface that every recogniser offers to the matcher."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from rollalong.voice.speech.recognition.endpointer import Utterance

Expected = Mapping[str, Sequence[str]]
"""Each option's key, and the words or short phrases that mean it, the likeliest first."""

SURE = 10.0
"""The evidence for a phrase that was plainly said."""


class Finding(NamedTuple):
    """What a recogniser found out about one phrase."""

    evidence: float
    """In log odds. Zero is just enough to believe a question's only answer; `SURE` is the most."""
    context: str
    """The phrase among the words that were heard around it."""
    other_contexts: tuple[str, ...] = ()
    """Less likely wordings, each with a cue that may have been missed."""


class Recognizer(Protocol):
    """A loaded model. No call depends on an earlier one, and threads may share it."""

    def weigh(
        self,
        utterance: Utterance,
        phrases: Sequence[str],
        cues: Sequence[str] = (),
        embedded: Collection[str] = (),
        unlikely: Collection[str] = (),
    ) -> dict[str, Finding]:
        """Look for each plain, known phrase. One with no evidence may be left out.

        `cues` are words that change a phrase's meaning, such as "not". They are written into a
        phrase's contexts wherever they may have been said. The `embedded` phrases are expected
        inside a sentence, as "hurt" is, where the others mostly stand alone or come last. The
        `unlikely` ones need much evidence, so faint signs of them may be ignored.
        """

    def knows(self, phrase: str) -> bool:
        """Whether the model could ever hear this plain phrase."""


def plain(phrase: str) -> str:
    """A phrase as models spell it: lower case, with no punctuation around its words."""
    text = unicodedata.normalize("NFC", phrase).lower().replace("’", "'")
    return " ".join(re.findall(r"[^\s.,!?¡¿…:;\"«»“”„]+", text))
