"""The ways in which a call ends without a result."""


class Refusal(Exception):
    """An error that a correct bot can meet."""

    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def json(self):
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | ({"parameters": self.parameters} if self.parameters else {})


class BadRequest(Refusal):
    """A 400."""

    def __init__(self, reason, **parameters):
        super().__init__(400, f"Bad Request: {reason}", **parameters)


class Violation(BadRequest):
    """An error that only a bug in the caller earns."""


class Flood(Refusal):
    """A 429, with the seconds to wait."""

    def __init__(self, seconds):
        super().__init__(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class Dropped(Exception):
    """The connection is cut with no answer."""
