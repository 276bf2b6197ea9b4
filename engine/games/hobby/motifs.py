"""The hobbies, and what the tiles show. Records name a motif by its place here: keep the order."""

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
