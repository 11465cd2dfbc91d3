"""Random presses and taps on every screen, with pauses and power cuts."""

import itertools
from collections import Counter
from random import Random

import pytest

from hopbox.engine import intents, react
from hopbox.engine.messages import Tick
from hopbox.floor.scene import Cue
from hopbox.games import installed
from hopbox.games.hop_to_it.intents import Count, EndTurn, Lift, Redo, Score
from hopbox.games.island_hop.intents import Call, Claim, Hop, Passport, Stamp
from hopbox.games.memory_hop.intents import GotLost
from hopbox.games.quiz_hop.intents import AskAgain
from hopbox.people import codes
from hopbox.render.oled import draw
from hopbox.render.speech import calls
from hopbox.voyage.intents import Again, MoreTime, Skip

NAMES = ["Rabbit", "Owl", "Zoë", "李明", "<b>Al</b>", "=Sum", "-v", "{x}", "", "a\0"]
PRESSES = 400


def every_intent(chance, box):
    child = chance.choice([*(each.id for each in box.group("a").values()), "?"])
    player, island, name = chance.randint(-1, 6), chance.randint(0, 11), chance.choice(NAMES)
    offered = [intents.Choose(o.name, chance.choice(o.choices[:3])) for o in box.scene.options]
    return [
        *intents.BUTTONS.values(),
        *offered,
        intents.Choose("stamps", True),
        intents.Add(name),
        intents.Rename(player, name),
        intents.Remove(player),
        Hop(player, island),
        Claim(player, box.state["asking"] or island, chance.random() < 0.8),
        Passport(player, (island, 1)),
        Score(player, chance.randint(-1, 2), chance.randint(-1, 22)),
        Call(chance.choice(["time", "won", "tie-break"])),
        Redo(),
        Lift(),
        Count(chance.randint(-1, 22)),
        EndTurn(chance.random() < 0.5),
        Stamp(player, island, chance.random() < 0.7),
        intents.Choose("extra-time", 15, player),
        intents.Answer(chance.random() < 0.5),
        intents.Teams(),
        intents.UseTheme(chance.choice(["islands", "sums", "words", "?"])),
        intents.DeleteTheme("sums"),
        intents.SaveClass("a", name, tuple(map(intents.ListedChild, NAMES[:island]))),
        intents.Roster((), chance.choice([0, 2]), "a"),
        intents.DeleteClass("a", edit="e"),
        intents.StartParty(chance.random() < 0.5),
        intents.AddChildren("party", (name,)),
        intents.UndoClass(edit="e"),
        intents.ChangeClass("a", age=island, birthday=child),
        intents.ChangeChild(child, name, edit="e"),
        intents.DeleteChild(child, edit="e"),
        intents.AddChild(child),
        intents.OtherPlayers(),
        intents.AddMember(name, chance.choice([None, player])),
        intents.RenameMember(chance.choice(NAMES), name),
        intents.MoveMember(name, player),
        intents.RemoveMember(name),
        intents.ShuffleTeams(),
        intents.TieCard(player),
        intents.Reopen(chance.randint(1, 4)),
        intents.Open(chance.choice(installed().presets)[0].name),
        intents.EndGame(),
        intents.Stands(player, chance.random() < 0.8),
        intents.UseLanguage(chance.choice(["en", "es", "?"])),
        intents.UseList("questions", chance.choice(["", "?"])),
        intents.DeleteList("?"),
        AskAgain(),
        GotLost(),
        Skip(island),
        Again(),
        MoreTime(),
        intents.Guide(),
        intents.Erase(),
        intents.Roster(tuple(chance.choices(NAMES[:8], k=island)), chance.choice([0, 0, 1, 3])),
    ]


def act(chance, box, buttons):
    luck = chance.random()
    if luck < 0.8:
        gap = chance.choice([0.1, 0.6, 0.6, 0.6])
        box.press(chance.choice(buttons), gap=gap, wait=chance.random() < 0.8)
    elif luck < 0.84:
        box.scan(chance.choice([*"abcdefgh", codes.of_animal(1), codes.of_name("Zoë")]))
    elif luck < 0.96:
        box.tap(chance.choice(every_intent(chance, box)), wait=chance.random() < 0.8)
    elif luck < 0.97:
        box.tap(intents.Choose("auto", True))
    elif luck < 0.99:
        box.wait(chance.choice([5, 5, 35, 35, 200]))
    else:
        before = box.state
        box.pull_the_plug()
        if before["game"] and before["game"]["phase"] != "over":
            assert box.state == before | {"screen": "menu", "moving": False}
        else:
            assert (box.state["screen"], box.game) == ("home", None)


def nudges(box):
    """What a patient host would try, one thing at a time."""
    for turn in itertools.count():
        if box.scene.hint == "pick-island":
            for passport in box.screen.passports:
                seat = passport.player.id
                yield Hop(seat, Random(turn * 7 + seat).randint(1, 10))
        elif box.state["asking"]:
            yield Claim(turn % 11, box.state["asking"])
        elif box.scene.hint in ("join", "key-face", "pick"):
            yield intents.Number(turn % 7 % 6 + 1)
        if turn % 20 == 19:
            yield from (Call("time"), Call("won"))
            yield from (intents.Choose(o.name, o.choices[0]) for o in box.scene.options[:1])
        yield intents.Go()


def play_to_the_end(box):
    for intent in itertools.islice(nudges(box), 2000):
        if box.game and box.game["phase"] == "over":
            return
        skips = [each.intent for each in box.scene.actions if isinstance(each.intent, Skip)]
        box.tap(skips[0] if skips else intent)
        box.wait(20 if isinstance(box.screen, Cue) else 0.6)  # Those games run by themselves.
    raise AssertionError(f"stuck at {box.scene}")


@pytest.fixture
def no_spinning(monkeypatch):
    """Fails if a timer stays due, which would keep the daemon's loop to itself."""
    real, ticks = react.react, Counter()

    def counted(state, given, now):
        ticks[now] += isinstance(given, Tick)
        assert ticks[now] < 10, f"a timer stays due at {state.views[1].screen}"
        return real(state, given, now)

    monkeypatch.setattr(react, "react", counted)


def test_the_monkey_knows_every_intent(box):
    parts = filter(None, (game.part("intents") for game in installed().values()))
    own = [kind for part in parts for kind in part.FROM_PAGES]
    assert set(map(type, every_intent(Random(1), box))) == {*intents.FROM_PAGES, *own}


@pytest.mark.parametrize("seed", range(9))
def test_the_monkey_breaks_nothing_and_the_record_is_what_is_shown(new_box, seed, no_spinning):
    chance, box = Random(seed), new_box(seed=seed, oled=False)
    menus = ["stop"] * (6 if seed % 2 else 1)
    buttons = [*"123456" * 2, *["go"] * 12, *menus, "undo", "undo", "hourglass"]
    others = (intents.Guide(), intents.Open("party"), intents.Open("quiz-hop"))
    box.press(seed + 1) if seed < 6 else box.tap(others[seed - 6])
    for count in range(PRESSES):
        act(chance, box, buttons)
        assert box.faults() <= {"display"}  # It is unplugged, which the self-test reports.
        calls(box.scene)
        if count % 5 == 0:
            assert not box.game or box.replayed() == box.game
            draw(box.scene, box.loop.time(), None)
    play_to_the_end(box)
    assert box.replayed() == box.game
