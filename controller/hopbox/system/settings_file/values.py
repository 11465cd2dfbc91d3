"""Whether one value will do for one setting, and if not, what would.

A setting's type says it all. msgspec enforces the limits in its `Meta`, whose `description` is what
a message asks for. Its `extra` may hold two functions: "tidy" mends each text in a list first,
and "check" raises a ValueError, or a HopboxError whose message follows the setting's name.
"""

from typing import Any, Literal, get_args, get_origin

import msgspec
from msgspec import inspect
from msgspec.structs import fields

from hopbox import devices
from hopbox.common.errors import HopboxError
from hopbox.settings import Settings

OWN_TABLES: dict[str, Any] = {
    table.name: table.type for table in fields(Settings) if table.name != "of_devices"
}
TABLES = OWN_TABLES | {
    name: table
    for _, module in devices.modules("settings")
    for name, table in module.TABLES.items()
}
# "table.key", and its type
TYPES: dict[str, Any] = {
    f"{name}.{key.name}": key.type for name, table in TABLES.items() for key in fields(table)
}


class BadValue(HopboxError):
    pass


def check(key: str, value: Any) -> Any:
    """The value as the setting holds it, or a BadValue that says what is wrong and the fix."""
    kind, _, extra = _described(key)
    if isinstance(value, str) and isinstance(kind, inspect.LiteralType):
        value = value.lower().replace(".", "")  # RPi.GPIO is rpigpio.
    if isinstance(value, list) and isinstance(kind, inspect.VarTupleType):
        if "tidy" in extra:
            value = [extra["tidy"](item) if isinstance(item, str) else item for item in value]
        if kind.min_length == kind.max_length not in (None, len(value)):
            raise BadValue(f"{key} lists {len(value)}, not {kind.max_length}. Give {wanted(key)}.")
    try:
        if value != value:  # NaN is inside no range, and outside none.
            raise ValueError
        clean = msgspec.convert(value, TYPES[key])
        if "check" in extra:
            extra["check"](clean)
    except (msgspec.ValidationError, ValueError):
        raise BadValue(f"{key} cannot be {show(value)}. Give {wanted(key)}.") from None
    except HopboxError as error:
        raise BadValue(f"{key} {_printable(str(error))}") from None
    return clean


def wanted(key: str) -> str:
    kind, description, _ = _described(key)
    match kind:
        case _ if description:
            return description
        case inspect.LiteralType(values=choices):
            if get_origin(TYPES[key]) is Literal:
                choices = get_args(TYPES[key])  # in the order written, where msgspec sorts them
            return " or ".join(map(show, choices))
        case inspect.BoolType():
            return "true or false, with no quotes"
        case inspect.IntType() | inspect.FloatType() if None not in (kind.ge, kind.le):
            noun = "a whole number" if isinstance(kind, inspect.IntType) else "a number"
            return f"{noun} from {kind.ge:g} to {kind.le:g}, with no quotes"
    raise TypeError(f"the type of {key} needs a Meta(description=…)")


def _described(key: str) -> tuple[inspect.Type, str, dict[str, Any]]:
    kind = inspect.type_info(TYPES[key])
    if isinstance(kind, inspect.UnionType):  # TOML has no None, so it is the other one
        kind = next(it for it in kind.types if not isinstance(it, inspect.NoneType))
    if not isinstance(kind, inspect.Metadata):
        return kind, "", {}
    return kind.type, (kind.extra_json_schema or {}).get("description", ""), kind.extra or {}


def show(value: object) -> str:
    """Short, on one line, and about as it is written in TOML."""
    try:
        text = str(value) if type(value) is float else msgspec.json.encode(value).decode()
    except (ValueError, RecursionError):
        text = "that"
    text = _printable(text[:61])
    return text if len(text) <= 60 else text[:59] + "…"


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)
