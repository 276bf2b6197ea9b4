"""What the page shows besides a game's board: a number question, an act, the album, a lobby."""

from rollalong.art.overlays.acts import act
from rollalong.art.overlays.album import album
from rollalong.art.overlays.lobby import lobby
from rollalong.art.overlays.numbers import numbers

__all__ = ["act", "album", "lobby", "numbers"]
