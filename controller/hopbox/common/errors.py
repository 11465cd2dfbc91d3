"""The root of every error that is meant for a person to read."""


class HopboxError(Exception):
    """Its message says what is wrong and how to fix it, and is shown with no traceback."""


class Refusal(HopboxError):
    """A step that is not allowed. `reason` names it for the box; the message is for a shell."""

    def __init__(self, reason: str, message: str = "") -> None:
        super().__init__(message or reason)
        self.reason = reason
