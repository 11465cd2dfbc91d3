"""A voyage's running order, for whoever hosts it: in the lobby, on the phone and on paper."""

from collections.abc import Sequence

from hopbox.common.icons import Icon
from hopbox.engine.scene import Slot
from hopbox.games import installed
from hopbox.voyage import GAME, Leg, Programme, acts, timetable
from hopbox.voyage.timetable import Draft

PICTURES = {
    "welcome": acts.SHIP,
    "warm-up": acts.WAVE,
    "drink": acts.CUP,
    "calm": acts.MOON,
    "finale": acts.CAKE,
    "journey": Icon("island", 0xF104F),
}


def on_offer(entries: Sequence[str]) -> list[str]:
    known = {preset.name for preset, game in installed().presets if game is not GAME}
    return [entry for entry in entries if entry in known]


def pick(entries: Sequence[str], number: int, played: Sequence[str]) -> str:
    """The one played least on this voyage. Equals take turns from one voyage to the next."""
    entries = on_offer(entries)
    first = number % len(entries) if entries else 0
    return min((*entries[first:], *entries[:first]), key=played.count, default="")


def planned(programme: Programme, minutes: int) -> list[tuple[Leg, float]]:
    """Each leg and its minutes, if nobody pauses. The games share what the acts leave."""
    legs = [
        (leg, leg.seconds[minutes] / 60)
        for leg in programme.legs
        if minutes in leg.seconds and (leg.act or on_offer(leg.entries))
    ]
    left = minutes - sum(length for leg, length in legs if leg.act)
    games = sum(length for leg, length in legs if not leg.act)
    return [(leg, length if leg.act else length * left / games) for leg, length in legs]


def slot(leg: Leg, entry: str) -> Slot:
    if leg.act:
        return Slot(f"leg.{leg.act}", PICTURES[leg.act])
    return Slot(f"preset.{entry}", installed().find_preset(entry)[0].icon)


def whole(programme: Programme, minutes: int, number: int) -> tuple[Slot, ...]:
    """Of the voyage that follows `number` others."""
    legs, played = [leg for leg, _ in planned(programme, minutes)], list[str]()
    for leg in legs:
        played.append(pick(leg.entries, number, played))
    return tuple(map(slot, legs, played))


def now_and_next(draft: Draft) -> tuple[Slot, ...]:
    flow, has_time = draft.flow, timetable.spare(draft) >= timetable.SHORTEST_GAME
    now, *later = (timetable.leg(draft, which) for which in flow.todo)
    for leg in later:
        entry = pick(leg.entries, flow.number, (*draft.game.played, flow.entry))
        if leg.act or (entry and has_time):
            return slot(now, flow.entry), slot(leg, entry)
    return (slot(now, flow.entry),)
