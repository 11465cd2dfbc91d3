"""Tells headings, titles and footers from children, in English and Spanish."""

import re
import unicodedata
from enum import Enum, auto


class Heading(Enum):
    FIRST = auto()
    LAST = auto()
    NAME = auto()  # the whole name, or the first one when a LAST stands beside it
    CHILD = auto()  # "Student": holds the names if no column says "name"
    NICKNAME = auto()
    OTHER = auto()


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_CHILD = _set(
    "student students pupil pupils child childs children kid kids learner learners player players"
    " hopper hoppers guest guests participant participants camper campers attendee attendees"
    " alumno alumna alumnos alumnas alumnado estudiante estudiantes jugador jugadores"
    " invitado invitados participante participantes"
)
_FILLER = _set("s of the and legal full complete display de del la el los y e a as o completo")
_PARTS = {
    **dict.fromkeys(_set("name names fullname nombre nombres nome nom"), "name"),
    **dict.fromkeys(
        _set("first given christian forename forenames firstname fname givenname pila"), "first"
    ),
    **dict.fromkeys(_set("vorname prenom"), "first"),
    **dict.fromkeys(
        _set("last family surname surnames lastname lname familyname apellido apellidos"), "last"
    ),
    **dict.fromkeys(_set("nachname paterno materno"), "last"),
    **dict.fromkeys(_set("preferred nickname nick known apodo preferido"), "nickname"),
    **dict.fromkeys(_set("studentname pupilname childname"), "name"),
}
_ORDINALS = _set("1 2 1o 2o 1er 2do er do primer segundo")
_OTHER = _set(
    "id no n num number age grade class year room group team gender sex dob birth birthday date"
    " email mail phone parent parents guardian mother father teacher homeroom notes allergies"
    " middle score address contact numero edad curso clase grupo equipo sexo fecha correo"
    " nota telefono padre madre tutor tutora profesor profesora maestro maestra notas observaciones"
)

_TITLE = re.compile(
    r"\b(class|classroom|roster|register|attendance|grade|kindergarten|school|elementary|academy"
    r"|homeroom|teacher|semester|term|export|report|clase|listado|curso|grupo|grado|colegio|escuela"
    r"|primaria|infantil|aula|profesora?|maestra|tutora?|alumn[oa]s|students|pupils|guests"
    r"|invitados|birthday|party|cumpleanos)\b"
    r"|\b(room|year|period|group|section) \d|\b(19|20)\d\d\b"
    r"|^\d{1,2}o? ?[a-z]$|^(list of|lista\b)|\b(name|names|guest|student|pupil) list\b"
)
_NOTE = re.compile(
    r"(sub|grand )?totale?s?( (de |of |number of )?[a-z]+)?( \d+)*( [a-z]+)?$"
    r"|(count|average|promedio|boys|girls|ninos|ninas|students|pupils|alumnos) \d+"
    r"|\d+ (students|pupils|children|kids|names|rows|records|alumn[oa]s|estudiantes|ninos)\b"
    r"|(page|pagina|pag) \d|(number of|numero de|end of|fin del?) "
    r"|(printed|generated|exported|created|updated|downloaded|confidential|impreso|generado"
    r"|exportado|actualizado)\b"
)
_LABEL = re.compile(
    r"(teacher|class|room|date|school|grade|notes?|source|profesora?|maestr[oa]|tutora?|clase"
    r"|curso|grupo|fecha|notas?|fuente)\s*:|#+\s|//|```",
    re.IGNORECASE,
)


def _plain(text: str) -> str:
    """Lower case, with no accents, and single spaces for all punctuation."""
    letters = unicodedata.normalize("NFKD", text[:200]).casefold()
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def heading(cell: str) -> Heading | None:
    """What a column with this heading holds. Every word must fit, so "Parent name" is OTHER."""
    if re.search(r"[{}<>=]", cell):
        return None
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", cell[:200])
    words = set(_plain(re.sub(r"\(.*\)", "", spaced)).split())
    rest = words - _CHILD - _FILLER
    if not rest:
        return Heading.CHILD if words & _CHILD else None
    parts = {_PARTS.get(word) for word in rest - _ORDINALS}
    if not parts or None in parts:
        return Heading.OTHER if words & _OTHER else None
    if "nickname" in parts:
        return Heading.NICKNAME
    if "last" in parts:
        both = "first" in parts or bool(words & {"nombre", "nombres", "and"})
        return Heading.NAME if both else Heading.LAST
    if words & {"segundo", "2"}:
        return Heading.OTHER  # a middle name
    return Heading.FIRST if "first" in parts else Heading.NAME


def is_title(text: str) -> bool:
    """Asked only of the lines above the first child, so it can afford to be broad."""
    return text.endswith(":") or _TITLE.search(_plain(text)) is not None


def is_note(text: str) -> bool:
    """A total, a page number or a remark. Asked of every line, so it must never fit a name."""
    return bool(_LABEL.match(text) or _NOTE.match(_plain(text)))
