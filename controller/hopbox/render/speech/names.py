"""Writes a name so that a voice says it, rather than spelling it."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from hopbox.engine.scene import Player
from hopbox.render.sound import Sentence
from hopbox.render.speech import foreign
from hopbox.themes.theme import Thing
from hopbox.words import Words

LONGEST = 40

# Latin letters and the marks found in names. espeak-ng spells other scripts out letter by letter
# ("Chinese letter"), reads symbols aloud, and takes [[this]] for phonemes.
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
_SAYABLE = re.compile(f"[{_LETTER}0-9][{_LETTER}0-9ªº .,'’ʻ&()-]*")
_SPELT_OUT = {
    "mª": "María", "fco": "Francisco", "jr": "Junior", "sr": "Senior",
    "mohd": "Mohammed", "md": "Mohammed", "ng": "Ing",
}  # fmt: skip
_GENERATIONS = ("II", "III", "IV")
_BASE_LETTER = re.compile(r"LATIN \w+ (?:LETTER|LIGATURE) (?:[A-Z]{3,} )*([A-Z]{1,2})\b")


def sayable(name: str) -> str:
    """The name as it is written, or "" if the voice can make nothing of it."""
    name = unicodedata.normalize("NFC", name).strip()
    return name if len(name) <= LONGEST and _SAYABLE.fullmatch(name) else ""


def plain(text: str) -> str:
    """An owner's own sentence, without the marks that a voice would take for commands."""
    return " ".join(re.sub(r"[][]|[<>](?! ?\d)", " ", text).split())


def thing(named: Thing) -> str:
    """A theme's island or picture, or "" if the voice can make nothing of its name."""
    return foreign.mark(sayable(named.say) or sayable(named.name), named.language)


def fact(about: Thing) -> str:
    """If the thing's name is foreign, it is so in its fact too."""
    name = re.compile(rf"(?<!\w){re.escape(about.name)}(?!\w)", re.IGNORECASE)
    return name.sub(lambda found: foreign.mark(found[0], about.language), plain(about.fact))


def question(text: str, words: Words) -> str:
    return words("say.clue", clue=plain(text).lstrip("¿").rstrip(".?").strip())


def written(player: Player, words: Words) -> str:
    """A child whose name the voice cannot say is their animal."""
    return sayable(words.player(player.name, player.own_name)) or words.player(player.animal)


def both(names: Sequence[str], words: Words) -> str:
    if len(names) < 2:
        return "".join(names)
    # Spanish "y" becomes "e" before an i sound: "Hawái e Islandia".
    key = "say.and-i" if re.match(r"(?i)h?[ií](?![aeou])", names[-1]) else "say.and"
    return words(key, first=", ".join(names[:-1]), last=names[-1])


def pronounced(name: str, words: Words) -> str:
    """For a `sayable` name. Its full stops go too, as each would end a sentence."""
    first, *rest = re.sub(r"[.,()]", " ", name.replace(".ª", "ª")).split()
    last = ""
    if rest and rest[-1].upper() in _GENERATIONS:
        last = words(f"name.generation-{_GENERATIONS.index(rest.pop().upper()) + 2}")
    return " ".join([*map(_word, (first, *rest)), last]).strip()


def spoken(line: Sentence, language: str, say_like: Mapping[str, str]) -> str:
    """The line for the voice. `say_like` holds the spellings that an adult has given to names."""
    words = Words(language)
    said = {shown: pronounced(say_like.get(name, shown), words) for shown, name in line.names}
    text = line.marked or line.text
    if not said:
        return text
    longest_first = "|".join(map(re.escape, sorted(said, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", lambda found: said[found[0]], text)


def in_latin_1(text: str) -> str:
    """The voices know Latin-1, and read other Latin letters out as code points."""
    return re.sub(
        "[ªº’ʻĀ-ɏḀ-ỿ]", lambda found: _letter(found[0]), unicodedata.normalize("NFC", text)
    )


def _word(word: str) -> str:
    if said := _SPELT_OUT.get(word.lower()):
        return said
    word = in_latin_1(word)
    initials = len(word) <= 2 and not re.fullmatch(r"[AEIOU][^J]|.[AEIOUY]", word)
    return word.title() if word.isupper() and not initials else word


def _letter(letter: str) -> str:
    if letter in "ªº":
        return unicodedata.normalize("NFKC", letter)
    if letter in "’ʻ":
        return "'"
    base = _BASE_LETTER.match(unicodedata.name(letter))
    plain = base[1] if base else {"ŋ": "NG", "ə": "E"}.get(letter.lower(), "")
    return plain if letter.isupper() else plain.lower()
