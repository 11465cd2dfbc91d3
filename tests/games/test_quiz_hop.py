import re
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from hopbox.common.icons import every_code
from hopbox.engine import record
from hopbox.engine.intents import Roster
from hopbox.floor.scene import Cue
from hopbox.games import installed
from hopbox.games.quiz_hop import plan
from hopbox.games.quiz_hop.host import FUNNY, HOST
from hopbox.games.quiz_hop.questions import built_in
from hopbox.render import oled
from hopbox.render.oled import font
from hopbox.render.speech import calls
from hopbox.words import Words, languages
from tests.floor.phases import check_every_phase, open_entry, wait_for
from tests.floor.watching import watch
from tests.web.served import ask


def start(box, *players, **options):
    open_entry(box, "quiz-hop")
    box.press(*players)
    box.set_options(**options)
    box.press("go")


def said(box):
    return " ".join(line.text for line in calls(box.scene))


def test_every_phase_can_be_paused_undone_and_resumed(new_box):
    box = new_box(oled=False)
    start(box, "rabbit", "owl", pace="gentle")
    check_every_phase(box, HOST.phases)


def test_each_answer_is_named_and_lit_by_itself_and_the_right_one_gives_the_stamp(box):
    start(box, "rabbit", "owl")
    offered = {}
    for _ in range(3):
        wait_for(box, "offering")
        box.wait(1)
        sign = box.screen.signs[-1]
        assert box.lit_islands() == set(sign.markers) and len(sign.markers) == 2
        pictures = (box.scene.theme.islands[marker - 1].icon.name for marker in sign.markers)
        assert all(
            word in said(box) for word in (sign.label, *(Words()(f"picture.{p}") for p in pictures))
        )
        assert box.state["moving"]
        offered[sign.label] = set(sign.markers)
        box.press("go", gap=0.1)
    assert len(set.union(*offered.values())) == 6
    wait_for(box, "telling")
    box.press("rabbit", "rabbit")
    assert box.lit_islands() == offered[box.screen.heading] > box.passport("rabbit")
    assert (box.player("rabbit")["score"], box.player("owl")["score"]) == (1, 0)
    assert box.replayed() == box.game


@pytest.mark.parametrize("children", [10, 28])
def test_children_who_know_score_twice_what_guessers_do_and_keep_moving(rehearse, children):
    played = rehearse("quiz-hop", children=children).play()
    summary = played.summary()
    knowers, guessers = (
        [child["score"] for child in summary["children"] if child["knows"] == knows]
        for knows in (True, False)
    )
    assert mean(knowers) >= 2 * mean(guessers) > 0
    assert summary["still"] <= 0.42 and summary["presses"] == 1
    assert 400 < summary["seconds"] <= 480
    assert played.room.late_at_the_desk == 0


def test_a_class_comes_to_the_desk_one_island_at_a_time(rehearse):
    called = {}
    for cue in watch(rehearse("quiz-hop", children=28, minutes=5)):
        if cue.mood == "joy" and cue.lit:
            called.setdefault(cue.stamping, set()).add(cue.lit)
    assert called and all(lit == {(n,) for n in right} for right, lit in called.items())
    assert {len(right) for right in called} == {3}


def test_two_answers_give_a_class_more_islands_for_each(rehearse):
    cues = watch(rehearse("quiz-hop", children=28, minutes=5, age=4))
    assert {len(sign.markers) for cue in cues if len(cue.signs) == 2 for sign in cue.signs} >= {4}


@pytest.mark.parametrize("children", range(1, 51))
def test_an_island_has_room_even_if_all_are_right(children):
    assert children / plan.islands_each(children) <= (8 if children <= 24 else 10)


@pytest.mark.parametrize(
    "given",
    [
        {"children": 1, "age": 4, "pace": "gentle"},
        {"children": 28, "cards": False, "language": "es", "age": 9},
    ],
)
def test_it_plays_itself_to_the_end_in_time(rehearse, given):
    played = rehearse("quiz-hop", minutes=5, **given)
    watch(played)
    assert played.presses == 1 and 220 < played.seconds <= 300
    assert not [
        line for line in played.transcript() if re.search(r"(tell|cue)\.|[{}]", line["say"])
    ]


def test_the_next_game_has_other_questions(rehearse, tmp_path):
    heard = []
    for seed in (1, 2):
        played = rehearse("quiz-hop", tmp_path / "box", seed=seed, cards=False).play()
        heard.append([line["say"] for line in played.transcript()])
        played.close()
    facts = {row[1] for row in built_in._rows("en")}
    assert facts & set(heard[1]) and not facts & set(heard[0]) & set(heard[1])
    assert mean(line in heard[0] for line in heard[1]) <= 0.5


@pytest.mark.parametrize("language", languages())
def test_each_built_in_question_has_one_right_answer_among_three_or_four(box, language):
    start(box)
    words, chance = Words(language), Random(1)
    sources = {source for age in range(4, 10) for source in built_in.facts_for(age)}
    assert len(sources) == len(built_in._rows(language))
    for age in range(4, 10):
        assert len(built_in.facts_for(age)) >= 20
        sources |= {built_in.source(n, age, chance, harder=n > 30) for n in range(60)}
    for source in sorted(sources):
        kind, _, detail = source.partition(":")
        asked = built_in.make(kind, detail, words, chance)
        answers = [each.words for each in (asked.right, *asked.wrong)]
        assert len(set(answers)) == len(answers) in (3, 4), asked
        assert not any(answer.startswith("-") for answer in answers), asked
        cue = Cue(heading=asked.shown, picture=asked.picture, detail=asked.right.words)
        assert oled.paint(replace(box.scene, screen=cue), box.loop.time() + 5).cut == []
        if kind == "sum":
            worked_out = eval(detail.replace("×", "*").replace("÷", "/"))
            assert worked_out == int(asked.right.words)
        if kind == "sound":
            like = asked.said.values["word"]
            assert [answer[0] == like[0] for answer in answers] == [True, False, False, False]


def test_the_pictures_and_funny_moves_exist():
    pictures = [*FUNNY.values(), *(thing.picture for _, thing in built_in._things("en").values())]
    assert all(every_code()[picture.name] == picture.code for picture in pictures)
    assert all(Words().has(f"tell.quiz-funny-{name}") for name in FUNNY)


def test_a_record_gives_each_childs_right_answers_and_the_hard_questions():
    rules, game = record.replay(
        """{"format":1,"game":"quiz-hop","players":["Ana","Ben","Cy"]}
        {"do":"ask","question":"2 + 2 = ?","answer":"4","islands":[1,2]}
        {"do":"claim","player":"Ana"}
        {"do":"claim","player":"Cy"}
        {"do":"join","player":"Di"}
        {"do":"ask","question":"7 × 8 = ?","answer":"56","islands":[4,5]}
        {"do":"claim","player":"Di"}
        {"do":"end"}""",
        installed(),
    )
    assert [row.score for row in rules.results(game)] == [1, 0, 1, 1]
    assert [(each.answer, each.right, each.hard) for each in rules.tallies(game)] == [
        ("4", (True, False, True, None), False),
        ("56", (False, False, False, True), True),
    ]


def test_the_display_can_draw_every_sign_of_a_sum():
    assert font.can_draw("".join(built_in.SIGNS) + "−=")


@pytest.mark.parametrize(("children", "second"), [(6, False), (8, None)])
def test_a_question_with_no_claim_is_unknown_where_the_adult_taps_the_names(box, children, second):
    open_entry(box, "quiz-hop")
    box.tap(Roster(tuple("ABCDEFGH"[:children])))
    box.press("go")
    wait_for(box, "stamping")
    box.wait(2)
    ask(box, "stands", player=0)
    wait_for(box, "asking")
    assert "action.quiz-last-again" in [action.label for action in box.scene.actions]
    wait_for(box, "stamping")
    wait_for(box, "asking")
    rules, game = record.replay(box.record(), installed())
    assert [(each.right[0], each.hard) for each in rules.tallies(game)] == [
        (True, True),
        (second, second is False),
    ]
