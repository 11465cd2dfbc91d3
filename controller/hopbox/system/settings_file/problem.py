"""A fault in the settings file."""

from msgspec import Struct


class Problem(Struct, frozen=True):
    file: str
    line: int | None  # None when the whole file is at fault
    key: str  # such as "pins.go"; empty when the line names none
    text: str  # what is wrong, and the fix
    # False when the defaults could drive a pin that has a key on it. Such outputs are NO_PIN.
    safe: bool = True

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}: line {self.line}"
        return f"{where}: {self.text}"
