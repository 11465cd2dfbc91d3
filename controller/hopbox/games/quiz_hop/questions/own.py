"""A question from a row of a teacher's list: a word to spell, or a question and its answers."""

from random import Random

from hopbox.floor.scene import Blank, Captioned, text
from hopbox.gamekit import Icon, OwnList, Thing, Words

from .question import MOST_WRONG, Answer, Question, read_out

PENCIL = Icon("pencil", 0xF03EB)
# A wrong letter comes from the group of the right one, since those are mixed up most.
ALIKE = ("aeiou", "áéíóú", "ckqsz", "bvdp", "gjhx", "mnñ", "lryw", "ftdv")


def make(own: OwnList, row: tuple[str, ...], words: Words, chance: Random) -> Question:
    def foreign(column: str) -> str:
        language = str(own.values.get(column, ""))
        return "" if language == words.language else language

    asked_in, answered_in = foreign("questions-in"), foreign("answers-in")
    asked = in_its_voice(row[0], asked_in)
    if len(row) == 1:
        return _spelling(row[0], asked, asked_in, chance)
    right, *wrong = (Answer(cell, answered_in) for cell in row[1:])
    if row[0].endswith(("?", ".", "!", "…", "=", ":")) or "?" in row[0]:
        said = read_out(asked)
    elif asked_in != answered_in:
        language = text(f"tell.quiz-language-{answered_in or words.language}")
        said = text("tell.quiz-translate", words=asked, language=language)
    else:
        said = text("tell.quiz-match", words=asked)
    return Question(row[0], said, right, tuple(chance.sample(wrong, len(wrong))), fresh=(asked,))


def in_its_voice(words: str, language: str) -> Blank:
    return Thing(words, Icon(words, 0), language=language) if language else words


def gaps(word: str) -> list[int]:
    """The places of the letters that can be asked for."""
    return [at for at, letter in enumerate(word) if any(letter.lower() in each for each in ALIKE)]


def _spelling(word: str, spoken: Blank, language: str, chance: Random) -> Question:
    gap = chance.choice(gaps(word)[1:] or gaps(word))
    letter = word[gap].lower()
    others = [each for group in ALIKE if letter in group for each in group if each != letter]
    others = list(dict.fromkeys(others))
    wrong = chance.sample(others, min(MOST_WRONG, len(others)))
    shown = f"{word[:gap]}_{word[gap + 1 :]}"

    def spelt(part: str) -> Blank:
        letters = "".join(f"{each.upper()}, " for each in part if each.isalnum())
        return in_its_voice(letters.strip(), language)

    before, after = spelt(word[:gap]), spelt(word[gap + 1 :])
    said = Captioned(text("tell.quiz-spell", word=spoken, before=before, after=after), shown)
    right, *rest = (Answer(each.upper(), language) for each in (letter, *wrong))
    return Question(shown, said, right, tuple(rest), PENCIL, word, (spoken, before, after))
