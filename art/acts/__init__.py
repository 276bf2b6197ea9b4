"""The scripts of the acts and stories. Each subject has a module, whose `REPERTOIRE` they are."""

from importlib import import_module

from rollalong.art.acts.script import Repertoire


def repertoire(subject: str) -> Repertoire:
    """That of an artist or a picture of some game's collection."""
    found: Repertoire = import_module(f"{__name__}.{subject}").REPERTOIRE
    return found
