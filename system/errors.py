"""The errors that a user can put right. The text of each is one sentence for that user."""


class RollalongError(Exception):
    """The base of every error that a user can put right. The command prints it with no traceback.

    Catch it to handle SetupError, MoveError and RecordError alike.

    >>> from rollalong.engine import Match, RollalongError
    >>> try:
    ...     Match("jumbolino", 9)
    ... except RollalongError as error:
    ...     print(error)
    The game jumbolino is for 2 to 6 players, not 9.
    """


def explain_import_error(error: ImportError) -> str:
    """One sentence about a library that does not load."""
    if "DLL load failed" in str(error):
        return "Install the Microsoft Visual C++ runtime from Microsoft's site: a library needs it."
    cause = str(error).strip().partition("\n")[0].rstrip(".")
    return f"A library cannot be loaded ({cause}): see docs/install.md."
