"""What the page shows besides a board: counting, acts, the album, a relative, and the like."""

from rollalong.art.overlays.acts import act
from rollalong.art.overlays.album import album
from rollalong.art.overlays.circus import circus
from rollalong.art.overlays.counting import counting
from rollalong.art.overlays.finale import finale
from rollalong.art.overlays.lobby import lobby
from rollalong.art.overlays.relative import relative

__all__ = ["act", "album", "circus", "counting", "finale", "lobby", "relative"]
