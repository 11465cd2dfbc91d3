"""The preferences' rows. The main one is a JSON object of the fields that have ever been changed.

A field that this release does not know, or cannot read, stays in the row as it is. The lists and
each group have rows of their own, so that a small change writes little however much the box holds.
"""

from contextlib import suppress
from typing import Any

from msgspec import Raw, ValidationError, json
from msgspec.structs import asdict, replace

from hopbox.engine.saved import Preferences
from hopbox.people.groups import Group
from hopbox.store.tables import FIRST_GROUP, LISTS, PREFERENCES, Tables


def read(tables: Tables) -> Preferences:
    preferences, groups = Preferences(), {}
    for name, value in (_fields(tables, PREFERENCES) | _fields(tables, LISTS)).items():
        with suppress(ValidationError, AttributeError):
            one = json.decode(json.encode({name: value}), type=Preferences)
            preferences = replace(preferences, **{name: getattr(one, name)})
    for row in _group_rows(tables):
        with suppress(ValidationError):
            group = json.decode(_row(tables, row), type=Group)
            groups[group.id] = group
    return replace(preferences, groups=groups)


def write(tables: Tables, old: Preferences, new: Preferences) -> None:
    if new is old:
        return
    touched = {
        name: value for name, value in asdict(new).items() if value is not getattr(old, name)
    }
    rows = _group_rows(tables)
    if list(new.groups) == list(old.groups) and len(rows) == len(old.groups):
        for row, group in zip(rows, touched.pop("groups", {}).values(), strict=False):
            if group is not old.groups[group.id]:
                tables.put("box", row, json.encode(group))
    elif "groups" in touched:  # The order counts too, which == would overlook.
        put(tables, {"groups": touched.pop("groups")})
    put(tables, {name: value for name, value in touched.items() if value != getattr(old, name)})


def put(tables: Tables, fields: dict[str, Any]) -> None:
    """Each field goes to its own rows."""
    if "groups" in fields:
        for row, group in enumerate(fields["groups"].values(), FIRST_GROUP):
            tables.put("box", row, json.encode(group))
        tables.clear("box", above=FIRST_GROUP + len(fields["groups"]) - 1)
    if "lists" in fields:
        tables.put("box", LISTS, json.encode({"lists": fields["lists"]}))
    if rest := {name: value for name, value in fields.items() if name not in ("groups", "lists")}:
        tables.put("box", PREFERENCES, json.encode(_fields(tables, PREFERENCES) | rest))


def merge(tables: Tables, earlier: Tables) -> None:
    """What was chosen since wins, but for a best score that was higher before."""
    before = _as_json(earlier)
    merged = _joined(before, _as_json(tables))
    for name, score in before.get("best", {}).items():
        merged["best"][name] = max(score, merged["best"][name])
    put(tables, merged)


def _as_json(tables: Tables) -> dict[str, Any]:
    groups = (json.decode(_row(tables, row)) for row in _group_rows(tables))
    fields = {"groups": {group["id"]: group for group in groups}}
    return {**json.decode(_row(tables)), **json.decode(_row(tables, LISTS)), **fields}


def _group_rows(tables: Tables) -> list[int]:
    return sorted(row for row in tables["box"] if row >= FIRST_GROUP)


def _joined(before: Any, since: Any) -> Any:
    if not (isinstance(before, dict) and isinstance(since, dict)):
        return since
    return before | {key: _joined(before.get(key), value) for key, value in since.items()}


def _fields(tables: Tables, row: int) -> dict[str, Raw]:
    return json.decode(_row(tables, row), type=dict[str, Raw])


def _row(tables: Tables, row: int = PREFERENCES) -> bytes:
    return tables["box"].get(row, b"{}")
