"""Names, phrases and the phrasebook, with the real espeak-ng and a stand-in for Piper."""

import subprocess
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from msgspec.structs import replace

from hopbox import words
from hopbox.audio.voice import espeak, halves, phrasebook, phrases, vocabulary
from hopbox.audio.voice.phrasebook import COMMON, PERSONAL, Phrasebook
from hopbox.common.errors import HopboxError
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.sound import phone
from hopbox.engine.intents import Open, Roster
from hopbox.engine.scene import Player
from hopbox.panel.scene import Home
from hopbox.render.speech import calls, foreign, names, script
from hopbox.render.speech.script import Script
from hopbox.settings import Islands
from hopbox.themes.shipped import Shipped
from tests.devices.sound.recording import PATIENCE

BYTES_A_LETTER = 3800  # measured on 40 phrases in en_US-john-medium


def phonemes(text, language="en"):
    command = [*espeak.command(language, 165), "-q", "-x"]
    command.remove("--stdout")
    return subprocess.check_output(command, input=espeak.plain(text), text=True).strip()


@pytest.mark.parametrize(
    ("text", "read_as"),
    [("[[h@l'oU]]", "h@l'oU"), ("\x010AOwl", "0AOwl"), ("Owl\0wins", "Owl wins"), ("\ud800", " ")],
)
def test_a_name_cannot_give_orders(text, read_as):
    assert espeak.render(text, "en", 165) == espeak.render(read_as, "en", 165)


@pytest.mark.parametrize(("text", "word"), [("<break/>", "break"), ("--version", "version")])
def test_markup_and_options_are_read_out(text, word):
    assert phonemes(word) in phonemes(text)


def greeting(box, name, say_like=None):
    script = Script(box.scene)
    script.read(f"Hello, {script.name(Player(6, name, None))}!")
    return script.lines[0].text, names.spoken(script.lines[0], "en", say_like or {})


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Thảo Trần", "Thao Tran"),
        ("Đặng Łucja Işıl", "Dang Lucja Isil"),
        ("Tom Reed III", "Tom Reed the Third"),
        ("Al Ross, Jr.", "Al Ross Junior"),
        ("Mª Luz", "María Luz"),
        ("M.ª Ángeles", "María Ángeles"),
        ("Zoë Ng", "Zoë Ing"),
        ("ANA O’NEIL", "Ana O'Neil"),
        ("AJ", "AJ"),
        ("Ana B. (2)", "Ana B 2"),
    ],
)
def test_a_name_is_shown_as_written_and_said_not_spelt(box, name, said):
    assert greeting(box, name) == (f"Hello, {name}!", f"Hello, {said}!")


@pytest.mark.parametrize("language", words.languages())
def test_no_latin_letter_is_read_as_a_code_point(language):
    codes = (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))
    written = [name for code in codes if (name := names.sayable(f"Ta{chr(code).lower()}"))]
    said = {names.pronounced(name, words.Words(language)) for name in written}
    lines = phonemes(". ".join(f"A {name}" for name in said) + ".", language).splitlines()
    assert len(lines) == len(said)
    assert max(map(len, lines)) < 18 < len(phonemes("A Taả.", language))


def test_say_it_like_is_for_the_voice_only_and_gives_any_name_a_sound(box):
    assert greeting(box, "Niamh", {"Niamh": "Neev"}) == ("Hello, Niamh!", "Hello, Neev!")
    assert greeting(box, "李明", {"李明": "Lee Ming"}) == ("Hello, Number 7!", "Hello, Lee Ming!")
    assert greeting(box, "Hell", {"Hell": "Hal"})[1] == "Hello, Hal!"


@pytest.mark.parametrize(
    ("text", "cut"),
    [
        ("Stamped! Hooray for {name}!", ["Stamped!", "Hooray for,"]),
        ("{name} gets {count} points.", ["gets,", "points."]),
        (
            "Turn the hourglass to hear how to play.",
            ["Turn the hourglass,", "to hear how to play."],
        ),
        (
            "When all stand still, throw the die now.",
            ["When all stand still,", "throw the die now."],
        ),
    ],
)
def test_lines_are_cut_at_blanks_and_where_a_speaker_would_breathe(text, cut, monkeypatch):
    monkeypatch.setattr(phrases, "LONGEST", 36)
    assert list(phrases.cut(text)) == cut


@pytest.mark.parametrize(
    ("text", "english", "spanish"),
    [
        ("3 + 4 = 7", "3 plus 4 equals 7", "3 más 4 es igual a 7"),
        ("3 × 4 = 12", "3 times 4 equals 12", "3 por 4 es igual a 12"),
        ("10 - 2 = 8", "10 minus 2 equals 8", "10 menos 2 es igual a 8"),
        ("20 ÷ 4 = 5", "20 divided by 4 equals 5", "20 dividido entre 4 es igual a 5"),
        ("12-5?", "12 minus 5?", "12 menos 5?"),
        ("3–5=-2.", "3 minus 5 equals minus 2.", "3 menos 5 es igual a menos 2."),
        ("3x4, 2*1.5", "3 times 4, 2 times 1.5", "3 por 4, 2 por 1.5"),
        ("20/4", "20 divided by 4", "20 dividido entre 4"),
        ("20 : 4", "20 divided by 4", "20 dividido entre 4"),
        ("3 + __ = 7", "3 plus what equals 7", "3 más cuánto es igual a 7"),
        ("9 − 1 =?", "9 minus 1 equals what?", "9 menos 1 es igual a cuánto?"),
        ("3 < 4", "3 is less than 4", "3 es menor que 4"),
        ("sun + flower", "sun plus flower", "sun más flower"),
    ],
)
def test_the_signs_of_a_sum_are_said(text, english, spanish):
    assert vocabulary.parts(names.plain(text), "en") == [(english, "en")]
    assert vocabulary.parts(names.plain(text), "es") == [(spanish, "es")]


@pytest.mark.parametrize(
    "text",
    ["Anne-Marie!", "R2-D2", "Max 3", "Ages 4-6", "At 10:30", "1/2/2020", "1: 5 rolls", "Go - now"],
)
def test_what_is_no_sum_stays_as_it_is(text):
    assert vocabulary.parts(text, "en") == [(text, "en")]


@pytest.mark.parametrize(
    ("language", "caption", "parts"),
    [
        ("en", "Libro is Spanish for book.", [("Libro", "es"), ("is Spanish for book.", "en")]),
        ("es", "Book es libro en inglés.", [("Book", "en"), ("es libro en inglés.", "es")]),
    ],
)
def test_the_words_theme_is_said_by_the_other_languages_voice(box, language, caption, parts):
    theme = Shipped(language)["words"]
    shown = tuple(thing.name for thing in theme.islands)
    said = Script(replace(box.scene, language=language, theme=theme))
    said.read(names.fact(theme.islands[7]))
    said.read(f"¡{said.island(8)}!")
    assert [line.text for line in said.lines] == [caption, f"¡{shown[7]}!"]
    heard = [(part.text, part.language) for part in soundtrack_of(box).spoken(said.lines, language)]
    assert heard == [*parts, (f"¡{shown[7]}!", parts[0][1])]
    assert not any(thing.say for thing in (*theme.islands, *theme.tokens))


@pytest.mark.parametrize(
    "text", ["[es]libro[/es]", "<es>libro</es>", "{es:libro}", "Go \U0001f3f4\U000e0067\U000e007f"]
)
def test_nobodys_own_text_changes_the_voice(text):
    assert foreign.parts(text, "en") == [(text, "en")]


def test_what_will_be_said_soon_is_rendered_first_and_each_part_by_its_voice(
    box, give_voice, monkeypatch
):
    def soon(screen, said):
        questions = ["What is 7 × 8?", f"What does {said.foreign('libro', 'es')} mean?"]
        return questions if isinstance(screen, Home) else script.soon(screen, said)

    monkeypatch.setattr(vocabulary, "soon", soon)
    monkeypatch.setattr(vocabulary, "of_theme", lambda *_: ())
    monkeypatch.setattr(vocabulary, "texts", lambda *_: ["Hello!"])
    english, spanish = give_voice(box.folder), give_voice(box.folder, "es_ES-hum-low")
    soundtrack = soundtrack_of(box)
    assert english() == ["What is 7 times 8?", "What does,", "mean?", "Hello!"]
    assert spanish() == ["libro,"]
    said = Script(box.scene)
    for question in soon(box.scene.screen, said):
        said.read(question)
    assert [len(part.clips) for part in soundtrack.spoken(said.lines, "en")] == [1, 1, 1, 1]


def test_a_catalogue_too_big_for_the_limit_keeps_its_first_lines(box, give_voice, monkeypatch):
    lines = [f"Line {letter}." for letter in "abcdefghij"]
    monkeypatch.setattr(vocabulary, "texts", lambda *_: lines)
    monkeypatch.setattr(vocabulary, "of_theme", lambda *_: ())
    monkeypatch.setitem(phrasebook.MOST_BYTES, COMMON, 15_000)
    asked = give_voice(box.folder)
    soundtrack_of(box)
    kept = list((box.folder / "sound" / COMMON).iterdir())
    assert 10_000 < sum(path.stat().st_size for path in kept) <= 15_000
    assert asked() == lines[: len(kept) + 1]
    assert all(map(soundtrack_of(box).narrator.clips, lines[: len(kept)]))


def test_no_number_of_questions_pushes_out_a_name(tmp_path, monkeypatch):
    monkeypatch.setitem(phrasebook.MOST_BYTES, PERSONAL, 250)
    book, lines = Phrasebook(tmp_path), ("Ana!", "One?", "Two?", "Three?")
    (tmp_path / PERSONAL).mkdir()
    book.keep(PERSONAL, [("v", "Ana!")])
    for phrase in lines:
        book.path("v", phrase, PERSONAL).write_bytes(bytes(100))
        assert book.add(book.path("v", phrase, PERSONAL))
    assert [book.has("v", phrase) for phrase in lines] == [True, False, False, True]


@pytest.mark.parametrize("language", words.languages())
def test_the_whole_catalogue_fits_the_limit(language):
    texts = vocabulary.texts(language, Islands())
    ahead = {phrases.key(phrase.split()) for text in texts for phrase in phrases.cut(text)}
    assert sum(map(len, ahead)) * BYTES_A_LETTER < phrasebook.MOST_BYTES[COMMON]


def test_the_fewest_phrases_are_used():
    ready = {phrases.key(p.split()): p for p in ("Bali!", "Who is on,", "Who is on Bali?", "Fiji!")}
    assert phrases.cover("Who is on Bali?", ready.get) == [("Who is on Bali?", 0.28)]
    assert phrases.cover("Who is on Fiji?", ready.get) == [("Who is on,", 0.03), ("Fiji!", 0.28)]
    assert phrases.cover("Who is on Crete?", ready.get) is None


@pytest.mark.parametrize("language", words.languages())
def test_all_that_the_box_says_in_play_is_rendered_ahead(new_box, language):
    theme = Shipped(language)["islands"]
    known = [*vocabulary.texts(language, Islands()), *vocabulary.of_theme(theme, language)]
    ahead = [phrase for text in known for phrase in phrases.cut(text)]
    assert max(map(len, ahead)) <= phrases.LONGEST + 6
    ready = {phrases.key(phrase.split()): phrase for phrase in ahead}
    box, chance, lines = new_box(oled=False), Random(3), set()

    def listen():
        lines.update(calls(replace(box.scene, language=language, theme=theme)))

    box.daemon.watch(listen)
    for game in (1, 2, 6):
        box.start(game, "rabbit", "owl")
        for _ in range(50):
            box.press(chance.choice(["go"] * 6 + ["hourglass", "undo", 1, 2]), gap=2)
        box.pull_the_plug(lambda folder: [path.unlink() for path in folder.glob("*.*")])
        box.daemon.watch(listen)
    texts = {names.spoken(line, language, {}) for line in lines}
    assert len(texts) > 40
    assert [text for text in texts if phrases.cover(text, ready.get) is None] == []


def test_the_oldest_phrases_make_room(tmp_path, monkeypatch):
    monkeypatch.setitem(phrasebook.MOST_BYTES, COMMON, 250)
    book = Phrasebook(tmp_path)
    (tmp_path / COMMON).mkdir()
    for phrase in ("One.", "Two.", "Three."):
        book.path("v", phrase, COMMON).write_bytes(bytes(100))
        book.add(book.path("v", phrase, COMMON))
    for each in (book, Phrasebook(tmp_path)):
        assert [each.has("v", p) for p in ("One.", "Two.", "Three.")] == [False, True, True]
        assert not each.has("another voice", "Two.")


def test_a_phrase_rendered_in_pieces_is_the_same_as_the_whole():
    plan, lengths = np.random.default_rng(1).normal(size=(1, 1, 200)), []

    def decode(_, inputs):
        lengths.append(inputs["plan"].shape[2])
        frames = np.convolve(inputs["plan"][0, 0], np.ones(29))[14:-14]
        return [frames.repeat(4)[None, None]]

    second = SimpleNamespace(run=decode, get_inputs=lambda: [SimpleNamespace(name="plan")])
    (pieces,) = halves.Session(SimpleNamespace(run=lambda *_: [plan]), second).run(None, {})
    assert max(lengths) < 100
    assert np.allclose(pieces, decode(None, {"plan": plan})[0])


def post(box, action, **body):
    found = phone.actions(box.daemon, DeviceSetup(box.loop, box.settings, box.folder))[action]
    return box.run(found.run(found.body(**body)))


def soundtrack_of(box):
    soundtrack = box.daemon.device("sounds").soundtrack
    assert soundtrack.worker.wait(PATIENCE)
    return soundtrack


def test_say_it_like_outlasts_a_power_cut_and_can_be_taken_back(box):
    post(box, "say-like", name="Niamh", like="  Neev ")
    box.pull_the_plug()
    assert post(box, "spelling", name="Niamh") == {"like": "Neev"}
    with pytest.raises(HopboxError, match="Latin letters"):
        post(box, "say-like", name="Niamh", like="[[n'i:v]]")
    assert post(box, "say-like", name="Niamh", like="") == {"like": ""}


@pytest.mark.parametrize("restarted", [False, True])
def test_erase_history_leaves_no_name(box, give_voice, monkeypatch, restarted):
    monkeypatch.setattr(vocabulary, "texts", lambda *_: ["Hello!"])
    asked = give_voice(box.folder)
    box.tap(Open("island-hop"))
    box.tap(Roster(("Niamh", "Omar")))
    post(box, "say-like", name="Niamh", like="Neev")
    soundtrack_of(box)
    assert {"Hello!", "Neev!", "Omar!"} <= set(asked())
    box.press("undo", "undo")
    if restarted:
        box.pull_the_plug()
    box.press("stop")
    box.choose("erase")
    box.choose("yes")
    assert [path.parent.name for path in box.folder.rglob("*.wav")] == ["phrases"]
    assert not any(b"Neev" in path.read_bytes() for path in box.folder.glob("hopbox.*"))
    assert post(box, "spelling", name="Niamh") == {"like": ""}


def test_a_damaged_voice_is_tried_once_and_named(box, give_voice, caplog):
    give_voice(box.folder, model=b"half a model")
    assert soundtrack_of(box).narrator.clips("Hello!") is None
    (complaint,) = (line for line in caplog.messages if "Piper" in line)
    assert "INVALID_PROTOBUF" in complaint
    assert "hopbox voice en_US-hum-low" in complaint
