"""Checks and cycles the values of options."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from hopbox.rules.base import Refusal
from hopbox.scene import Option, Value

T = TypeVar("T")


def check_choice(options: Iterable[Option], name: str, value: Value) -> None:
    choices = next((option.choices for option in options if option.name == name), ())
    # To Python, True is 1.
    if not any(type(choice) is type(value) and choice == value for choice in choices):
        raise Refusal("bad-value")


def next_choice(value: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(value) + 1) % len(choices)] if value in choices else choices[0]
