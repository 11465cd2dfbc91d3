"""The root of every error that is meant for a person to read."""


class HopboxError(Exception):
    """Its message says what is wrong and how to fix it, and is shown with no traceback."""
