"""The options: into the record's header, and changed in mid-game."""

from msgspec.structs import replace

from hopbox.floor.places import ISLANDS
from hopbox.gamekit import Option, Settings, Setup, Value
from hopbox.games.island_hop import GAME, estimate
from hopbox.games.island_hop.host.flow import HopDraft
from hopbox.games.island_hop.rules import steps, winning


def header(setup: Setup, settings: Settings) -> steps.IslandHopHeader:
    values = setup.values
    on_floor: steps.Tracking = "claims" if setup.players else "paper"
    return steps.IslandHopHeader(
        players=tuple(player.name for player in setup.players),
        stamps_to_win=int(values["stamps"]),
        tracking="positions" if values["where"] == "table" else on_floor,
        express=bool(values["express"]),
        minutes=estimate.time_limit(values),
        shared_win=values["ties"] == "shared",
        keep_places=True,
        pairs=settings.islands.pairs,
        airport_turns=int(values["airport"]),
        lucky=bool(values["lucky"]),
        catch_up=bool(values["catch-up"]),
        together=bool(values["together"]),
    )


def in_play(draft: HopDraft) -> tuple[Option, ...]:
    game, house = draft.game, draft.game.house
    if game.phase == "over":
        return ()
    # Counting through the targets must not end the game on the way.
    most = winning.most_stamps(game)
    targets = tuple(n for n in ISLANDS if n > most or n == house.stamps_to_win)
    values = draft.values | {
        "express": house.express,
        "minutes": house.minutes,
        "ties": "shared" if house.shared_win else "tie-break",
        "airport": house.airport_turns,
        "lucky": house.lucky,
        "catch-up": house.catch_up,
    }
    others = (name for name in GAME.choices if name not in ("stamps", "where", "together"))
    return (
        Option("stamps", house.stamps_to_win, targets),
        *(Option(name, values[name], GAME.choices[name]) for name in others),
    )


def choose(draft: HopDraft, option: str, value: Value) -> None:
    match option:
        case "stamps":
            draft.do(steps.ChangeRules(stamps_to_win=int(value)))
        case "express":
            draft.do(steps.ChangeRules(express=bool(value)))
        case "minutes":
            draft.do(steps.ChangeRules(minutes=int(value)))
        case "ties":
            draft.do(steps.ChangeRules(shared_win=value == "shared"))
        case "airport":
            draft.do(steps.ChangeRules(airport_turns=int(value)))
        case "lucky":
            draft.do(steps.ChangeRules(lucky=bool(value)))
        case "catch-up":
            draft.do(steps.ChangeRules(catch_up=bool(value)))
        case _:
            draft.values = {**draft.values, option: value}
            draft.flow = replace(draft.flow, wants_face=False, held=False)
