"""The manual says what the code does."""

import re
import tomllib
from pathlib import Path

import pytest

from hopbox.cli import COMMANDS
from hopbox.engine import record
from hopbox.games import installed
from tools import draw_diagrams

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/**/*.md")]
FORMATS = (ROOT / "docs/formats.md").read_text()


def test_the_state_diagrams_are_up_to_date():
    page = draw_diagrams.PAGE.read_text()
    assert page.count("-->") > 20 and draw_diagrams.redrawn(page) == page, "run `make generated`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        assert not heading or heading in anchors(target), file


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_page_is_in_the_readme():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []


def test_every_command_header_key_and_step_is_named():
    names = [f"hopbox {command}" for command in COMMANDS]
    for rules in (game.rules for game in installed().values()):
        names += [f"{key}`" for key in rules.header.__struct_fields__]
        names += [f"{step.__struct_config__.tag}`" for step in rules.steps]
    assert [name for name in names if f"`{name}" not in FORMATS] == []


def test_the_example_record_is_won_by_owl():
    rules, game = record.replay(
        re.search(r"```jsonl\n(.*?)```", FORMATS, re.DOTALL)[1], installed()
    )
    assert rules.report(game)["winners"] == ["Owl"]


def test_the_table_of_parts_is_the_import_rules():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    layers = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    table = draw_diagrams.PAGE.read_text().split("## Where things are")[1].split("\n## ")[0]
    rows = re.findall(r"(?m)^\| (`.*?`) \|", table)
    assert [row.replace("`", "").replace(",", " |") for row in rows] == layers
