"""What a column's heading says that it holds, in English, Spanish, French and German."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

from msgspec import Struct

from hopbox.common.lists import Known


class Holds(Enum):
    FIRST = auto()
    LAST = auto()
    SECOND_LAST = auto()  # the second surname of a Spanish name
    NAME = auto()  # the whole name, or the part that the column beside it lacks
    WHOLE = auto()
    CHILD = auto()  # "Student": holds the names if no column says "name"
    OTHER = auto()


GOES_BY, PLAIN, LEGAL = range(3)


class Heading(Struct, frozen=True):
    holds: Holds
    rank: int = PLAIN
    sure: bool = False  # nobody is called this, as somebody is called Child or Last
    surname_first: bool = False


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


PUPILS = word_set(
    "student students pupil pupils children kids learner learners players hoppers guests"
    " participant participants campers attendee attendees alumno alumna alumnos alumnas alumnado"
    " estudiante estudiantes jugador jugadores invitado invitados participante participantes"
    " eleve eleves etudiant etudiants enfants schulerin schulerinnen teilnehmer"
)
_CHILD = PUPILS | word_set("child childs kid player hopper guest camper enfant schuler kind")
_FILLER = word_set("s of the and by de del la el los y e a as o d l du et des und in innen")
_NAME = word_set("name names nombre nombres nom noms namen studentname pupilname childname")
_FIRST_NAME = word_set(
    "forename forenames firstname fname givenname vorname vornamen rufname prenom prenoms"
)
_LAST_NAME = word_set(
    "surname surnames lastname lname familyname apellido apellidos nachname familienname"
)
_WHOLE_NAME = word_set("fullname lastfirst firstlast displayname schulername")
_NICKNAME = word_set("nickname apodo surnom spitzname")
_SURE = PUPILS | _NAME | _FIRST_NAME | _LAST_NAME | _WHOLE_NAME | _NICKNAME

_FIRST = _FIRST_NAME | word_set("first given")
_LAST = _LAST_NAME | word_set("last family paterno materno")
_GOES_BY = _NICKNAME | word_set("preferred known goes chosen preferido usage usuel rufname")
# These say something only beside a word for "name".
_FIRST_IF_NAME = word_set("christian fore pila")
_LAST_IF_NAME = word_set("sur long famille naissance")
_WHOLE_IF_NAME = word_set("full complete display sortable completo complet vollstandiger")
_LEGAL = word_set("legal official oficial officiel naissance amtlicher")
_SECOND = word_set("2 2o 2do segundo second materno")
_BESIDE_NAME = (_FIRST_IF_NAME | _LAST_IF_NAME | _WHOLE_IF_NAME | _LEGAL | _SECOND) | word_set(
    "nick 1 1o 1er er do primer"
)
_ALONE = (_SURE | _FIRST | _LAST | _GOES_BY | {"nome"}) - _CHILD
_OTHER = word_set(
    "id no n num number age grade class year room group team gender sex dob birth birthday date"
    " email mail phone parent parents guardian mother father teacher homeroom notes allergies"
    " middle score address contact username login section reg role numero edad curso clase grupo"
    " equipo sexo fecha correo nota telefono padre madre tutor tutora profesor profesora maestro"
    " maestra notas observaciones classe groupe sexe naissance courriel responsable professeur"
    " nr klasse gruppe alter geschlecht geburtsdatum eltern lehrer lehrerin"
)


def plain(text: str) -> str:
    """Lower case, with no accents, and single spaces for all punctuation."""
    letters = unicodedata.normalize("NFKD", text[:200]).casefold()
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def without_brackets(text: str) -> str:
    return re.sub(r"\([^()]*\)", "", text)


@lru_cache(maxsize=2048)
def heading(cell: str) -> Heading | None:
    """Every word must fit, so "Parent name" is OTHER and "Nick Last" is no heading at all."""
    if re.search(r"[{}<>=@]", cell):
        return None
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", cell[:200])
    words = frozenset(plain(without_brackets(spaced)).split())
    sure = bool(words & _SURE)
    rest = words - _CHILD - _FILLER
    if not rest:
        return Heading(Holds.CHILD, sure=sure) if words & _CHILD else None
    fitting = _ALONE | _BESIDE_NAME if sure else _ALONE
    if not rest <= fitting or not rest & _ALONE:
        return Heading(Holds.OTHER) if words & _OTHER else None
    rank = GOES_BY if rest & _GOES_BY or "nick" in rest else LEGAL if rest & _LEGAL else PLAIN
    holds, leading = _part(words), plain(spaced).split()[0]
    return Heading(holds, rank, sure, surname_first=holds is Holds.WHOLE and leading in _LAST)


def known(cell: str) -> Known:
    if (found := heading(cell)) is None:
        return Known.NO
    return Known.SURE if found.sure else Known.OTHER if found.holds is Holds.OTHER else Known.MAYBE


def _part(words: frozenset[str]) -> Holds:
    first, last = words & (_FIRST | _FIRST_IF_NAME), words & (_LAST | _LAST_IF_NAME)
    if last and (first or words & {"nombre", "nombres", "and"}):
        return Holds.WHOLE
    if words & _WHOLE_NAME or (words & _FIRST_NAME and words & _NAME):  # "Name, Vorname"
        return Holds.WHOLE
    if last or {"nom", "usage"} <= words:
        return Holds.SECOND_LAST if words & _SECOND else Holds.LAST
    if words & _SECOND:
        return Holds.OTHER  # a middle name
    if first:
        return Holds.FIRST
    return Holds.WHOLE if words & _WHOLE_IF_NAME else Holds.NAME
