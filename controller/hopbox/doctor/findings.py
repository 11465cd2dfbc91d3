"""One line of the doctor's report."""

from typing import Literal

from msgspec import Struct


class Finding(Struct, frozen=True):
    verdict: Literal["ok", "note", "FAIL"]  # a note is something that the box plays on without
    part: str
    seen: str
    fix: str = ""


def ok(part: str, seen: str) -> Finding:
    return Finding("ok", part, seen)


def note(part: str, seen: str, fix: str = "") -> Finding:
    return Finding("note", part, seen, fix)


def fail(part: str, seen: str, fix: str) -> Finding:
    return Finding("FAIL", part, seen, fix)


def refused(part: str, error: object) -> Finding:
    """A device's own message is what is wrong in one sentence, and then the fix."""
    seen, stop, fix = str(error).partition(". ")
    return fail(part, seen + stop.strip(), fix)
