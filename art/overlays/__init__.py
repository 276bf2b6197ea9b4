"""What the page shows in front of a board: a number question, an act, or the album."""

from rollalong.art.overlays.acts import act
from rollalong.art.overlays.album import album
from rollalong.art.overlays.numbers import numbers

__all__ = ["act", "album", "numbers"]
