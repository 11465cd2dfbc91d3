"""Class lists as teachers have them."""

import pytest

from hopbox.people.lists import read_list
from tests.people.reading import read_names

CLASS = ["Zoë Núñez", "Liam O'Brien", "Ana de la Cruz"]

SHAPES = {
    "plain": "Zoë Núñez\nLiam O'Brien\nAna de la Cruz",
    "untidy": "\n  Zoë   Núñez \n\n\tLiam\u00a0O'Brien\u200b\n \nAna de la Cruz,\n\n",
    "numbered": "1. Zoë Núñez\n2) Liam O'Brien\n3 Ana de la Cruz\n4.\n",
    "bullets": "- Zoë Núñez\n• Liam O'Brien\n* Ana de la Cruz",
    "boxes": "[x] Zoë Núñez\n[ ] Liam O'Brien\n- [X] Ana de la Cruz",
    "lettered": "a) Zoë Núñez\nb) Liam O'Brien\nc) Ana de la Cruz",
    "ordinals": "1º Zoë Núñez\n2º Liam O'Brien\n3º Ana de la Cruz",
    "to sign": "Zoë Núñez ______\nLiam O'Brien ______\nAna de la Cruz ______",
    "circled": "① Zoë Núñez\n② Liam O'Brien\n③ Ana de la Cruz",
    "maybe, and two": "1. Zoë Núñez?\n2. Liam O'Brien + Ana de la Cruz",
    "ages": "Zoë Núñez 7\nLiam O'Brien (8)\nAna de la Cruz 7",
    "by table": "Table 1\tTable 2\nZoë Núñez\tAna de la Cruz\nLiam O'Brien",
    "statistics": ("Name,Quiz\nZoë Núñez,8\nLiam O'Brien,9\nAna de la Cruz,9\nMode,9\nStd Dev,0.5"),
    "title": "Mrs Park's class\nRoom 12\n-----\nZoë Núñez\nLiam O'Brien\nAna de la Cruz\nTotal: 3",
    "one heading": "Oak Hill\nName\nZoë Núñez\nLiam O'Brien\nAna de la Cruz\n3 students",
    "one line": "Zoë Núñez, Liam O'Brien, Ana de la Cruz",
    "mail": "Zoë Núñez <z@example.org>; Liam O'Brien <l@example.org>; Ana de la Cruz",
    "last, first": "Núñez, Zoë\nO'Brien, Liam\nde la Cruz, Ana",
    "last, first quoted": '"Núñez, Zoë"\n"O\'Brien, Liam"\n"de la Cruz, Ana"',
    "last, first numbered": "Year 3, Oak\n1. Núñez, Zoë\n2. O'Brien, Liam\n3. de la Cruz, Ana",
    "last, first mixed": "Zoë Núñez\nO'Brien, Liam\nAna de la Cruz",
    "last, first headed": "Name\nNúñez, Zoë\nO'Brien, Liam\nde la Cruz, Ana",
    "last, first as heading": "Last, First\nNúñez, Zoë\nO'Brien, Liam\nde la Cruz, Ana",
    "last, first spills": "Student,Age\nNúñez, Zoë,7\nO'Brien, Liam,8\nde la Cruz, Ana,7",
    "last, first tabs": "1\tNúñez, Zoë\tF\n2\tO'Brien, Liam\tM\n3\tde la Cruz, Ana\tF",
    "two columns": "Zoë,Núñez\nLiam,O'Brien\nAna,de la Cruz",
    "no header, teacher": "Ms Li;Zoë Núñez;7\nMs Li;Liam O'Brien;8\nMs Li;Ana de la Cruz;7",
    "no header, parent": "Zoë Núñez,Eva Núñez\nLiam O'Brien,Pat Day\nAna de la Cruz,Luz Gil",
    "surname first": "LastName,FirstName\nNúñez,Zoë\nO'Brien,Liam\nde la Cruz,Ana",
    "name and surname": "Name\tSurname\nZoë\tNúñez\nLiam\tO'Brien\nAna\tde la Cruz",
    "parents": (
        "Teacher name,Parent First Name,Parent Last Name,Student's first name,student_last_name\n"
        "Ms Li,Eva,Sanz,Zoë,Núñez\nMs Li,Pat,Day,Liam,O'Brien\nMs Li,Luz,Gil,Ana,de la Cruz"
    ),
    "student is an id": "Student,Name\n17,Zoë Núñez\n18,Liam O'Brien\n19,Ana de la Cruz",
    "spanish": (
        "sep=;\nLista de 3º A;;;\nTutora:;Eva Gil;;\n;;;\nNº;Apellidos;Nombre;Nombre del padre\n"
        "1;Núñez;Zoë;Luis\n2;O'Brien;Liam;Pat\n;;;\n3;de la Cruz;Ana;Juan\nTotal alumnos;3;;"
    ),
    "two surnames": (
        "Primer apellido;Segundo apellido;Nombre(s)\nNúñez;;Zoë\nO'Brien;-;Liam\nde la;Cruz;Ana"
    ),
    "apellidos y nombre": (
        "Apellidos y nombre;Edad\nNúñez, Zoë;7\nO'Brien, Liam;8\nde la Cruz, Ana;7"
    ),
    "report": (
        'Students\nTeacher,Ms Li\n\nID,Name,Notes\n1,Zoë Núñez,"nuts,\neggs"\nPage 1 of 2\n'
        "ID,Name,Notes\n2,Liam O'Brien,\n3,Ana de la Cruz,\n4,,\nPrinted on 3 May"
    ),
    "broken formula": "No,Name\n#N/A,Zoë Núñez\n2,Liam O'Brien\n3,Ana de la Cruz\n4,#REF!",
    "quoted, no header": '"Núñez, Zoë",late\n"O\'Brien, Liam",\n"de la Cruz, Ana",',
    "from a chat": "```csv\nZoë,Núñez\nLiam,O'Brien\nAna,de la Cruz\n```",
    "class number": "3º B\nZoë Núñez\nLiam O'Brien\nAna de la Cruz",
    "lined up": "Name            Age\nZoë Núñez       7\nLiam O'Brien    8\nAna de la Cruz  7",
    "comma in a note": "Name,Notes\nZoë Núñez,nuts, eggs\nLiam O'Brien,\nAna de la Cruz,",
    "empty rows": "Zoë Núñez\nLiam O'Brien\nAna de la Cruz\n" + ";;\n" * 65_000,
    "column b": ",Name\n,Zoë Núñez\n,Liam O'Brien\n,Ana de la Cruz",
    "padded": "Zoë Núñez;;\nLiam O'Brien;;\nAna de la Cruz;;",
    "pipes": "| Name | Age |\n|---|---|\n| Zoë Núñez | 7 |\n| Liam O'Brien | 8 |\n|Ana de la Cruz|",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_class(shape):
    assert read_names(SHAPES[shape].encode(), "list") == CLASS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_encodings_and_line_ends(encoding, ending):
    assert read_names(SHAPES["spanish"].replace("\n", ending).encode(encoding), "list") == CLASS


@pytest.mark.parametrize("header", ["", "Name\n"])
@pytest.mark.parametrize(
    "names",
    [
        ["Sam", "Sam", "Sam"],
        ["<b>Al</b>", "=Sum", "-v", "Zoë", "李明", "{name}", "🦊"],
        ["Page", "Nina", "Count Basie", "May", "Sam 2", "Ann List"],
        ['Robert "Bo" Day'],
    ],
)
def test_names_stay_as_they_are(header, names):
    assert read_names((header + "\n".join(names)).encode(), "list") == names


def test_first_names_under_boys_and_girls_are_each_a_child():
    text = "Boys\tGirls\nNoah\tAva\nLeo\tMia"
    assert read_names(text.encode(), "list") == ["Noah", "Leo", "Ava", "Mia"]


def test_surnames_that_look_like_headings_and_suffixes():
    text = "Adams, Al\nChild, Julia\nKing, Martin, Jr.\nLast, James\nPage, Jo\nBo Day, Jr."
    assert read_names(text.encode(), "list") == [
        "Al Adams", "Julia Child", "Martin King Jr.", "James Last", "Jo Page", "Bo Day Jr.",
    ]  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "Núñez,Zoë\nO'Brien,Liam\nde la Cruz,Ana",
        "1. Núñez\tZoë\n2. O'Brien\tLiam\n3. de la Cruz\tAna",
        "17;Núñez;Zoë;Ms Li\n18;O'Brien;Liam;Ms Li\n19;de la Cruz;Ana;Ms Li",
        "Zoë, Núñez\nLiam, O'Brien\nAna, de la Cruz",
    ],
)
def test_a_wrong_guess_at_the_order_comes_with_the_right_one(text):
    assert [child.swapped for child in read_list(text.encode(), "list").children] == CLASS


@pytest.mark.parametrize(
    "shape", ["plain", "one line", "last, first quoted", "last, first spills", "surname first"]
)
def test_a_list_that_leaves_no_doubt_has_no_other_order(shape):
    children = read_list(SHAPES[shape].encode(), "list").children
    assert [child.swapped for child in children] == [None] * 3


@pytest.mark.parametrize("guests", [False, True])
@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("1\ufe0f\u20e3 Ava\n2\ufe0f\u20e3Ben\n3\u20e3 Cy\n4\u20e3 Dee\n🔟", []),
        ("1- Ava\n2-Ben\n3 - Cy\n4. \u2060Dee", []),
        ("1. Ava\t3. Cy\n2. Ben\t4. Dee", []),
        ("1) Ava    3) Cy\n2) Ben    4) Dee", []),
        ("1,Ava,3,Cy\n2,Ben,4,Dee", []),
        ("Ava, Ben, Cy and Dee.", []),
        ("Ava, Ben, Cy y Dee", []),
        ("Ava & Ben\nCy\nDee", []),
        ("Coming: Ava, Ben, Cy, Dee", ["Coming:"]),
        (
            "Zoo trip\n9 May\n9:15 at the gate\nHats\n1 Ava\n2 Ben\n3 Cy\n4 Dee\nThanks",
            ["Zoo trip", "9 May", "9:15 at the gate", "Hats", "Thanks"],
        ),
        (
            "Pia is five\nAva\nBen\nCy\nDee\nWear old clothes",
            ["Pia is five", "Wear old clothes"],
        ),
        (
            "- Ava 👍\n- Ben, leaves early\n- Cy (no milk)\n- Dee +1",
            ["👍", "leaves early", "(no milk)", "+1"],
        ),
        ("Name,Quiz\nAva,7\nBen,8\nCy,9\nDee,8\nMedian,8\nMean,8", ["Median, 8", "Mean, 8"]),
        (
            "Name,Role,Status\nAva,Student\nMr Fox,Teacher\nBen,Student\nCy,Student\n"
            "Al,Student,inactive\nDee,Student,active",
            ["Mr Fox, Teacher", "Al, Student, inactive"],
        ),
    ],
)
def test_a_class_and_a_party_read_a_list_alike_and_show_the_rest(text, left_out, guests):
    reading = read_list(text.encode(), "list", guests=guests)
    assert [child.name for child in reading.children] == ["Ava", "Ben", "Cy", "Dee"]
    assert [line.text for line in reading.left_out] == left_out


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ava Li\tCy Day\nBen Wu\tDee Fox", ["Ava Li", "Ben Wu", "Cy Day", "Dee Fox"]),
        ("Surname Forename;Form\nLi Ava;2A\nde Vries Ben;2A", ["Ava Li", "Ben de Vries"]),
        ("Apellidos y nombre\nGil Ruiz Ava\nSanz, Ben", ["Ava Gil Ruiz", "Ben Sanz"]),
        ("van DAM Ava\nLE ROY Ben", ["Ava van DAM", "Ben LE ROY"]),
        ("1. Li, Ava (new)\n2. Wu, Ben, no eggs", ["Ava Li", "Ben Wu"]),
        ("Last,First,Mail,Quiz\nLi,Ava,a@example.org,3\nModa,,,3", ["Ava Li"]),
        ("Sam (big)\nSam (small)\nAva (2)", ["Sam (big)", "Sam (small)", "Ava (2)"]),
        ("Leo Ortega y Gil\nMedia\nMax", ["Leo Ortega y Gil", "Media", "Max"]),
        ("Name,Age\nAva 2 Li,7\nBen,8\nCy,7", ["Ava 2 Li", "Ben", "Cy"]),
        ("Ava 7\nBen 8\nCy", ["Ava 7", "Ben 8", "Cy"]),
    ],
)
def test_each_name_is_whole_and_in_its_order(text, names):
    assert read_names(text.encode(), "list") == names


def test_among_guests_a_comma_parts_two_children():
    children = read_list(b"Ava, Ben\nCy;Dee", "list", guests=True).children
    assert [child.name for child in children] == ["Ava", "Ben", "Cy", "Dee"]
