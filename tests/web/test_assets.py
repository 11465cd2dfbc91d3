"""The words, pictures and files that the pages share with the rest of the box."""

import re
from graphlib import TopologicalSorter
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest
from fonticon_mdi7 import MDI7

from hopbox import words
from hopbox.games.hop_to_it.pictures import TOKENS
from hopbox.render import pictures
from hopbox.web.server import assets
from tests.web.served import Served

SCRIPTS = [path for path in assets.PACKAGE.glob("**/web/**/*.js") if "vendor" not in path.parts]


def own_keys(language):
    return {entry.msgid for entry in words.read(language).translated_entries()}


@pytest.mark.parametrize("language", words.languages())
def test_every_word_that_a_page_names_is_translated_and_served(visitor, language):
    named = re.compile(r'"((?:page|menu|hint|title|value|preset)\.[\w.-]+)"')
    used = {key for path in SCRIPTS for key in named.findall(path.read_text())}
    assert len(used) > 100
    assert used - own_keys(language) == set()
    assert used - set(visitor.get(f"/api/words?language={language}").json()["words"]) == set()


def test_a_third_language_is_one_file_with_its_own_plurals(visitor, tmp_path, monkeypatch):
    (tmp_path / "en.po").write_text('msgid "page.add"\nmsgstr "Add"\n')
    (tmp_path / "pl.po").write_text(
        'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 &&'
        ' (n%100<10 || n%100>=20) ? 1 : 2);\\n"\n\n'
        'msgid "page.players"\nmsgid_plural "page.players"\n'
        'msgstr[0] "one"\nmsgstr[1] "few"\nmsgstr[2] "many"\n'
    )
    monkeypatch.setattr(words, "FOLDER", tmp_path)
    monkeypatch.setattr(words, "languages", lambda: ("en", "pl"))
    catalogue = visitor.get("/api/words?language=pl").json()
    assert catalogue["words"] == {"page.add": "Add", "page.players": ["one", "few", "many"]}
    assert [catalogue["plurals"][count] for count in (1, 2, 5, 12, 22, 101)] == [0, 1, 2, 2, 1, 2]


def test_an_unknown_language_is_refused_with_the_known_ones(visitor):
    answer = visitor.get("/api/words?language=*")
    assert answer.status_code == 404
    assert "en, es" in answer.json()["error"]


def test_pages_get_the_pictures_and_fonts_of_the_oled(visitor):
    served = visitor.get("/api/pictures").json()
    assert served["tokens"] == [icon.char for icon in TOKENS]
    assert list(served["animals"]) == list(pictures.ANIMALS)
    assert visitor.get("/fonts/bold.ttf").content == pictures.text_font(bold=True).read_bytes()


def test_each_icon_is_the_picture_that_its_name_says(visitor):
    served = visitor.get("/fonts/icons.json").json()
    named = re.compile(r'(?:Icon} name=|\bicon[=(]|\b(?:figure|plain|label)\()"([a-z][\w-]*)"')
    used = {name for path in SCRIPTS for name in named.findall(path.read_text())}
    assert len(used) > 20
    for name in used:
        assert getattr(MDI7, name.replace("-", "_")).endswith(served[name]), name


def test_each_picture_that_a_page_asks_for_is_served(visitor):
    asked = re.compile(r"\bpictures\.(\w+)")
    used = {name for path in SCRIPTS for name in asked.findall(path.read_text())}
    assert {"airport"} <= used <= visitor.get("/api/pictures").json().keys()


def test_a_folder_with_page_code_is_listed_and_served_with_no_other_edit(tmp_path, monkeypatch):
    for file in ("games/tug_of_war/web/screen.js", "devices/gong/web/twin.js"):
        (tmp_path / file).parent.mkdir(parents=True)
        (tmp_path / file).write_text(f"// {file}")
    monkeypatch.setattr(assets, "PACKAGE", tmp_path)
    with Served(tmp_path / "saves") as served, httpx.Client(trust_env=False) as client:
        assert client.get(f"{served.url}/api/views").json() == {
            "games": {"tug-of-war": ["screen.js"]},
            "devices": {"gong": ["twin.js"]},
        }
        assert "tug_of_war" in client.get(f"{served.url}/static/games/tug-of-war/screen.js").text
        assert "gong" in client.get(f"{served.url}/static/devices/gong/twin.js").text


def test_no_script_turns_text_into_markup():
    for path in SCRIPTS:
        assert not re.search(
            r"innerHTML|outerHTML|insertAdjacentHTML|dangerously", path.read_text()
        ), path


def test_the_docs_name_every_route(served):
    documented = (Path(__file__).parents[2] / "docs" / "routes.md").read_text()
    bench = re.findall(r'Route\("([^"]+)"', (assets.WEB / "server" / "bench.py").read_text())
    assert bench
    for path in [route.path for route in served.pages.routes] + bench:
        assert re.search(rf" {re.escape(path)}[`?/]", documented), path


def imports_by_url():
    """What each script imports, by the URLs that a browser would ask for."""
    folders = {f"/static/{name}": folder for name, folder in assets.STATIC.items()}
    for web in assets.PACKAGE.glob("**/web"):
        if web != assets.WEB:
            *kinds, name = web.parent.relative_to(assets.PACKAGE).parts
            name = name.replace("_", "-") if kinds == ["games"] else name
            folders["/".join(["/static", *kinds, name])] = web
    named = re.compile(r"""\b(?:from|import)\s*\(?\s*["']([./][^"']*\.js)["']""")
    scripts = {
        f"{url}/{path.relative_to(folder).as_posix()}": path.read_text("utf-8")
        for url, folder in folders.items()
        for path in folder.rglob("*.js")
    }
    return {
        url: {urljoin(url, other) for other in named.findall(text)} for url, text in scripts.items()
    }


def test_every_import_of_a_script_is_there_and_none_leads_back_to_it():
    imports = imports_by_url()
    assert "/static/shared/follow.js" in imports["/static/screen/main.js"]
    assert set().union(*imports.values()) - imports.keys() == set()
    TopologicalSorter(imports).prepare()  # Its CycleError names the scripts.
