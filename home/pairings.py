"""The grown-ups' paired devices."""

from rollalong.system.data_folder import home
from rollalong.voice.screen.tablet.pairing import Pairings


def grownups() -> Pairings:
    """They are apart from the tablets', so no code or cookie of one kind counts for the other."""
    return Pairings(place=home() / "grownups")
