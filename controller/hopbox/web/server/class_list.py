"""An uploaded class list, as the phone's check shows it."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.responses import Response

from hopbox.people.groups import Group
from hopbox.people.lists import Unreadable, read_list
from hopbox.web.server.answers import json
from hopbox.words import Words

LONGEST_SOURCE = 80
MOST_COLUMNS = 4


def read_upload(data: bytes, query: QueryParams, words: Words) -> Response:
    """A list that gives no names is refused with its columns and sheets, to pick another from."""
    source = query.get("source", words("page.list.title"))[:LONGEST_SOURCE]
    try:
        reading = read_list(data, source, words, columns=_columns(query), sheet=query.get("sheet"))
    except Unreadable as error:
        others = {"columns": error.columns, "sheets": error.sheets, "sheet": error.sheet}
        return json({"reason": "unusable", "error": str(error), **others}, 422)
    left_out = tuple(replace(line, reason=words(line.reason)) for line in reading.left_out)
    names = (child.name for child in reading.children)
    return json(asdict(replace(reading, left_out=left_out)) | {"no_font": lacking_a_font(names)})


def described(group: Group) -> dict[str, object]:
    """For a page, which needs no card's code and no game's notes."""
    children = [
        {"id": c.id, "name": c.name, "animal": c.animal, "away": c.away, "has_card": bool(c.cards)}
        for c in group.children.values()
    ]
    return asdict(replace(group, notes={})) | {"children": children}


def lacking_a_font(names: Iterable[str]) -> list[str]:
    """Those that this computer cannot print as they are written. Not for the loop."""
    unusual = [name for name in names if not name.isascii()]
    if not unusual:
        return []
    from hopbox.printing.lettering import lacks_a_font

    return list(filter(lacks_a_font, unusual))


def _columns(query: QueryParams) -> list[int]:
    given = query.getlist("column")
    if len(given) > MOST_COLUMNS or not all(n.isdecimal() and len(n) <= 6 for n in given):
        raise HTTPException(400, f"`column` is a number from 1, at most {MOST_COLUMNS} times.")
    return [int(number) for number in given]
