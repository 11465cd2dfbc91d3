"""The codes on printed passports. They are worked out, so any box reads any printed passport."""

import zlib

from hopbox.people import animals

_ANIMAL, _NAME = "8810", "8820"


def of_animal(index: int) -> str:
    return f"{_ANIMAL}{index + 1:04}"


def of_name(name: str) -> str:
    return f"{_NAME}{zlib.crc32(name.encode()):010}"


def animal_in(code: str) -> str | None:
    number = code.removeprefix(_ANIMAL)
    is_ours = number != code and len(number) == 4 and number.isdecimal() and int(number)
    return animals.nth(int(number) - 1) if is_ours else None


def is_name(code: str) -> bool:
    return code.startswith(_NAME) and len(code) == len(of_name(""))
