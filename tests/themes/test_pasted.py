"""Words pasted into the theme editor, and the pictures found for them."""

import pytest

from hopbox.common.icons import every_code
from hopbox.themes import pasted, search
from hopbox.themes.pasted import Entry

WORDS = ["because", "friend", "and", "said"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("because\r\n\r\n friend \r\nand\r\nsaid\r\nBecause", ""),
        ("because, friend, and, and said.", ""),
        ("because;friend;\nand;said;", ""),
        ("because friend and said", ""),
        ("because\tfriend\tand\tsaid", ""),
        ("because\tfriend\tand\tsaid\nsaid\tand\tfriend\tbecause", ""),
        ("1. because\n2) friend\n3.and\n(4)\tsaid", ""),
        ("1 because\n2 friend\n3\tand\n4 said", ""),
        ("1. because 2. friend 3. and 4. said", ""),
        ('• because\n- friend\n* and\n\uf0b7\t"said"', ""),
        ("Week 3: because, friend, and, said", "Week 3"),
        ("Week 3:\nbecause, friend\nand, said", "Week 3"),
        ("Week 3\n1. because\n2. friend\n3. and\n4. said", "Week 3"),
        ("Week 3\nbecause, friend, and, said", "Week 3"),
        ("1. \u2060because\n2. \u2060friend\n3. and\n4. said", ""),
        ("1\tbecause\n2\tfriend\n3\tand\n4\tsaid", ""),
        ("Word\tSay\tCopy\tHide\nbecause\t\t\t\nfriend\nand\nsaid", ""),
        ("Our spelling words\nbecause\nfriend\nand\nsaid", "Our spelling words"),
    ],
)
def test_a_list_is_read_however_it_was_written(text, title):
    assert pasted.read(text.encode()) == pasted.Pasted(title, tuple(map(Entry, WORDS)))


def test_a_subheading_and_a_note_are_left_out_and_shown():
    found = pasted.read(b"Owls\n1. cat\n2. dog\nHarder:\n3. fox\nTest on Friday")
    entries, left_out = tuple(map(Entry, ["cat", "dog", "fox"])), ("Harder:", "Test on Friday")
    assert found == pasted.Pasted("Owls", entries, left_out=left_out)


def test_sums_keep_their_title_and_name_one_whose_answer_is_taken():
    found = pasted.read(b"Times tables\n3 x 4 = 12\n2 x 6 = 12\n3 x 4 = 12\n5 x 5 = 25")
    assert (found.title, [entry.name for entry in found.entries]) == ("Times tables", ["12", "25"])
    assert found.repeats == (Entry("12", "2 x 6"),)


SUN = Entry("Sun", "Hot, and big", "It is a star.")


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Sun\tHot, and big\tIt is a star.\nice cream", [SUN, Entry("ice cream")]),
        ('Fact,Word,Clue\nIt is a star.,Sun,"Hot, and big"\n,Moon', [SUN, Entry("Moon")]),
        ("Espacio;;\nPalabra;Pista;Dato\nSun;Hot, and big;It is a star.", [SUN]),
        (
            '```csv\nsep=,\n# From: 2B\nSky\nWord,Clue,Fact\nSun,"Hot,\nand big",It is a star.',
            [SUN],
        ),
        ("Word,Clue", []),
        ("Word\tMeaning\nSun\tIt is hot.", [Entry("Sun", "It is hot.")]),
        (
            "Sun, Hot, and big\nMoon, Pale at night\nSky, Above us",
            [
                Entry("Sun", "Hot, and big"),
                Entry("Moon", "Pale at night"),
                Entry("Sky", "Above us"),
            ],
        ),
        ("question, answer, cat", [Entry("question"), Entry("answer"), Entry("cat")]),
        ("Sun\tIt is a star.\nMoon", [Entry("Sun", fact="It is a star."), Entry("Moon")]),
        ("Sun - Hot, and big\nMoon: Pale", [Entry("Sun", "Hot, and big"), Entry("Moon", "Pale")]),
        ("1. 3 x 4 = 12\n2. 9 - 2 = 7", [Entry("12", "3 x 4"), Entry("7", "9 - 2")]),
        (
            "1\tOne times one\n2\tOne and one",
            [Entry("1", "One times one"), Entry("2", "One and one")],
        ),
        ("1.5\n1,000\n-3", [Entry("1.5"), Entry("1,000"), Entry("-3")]),
    ],
)
def test_clues_facts_and_numbers_keep_their_places(text, entries):
    assert list(pasted.read(text.encode()).entries) == entries


def test_a_picture_is_suggested_only_for_that_very_thing():
    def suggested(language, *words):
        return [(icon := search.suggest(word, language)) and icon.name for word in words]

    assert suggested("en", "Apples", "butterflies", "tractor", "because", "") == [
        "food-apple", "butterfly", "tractor", None, None,
    ]  # fmt: skip
    assert suggested("es", "ARBOLES", "pan", "dog") == ["tree", "bread-slice", "dog-side"]


def test_a_search_puts_the_best_first_in_either_language():
    assert search.search("perr", "es")[0].name == "dog-side"
    found = [icon.name for icon in search.search("gato", "es")]
    assert found[0] == "cat"
    assert "weather-sunny" in [icon.name for icon in search.search("sun", "en")]
    assert search.search("qqq", "en") == []
    assert len(search.search("", "en")) == search.MOST_FOUND


def test_every_everyday_word_has_a_picture():
    assert set(search._everyday("en").values()) - set(every_code()) == set()


@pytest.mark.parametrize(
    "words",
    [
        "rain   ______  ______\ntrain  ______  ______\npaint  ______  ______",
        "1. rain ________\n2. train ________\n3. paint ________",
        "1. *rain\n2. train*\n3. **paint**",
        "1. 🌧️ rain\n2. 🚂 train\n3. 🎨 paint",
    ],
)
def test_a_worksheets_lines_stars_and_pictures_are_no_part_of_a_word(words):
    found = pasted.read(f"Name: ________ Date: ______\nWeek 3:\n{words}".encode())
    assert found.title == "Week 3"
    assert [entry.name for entry in found.entries] == ["rain", "train", "paint"]
