"""A teacher's own questions: how they are read, kept and played."""

import csv
import io

import pytest

from hopbox.common.lists import ListError
from hopbox.engine import own_lists
from hopbox.engine.intents import DeleteList, EndGame, Erase, SaveList, Stands, UseList
from hopbox.engine.saved import OwnList
from hopbox.games.quiz_hop import lists
from hopbox.games.quiz_hop.intents import AskAgain
from hopbox.render.speech import calls, foreign
from hopbox.web.server.spreadsheet import results_csv
from hopbox.words import Words
from tests.floor.phases import open_entry
from tests.games.test_voyage import skip
from tests.web.served import ask

KAHOOT = """,Quiz template
,"Add questions, at least two answer alternatives, time limit and choose correct answers."
,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,\
Answer 3 - max 75 characters,Answer 4 - max 75 characters,"Time limit (sec) - 5, 10, 20",\
Correct answer(s) - choose at least one
1,What is 1 + 1?,2,1,3,4,20,1
2,Which is a fruit?,leek,pear,plum,,20,"2,3"
3,,,,,,,
"""
WORDS = "gato\tcat\nperro\tdog\nel sol\tthe sun\nla vaca\tthe cow"
CAPITALS = "\n".join(f"Capital of land {n}? Town {n}" for n in range(1, 21))


def read(text, **chosen):
    return lists.read(text.encode(), chosen, "en")


def pairs(text, **chosen):
    return [row[:2] for row in read(text, **chosen).rows]


@pytest.mark.parametrize(
    "text",
    [
        "Who says moo? cow\nWho is big, grey and wrinkly? elephant\nWho gives milk? cow",
        "Farm\n\n1. Who says moo? - cow\n2. Who is big, grey and wrinkly? - elephant\n"
        "3. Who gives milk? - cow\n",
        "Who says moo?\tcow\r\nWho is big, grey and wrinkly?\telephant\r\nWho gives milk?\tcow",
        "cow\tWho says moo?\nelephant\tWho is big, grey and wrinkly?\ncow\tWho gives milk?",
        "Who says moo?,cow\nWho is big, grey and wrinkly?,elephant\nWho gives milk?,cow",
        '\ufeffAnswer;Question\ncow;Who says moo?\nelephant;"Who is big, grey and wrinkly?"\n'
        "cow;Who gives milk?",
        "1\tWho says moo?\tcow\n2\tWho is big, grey and wrinkly?\telephant\n"
        "3\tWho gives milk?\tcow",
        "Who says moo? (cow)\nWho is big, grey and wrinkly? (elephant)\nWho gives milk? (cow)",
        "Who says moo? -> cow\nWho is big, grey and wrinkly? → elephant\nWho gives milk? => cow",
        "Farm\nWho says moo?\ncow\n\nWho is big, grey and wrinkly?\nelephant\nWho gives milk?\ncow",
        "Q: Who says moo?\r\nA: cow\r\nQ: Who is big, grey and wrinkly?\r\nA: elephant\r\n"
        "Q: Who gives milk?\r\nA: cow\r\nGood luck!",
        "Q1. Who says moo? A: cow\nQ2. Who is big, grey and wrinkly? A: elephant\n"
        "Q3. Who gives milk? Answer: cow",
    ],
)
def test_questions_are_read_however_they_are_typed_and_may_share_an_answer(text):
    assert read(text).rows == (
        ("Who says moo?", "cow", "elephant"),
        ("Who is big, grey and wrinkly?", "elephant", "cow"),
        ("Who gives milk?", "cow", "elephant"),
    )


@pytest.mark.parametrize("between", ["\t", ",", " - "])
@pytest.mark.parametrize("after", ["\n", ";"])
def test_quizlets_exports_keep_each_side_in_its_language(between, after):
    reading = read(WORDS.replace("\t", between).replace("\n", after) + after)
    assert [row[:2] for row in reading.rows] == [tuple(x.split("\t")) for x in WORDS.split("\n")]
    assert (reading.values["questions-in"], reading.values["answers-in"]) == ("es", "en")


def test_a_definition_is_the_question_and_the_teacher_can_turn_that_round():
    text = "sun,a big, hot star\nmoon,it goes round the Earth\ncomet,a ball of ice"
    assert pairs(text)[0] == ("a big, hot star", "sun")
    assert pairs(text, shape="question-first")[0] == ("sun", "a big, hot star")
    assert read(text, shape="spelling").rows == (("sun",), ("moon",), ("comet",))


def test_kahoots_template_names_the_right_answers_by_their_numbers():
    assert read(KAHOOT).rows == (
        ("What is 1 + 1?", "2", "1", "3", "4"),
        ("Which is a fruit?", "pear", "leek"),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Question,A,B,C,Answer\n2 + 1?,1,3,2,B\n1 + 1?,2,3,1,A",
        "Question,Option 1,Option 2,Option 3,Correct\n2 + 1?,1,3,2,3\n1 + 1?,2,3,1,2",
        "Correct answer(s),Answer 3,Answer 2,Answer 1,Question\n2,2,3,1,2 + 1?\n1,1,3,2,1 + 1?",
        "# Exported,2025-09-10\n1,2 + 1?,3,1,2\n2,1 + 1?,2,3,1",
        "Pregunta,Respuesta,Incorrecta 1,Incorrecta 2\n2 + 1?,3,1,2\n1 + 1?,2,3,1",
        "2 + 1?\t3\t1\t2\n1 + 1?\t2\t3\t1",
        "1. 2 + 1?\na) 1\nb) 3 *\nc) 2\n\n2. 1 + 1?\n*a) 2\nb) 3\nc) 1",
        "2 + 1?\nA. 1\nB. 3\nC. 2\nANSWER: B\n\n1 + 1?\nA. 3\nB. 1\nC. 2\nANSWER: 2",
        "## Sums\n**1. 2 + 1?**\n- A) 1\n- B) 3\n- C) 2\n✅ **Answer:** B) 3\n---\n"
        "**2. 1 + 1?**\n- A) 2 ✅\n- B) 3\n- C) 1",
        "2 + 1? a) 1 b) 3* c) 2\n1 + 1?\n(a) 2 (correct)  (b) 3  (c) 1",
    ],
)
def test_given_wrong_answers_are_the_only_ones(text):
    assert read(text).rows == (("2 + 1?", "3", "1", "2"), ("1 + 1?", "2", "3", "1"))


def test_sums_and_yes_or_no_get_wrong_answers_of_their_kind():
    times, take, cold = read("7 x 8\n10-3 = 7\nIs ice cold? Yes").rows
    assert (times[:2], take[:2]) == (("7 × 8 = ?", "56"), ("10 - 3 = ?", "7"))
    assert all(0 < abs(int(wrong) - 56) <= 3 for wrong in times[2:]) and len(times) == 5
    assert cold == ("Is ice cold?", "Yes", "No")


@pytest.mark.parametrize(
    "text",
    [
        "Week 3\n1. rain\n2. train\n3. paint",
        "Week 3: rain, train, paint",
        "Week 3:\nrain\ntrain\npaint",
    ],
)
def test_a_list_of_words_is_for_spelling(text):
    assert (read(text).title, read(text).rows) == ("Week 3", (("rain",), ("train",), ("paint",)))


def test_a_question_over_a_list_of_words_does_not_make_a_worksheet():
    assert read("Can you spell these?\nrain\ntrain\npaint").rows[-3:] == (
        ("rain",),
        ("train",),
        ("paint",),
    )


@pytest.mark.parametrize("between", ["\t", ",", " - "])
def test_a_phrase_that_asks_among_words_does_not_make_a_worksheet(between):
    cards = [("hola", "hello"), ("sol", "sun"), ("¿Qué tal?", "How are you?"), ("adiós", "bye")]
    assert pairs("\n".join(map(between.join, cards))) == cards


def test_a_worksheets_question_needs_no_question_mark_and_its_other_lines_are_shown():
    reading = read(
        "Farm\n1. A bird? Pick it.\na) hen *\nb) cow\n2. Pick the fish.\na) cod\nb) pig\nBye"
    )
    assert (reading.title, reading.rows) == ("Farm", (("A bird? Pick it.", "hen", "cow"),))
    assert [line for line, _ in reading.left_out] == ["Bye", "Pick the fish."]


def test_what_is_left_out_is_named_with_its_reason():
    reading = read(f"A? x\nWhy?\nB? y\nA? z\n{'long ' * 50}? w")
    assert reading.rows == (("A?", "x", "y"), ("B?", "y", "x"))
    assert [Words()(why) for _, why in reading.left_out] == [
        "no answer",
        "asked already",
        "too long",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no questions or words"),
        (KAHOOT.partition("1,What")[0] + "1,,,\n2,,,", "no questions or words"),
        ("Who says moo?", "have no answers"),
        ("Who says moo? cow", "no wrong answer"),
        ("Question,Answer 1,Answer 2\nWho?,Al,Bo", "line 1: No column says which"),
        ("Quiz\nWho?\na) Al\nb) Bo", "line 2: Nothing shows which choice"),
        ("Who?\na) Al\nb) Bo\nWhy?\na) so\nb) no\nAnswer 1: A\nAnswer 2: B", "Nothing shows which"),
        ("\n".join(f"{n} + 1" for n in range(1001)), "may have 1000 questions"),
    ],
    ids=lambda text: text[:20],
)
def test_a_list_that_cannot_be_played_says_how_to_mend_it(text, message):
    with pytest.raises(ListError) as raised:
        read(text)
    assert message in raised.value.message("quiz.csv", Words())


@pytest.fixture
def box(new_box):
    box = new_box(oled=False)
    open_entry(box, "quiz-hop")
    return box


def paste(box, text, name="Week 3"):
    reading = read(text)
    own = OwnList("questions", name, reading.rows, reading.values)
    assert box.tap(SaveList(own)) is None
    return own_lists.id_of(own)


def names_of_lists(box):
    return [own.name for own in box.daemon.own_lists("questions").lists.values()]


def pick_class(box, class_id):
    open_entry(box, "quiz-hop")
    if class_id not in box.daemon.groups:
        children = [{"name": name} for name in ("Ana", "Ben", "Cy")]
        ask(box, "saveclass", class_id=class_id, name=class_id, children=children)
    ask(box, "roster", class_id=class_id)


def skip_to(box, phase):
    for _ in range(20):
        box.press("go", gap=0.5)
        if getattr(box.event, "name", "") == phase:
            return box.screen
    raise AssertionError(f"{phase} does not come")


def play(box, *right):
    """One question for each number, which is how many children have it right."""
    asked = []
    for count in right:
        asked.append(skip_to(box, "asking").heading)
        skip_to(box, "telling")
        for seat in range(count):
            assert box.tap(Stands(seat)) is None
    return asked


def test_hard_questions_are_in_the_results_and_come_back_for_that_class_alone(box):
    paste(box, CAPITALS)
    pick_class(box, "3B")
    first = play(box, 3, 1, 2)
    assert box.tap(EndGame()) is None
    (result,) = box.run(box.daemon.past_games())
    sheet = results_csv(result, box.settings.islands, Words()).decode("utf-8-sig")
    heading, *rows = csv.reader(io.StringIO(sheet))
    assert [cell.startswith("Hard: ") for cell in heading[-3:]] == [False, True, False]
    assert first[1] in heading[-2] and heading[2] == "Right answers"
    assert [(row[1], row[2], *row[-4:]) for row in rows] == [
        ("Ana", "3", "3", "1", "1", "1"),
        ("Ben", "2", "3", "1", "0", "1"),
        ("Cy", "1", "3", "1", "0", "0"),
    ]

    box.pull_the_plug()
    pick_class(box, "3B")
    second = play(box, 3, 3, 3)
    assert second[1] == first[1] and set(first) & set(second) == {first[1]}
    box.tap(EndGame())
    assert box.daemon.groups["3B"].notes["quiz-hop"]["hard"] == []


def test_on_paper_nothing_is_hard_until_the_adult_says_so_and_undo_takes_that_back(box):
    paste(box, CAPITALS)
    first = play(box, 0)
    assert box.tap(AskAgain()) is None
    box.press("undo", "go")
    first += play(box, 0)
    box.press("hourglass")
    box.tap(EndGame())
    (result,) = box.run(box.daemon.past_games())
    assert [tally.question for tally in result.tallies if tally.hard] == [first[1]]
    box.press("go")
    assert play(box, 0, 0)[1] == first[1]


def to_a_lessons_quiz(box):
    pick_class(box, "3B")
    open_entry(box, "lesson")
    paste(box, CAPITALS)
    box.press("go", gap=2)
    while box.scene.game != "quiz-hop":
        box.press("go", gap=2)


def test_a_lessons_quiz_plays_the_classs_list_and_gives_its_results(box):
    to_a_lessons_quiz(box)
    asked = play(box, 1, 3)
    ask(box, "remove", player=1)
    box.tap(EndGame())
    (result,) = box.run(box.daemon.past_games())
    assert all(question.startswith("Capital") for question in asked)
    assert [(each.question, each.right, each.hard) for each in result.tallies] == [
        (asked[0], (True, False), True),
        (asked[1], (True, True), False),
    ]


def test_the_last_question_of_a_skipped_quiz_comes_back_if_it_was_hard(box):
    to_a_lessons_quiz(box)
    asked = play(box, 3, 1)
    skip(box)
    box.tap(EndGame())
    pick_class(box, "3B")
    assert play(box, 3, 3)[1] == asked[1]


def test_a_word_to_spell_is_said_and_never_shown_before_the_freeze(box):
    paste(box, "because")
    cue = skip_to(box, "asking")
    assert cue.heading.count("_") == 1 and "because" not in " ".join(
        line.text for line in calls(box.scene)
    )
    assert "The word is because." in calls(box.scene)[-1].marked
    told = skip_to(box, "telling")
    assert cue.heading.replace("_", told.signs[0].label.lower()) == told.heading == "because"


def test_a_spanish_word_is_given_to_the_spanish_voice(box):
    paste(box, WORDS)
    word = skip_to(box, "asking").heading
    parts = foreign.parts(calls(box.scene)[-1].marked, "en")
    assert parts == [(f"{word}.", "es"), ("What is that in English?", "en")]


def test_each_class_has_its_own_choice_which_the_panel_can_change(box):
    pick_class(box, "3B")
    paste(box, WORDS, "Spanish")
    pick_class(box, "4C")
    assert box.screen.list_name == ""
    paste(box, CAPITALS, "Capitals")
    box.pull_the_plug()
    pick_class(box, "3B")
    assert box.screen.list_name == "Spanish"
    box.press("stop")
    box.choose("own-list")
    assert box.scene.behind.list_name == "Capitals"


def test_a_deletion_is_undone_and_a_game_goes_on_without_its_list(box):
    words, capitals = paste(box, WORDS, "Spanish"), paste(box, CAPITALS, "Capitals")
    box.tap(DeleteList(capitals))
    assert (names_of_lists(box), box.screen.list_name) == (["Spanish"], "")
    box.tap(UseList("questions", capitals))
    assert skip_to(box, "asking").heading.startswith("Capital")
    box.tap(DeleteList(capitals))
    box.tap(DeleteList(words))
    assert not any(question.startswith("Capital") for question in play(box, 0, 0, 0))


def test_a_full_box_refuses_a_list_and_keeps_the_others(box):
    paste(box, WORDS)
    big = OwnList("questions", "Big", (("x" * own_lists.MOST_BYTES,),))
    assert box.tap(SaveList(big)) == "too-many-lists" and names_of_lists(box) == ["Week 3"]


def test_erase_takes_a_list_that_names_a_child_and_the_others_when_told(box):
    pick_class(box, "3B")
    paste(box, "Who has a banana? monkey\nWho has a bone? dog", "Animals")
    paste(box, "What is Ana's pet? cat\nWhat is my pet? dog", "Pets")
    box.tap(Erase())
    box.pull_the_plug()
    assert names_of_lists(box) == ["Animals"]
    assert not any(b"Ana" in file.read_bytes() for file in box.folder.rglob("*") if file.is_file())
    box.tap(Erase(themes=True))
    assert names_of_lists(box) == []
