import re
import tomllib
from pathlib import Path

import msgspec
import pytest
from gpiozero.pins.mock import MockFactory
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

import hopbox
from hopbox.settings import I2C_PINS, NO_PIN, Pins, Settings
from hopbox.system import settings_file
from hopbox.system.settings_file.reader import MOST_PROBLEMS, read
from hopbox.system.settings_file.values import OWN_TABLES, TABLES, TYPES, wanted
from hopbox.system.settings_file.wiring import INPUTS, OUTPUTS

EXAMPLE = Path(hopbox.__file__).with_name("hopbox.example.toml")
DOCS = (Path(__file__).parents[1] / "docs/settings.md").read_text()
CHANGED = """\
die.port = '/dev/ttyUSB0'
display = { driver = "sh1106", address = 0x3D, rotation = 180 }
[pins]  # Swapped.
go = 9
islands = [
    20, 10, 11, 12, 13,  # go = 9
    16, 17, 22, 23, 24,
]
[ "islands" ]
names = ["Curaçao", "B]", "C#", "D=", "E", "F", "G", "H", "I", "J"]
pairs = [
  [1, 10],
  [2, 9], [3, 8], [4, 7], [5, 6]
]
[panel]
double_tap_seconds = 0
"""
# Each follows a faulty line, and must not be lost with it.
GOOD = "\n[timings]\nhop_seconds = 9\n"


def outputs(pins):
    return [pin for pin in (*pins.islands, *pins.airport, pins.buzzer) if pin != NO_PIN]


def test_no_file_and_the_example_both_give_the_defaults():
    assert settings_file.load(None) == settings_file.load(EXAMPLE) == (Settings(), ())


def test_the_example_shows_every_setting_with_its_default():
    text = re.sub(r"(?m)^#(?=\w)", "", EXAMPLE.read_text())
    assert read(text, "f") == (Settings(), ())
    shown = {f"{table}.{key}" for table, keys in tomllib.loads(text).items() for key in keys}
    assert set(TYPES) - shown == {
        "pins.chip",
        "die.port",
        "display.address",
        "lights.port",
        "music.folder",
        "voice.card",
    }


def test_a_good_file_reads_as_any_toml_reader_reads_it():
    tables = tomllib.loads(CHANGED)
    of_devices = tuple(msgspec.convert(tables[n], TABLES[n]) for n in tables if n not in OWN_TABLES)
    expected = msgspec.structs.replace(msgspec.convert(tables, Settings), of_devices=of_devices)
    assert read(CHANGED, "f") == (expected, ()) and of_devices


@pytest.mark.parametrize(
    "data",
    [
        CHANGED.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        CHANGED.encode("utf-16"),
        CHANGED.encode("cp1252"),
        CHANGED.replace("[pins]", "[Pins]").replace("sh1106", "SH1106").encode(),
        CHANGED.replace("double_tap_seconds", "Double-Tap-Seconds").encode(),
        CHANGED.replace('"sh1106"', "“sh1106”").replace(" = ", "\u00a0=\u00a0").encode(),
    ],
    ids=["notepad", "utf-16", "ansi", "case", "hyphens", "pasted"],
)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, data):
    (tmp_path / "f").write_bytes(data)
    assert settings_file.load(tmp_path / "f") == read(CHANGED, "f")


@pytest.mark.parametrize(
    ("table", "line", "message"),
    [
        ("panel", "debounce = 0.1", "Did you mean debounce_seconds?"),
        ("panel", "rotation = 180", "Did you mean rotation, under [display]?"),
        ("voice", "zzz = 1", "use one of card, words_per_minute"),
        ("panel", "[dispaly]\nbus = 3\nrotation = 0", "Did you mean [display]?"),
        ("panel", "[display", "Write [display]"),
        ("panel", "[[display]]", "Write [display]"),
        ("panel", "tilt_seconds = nan", "cannot be nan. Give a number from 0.05 to 2"),
        ("panel", "tilt_seconds = inf", "cannot be inf"),
        ("panel", "tilt_seconds = 0,5", "Write `tilt_seconds = ` and then a number"),
        ("panel", 'stuck_seconds = "5"', "with no quotes"),
        ("panel", "stuck_seconds = 2020-01-01", 'cannot be "2020-01-01"'),
        ("panel", "the quick brown fox", "# before a remark"),
        ("display", "driver = sh1106", 'then "ssd1306" or "ssd1309" or "sh1106"'),
        ("display", "rotation = 90", "Give 0 or 180"),
        ("display", 'address = "0x3C"', "such as 0x3C"),
        ("pins", "go = 28", "a BCM pin number from 0 to 27"),
        ("pins", "go = true", "cannot be true"),
        ("pins", "go = " + "9" * 5000, "cannot be read"),
        ("die", "a." * 30000 + "b = 1", "not a setting"),
        ("pins", "chip = -1", "a whole number from 0 to 255"),
        ("pins", "buzzer = 3", "the OLED's (I2C)"),
        ("pins", "buzzer = 20", "GPIO 20 is used twice, by pins.go (by default) and pins.buzzer"),
        ("pins", "buzzer = 9", "GPIO 9 is used twice"),
        ("pins", "go = 21", "GPIO 21 is used twice"),
        ("pins", "airport = [25, 26]", "lists 2, not 3"),
        ("pins", "airport = [0, 0, 1]", "uses GPIO 0 twice"),
        ("pins", "airport = [25,\n  26,", "cannot be read"),
        ("pins", "airport = " + "[" * 2000, "cannot be read"),
        ("islands", f"names = {[*'ABCDEFGHI', ' a ']}", 'has "a" twice'),
        ("islands", f"names = {[*'ABCDEFGHI', '  ']}", "each of 1 to 24 letters"),
        ("islands", "pairs = [[1, 2], [3, 4], [5, 6], [7, 8], [9, 1]]", "has island 1 twice"),
        ("islands", "pairs = [[1, 2, 3]]", "5 pairs"),
        ("voice", 'card = "hw:1,0"', "aplay -l"),
        ("pages", 'hosts = ["http://hopbox.lan"]', "bare host names"),
        ("die", 'port = ""', "a serial port"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named_with_its_fix_and_costs_nothing_else(table, line, message):
    settings, (problem,) = read(f"# Mine\n[{table}]\n{line}{GOOD}", "box.toml")
    assert str(problem).startswith("box.toml: line 3: ")
    assert message in str(problem)
    assert problem.safe
    assert settings == read(GOOD, "f")[0] != Settings()


def test_a_setting_given_twice_keeps_the_first():
    settings, (problem,) = read("[pages]\nport = 8001\nport = 8002", "f")
    assert (settings.pages.port, problem.key, problem.line) == (8001, "pages.port", 3)
    assert "already set on line 2" in str(problem)


@pytest.mark.parametrize(
    "text",
    [
        "[pins]\ngo = 9",
        "[pins]\ngo = 0x09",
        "[pins]\ngo = 09",
        "[pins]\ngo = 9.0",
        '[pins]\ngo = "GPIO9"',
        '[pins]\ngo = "GPIO_9"',
        "[pins]\ngo: 9",
        "[pins]\ngoo = 9",
        "[pins]\nbig_red_one = 9",
        "[pins]\ngo = 20\ngo = 9",
        "[pins]\nkeys = [4, 5, 9]",
        "[pins]\nkeys = [4, 5,\n9",
        "[pins]\nkeys = 4, 5, 6, 7, 8,\n9",
        "[pins]\nkeys = [4,5,6,7,20,9]",
        "[pins]\nkeys.rabbit = 9",
        "[pins]\ngo = 9\nstop = 9",
        "[pins]\ngo = 9\nislands = [20, 10]",
        "[pins]\ngo = 9\nbuzzer = 9",
        "[pin]\ngo = 9",
        "[buttons]\nrabbit = 9",
        "[panel]\nhourglass = 9",
        "go = 9",
    ],
)
def test_a_pin_that_may_have_a_key_is_never_an_output(text):
    settings, problems = read(text, "f")
    assert outputs(settings.pins) == outputs(Pins())[1:]
    assert not all(problem.safe for problem in problems)


@pytest.mark.parametrize("line", ['address = "127.0.0.l"', 'adress = "127.0.0.1"'])
def test_a_mistyped_address_does_not_open_the_pages_to_all(line):
    settings, (problem,) = read(f"[pages]\non = true\n{line}", "f")
    assert not settings.pages.on
    assert "the pages are off" in str(problem)


def test_a_file_that_cannot_be_read_drives_no_output(tmp_path):
    settings, (problem,) = settings_file.load(tmp_path / "f")
    assert str(problem).startswith(f"{tmp_path / 'f'}: there is no such file.")
    assert (outputs(settings.pins), problem.safe) == ([], False)


def test_some_other_file_is_given_up_on():
    settings, problems = read("Once upon a time\n" * 3000, "f")
    assert (len(problems), outputs(settings.pins)) == (MOST_PROBLEMS + 1, [])


@st.composite
def wirings(draw):
    lengths = {"pins.islands": 10, "pins.airport": 3, "pins.keys": 6}
    wiring = {}
    for key in draw(st.lists(st.sampled_from(INPUTS + OUTPUTS), unique=True)):
        pins = draw(st.permutations(range(28)))
        wiring[key] = pins[: lengths[key]] if key in lengths else pins[0]
    return wiring


@hypothesis_settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(wirings())
def test_any_wiring_ends_with_no_pin_shared_and_no_key_driven(wiring):
    settings, problems = read("\n".join(f"{key} = {pins}" for key, pins in wiring.items()), "f")
    pins = settings.pins
    used = [*outputs(pins), *pins.buttons().values(), pins.hourglass, *I2C_PINS]
    assert len(used) == len(set(used))
    for key in set(INPUTS) & set(wiring):
        said = wiring[key] if key == "pins.keys" else [wiring[key]]
        assert not set(said) & set(outputs(pins))
    assert all(problem.safe for problem in problems) == (len(outputs(pins)) == 14)


@hypothesis_settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.integers(0, len(CHANGED)), st.integers(0, 9), st.text("[]{}=\"'.,#\n 09gé\\", max_size=4))
def test_any_slip_of_the_hand_gives_settings_and_one_line_messages(start, cut, typed):
    text = CHANGED[:start] + typed + CHANGED[start + cut :]
    settings, problems = read(text, "f")
    assert all(re.fullmatch(r"f: line \d+: .+[.?]", str(problem)) for problem in problems)
    if not problems:
        assert settings.pins == msgspec.toml.decode(text, type=Settings).pins


def test_every_setting_can_say_what_it_takes():
    assert all(wanted(key) for key in TYPES)


def test_the_docs_give_every_setting_with_its_default():
    rows = dict(re.findall(r"(?m)^\| `(\w+\.\w+)` \| (.+?) \|", DOCS))
    assert set(rows) == set(TYPES)
    for key, cell in rows.items():
        table, name = key.split(".")
        written = tomllib.loads(f"v = {cell.strip('`')}")["v"] if "`" in cell else None
        assert msgspec.convert(written, TYPES[key] | None) == getattr(TABLES[table](), name)


def test_the_docs_pin_table_is_the_codes_and_the_headers():
    pins, board = Pins(), MockFactory().board_info
    expected = {
        **{f"Island {n}": pin for n, pin in enumerate(pins.islands, start=1)},
        **{f"Skip {3 - n}": pin for n, pin in enumerate(pins.airport)},
        **{f"Key {n}": pin for n, pin in enumerate(pins.keys, start=1)},
        **{"GO": pins.go, "STOP": pins.stop, "UNDO": pins.undo, "Hourglass": pins.hourglass},
        **{"Buzzer": pins.buzzer, "OLED SDA": I2C_PINS[0], "OLED SCL": I2C_PINS[1]},
    }
    page = (Path(__file__).parents[1] / "hardware/electronics.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| ([\w ]+) \| (\d+) \| (\d+) \|", page)
    assert {part: int(bcm) for part, bcm, _ in rows} == expected
    for _, bcm, place in rows:
        assert next(board.find_pin(int(bcm)))[1].number == int(place)
