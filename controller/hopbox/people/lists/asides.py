"""Tells titles, totals and notes from children.

A word alone never leaves a line out if somebody could be called that. The line must also differ
in shape from the list's other lines, and when in doubt it is kept.
"""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from hopbox.people.lists.headings import Holds, heading, plain, without_brackets, word_set
from hopbox.people.lists.names import could_be_name, has_figures, has_letters
from hopbox.people.lists.reading import HEADING, SUMMARY, TITLE
from hopbox.people.lists.rows import LEFT_COLUMNS, Row

_TITLE = re.compile(
    r"\b(names?|guest|student|pupil|class) list\b"
    r"|\b(class|classroom|roster|register|attendance|grade|kindergarten|school|elementary|academy"
    r"|homeroom|teacher|semester|term|export|report|clase|listado|curso|grupo|grado|colegio|escuela"
    r"|primaria|infantil|aula|profesora?|maestra|tutora?|alumn[oa]s|students|pupils|guests"
    r"|invitados|birthday|party|cumpleanos|classe|ecole|eleves|klasse|klassenliste|schule)\b"
    r"|\b(room|year|period|group|section) \d|\b(19|20)\d\d\b"
    r"|^\d{1,2}o? ?[a-z]$|^(list of|liste? de|lista\b)"
)
_NOTE = re.compile(
    r"(sub|grand )?total(es)?( (de|of|number of))?( [a-z]+)? \d"
    r"|((sub|grand )?total(es)?|(class )?average|promedio|moyenne|durchschnitt|gesamt"
    r"|confidential|points possible|(end of|fin del?( la)?) (report|list|informe|listado|lista))$"
    r"|total (de |of |number of )?(students|pupils|children|alumn[oa]s|estudiantes)$"
    r"|(count|average|promedio|boys|girls|ninos|ninas|students|pupils|alumnos) \d"
    r"|\d+ (students|pupils|children|kids|names|rows|records|alumn[oa]s|estudiantes|ninos|eleves)\b"
    r"|(page|pagina|pag|seite) \d+( (of |de |sur |von )?\d+)?$|(number of|numero de) "
    r"|(printed|generated|exported|created|updated|downloaded|confidential|impreso|generado"
    r"|exportado|actualizado)\b."
)
_LABEL = re.compile(
    r"(teacher|class|room|date|school|grade|notes?|source|profesora?|maestr[oa]|tutora?|clase"
    r"|curso|grupo|fecha|notas?|fuente)\s*:|#+\s|//|```",
    re.IGNORECASE,
)
_COUNTED = word_set("boys girls ninas students pupils alumnos alumnas")
_INSTITUTION = re.compile(
    r"^(colegio|escuela|ecole|lista de|list of) |\w \w+ (school|academy|elementary)$"
)


def is_lone_heading(row: Row) -> bool:
    found = heading(row.filled[0]) if len(row.filled) == 1 else None
    return found is not None and found.sure


def is_aside(row: Row) -> bool:
    """By its words alone, which is good enough to weigh a separator or a header."""
    return _is_note(row) or _sounds_like_title(row) or row.filled[0].endswith(":")


def _is_note(row: Row) -> bool:
    # Only the first cell is asked, because "Page" beside an age of 7 is a child.
    first = row.filled[0]
    counted = len(row.filled) > 1 and plain(first) in _COUNTED and row.filled[1].isdigit()
    return counted or bool(_LABEL.match(first) or _NOTE.match(plain(first)))


def _sounds_like_title(row: Row) -> bool:
    if len(row.filled) > (2 if row.typed else 1):
        return False
    text = row.filled[0]
    return text.endswith(":") or _TITLE.search(plain(without_brackets(text))) is not None


def set_aside(rows: Sequence[Row], header: Row | None) -> dict[int, str]:
    """Why each line that is no child is left out, by its number."""
    reasons: dict[int, str] = {}
    titles_stand_out = sum(map(_sounds_like_title, rows)) < len(rows) - 1 or len(rows) == 2
    for row in rows:
        if is_lone_heading(row) or (header and row.cells == header.cells):
            reasons[row.line] = HEADING
        elif _is_note(row):
            reasons[row.line] = SUMMARY
        elif titles_stand_out and _is_subtitle(row):
            reasons[row.line] = TITLE
    rest = [row for row in rows if row.line not in reasons and any(map(has_letters, row.filled))]
    if header:
        titles = _above_header(rest, header)
    else:
        titles = _above_first_child(rest) if titles_stand_out else []
    return reasons | {row.line: TITLE for row in titles}


def _is_subtitle(row: Row) -> bool:
    """Such as "Room 12" or "Reds:", which may stand anywhere in the list."""
    if len(row.filled) > 1:
        return False
    text = row.filled[0]
    return text.endswith(":") or (has_figures(text) and _TITLE.match(plain(text)) is not None)


def _above_header(rows: Sequence[Row], header: Row) -> list[Row]:
    """All but those shaped like the children below, as when a header was sorted in with them."""
    above = [row for row in rows if row.line < header.line]
    shapes = {_shape(row) for row in rows if row.line > header.line}
    alike = [
        row
        for row in above
        if _shape(row) in shapes
        and (len(row.filled) > 1) == (len(header.filled) > 1)
        and not (is_aside(row) or heading(row.filled[0]))
    ]
    if len(header.filled) == len(alike) == 1:
        # One line over "Name" is the school, unless the whole list is in alphabetical order.
        order = [plain(row.filled[0]) for row in (*alike, header, *rows[len(above) :])]
        found = heading(header.filled[0])
        if order != sorted(order) and found and found.holds is not Holds.CHILD:
            return above
    return [row for row in above if row not in alike]


def _shape(row: Row) -> tuple[object, ...]:
    return row.typed, *((bool(cell), has_figures(cell)) for cell in row.cells[:LEFT_COLUMNS])


def _above_first_child(rows: Sequence[Row]) -> list[Row]:
    tabular = sum(len(row.filled) > 1 and not row.typed for row in rows) * 2 > len(rows)
    one_word = sum(len(" ".join(row.filled).split()) == 1 for row in rows) * 2 > len(rows)
    for at, row in enumerate(rows[:4]):
        if re.match(r"1[.)]", row.filled[0]) and all(
            re.match(r"\d", later.filled[0]) for later in rows[at : at + 3]
        ):
            return list(rows[:at])  # the children are numbered, and these are not

    def is_title(pair: tuple[Row, Row]) -> bool:
        row, following = pair
        text = row.filled[0]
        if tabular and len(row.filled) == 1 and not (row.cells[0] and could_be_name(text)):
            return True
        stands_apart = following.line > row.line + 1 and rows[-1].line <= rows[-2].line + 1
        unlike = tabular or stands_apart or (one_word and " " in text) or _is_phrase(text)
        return _sounds_like_title(row) and unlike

    return [row for row, _ in takewhile(is_title, pairwise(rows))]


def _is_phrase(text: str) -> bool:
    """Unlike "Ana Maestra", in which a title's word is only a surname."""
    words = plain(text)
    others = _TITLE.sub("", words).split()
    return (
        has_figures(text)
        or "s" in others  # "Ms Li's class"
        or (text[0].isupper() and text.split()[-1].islower())
        or (not others and " " in words)
        or _INSTITUTION.search(words) is not None
    )
