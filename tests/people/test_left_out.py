"""No child is lost to a word, and whatever is left out is shown and can be taken back."""

import pytest

from hopbox.cli import main
from hopbox.people.lists import Column, Unreadable, read_list
from hopbox.words import Words
from tests.people.reading import read_names

TWO = ["Ivy Marsh", "Tom Okafor"]

# Header rows as school systems write them, over made-up children.
EXPORTS = {
    "canvas": (
        "Student,ID,SIS Login ID,Section,Sums (7)\n,,,,Muted\n    Points Possible,,,,5.00\n"
        '"Marsh, Ivy",41,im,2A,4\n"Okafor, Tom",42,to,2A,\n"Student, Test",43,9f2c,2A,'
    ),
    "canvas, in another language": (
        "Student,ID,SIS Login ID,Section,Sums (7)\n    Mögliche Punkte,,,,5.00\n"
        '"Marsh, Ivy",41,im,2A,4\n"Okafor, Tom",42,to,2A,3'
    ),
    "google classroom": (
        "Last Name,First Name,Email Address,Sums\nDate,,,3-Feb\nPoints,,,20\nClass average,,,17\n"
        "Marsh,Ivy,i@example.org,18\nOkafor,Tom,t@example.org,16"
    ),
    "google classroom in spanish": (
        "Apellidos,Nombre,Dirección de correo,Sumas\nFecha,,,3 feb\nPuntos,,,20\n"
        "Marsh,Ivy,i@example.org,18\nOkafor,Tom,t@example.org,16"
    ),
    "preferred, surname first": "Preferred Surname,Preferred Forename\nMarsh,Ivy\nOkafor,Tom",
    "preferred, first first": "Preferred First Name,Preferred Last Name\nIvy,Marsh\nTom,Okafor",
    "legal and plain": (
        "Legal Surname,Legal Forename,Surname,Forename\n"
        "Day,Ivana,Marsh,Ivy\nOkafor,Thomas,Okafor,Tom"
    ),
    "preferred where there is one": "First,Last,Preferred name\nIvy,Marsh,\nThomas,Okafor,Tom",
    "known as": "Legal name,Known as\nIvy Marsh,\nThomas Okafor,Tom Okafor",
    "german": "Name;Vorname;Klasse\nMarsh;Ivy;2a\nOkafor;Tom;2a",
    "german, called": "Nachname;Vornamen;Rufname\nMarsh;Ivy;\nOkafor;Jan Tom;Tom",
    "german, in one": 'Nr.;"Name, Vorname"\n1;Marsh, Ivy\n2;Okafor, Tom',
    "webuntis": "name\tlongName\tforeName\tklasse.name\n"
    "MarshIvy\tMarsh\tIvy\t2a\nOkaTom\tOkafor\tTom\t2a",
    "french": "Nom de l'élève;Prénom de l'élève;Classe\nMarsh;Ivy;CE1\nOkafor;Tom;CE1",
    "french, in use": "Nom de famille;Nom d'usage;Prénom\nDay;Marsh;Ivy\nOkafor;;Tom",
    "whole name beside the first": "Name,First name\nIvy Marsh,Ivy\nTom Okafor,Tom",
    "clever": "School_id,Student_id,Last_name,Middle_name,First_name,Contact_name\n"
    "s1,1,Marsh,Jo,Ivy,Pat Marsh\ns1,2,Okafor,,Tom,Ada Okafor",
    "oneroster": "sourcedId,role,username,givenName,familyName,preferredGivenName\n"
    "a1,student,im,Ivy,Marsh,\na2,student,to,Thomas,Okafor,Tom",
    "blackboard": '"Last Name"\t"First Name"\t"Username"\n'
    '"Marsh"\t"Ivy"\t"im"\n"Okafor"\t"Tom"\t"to"',
    "powerschool": 'Student_Number,LastFirst,Home_Room\n7,"Marsh, Ivy",Elm\n8,"Okafor, Tom",Elm',
    "quotes doubled": 'No,Name\n1,"""Marsh, Ivy"""\n2,"""Okafor, Tom"""',
    "lines quoted whole": '"No,Name"\n"1,""Marsh, Ivy"""\n"2,""Okafor, Tom"""',
    "class list": "Class List\nIvy Marsh\nTom Okafor",
    "unknown word over the names": "Who,Age\nIvy Marsh,7\nTom Okafor,8",
    "header sorted in": "Ivy,Marsh\nFirst name,Last name\nTom,Okafor",
    "a role in each row": "Ivy,Marsh,Student\nTom,Okafor,Student",
}


@pytest.mark.parametrize("export", EXPORTS)
def test_exports_give_the_names_that_the_children_go_by(export):
    assert read_names(EXPORTS[export].encode(), "list") == TWO


def test_surnames_in_capitals_go_last_and_can_be_swapped_back():
    children = read_list("Élèves;Sexe\nLE GALL Léa;F\nPETIT Tom;M".encode(), "list").children
    assert [(child.name, child.swapped) for child in children] == [
        ("Léa LE GALL", "LE GALL Léa"), ("Tom PETIT", "PETIT Tom"),
    ]  # fmt: skip


WORDS = [
    "Nick", "Christian", "Child", "Last", "First", "Given", "Hopper", "Kid", "Guest", "Page",
    "Count", "Nome", "Pila", "Kind", "Long", "Party", "School", "Clase", "Maestra", "Ninos", "Age",
    "Date",
]  # fmt: skip


@pytest.mark.parametrize("place", [0, 1, 3])
@pytest.mark.parametrize(
    ("header", "other", "line", "name"),
    [
        ("", "{}", "{}", "{}"),
        ("Name\n", "{}", "{}", "{}"),
        ("", "{} Li", "Al {}", "Al {}"),
        ("", "{},Li{}", "{},Wu", "{} Wu"),
        ("", "{},Li{}", "Al,{}", "Al {}"),
        ("", "Li, {}", "{}, Al", "Al {}"),
        ("", "{};7", "{};8", "{}"),
        ("Name,Age\n", "{},7", "{},8", "{}"),
    ],
)
def test_a_child_called_like_a_heading_is_kept_wherever_they_stand(
    place, header, other, line, name
):
    for word in WORDS:
        lines = [other.format(first, first.lower()) for first in ("Ava", "Ben", "Zoe")]
        lines.insert(place, line.format(word))
        names = read_names((header + "\n".join(lines)).encode(), "list")
        assert (len(names), names[place]) == (4, name.format(word))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Fin del Río\nTom Okafor", ["Fin del Río", "Tom Okafor"]),
        ("Ava\nBen\nName\nZoe", ["Ava", "Ben", "Zoe"]),
        ("DJ Park\nAva Li", ["DJ Park", "Ava Li"]),
        ("Ava\nName\nZoe", ["Ava", "Zoe"]),
        ("Ava\nGuests\nAl\nBen", ["Ava", "Al", "Ben"]),
        ("Ava (class 3)\nBen\nCy", ["Ava (class 3)", "Ben", "Cy"]),
        ("Ava\n2. Ben\n3. Cy", ["Ava", "Ben", "Cy"]),
        ("Name,Email,Phone,Age\nAva,,,7\nBen,b@example.org,555,8", ["Ava", "Ben"]),
        ("Ava,away\nBen,7\nCy,8\nDee,9", ["Ava", "Ben", "Cy", "Dee"]),
    ],
)
def test_when_in_doubt_the_line_is_kept(text, names):
    assert read_names(text.encode(), "list") == names


@pytest.mark.parametrize(
    "text",
    [
        "Hedgehogs\n1. Ava\n2. Ben\n3. Cy",
        "Navn;Alder;Hold\nAva;7;1\nBen;8;1\nCy;7;2",
        "Reds:\nAva\nBen\nBlues:\nCy",
        "Owl Class\nAva\nBen\nCy",
        "Room 1\nAva\nRoom 2\nBen\nCy",
    ],
)
def test_the_shape_shows_a_title_or_a_header(text):
    assert read_names(text.encode(), "list") == ["Ava", "Ben", "Cy"]


REPORT = (
    "Elm Road\nNo;Name;Parent\n1;Marsh, Ivy;Pat Day\n2;;Al Fox\n\n3;Okafor, Tom;Ada Eze\nTotal: 2"
)


def test_each_line_left_out_has_its_number_its_reason_and_the_name_it_would_give():
    left_out = read_list(REPORT.encode(), "list").left_out
    assert [(line.line, line.text, line.name, Words()(line.reason)) for line in left_out] == [
        (1, "Elm Road", "Elm Road", "a title"),
        (4, "2, Al Fox", "Al Fox", "no name in it"),
        (7, "Total: 2", "", "a total or a note"),
    ]


def test_the_columns_are_offered_and_another_can_be_chosen():
    reading = read_list(REPORT.encode(), "list")
    assert reading.chosen == (2,)
    assert reading.columns == (
        Column(2, "Name", ("Marsh, Ivy", "Okafor, Tom")),
        Column(3, "Parent", ("Pat Day", "Al Fox", "Ada Eze")),
    )
    other = read_list(REPORT.encode(), "list", columns=[3])
    assert [child.name for child in other.children] == ["Pat Day", "Al Fox", "Ada Eze"]


def test_chosen_columns_are_joined_in_the_order_given():
    reading = read_list(b"Marsh,Ivy\nOkafor,Tom", "list", columns=[2, 1])
    assert ([child.name for child in reading.children], reading.chosen) == (TWO, (2, 1))


def test_choosing_the_same_columns_again_changes_nothing():
    data = EXPORTS["preferred where there is one"].encode()
    reading = read_list(data, "list")
    assert read_list(data, "list", columns=reading.chosen) == reading


@pytest.mark.parametrize("columns", [[0], [-1], [1], [9], [2, 2]])
def test_a_column_that_is_not_on_offer_is_refused(columns):
    with pytest.raises(Unreadable, match=r"Choose up to 4 different ones of these: 2, 3"):
        read_list(REPORT.encode(), "list", columns=columns)


def test_ids_beside_teams_ask_which_column(tmp_path, capsys):
    file = tmp_path / "ids.csv"
    file.write_text("kid1;Owls\nkid2;Owls\nkid3;Bats\nkid4;Bats\n")
    assert main(["roster", str(file)]) == 1
    err = capsys.readouterr().err
    assert "which column" in err and 'column 1 ("kid1"), column 2 ("Owls")' in err
    assert main(["roster", str(file), "--column", "1"]) == 0
    assert capsys.readouterr() == ("kid1\nkid2\nkid3\nkid4\n", "")


def test_every_damaged_name_is_named_at_once():
    text = "Ava\nMu\ufffdoz\nBen\n" + "Pe\ufffda\n" * 11
    with pytest.raises(Unreadable) as raised:
        read_list(text.encode(), "list")
    lines = str(raised.value).splitlines()
    assert [line[:13] for line in lines[:2]] == ["list: line 2:", "list: line 4:"]
    assert lines[-1].endswith(": 13, 14.")


def test_command_names_what_it_left_out(tmp_path, capsys):
    file = tmp_path / "2a.csv"
    file.write_text(REPORT.replace("Elm", "\x1bElm"))
    assert main(["roster", str(file)]) == 0
    assert capsys.readouterr() == (
        "Ivy Marsh\nTom Okafor\n",
        f'{file}: line 1: left out "Elm Road": a title.\n'
        f'{file}: line 4: left out "2, Al Fox": no name in it.\n'
        f'{file}: line 7: left out "Total: 2": a total or a note.\n',
    )


@pytest.mark.parametrize(("header", "other"), [("", "Al Marsh"), ("Name,Name\n", "Al Fox")])
def test_command_names_a_second_column_that_may_hold_children(tmp_path, capsys, header, other):
    file = tmp_path / "2a.csv"
    file.write_text(f"{header}Ivy Marsh,{other}\nTom Okafor,Bo Day")
    assert main(["roster", str(file)]) == 0
    assert "did not read column 2" in capsys.readouterr().err
