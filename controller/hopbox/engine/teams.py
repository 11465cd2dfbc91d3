"""Teams: dealing children into them, and changing who is in which."""

from collections.abc import Sequence
from random import Random

from hopbox.engine.events import Corrected, TeamsMade
from hopbox.engine.intents import (
    Add,
    AddAnimal,
    AddMember,
    MoveMember,
    RemoveMember,
    RenameMember,
    ShuffleTeams,
    TeamEdit,
)
from hopbox.engine.names import MOST_PLAYERS, tidy
from hopbox.engine.rules import Refusal
from hopbox.engine.scene import Event, Intent, Player
from hopbox.people.animals import ANIMALS

Members = dict[int, tuple[str, ...]]  # by the team's id


def teams_of(names: Sequence[str], count: int) -> list[Player]:
    """Dealt in turn onto the first keys."""
    return [
        Player(place, animal, place + 1, tuple(names[place::count]), animal)
        for place, animal in enumerate(ANIMALS[:count])
    ]


def as_edit(intent: Intent, players: Sequence[Player]) -> TeamEdit | None:
    """In a game of teams, a child who comes late joins one, and does not become another."""
    if isinstance(intent, TeamEdit):
        return intent
    if not any(player.members for player in players):
        return None
    if isinstance(intent, AddAnimal) and (intent.name or intent.animal not in ANIMALS):
        return AddMember(intent.name or intent.animal)
    return (
        AddMember(intent.name) if isinstance(intent, Add) and intent.name not in ANIMALS else None
    )


def edit(intent: TeamEdit, players: Sequence[Player], now: float) -> Members:
    """The teams whose members have changed."""
    before = {player.id: player.members for player in players if player.members}
    teams = {team: list(members) for team, members in before.items()}
    if not teams:
        raise Refusal("not-now")
    match intent:
        case AddMember(name, team):
            smallest = min(teams, key=lambda team: len(teams[team]))
            _find_team(teams, smallest if team is None else team).append(tidy(name))
        case RenameMember(member, name):
            theirs = _team_of(teams, member)
            theirs[theirs.index(member)] = tidy(name)
        case MoveMember(member, team):
            _team_of(teams, member).remove(member)
            _find_team(teams, team).append(member)
        case RemoveMember(member):
            _team_of(teams, member).remove(member)
        case ShuffleTeams():
            names = [name for members in teams.values() for name in members]
            Random(now).shuffle(names)
            teams = {team: names[place :: len(teams)] for place, team in enumerate(teams)}
    _check(teams)
    return {team: (*members,) for team, members in teams.items() if (*members,) != before[team]}


def _check(teams: dict[int, list[str]]) -> None:
    names = [name for members in teams.values() for name in members]
    if not all(teams.values()):
        raise Refusal("last-player")
    if len(names) > MOST_PLAYERS:
        raise Refusal("too-many-players")
    if len(set(names)) < len(names):
        raise Refusal("name-taken")


def _find_team(teams: dict[int, list[str]], team: int) -> list[str]:
    if team not in teams:
        raise Refusal("unknown-player")
    return teams[team]


def _team_of(teams: dict[int, list[str]], member: str) -> list[str]:
    for members in teams.values():
        if member in members:
            return members
    raise Refusal("unknown-player")


def event_for(intent: TeamEdit) -> Event:
    return TeamsMade() if isinstance(intent, ShuffleTeams) else Corrected()
