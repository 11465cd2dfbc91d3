"""Who is at a game: joining, leaving, names, teams and cards, alike in a lobby and in play.

A player who is a child of a group carries the child's id. The group holds the name that counts,
so a correction made here goes to the group, and one made there comes back through `Respell`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import intents
from hopbox.engine.events import CardGiven, Corrected, Joined, Left, TeamsMade
from hopbox.engine.game import Company
from hopbox.engine.scene import Event, Player
from hopbox.engine.state import State
from hopbox.people import animals, groups, teams
from hopbox.people.animals import ANIMALS
from hopbox.people.groups import MOST_CHILDREN, NO_GROUP, Child
from hopbox.people.names import tidy
from hopbox.people.register import Register


class Member(NamedTuple):
    name: str
    child: str  # the id; empty for someone who has only pressed an animal's key


def register_of(state: State) -> Register:
    return Register(state.preferences.groups, f"{state.boot} {state.revision}")


def members_of(player: Player) -> list[Member]:
    """A team's children, or the one who plays alone."""
    names = player.members or (player.name,)
    return list(map(Member, names, player.children or [""] * len(names)))


def as_player(number: int, child: Child, key: int | None = None) -> Player:
    name, own_name = child.name or child.animal, animals.look(child.name) is not None
    return Player(number, name, key, (), child.animal, own_name, children=(child.id,))


def one_by_one(players: Iterable[Player], known: groups.Groups) -> list[Player]:
    """Each child as a player. A team's members have its id and key, and their own animals."""
    found: list[Player] = []
    for player in players:
        for name, child_id in members_of(player) if player.members else ():
            child = groups.find(known, child_id) or Child(child_id, name, "")
            found.append(replace(as_player(player.id, child, player.key), name=name))
        found += () if player.members else (player,)
    return found


def spellings(known: groups.Groups, players: Iterable[Player]) -> dict[str, str]:
    """For the voice, by name. Of two children with one name, the one who is playing counts."""
    found: dict[str, str] = {}
    for group in known.values():
        found |= group.spellings
    for player in (each for each in players if each.members or each.name in found) if found else ():
        for name, child_id in members_of(player):
            if name in found and (child := groups.find(known, child_id)) and child.name:
                found[name] = child.say_like
    return {name: like for name, like in found.items() if like}


def is_outdated(players: Iterable[Player], known: groups.Groups, *, seated: bool) -> bool:
    """Whether a child has been renamed in their group or, unless `seated` in a game, deleted."""
    for name, child_id in (member for player in players for member in members_of(player)):
        child = groups.find(known, child_id)
        if child.name not in ("", name) if child else child_id and not seated:
            return True
    return False


def as_teams(players: Iterable[Player], count: int) -> list[Player]:
    """Dealt in turn onto the first keys."""
    dealt = teams.deal([member for player in players for member in members_of(player)], count)
    return [
        _with_members(Player(place, ANIMALS[place], place + 1, animal=ANIMALS[place]), members)
        for place, members in enumerate(dealt)
    ]


class Gathering:
    """The players and their groups, while one press changes them."""

    def __init__(
        self,
        players: Sequence[Player],
        company: Company,
        register: Register,
        next_id: int,
        gone: Sequence[Player] = (),
    ) -> None:
        """Those who are `gone` have left a game, and get their own seats back."""
        self.players = {player.id: player for player in players}
        self.company, self.register = company, register
        self._next_id, self._gone = next_id, gone
        deleted = company.group not in (*register.groups, groups.GUESTS)
        self._group_id = NO_GROUP if deleted else company.group

    def take(self, intent: intents.AboutPlayers, now: float) -> Event | None:
        event: Event | None = Corrected()
        match intent:
            case intents.Add(name) if name in ANIMALS and self._teams:
                event = self._join_as_animal(name)
            case intents.Add(name):
                event = self._join_by_name(tidy(name))
            case intents.AddMember(name, team):
                self._need_teams()
                self._join_by_name(tidy(name), team)
            case intents.AddChild(child_id):
                event = self._join(self.register.change(child_id, away=""))
            case intents.AddAnimal(animal):
                event = self._join_as_animal(animal)
            case intents.Remove(number):
                event = Left(self.players.pop(self._player(number).id))
            case intents.Rename(number, name) if self._player(number).members:
                self.players[number] = _renamed(self.players[number], tidy(name))
            case intents.Rename(number, name):
                self._rename(*self._find(number, ""), tidy(name))
            case intents.RenameMember(member, name):
                self._rename(*self._find(None, member), tidy(name))
            case intents.MoveMember(member, team):
                self._set_teams(teams.with_child(self._teams, self._find(None, member)[1], team))
            case intents.RemoveMember(member):
                self._set_teams(teams.without(self._teams, self._find(None, member)[1]))
            case intents.ShuffleTeams():
                self._need_teams()
                self._set_teams(teams.shuffled(self._teams, now))
                event = TeamsMade()
            case intents.GiveCard(card, number, member):
                child = self._as_child(*self._find(number, member))
                self.register.give_card(child.id, card)
                self.company = replace(self.company, cards=True)
                event = CardGiven(as_player(number, child) if member else self.players[number])
            case intents.Respell():
                self._respell()
                event = None
        self._check()
        return event

    def drop_deleted(self) -> None:
        """Whoever has been taken off the list leaves too, and a team with its last member."""
        for player in list(self.players.values()):
            members = members_of(player)
            left = [m for m in members if not m.child or groups.find(self.register.groups, m.child)]
            if not left:
                del self.players[player.id]
            elif left != members:
                self.players[player.id] = _with_members(player, left)

    @property
    def _teams(self) -> dict[int, list[Member]]:
        return {number: members_of(p) for number, p in self.players.items() if p.members}

    @property
    def _members(self) -> list[Member]:
        return [member for player in self.players.values() for member in members_of(player)]

    def _need_teams(self) -> None:
        if not self._teams:
            raise Refusal("not-now")

    def _set_teams(self, changed: dict[int, list[Member]]) -> None:
        if not all(changed.values()):
            raise Refusal("last-player")
        self.players |= {n: _with_members(self.players[n], each) for n, each in changed.items()}

    def _player(self, number: int) -> Player:
        if number not in self.players:
            raise Refusal("unknown-player")
        return self.players[number]

    def _find(self, number: int | None, name: str) -> tuple[Player, Member]:
        """A member of that team, or of any. With no name, the player's first or only child."""
        if number is None:
            self._need_teams()
        among = map(self._player, self._teams if number is None else (number,))
        for player in among:
            for member in members_of(player):
                if member.name == name or (not name and number is not None):
                    return player, member
        raise Refusal("unknown-player")

    def _join_by_name(self, name: str, team: int | None = None) -> Event:
        if back := next((each for each in self._gone if each.name == name), None):
            return self._seat(back)
        if any(member.name == name for member in self._members):
            raise Refusal("name-taken")
        child = self.register.group(self._group_id).named(name)
        if child is None:
            child = self._new_child(name, self._free_animal(wish=name))
        elif self._group_id == NO_GROUP and not child.cards:  # Their animal was for one game.
            child = self.register.change(child.id, animal=self._free_animal(wish=name))
        return self._join(self.register.change(child.id, away=""), team)

    def _join(self, child: Child, team: int | None = None) -> Event:
        """In a game of teams, a child who comes late joins one, and does not become another."""
        if any(member.child == child.id for member in self._members):
            raise Refusal("name-taken")
        new = as_player(self._next_id, child)
        if self._teams:
            self._set_teams(teams.with_child(self._teams, Member(new.name, child.id), team))
            return Corrected()
        back = next((each for each in self._gone if each.children == new.children), None)
        return self._seat(back or new, named=bool(child.name))

    def _join_as_animal(self, animal: str) -> Event:
        if self._teams and animal not in ANIMALS:
            self._set_teams(teams.with_child(self._teams, Member(animal, ""), None))
            return Corrected()
        back = next((each for each in self._gone if each.name == animal), None)
        return self._seat(back or Player(self._next_id, animal, None, animal=animal))

    def _seat(self, new: Player, *, named: bool = False) -> Event:
        """A `named` child gets their animal's key only while there are keys for all."""
        others = self.players.values()
        if new.id == self._next_id and any(other.animal == new.animal for other in others):
            new = replace(new, animal=self._free_animal())
            new = new if named else replace(new, name=new.animal)
        key = new.key or animals.key_of(new.animal)
        no_key = any(other.key == key for other in others) or (
            named and not new.key and len(others) >= len(ANIMALS)
        )
        self.players[new.id] = replace(new, key=None if no_key else key)
        return Joined(self.players[new.id])

    def _free_animal(self, wish: str = "") -> str:
        """Not that of a child who is away. A child who is called Cat wishes to be the cat."""
        taken = {player.animal for player in self.players.values() if not player.members}
        if self._group_id != NO_GROUP:
            taken |= {each.animal for each in self.register.group(self._group_id).children.values()}
        if wish in ANIMALS and wish not in taken:
            return wish
        if len(self.players) < len(ANIMALS) and not taken.issuperset(ANIMALS):
            return animals.first_free(taken)
        taken |= {c.animal for c in self.register.group(NO_GROUP).children.values() if c.cards}
        return animals.first_free(taken, on_keys=False)

    def _new_child(self, name: str, animal: str) -> Child:
        child = self.register.add(self._group_id, name, animal)
        self.company = replace(self.company, added=(*self.company.added, child.id))
        return child

    def _as_child(self, player: Player, member: Member) -> Child:
        """One who has only pressed a key becomes a child, so that a card can be kept."""
        if child := groups.find(self.register.groups, member.child):
            return child
        own = player.own_name or animals.look(member.name) is None
        if own:
            known = self.register.group(self._group_id).named(member.name)
            child = known or self._new_child(member.name, player.animal or self._free_animal())
        else:
            child = self.register.add(NO_GROUP, "", member.name)
        self._put(player, member, Member(member.name, child.id))
        return child

    def _rename(self, player: Player, member: Member, name: str) -> None:
        old = groups.find(self.register.groups, member.child)
        home = groups.group_of(self.register.groups, member.child) if old and old.name else None
        child = (home or self.register.group(self._group_id)).named(name)
        if child and child.id != member.child and any(m.child == child.id for m in self._members):
            raise Refusal("name-taken")
        if old and home and (child is None or child.id == old.id):
            child = self.register.change(old.id, name=name)
        else:
            # This is somebody else on the list, or somebody who had no name until now.
            animal = old.animal if old else "" if player.members else player.animal
            child = child or self._new_child(name, animal or self._free_animal())
            if old and (not old.name or old.id in self.company.added):
                self.register.merge(old, child.id)
            child = self.register.change(child.id, away="")
        self._put(player, member, Member(child.name, child.id))

    def _put(self, player: Player, old: Member, new: Member) -> None:
        if player.members:
            members = [new if each == old else each for each in members_of(player)]
            self.players[player.id] = _with_members(player, members)
        else:
            player = player if new.name == old.name else _renamed(player, new.name)
            self.players[player.id] = replace(player, children=(new.child,))

    def _respell(self) -> None:
        """A name that somebody else here already has is left as it was."""
        taken = {member.name for member in self._members} | {each.name for each in self._gone}
        for number in self.players:
            for member in members_of(self.players[number]):
                child = groups.find(self.register.groups, member.child)
                if child and child.name and child.name not in taken:
                    self._put(self.players[number], member, Member(child.name, child.id))
                    taken.add(child.name)

    def _check(self) -> None:
        members = self._members
        if len(members) > MOST_CHILDREN:
            raise Refusal("too-many-players")
        names = [name for player in self.players.values() for name in player.members]
        for each in names, [player.name for player in self.players.values()]:
            if len(set(each)) < len(each):
                raise Refusal("name-taken")


def _renamed(player: Player, name: str) -> Player:
    return replace(player, name=name, own_name=animals.look(name) is not None)


def _with_members(team: Player, members: Sequence[Member]) -> Player:
    names, children = zip(*members, strict=True)
    return replace(team, members=names, children=children)
