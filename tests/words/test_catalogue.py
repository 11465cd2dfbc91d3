from string import Formatter

import pytest

from hopbox import words
from hopbox.words import Words
from tests.words.catalogue import entries, messages

FRENCH = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n > 1);\n"

msgid "language"
msgstr "Français"

msgid "oled.best"
msgstr "Record : {points}"

msgid "oled.players"
msgid_plural "oled.players"
msgstr[0] "{count} joueur"
msgstr[1] "{count} joueurs"
"""


def placeholders(text):
    return frozenset(name for _, name, _, _ in Formatter().parse(text) if name is not None)


def test_english_and_spanish_are_there():
    assert [Words(code)("language") for code in ("en", "es")] == ["English", "Español"]
    assert words.languages()[0] == "en"


@pytest.mark.parametrize("language", words.languages())
def test_each_language_has_every_message_once(language):
    assert sorted(entry.msgid for entry in entries(language)) == sorted(messages("en"))


@pytest.mark.parametrize("language", words.languages())
def test_each_wording_has_the_placeholders_of_the_english(language):
    for key, wordings in messages(language).items():
        wanted = placeholders(messages("en")[key][-1])
        for wording in wordings:
            # A singular may spell its count out.
            assert wanted - {"count"} <= placeholders(wording) <= wanted, key
        assert placeholders(wordings[-1]) == wanted, key


def test_a_count_picks_the_form_and_a_variant_the_wording():
    assert [Words()("oled.players", count=n) for n in (1, 2)] == ["1 player", "2 players"]
    assert [Words()("say.begun", variant=n) for n in (0, 1, 2)] == [
        "Here we go!",
        "Let's play!",
        "Here we go!",
    ]


def test_only_our_own_names_are_translated():
    spanish = Words("es")
    assert [spanish.player(name) for name in ("Owl", "Olive", "{x}")] == ["Búho", "Olive", "{x}"]
    assert [spanish.island(name) for name in ("Crete", "Skye")] == ["Creta", "Skye"]


@pytest.fixture
def add_french(tmp_path, monkeypatch):
    folder = tmp_path / "words"
    folder.mkdir()
    (folder / "en.po").write_bytes((words.FOLDER / "en.po").read_bytes())
    monkeypatch.setattr(words, "FOLDER", folder)
    words.languages.cache_clear()
    words._catalogues.clear()
    yield (folder / "fr.po").write_bytes
    words.languages.cache_clear()
    words._catalogues.clear()


@pytest.mark.parametrize("text", [FRENCH, "\ufeff" + FRENCH.replace("\n", "\r\n")])
def test_a_third_language_is_one_file(add_french, text):
    add_french(text.encode())
    french = Words("fr")
    assert words.languages() == ("en", "fr")
    assert french("language") == "Français"
    assert french("oled.players", count=0) == "0 joueur"
    assert french("menu.volume") == "Volume"


def test_a_wrong_placeholder_falls_back_to_english(add_french):
    add_french(FRENCH.encode())
    assert Words("fr")("oled.best", score=7) == "Best: 7"


@pytest.mark.parametrize("data", [FRENCH.encode() + b"oops\n", FRENCH.encode("cp1252")])
def test_a_broken_file_is_named_and_english_is_used(add_french, caplog, data):
    add_french(data)
    assert Words("fr")("menu.yes") == "Yes"
    assert "fr.po" in caplog.text
