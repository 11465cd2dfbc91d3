"""Format 2 knew a child only by name. These steps of `format_2` give each one an id."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from hopbox.people import animals, codes

Json = dict[str, Any]


def make_groups(preferences: Json) -> None:
    """From the classes, the latest list, the cards and the spellings for the voice."""
    groups: Json = {}
    cards, listed = preferences.pop("cards", {}), _numbered(preferences.pop("class_list", []))
    classes = preferences.pop("classes", {})
    had_classes = preferences.pop("has_classes", False)
    for key, saved in classes.items():
        groups[key] = {"id": key, "name": "" if key == "party" else saved["name"], "children": {}}
        for child in saved["children"]:
            _add(groups, key, child["name"], child["animal"])
    is_a_class = any(
        set(listed) <= {c["name"] for c in one["children"]} for one in classes.values()
    )
    if listed and not is_a_class:
        # Before there were classes, the one list was the class.
        key = "party" if had_classes and "party" not in groups else "last" if groups else "first"
        titles = {group["name"] for group in groups.values()}
        title = next(str(n) for n in count(1) if str(n) not in titles)
        groups[key] = {"id": key, "name": "" if key == "party" else title, "children": {}}
        for name, animal in zip(listed, _animals(listed, [*cards.values()]), strict=True):
            _add(groups, key, name, animal)
    for code, card in cards.items():
        name, key = card.get("name", ""), card.get("class_id")
        among = [key, ""] if key else ["party", *groups]
        holder = _named(groups, among, name) or _add(groups, "", name, card["animal"])
        holder.setdefault("cards", []).append(code)
    for name, like in preferences.pop("say_like", {}).items():
        alike = [child for key in groups if (child := _named(groups, [key], name))]
        for child in alike or [_add(groups, "", name, animals.nth(0))]:
            child["say_like"] = like
    if groups:
        preferences["groups"] = groups


def link(game: Any, preferences: Json) -> None:
    """A game's `values` keep only its options, and each seat gets the ids of its children."""
    groups, session = preferences.get("groups", {}), game.session
    values = session.get("values", {})
    company = {"group": values.get("class", ""), "cards": bool(values.get("cards"))}
    session["theme"] = values.get("theme", "islands")
    for name, value in values.items():
        option, _, seat = name.partition("@")
        if seat:
            session.setdefault("own", {}).setdefault(seat, {})[option] = value
    for moment in game.moments:
        for name in list(moment.get("values") or ()):
            if name in ("cards", "class", "theme", "for-all") or "@" in name:
                del moment["values"][name]

    # In a game with no class, a card stood for whoever had its name. That matters until the end.
    is_open = game.current or not session.get("over")
    among = [company["group"], ""] if company["group"] else ["party", *groups] * is_open
    guests = groups.get("party", {}).get("children", {}).values()
    if game.about["preset"] == "dance-hop" and not game.header["players"] and guests:
        # Its certificates were for the party's guests.
        company |= {"group": "party", "crayons": True}
        company["on_paper"] = [
            {"id": n, "name": c["name"], "key": None, "animal": c["animal"], "children": [c["id"]]}
            for n, c in enumerate(guests)
        ]
    _link_seats(game, company, groups, among)


def _link_seats(game: Any, company: Json, groups: Json, among: Sequence[str]) -> None:
    def id_of(name: str) -> str:
        return str((_named(groups, among, name) or {}).get("id", ""))

    def as_company(seats: list[Json]) -> Json:
        # Someone who plays alone is known by their last name, and a member by their name just then.
        found = {
            str(n): [*map(id_of, seat["members"] or [last[n]["name"]])]
            for n, seat in enumerate(seats)
        }
        return company | {"seats": {n: ids for n, ids in found.items() if any(ids)}}

    history = list(_seatings(game))
    last = history[-1]
    game.session["company"] = as_company(last)
    ends = [mark["steps"] for mark in game.marks[1:]] + [len(game.steps)]
    for mark, end in zip(game.marks, ends, strict=False):
        before, after = (history[min(n, len(game.steps))] for n in (mark["steps"], end))
        if before is after:
            continue
        mark["company"] = as_company(before)
        for old, new, final in zip(before, after, last, strict=False):
            if old["name"] != new["name"] and (child := _named(groups, among, final["name"])):
                key = next(key for key in groups if child["id"] in groups[key]["children"])
                was, became = (child | {"name": each["name"]} for each in (old, new))
                mark["edits"] = [{"type": "child", "group": key, "before": was, "after": became}]
    if game.result:
        on_paper = {each["name"]: each["children"][0] for each in company.get("on_paper", ())}
        names = (name for seat in last for name in seat["members"] or [seat["name"]])
        game.result |= {"class_id": company["group"], "on_paper": [*on_paper]}
        game.result["children"] = {name: id_of(name) for name in names if id_of(name)} | on_paper


def _seatings(game: Any) -> Iterator[list[Json]]:
    """The seats before the first step and after each. It is the same list until they change."""
    teams = game.header.get("teams", {})
    seats = [{"name": name, "members": teams.get(name, [])} for name in game.header["players"]]
    yield seats
    for step in game.steps:
        do, who = step.get("do"), step.get("player")
        if do == "join" and all(seat["name"] != who for seat in seats):
            seats = [*seats, {"name": who, "members": []}]
        elif do in ("rename", "team"):
            change = {key: step[key] for key in ("name", "members") if key in step}
            seats = [seat | change if seat["name"] == who else seat for seat in seats]
        yield seats


def _add(groups: Json, key: str, name: str, animal: str) -> Json:
    children = groups.setdefault(key, {"id": key, "children": {}})["children"]
    tries = (f"{zlib.crc32(f'{key} {name} {animal} {n}'.encode()):010}" for n in count())
    new_id = next(n for n in tries if all(n not in group["children"] for group in groups.values()))
    child = {"id": new_id, "name": name, "animal": animal, "printed": name and codes.of_name(name)}
    children[new_id] = child
    return child


def _named(groups: Json, among: Sequence[str], name: str) -> Json | None:
    children = (c for key in among if key in groups for c in groups[key]["children"].values())
    return next((child for child in children if name and child["name"] == name), None)


def _numbered(listed: list[str]) -> list[str]:
    names: list[str] = []
    for name in listed:
        numbered = (name[: 100 - len(f" ({n})")] + f" ({n})" for n in count(2))
        taken = {*names, *listed}
        names.append(next(new for new in numbered if new not in taken) if name in names else name)
    return names


def _animals(names: list[str], cards: list[Json]) -> list[str]:
    """With more children than keys, each keeps the animal of their card."""
    cards = cards if len(names) > 6 else []
    known = {card["name"]: card["animal"] for card in cards if card.get("name") in names}
    taken = {*known.values(), *(card["animal"] for card in cards if not card.get("name"))}
    free = (animal for animal in map(animals.nth, count()) if animal not in taken)
    return [known.get(name) or next(free) for name in names]
