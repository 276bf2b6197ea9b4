"""The hobbies, and what the tiles show. Records name a motif by its place here: keep the order."""

from collections.abc import Collection

from rollalong.engine.events import Event, Facts, Tone

MOTIFS = {
    "football": ("ball", "goal", "whistle", "shirt", "boots", "flag", "gloves", "team"),
    "riding": ("pony", "saddle", "carrot", "horseshoe", "hay", "barn", "helmet", "fence"),
    "swimming": ("pool", "towel", "goggles", "swimsuit", "flippers", "duck", "armbands", "slide"),
    "drawing": ("crayon", "pencil", "brush", "paper", "paints", "chalk", "eraser", "marker"),
}
HOBBIES = tuple(MOTIFS)
HOBBY_OF = {motif: hobby for hobby, motifs in MOTIFS.items() for motif in motifs}

MOTIF_ON = {
    f"{hobby}-{number}": motif
    for hobby, motifs in MOTIFS.items()
    for number, motif in enumerate(motifs, 1)
}
"""By the tile's name in a record, such as `riding-2`."""

CUPS = ("cup-red", "cup-blue", "cup-green", "cup-yellow")
"""Given in field order, so that a Cup's colour says nothing of what it hides."""


def template_event(seat: int, hobby: str, found: Collection[str] = ()) -> Event:
    """A hobby's template card. `some` is a few of the motifs left, which is enough to listen to."""
    left = [motif for motif in MOTIFS[hobby] if motif not in found] or MOTIFS[hobby]
    facts: Facts = {"hobby": hobby, "motifs": MOTIFS[hobby], "some": tuple(left[:2])}
    return Event("hobby-template", seat, facts, Tone.TEMPLATE)
