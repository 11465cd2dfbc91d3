"""A whole party, and a whole lesson."""

import json
import re

import pytest
from msgspec.structs import replace

from hopbox import voyage
from hopbox.audio.voice import phrases, vocabulary
from hopbox.engine import record
from hopbox.engine.intents import Add, ChangeClass, Choose, EndGame, Go, Remove, Roster, Undo
from hopbox.engine.phases import PhaseBegun
from hopbox.floor.scene import Cue, PassportShown
from hopbox.games import installed
from hopbox.people.groups import GUESTS
from hopbox.render import oled, speech
from hopbox.settings import Islands
from hopbox.store import export
from hopbox.voyage.intents import Again, MoreTime, Skip
from tests.floor.phases import CHECKS, open_entry

ON_TIME = 15  # seconds


def lines(party):
    return [line["say"] for line in party.transcript()]


def without_names(party):
    names = "|".join(child.name for child in party.room.children)
    return [re.sub(rf"\b({names})\b", "NAME", line) for line in lines(party)]


def start(box, entry="party", names=(), **options):
    open_entry(box, entry)
    if names:
        box.tap(Roster(names))
    for name, value in options.items():
        assert box.tap(Choose(name, value)) is None
    box.press("go", gap=0)
    return box.loop.time()


def skip(box):
    (wish,) = (each.intent for each in box.scene.actions if isinstance(each.intent, Skip))
    assert box.tap(wish) is None


def until(box, there, most=4000):
    for _ in range(most):
        if there():
            return
        box.wait(1)
    raise AssertionError(f"It does not come. The box is at {box.screen}")


def to_a_game(box):
    until(box, lambda: box.scene.game != "voyage")
    return box.scene.game


def to_the_end(box):
    until(box, lambda: box.game["phase"] == "over")
    return box.loop.time()


def entries(box):
    steps = map(json.loads, box.record().splitlines())
    return [step["entry"] for step in steps if step.get("do") == "start"]


@pytest.fixture
def box(new_box):
    return new_box(oled=False)


def test_one_press_hosts_a_party_and_next_weeks_is_different(rehearse, tmp_path):
    first = rehearse("party", tmp_path / "box").play()
    summary, said = first.summary(), lines(first)
    assert abs(summary["seconds"] - 45 * 60) < ON_TIME and summary["presses"] == 1
    assert len({line["game"] for line in first.transcript()} - {None}) >= 4
    assert summary["still"] <= 0.45
    for child in summary["children"]:
        outside_games = [each["say"] for each in first.transcript() if not each["game"]]
        assert sum(child["name"] in line for line in outside_games) >= 3 and child["score"]
    names = [child["name"] for child in summary["children"]]
    assert "Maya" in (welcomed := next(x for x in said if any(n in x for n in names))), welcomed
    assert "5" in welcomed and any("sing" in line and "Maya" in line for line in said[-12:])
    assert any(x["game"] == "captain-hop" and "Maya" in x["say"] for x in first.transcript())
    rules, game = record.replay(export(tmp_path / "box"), installed())
    assert rules.report(game) == first.box.report()["game"]
    assert {(row.award.name, row.award.count) for row in rules.results(game)} == {("voyage", 5)}

    heard = set(without_names(first))
    first.close()
    second = without_names(rehearse("party", tmp_path / "box").play())
    assert sum(line in heard for line in second) / len(second) <= 0.6


@pytest.mark.parametrize(
    ("entry", "given"),
    [
        ("party", {"minutes": 20, "cards": False, "language": "es"}),
        ("party", {"minutes": 20, "cards": False, "named": False}),
        ("party", {"minutes": 30, "children": 1, "pace": "gentle"}),
        ("lesson", {"minutes": 25, "children": 28}),
        ("lesson", {"minutes": 10, "children": 28, "language": "es"}),
    ],
)
def test_each_length_ends_on_time_with_every_word_in_its_place(rehearse, entry, given):
    played, drawn = rehearse(entry, **given), set()

    def look():
        scene = played.box.scene
        if scene.game == "voyage" and scene.moment.id not in drawn:
            drawn.add(scene.moment.id)
            assert oled.paint(scene, scene.moment.at + 60).cut == [], scene.screen

    summary = played.play(look).summary()
    assert abs(summary["seconds"] - given["minutes"] * 60) < ON_TIME and summary["presses"] == 1
    assert len({line["game"] for line in played.transcript()} - {None}) >= 2
    assert not [line for line in lines(played) if re.search(r"\b(tell|cue|lesson|say)\.\w", line)]
    assert summary["still"] <= 0.5


def test_go_at_home_opens_the_party_and_the_box_menu_follows_the_second_page(box):
    box.press("go")
    assert box.screen.preset == "party"
    box.press("undo", "stop")
    second_page = [tile.preset for tile in box.screen.tiles]
    assert second_page == ["party", "lesson", "quiz-hop", "memory-hop", "captain-hop"]
    box.press("stop")
    assert box.screen.title == "box"


@pytest.mark.parametrize(("pause", "added"), [(400, 0), (0, 2), (800, 1)])
def test_it_ends_on_time_after_a_pause_or_five_more_minutes(box, pause, added):
    began = start(box, minutes=20)
    to_a_game(box)
    box.press("stop")
    box.wait(pause)
    for _ in range(added):
        box.choose("more-time")
        box.press("stop")
    box.press("go")
    assert abs(to_the_end(box) - began - (20 + 5 * added) * 60) < ON_TIME


def test_a_game_that_is_skipped_before_it_begins_does_not_come_straight_back(box):
    start(box, "lesson")
    skip(box)
    to_a_game(box)
    parts = []
    while not parts or parts[-1] != "leg.calm":
        skip(box)
        parts.append(box.scene.agenda[0].label)
    assert parts == ["preset.captain-hop", "preset.memory-hop", "leg.calm"]


def test_a_skipped_game_leaves_its_time_to_the_others_and_a_late_tap_skips_no_second(box):
    began = start(box, minutes=20)
    first = to_a_game(box)
    (wish,) = (each.intent for each in box.scene.actions if isinstance(each.intent, Skip))
    box.wait(20)
    assert (box.tap(wish), box.tap(wish)) == (None, "stale")
    assert to_a_game(box) != first
    assert abs(to_the_end(box) - began - 20 * 60) < ON_TIME


def test_a_game_is_played_again_once_however_often_it_is_asked_for(box):
    began = start(box, minutes=20)
    assert not any(isinstance(each.intent, Again) for each in box.scene.actions)
    to_a_game(box)
    assert (box.tap(Again()), box.tap(Again())) == (None, None)
    until(box, lambda: box.scene.time_limit.ends_at - box.loop.time() < 100)
    assert box.tap(Again()) == "no-time"
    assert abs(to_the_end(box) - began - 20 * 60) < ON_TIME
    assert entries(box)[:2] == ["dance-hop", "dance-hop"] and entries(box)[2] != "dance-hop"


def test_five_more_minutes_can_be_taken_back(box):
    start(box)
    box.tap(MoreTime())
    assert box.scene.time_limit.seconds == 50 * 60
    box.press("undo", "go")
    assert box.scene.time_limit.seconds == 45 * 60


def test_undo_crosses_the_join_of_two_games(box):
    start(box, names=("Ana", "Ben"))
    first = to_a_game(box)
    box.wait(60)
    before = box.record()
    skip(box)
    assert to_a_game(box) != first
    while box.scene.game != first:
        box.press("undo")
    assert box.record() == before and box.scene.held and box.replayed() == box.game
    box.press("go")
    box.wait(60)
    assert box.scene.game == first and len(box.record()) > len(before)


def test_a_skip_after_an_undo_plays_on_with_no_go(box):
    start(box, names=("Ana", "Ben"))
    first = to_a_game(box)
    box.wait(60)
    box.press("undo")
    assert box.scene.held
    skip(box)
    assert not box.scene.held and to_a_game(box) != first


@pytest.mark.parametrize("check", CHECKS)
def test_each_part_takes_a_pause_a_power_cut_and_an_undo(box, check):
    start(box, names=("Ana", "Ben"), minutes=45)
    parts, checked = set(), set()
    while box.game["phase"] != "over":
        until(box, lambda: isinstance(box.event, PhaseBegun), most=60)
        part = box.scene.game, len(box.scene.agenda) and box.scene.agenda[0]
        if isinstance(box.screen, Cue) and part not in checked and box.record().count("\n") > 1:
            parts.add(box.scene.game)
            checked.add(part)
            check(box)
        elif box.scene.game == "voyage":
            box.press("go", gap=0.1)
        else:
            skip(box)
    assert parts == {"voyage", "memory-hop", "captain-hop", "quiz-hop"}


def test_a_power_cut_in_the_dance_resumes_it_with_its_stamps(box):
    start(box, names=("Ana", "Ben"))
    to_a_game(box)
    until(box, lambda: box.state["asking"] and box.scene.guard_until < box.loop.time())
    island = box.state["asking"]
    box.press("rabbit")
    box.pull_the_plug()
    box.press("go")
    assert box.scene.game == "island-hop" and island in box.passport("Ana")


def test_a_late_guest_has_a_stamp_and_a_true_certificate(box):
    start(box, names=("Ana", "Ben", "Caro"), minutes=20)
    to_a_game(box)
    assert box.tap(Remove(1)) is None
    skip(box)
    to_a_game(box)
    assert box.tap(Add("Dev")) is None
    to_the_end(box)
    rules, game = record.replay(box.record(), installed())
    rows = {row.name: row for row in rules.results(game)}
    assert set(rows) == {"Ana", "Caro", "Dev"} and all(row.stamps for row in rows.values())
    assert rows["Dev"].award.count == rows["Ana"].award.count - 1 == len(entries(box)) - 1


def test_ending_it_in_a_game_keeps_that_games_stamps_and_can_be_undone(box):
    start(box, names=("Ana",))
    game = to_a_game(box)
    assert box.tap(EndGame()) is None
    assert box.game["phase"] == "over" and box.passport("Ana")
    assert "again" not in " ".join(line.text for line in speech.calls(box.scene))
    assert box.tap(Undo()) is None and box.scene.game == game


def test_a_group_that_knows_a_game_hears_it_more_briefly(box):
    def explaining():
        start(box, names=("Ana", "Ben"), minutes=20)
        until(box, lambda: "Dance Hop" in "".join(x.text for x in speech.calls(box.scene)))
        seconds = speech.call(box.scene).seconds
        to_a_game(box)
        skip(box)
        box.tap(EndGame())
        return seconds

    first, second = explaining(), explaining()
    assert second < first / 2 and first <= 20


def test_a_class_travels_one_island_further_each_week(box):
    box.tap(Roster(("Ana", "Ben")))
    for week in (1, 2):
        start(box, "lesson", minutes=10)
        assert box.screen.row == (*range(1, week), *[0] * (11 - week))
        skip(box)
        while not box.screen.row:
            skip(box)
        assert box.screen.row[:week] == (*range(1, week + 1),)
        box.tap(Go())
        assert box.game["phase"] == "over"


@pytest.mark.parametrize("said", [{"age": 8}, {"birthday_age": 8}, {"age": 8, "birthday_age": 4}])
def test_the_age_of_the_group_reaches_its_games(box, said):
    open_entry(box, "party")
    box.tap(Roster(("Ana",)))
    box.tap(ChangeClass(GUESTS, birthday=box.group()["Ana"].id, **said))
    box.press("go")
    assert next(each.value for each in box.scene.options if each.name == "age") == 8


def test_the_age_of_a_party_with_no_names_sets_how_long_a_route_grows(new_box):
    def longest(age):
        box = new_box(oled=False)
        start(box, age=age)
        while to_a_game(box) != "memory-hop":
            skip(box)
        until(box, lambda: box.scene.game != "memory-hop")
        steps = [json.loads(line) for line in box.record().splitlines()]
        return max(len(step.get("step", {}).get("islands", ())) for step in steps)

    assert longest(4) == 5 < longest(9)


def test_a_programme_is_data_and_passes_over_a_game_that_is_not_there(box, monkeypatch):
    legs = (
        voyage.Leg({20: 300}, entries=("not-installed",)),
        voyage.Leg({20: 300}, entries=("captain-hop",)),
    )
    monkeypatch.setitem(voyage.PROGRAMMES, "party", replace(voyage.PROGRAMMES["party"], legs=legs))
    start(box, minutes=20)
    to_the_end(box)
    assert entries(box) == ["captain-hop"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_line_of_a_party_is_prepared_ahead_for_the_natural_voice(rehearse, language):
    party, soon = rehearse("party", language=language, minutes=30), set()
    seen = set()

    def look_ahead():
        if (scene := party.box.scene).moment.id not in seen:
            seen.add(scene.moment.id)
            soon.update(vocabulary.coming(scene))

    party.play(look_ahead)
    ahead = [*vocabulary.texts(language, Islands()), *soon]
    ahead += vocabulary.of_theme(party.box.scene.theme, language)
    ahead += [f"{child.name}!" for child in party.room.children]
    parts = (part for text in ahead for part, _ in vocabulary.parts(text, language))
    ready = {phrases.key(phrase.split()) for part in parts for phrase in phrases.cut(part)}
    spoken = {part for line in lines(party) for part, _ in vocabulary.parts(line, language)}
    assert [
        line for line in spoken if not phrases.cover(line, lambda k: (k in ready and k) or None)
    ] == []


def test_a_passport_shown_in_a_game_holds_the_stamps_of_earlier_games(box):
    open_entry(box, "party")
    box.press("rabbit", "owl", "go")
    until(box, lambda: getattr(box.screen, "asking", None))
    island = box.screen.asking
    box.press("owl")
    assert box.screen.passports[1].stamps == (island,)
    skip(box)

    def glance():
        box.press("owl", wait=False)
        return box.scene.glance and box.scene.glance.event

    until(box, lambda: len(entries(box)) == 2 and isinstance(glance(), PassportShown))
    assert island not in box.scene.glance.event.needs
