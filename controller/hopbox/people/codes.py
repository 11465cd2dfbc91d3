"""The codes on printed passports: for an animal, for a name, or for one child of a group."""

import zlib

from hopbox.people import animals

_ANIMAL, _NAME, _CHILD = "8810", "8820", "8830"


def of_animal(index: int) -> str:
    return f"{_ANIMAL}{index + 1:04}"


def of_name(name: str) -> str:
    """For a list that is printed without the box. Two children may share it."""
    return f"{_NAME}{zlib.crc32(name.encode()):010}"


def of_child(child_id: str) -> str:
    return f"{_CHILD}{child_id}"


def animal_in(code: str) -> str | None:
    number = code.removeprefix(_ANIMAL)
    is_ours = number != code and len(number) == 4 and number.isdecimal() and int(number)
    return animals.nth(int(number) - 1) if is_ours else None


def is_personal(code: str) -> bool:
    """Whether it has somebody's name beside it, and so is never handed on as a spare card."""
    return code.startswith((_NAME, _CHILD)) and len(code) == len(of_name(""))
