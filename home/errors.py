"""The errors that the grown-ups' page can tell in the household's language."""

from rollalong.system.errors import RollalongError


class ExplainedError(RollalongError):
    """The page shows the message `page-error-<reason>`, and a command prints the `sentence`."""

    def __init__(self, reason: str, sentence: str = "", **facts: object) -> None:
        super().__init__(sentence or reason)
        self.reason = reason
        self.facts = facts
