"""The rows of a class list that have an entry's shape but are no child: totals, staff and rooms."""

import re
from collections.abc import Sequence
from statistics import median

from hopbox.common.lists import NOTE, TITLE, Row
from hopbox.common.lists.header import LEFT_COLUMNS
from hopbox.common.lists.rows import has_figures, most
from hopbox.people.lists.headings import PUPILS, plain, without_brackets

NO_NAME, NO_PUPIL = "roster.left.no-name", "roster.left.no-pupil"
TEST_ACCOUNT, REMARK = "roster.left.test-account", "roster.left.remark"

# A child's marks can equal the class's median, so only the word tells these rows from a child.
_SUMMARY = re.compile(
    r"((sub|grand|class) ?)?(total(es)?|average|mean|mediane?|mediana|media|promedio|moyenne|gesamt"
    r"|mode|moda|(std|standard) ?dev\w*|desviacion \w+|durchschnitt|highest|lowest|maximum"
    r"|minimum|boys|girls|ninas|confidential|end of \w+)( \d.*)?|total .*"
)
_GROUP = re.compile(
    r"\b(class|list|roster|register|school|elementary|academy|party|birthday|clase|lista|colegio"
    r"|escuela|cumpleanos|classe|liste|ecole|klasse)\b"
)
_NUMBERED = re.compile(r"(room|year|grade|group|table|team|page|aula|grupo|equipo|mesa|pagina) \d")
_HALVES = {"boys", "girls", "ninos", "ninas"}
_GONE = {"tobedeleted", "inactive", "withdrawn"}


def titles_and_totals(rows: Sequence[Row]) -> dict[Row, str]:
    """No name has a colon or a date in it. A title's word counts only on the first line."""
    firsts = {row: without_brackets(row.filled[0]).strip() for row in rows}
    noted = {row for row, text in firsts.items() if re.search(r":|(^| )\d\S* \D|\d{3}", text)}
    usual_width = median([len(row.filled) for row in rows] or [1])
    reasons: dict[Row, str] = {}
    for row, text in firsts.items():
        said = plain(text)
        if row.mark is not None or not any(map(str.isalpha, text)):
            continue
        a_name_too = said in ("mean", "media") and not has_figures(row.text)
        full_row = len(row.filled) >= usual_width > 1 and ":" not in text
        unlike = row in noted and len(noted) * 2 <= len(rows) and not (text.isalnum() or full_row)
        if unlike or (_SUMMARY.fullmatch(said) and not a_name_too):
            reasons[row] = NOTE
        elif _NUMBERED.match(said):
            reasons[row] = TITLE
    if len(rows) > 1 and " " in (said := plain(firsts[rows[0]])) and _GROUP.search(said):
        # "Al School" is a child among others who have two names.
        longer = len(said.split()) != 2 or not _GROUP.sub("", said).strip()
        if longer or not most(" " in row.text or row.filled[1:] for row in rows[1:]):
            reasons.setdefault(rows[0], TITLE)
    return reasons


def heads_groups(row: Row) -> bool:
    """As "Boys, Girls" and "Table 1, Table 2" do. Each column is then a list of its own."""
    said = [plain(cell) for cell in row.filled]
    return len(said) > 1 and all(it in _HALVES or _NUMBERED.match(it) for it in said)


def no_pupils(rows: Sequence[Row], name_columns: Sequence[int]) -> dict[Row, str]:
    """What an export puts among the children: staff, leavers, a test account, dates and points."""
    reasons: dict[Row, str] = {}
    fullest, given = max(rows, key=lambda row: len(row.filled)), name_columns[0]
    for at in set(range(min(len(fullest.cells), LEFT_COLUMNS))) - set(name_columns):
        if sum(plain(row.cell(at)) in PUPILS for row in rows) * 3 >= len(rows):  # a column of roles
            reasons |= {row: NO_PUPIL for row in rows if plain(row.cell(at)) not in {"", *PUPILS}}
        reasons |= {row: NO_PUPIL for row in rows if row.cell(at).lower() in _GONE}
    for row in (row for row in rows if len(row.filled) > 2):
        said = sorted(plain(" ".join(map(row.cell, name_columns))).split())
        if said in (["student", "test"], ["de", "estudiante", "prueba"]):
            reasons[row] = TEST_ACCOUNT
    named = [row for row in rows if any(map(row.cell, name_columns))]
    for from_an_end in (named, named[::-1]):
        for row in from_an_end:
            # It has figures on the right, but neither the first name nor the ids that a child has.
            gaps = [at for at, cell in enumerate(fullest.cells) if cell and not row.cell(at)]
            unnamed = given in gaps or ("," in fullest.cell(given) and "," not in row.cell(given))
            if not (unnamed and gaps[1:] and any(map(has_figures, row.cells[gaps[1] :]))):
                break
            reasons[row] = NOTE
    return reasons
