"""An .xlsx or .ods file reads as its CSV does, and a hostile one costs little."""

import csv
import io
import re
import zipfile

import openpyxl
import pytest
from odf import opendocument, table, text

from hopbox.cli import main
from hopbox.common import lists
from hopbox.people.lists import Unreadable, read_list

ROWS = [
    [],
    [None, "Class 2A"],
    [None, "No", "Last name", "First name", "Notes"],
    [None, 1, "Núñez", "Zoë", "nuts"],
    [None, 2, "李", "明"],
    [],
    [None, 3, None, None, "left"],
    [None, "Total", 2],
]


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(**sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for values in rows:
            sheet.addElement(row := table.TableRow())
            for value in values:
                row.addElement(ods_cell(value))
            row.addElement(table.TableCell(numbercolumnsrepeated=16_000))
        # LibreOffice pads a formatted sheet to its full size in this way.
        sheet.addElement(rest := table.TableRow(numberrowsrepeated=1_048_000))
        rest.addElement(table.TableCell(numbercolumnsrepeated=16_384))
    book.write(file := io.BytesIO())
    return file.getvalue()


def ods_cell(value):
    if value is None:
        return table.TableCell()
    number = {"valuetype": "float", "value": value}
    cell = table.TableCell(**(number if isinstance(value, int) else {"valuetype": "string"}))
    cell.addElement(text.P(text=str(value)))
    return cell


def edited(data, pattern, new):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as out:
        archive = zipfile.ZipFile(io.BytesIO(data))
        for name in archive.namelist():
            out.writestr(name, re.sub(pattern, new, archive.read(name)))
    return file.getvalue()


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_sheet_reads_as_its_csv_does(save):
    csv.writer(file := io.StringIO()).writerows(ROWS)
    plain, sheet = read_list(file.getvalue().encode(), "list"), read_list(save(A=ROWS), "list")
    assert [child.name for child in sheet.children] == ["Zoë Núñez", "明 李"]
    assert [line.line for line in sheet.left_out] == [2, 7, 8]
    for field in ("children", "left_out", "columns", "chosen"):
        assert getattr(sheet, field) == getattr(plain, field)


@pytest.mark.parametrize("save", [xlsx, ods])
def test_the_first_sheet_that_holds_anything_is_read_unless_another_is_named(
    save, tmp_path, capsys
):
    file = tmp_path / "classes"
    file.write_bytes(save(Empty=[], Owls=[["Ava"], ["Ben"]], Bats=[["Cy"]]))
    assert main(["roster", str(file)]) == 0
    assert capsys.readouterr() == (
        "Ava\nBen\n",
        f'{file}: read the sheet "Owls". --sheet chooses another: "Empty", "Bats".\n',
    )
    assert main(["roster", str(file), "--sheet", "Bats"]) == 0
    assert capsys.readouterr() == ("Cy\n", "")
    assert main(["roster", str(file), "--sheet", "Cats"]) == 1
    assert "no such sheet. Choose one of these: Empty, Owls, Bats" in capsys.readouterr().err


def test_a_hidden_sheet_is_not_offered():
    reading = read_list(xlsx(Owls=[], Hidden=[["Al"]], Bats=[["Cy"]]), "list")
    assert (reading.sheets, reading.sheet) == (("Owls", "Bats"), "Bats")


def test_a_sheet_with_no_names_still_offers_the_others():
    with pytest.raises(Unreadable, match="no names") as raised:
        read_list(xlsx(Marks=[[1, 2]], Bats=[["Cy"]]), "list")
    assert (raised.value.sheets, raised.value.sheet) == (("Marks", "Bats"), "Marks")


REFUSED = {
    "unpacks too far": (
        lambda: edited(xlsx(A=[["Ava"]]), b"<sheetData>", b"<sheetData>" + b" " * 21 * 2**20),
        "unpacks to more than 20 MB",
    ),
    "a cell in the far corner": (
        lambda: edited(xlsx(A=[["Ava"], ["Ben"]]), b'r="A2"', b'r="XFD1048576"'),
        "sheet is too large",
    ),
    "a cell far away": (
        lambda: edited(xlsx(A=[["Ava"], ["Ben"]]), b'r="A2"', b'r="BZ1000000"'),
        "sheet is too large",
    ),
    "a row repeated": (
        lambda: edited(
            ods(A=[["Ava"]]),
            b"<table:table-row>",
            b'<table:table-row table:number-rows-repeated="9000">',
        ),
        "sheet is too large",
    ),
    "a row and a cell repeated": (
        lambda: edited(
            ods(A=[["Ava"]]),
            b"<table:table-row><table:table-cell ",
            b'<table:table-row table:number-rows-repeated="5000">'
            b'<table:table-cell table:number-columns-repeated="16000" ',
        ),
        "sheet is too large",
    ),
    "cut short": (lambda: xlsx(A=[["Ava"]])[:-40], "Save it as CSV"),
    "broken inside": (lambda: edited(xlsx(A=[["Ava"]]), b"</row>", b"<c r='?'>"), "Save it as CSV"),
    "another kind of zip": (lambda: edited(xlsx(A=[["Ava"]]), b"(?s).+", b"x"), "Save it as CSV"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_too_large_or_broken_is_refused(case):
    make, message = REFUSED[case]
    with pytest.raises(Unreadable, match=f"^2a: .*{message}"):
        read_list(make(), "2a")


def test_a_quiz_workbook_gives_its_title_its_header_and_rows_of_cells():
    header = [None, "Question - 120 letters", "Answer 1", "Answer 2", "Seconds"]
    rows = [
        [None, "Animals"],
        [None, "Fill in each row"],
        [],
        header,
        [1, "Who moos?", "Cow", 7, 20],
    ]

    def known(cell):
        return lists.Known.SURE if cell.startswith(("Question", "Answer")) else lists.Known.NO

    found = lists.read(xlsx(Quiz=rows), known)
    assert (found.title, found.header.line) == ("Animals", 4)
    assert [row.cells for row in found.rows] == [("1", "Who moos?", "Cow", "7", "20")]
    assert [row.text for row in found.left_out] == [
        "Animals",
        "Fill in each row",
        found.header.text,
    ]
