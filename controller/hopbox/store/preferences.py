"""The preferences' row: a JSON object of the fields that have ever been changed.

A field that this release does not know, or cannot read, stays in the row as it is.
"""

from contextlib import suppress
from typing import Any

from msgspec import Raw, ValidationError, json
from msgspec.structs import asdict, replace

from hopbox.engine.saved import Preferences
from hopbox.store.tables import LISTS, PREFERENCES, Tables


def read(tables: Tables) -> Preferences:
    preferences = Preferences()
    for name, value in (_fields(tables, PREFERENCES) | _fields(tables, LISTS)).items():
        with suppress(ValidationError, AttributeError):
            one = json.decode(json.encode({name: value}), type=Preferences)
            preferences = replace(preferences, **{name: getattr(one, name)})
    return preferences


def write(tables: Tables, old: Preferences, new: Preferences) -> None:
    if new is old:
        return
    touched = {
        name: value for name, value in asdict(new).items() if value is not getattr(old, name)
    }
    changed = {name: value for name, value in touched.items() if value != getattr(old, name)}
    if "lists" in changed:
        tables.put("box", LISTS, json.encode({"lists": changed.pop("lists")}))
    if changed:
        put(tables, changed)


def put(tables: Tables, fields: dict[str, Any]) -> None:
    tables.put("box", PREFERENCES, json.encode(_fields(tables, PREFERENCES) | fields))


def merge(tables: Tables, earlier: Tables) -> None:
    """What was chosen since wins, but for a best score that was higher before."""
    before, since = json.decode(_row(earlier)), json.decode(_row(tables))
    merged = _joined(before, since)
    for name, score in before.get("best", {}).items():
        merged["best"][name] = max(score, merged["best"][name])
    tables.put("box", PREFERENCES, json.encode(merged))
    if lists := _joined(json.decode(_row(earlier, LISTS)), json.decode(_row(tables, LISTS))):
        tables.put("box", LISTS, json.encode(lists))


def _joined(before: Any, since: Any) -> Any:
    if not (isinstance(before, dict) and isinstance(since, dict)):
        return since
    return before | {key: _joined(before.get(key), value) for key, value in since.items()}


def _fields(tables: Tables, row: int) -> dict[str, Raw]:
    return json.decode(_row(tables, row), type=dict[str, Raw])


def _row(tables: Tables, row: int = PREFERENCES) -> bytes:
    return tables["box"].get(row, b"{}")
