import errno
import io
import itertools
import json
import os
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from hopbox.engine.intents import Erase, SaveList, SayLike
from hopbox.engine.saved import OwnList
from hopbox.people.groups import MOST_CHILDREN, Child, Group
from hopbox.people.names import LONGEST_NAME
from hopbox.people.register import MOST_CLASSES
from hopbox.store import backup, database, history
from hopbox.store.tables import Tables
from tests.box import CRETE, ISLAND_HOP, face_of
from tests.store.saving import three_games
from tests.web.served import ask

FORMAT_1 = Path(__file__).with_name("format-1.zip")
SAY_LIKE = {"Niamh": "Neev"}
LIGHTS = b'{"format":1,"controllers":[]}'


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def contents(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def changed(files, /, **about):
    return files | {"backup.json": json.dumps(json.loads(files["backup.json"]) | about)}


def on_disk(box):
    return {path: path.read_bytes() for path in box.folder.rglob("*") if path.is_file()}


def play(box):
    box.press("stop", "stop", 1, "go")  # the volume
    ask(box, "open", preset="island-hop")
    ask(box, "roster", names=["Niamh", "Ben"])
    box.press("go")
    box.roll(ISLAND_HOP, face_of(CRETE))
    box.tap(SayLike("Niamh", "Neev"))
    box.tap(SaveList(OwnList("questions", "Week 3", (("rain",),))))
    (box.folder / "lights.json").write_bytes(LIGHTS)


def test_a_fresh_box_becomes_the_old_one_at_once_and_after_a_power_cut(phone, new_phone):
    play(phone.box)
    old, fresh = phone.box, new_phone()
    assert fresh.restore(phone.backup()).json() == {"games": 1}
    for _ in range(2):
        box = fresh.box
        assert (box.record(), box.scene.volume) == (old.record(), 5)
        assert (box.screen.title, (*box.group(),)) == ("paused", ("Niamh", "Ben"))
        assert (box.scene.say_like, (box.folder / "lights.json").read_bytes()) == (SAY_LIKE, LIGHTS)
        assert box.store.load().preferences == old.store.load().preferences
        assert box.daemon.own_lists("questions").chosen_name == "Week 3"
        assert not box.faults()
        box.pull_the_plug()
    box.press("go", "undo")
    assert len(box.record().splitlines()) == len(old.record().splitlines()) - 1


def test_a_backup_of_the_first_format_still_restores(phone):
    assert phone.restore(FORMAT_1.read_bytes()).json() == {"games": 1}
    assert (*phone.box.group(),) == ("Niamh", "Ben")


def test_a_restore_is_undone_from_its_copy_and_erasing_deletes_the_copies(phone, new_phone):
    play(box := phone.box)
    record = box.record()
    phone.restore(new_phone().backup())
    assert (box.state["screen"], (*box.group(),)) == ("home", ())
    assert not box.scene.say_like and not (box.folder / "lights.json").exists()
    assert phone.ask("GET", "/api/backup/copies").json()["copies"] == [{"number": 1, "games": 1}]
    assert phone.ask("POST", "/api/backup/copies/1").json() == {"games": 1}
    assert (box.record(), box.scene.say_like) == (record, SAY_LIKE)
    assert (box.folder / "lights.json").read_bytes() == LIGHTS
    box.tap(Erase())
    assert not list(box.folder.glob("before-restore*"))
    assert phone.ask("POST", "/api/backup/copies/1").json()["reason"] == "no-copy"


def test_the_devices_take_up_their_restored_files(phone):
    files = contents(FORMAT_1.read_bytes())
    lights = {"format": 1, "controllers": [{"host": "127.0.0.1", "pixels": 3, "markers": [2, 1]}]}
    files = changed(files, files=["lights.json", "say-like.json"])
    spelling = ("POST", "/api/devices/sound/spelling", '{"name":"Niamh"}')
    assert phone.ask(*spelling).json() == {"like": ""}
    phone.ask("POST", "/api/devices/lights/chosen")
    phone.restore(zipped(files | {"lights.json": json.dumps(lights)})).raise_for_status()
    assert phone.ask(*spelling).json() == {"like": "Neev"}
    assert phone.box.daemon.device("lights").layout[0].markers == (2, 1)


def test_it_holds_no_sign_in_key_or_link_and_a_restore_keeps_the_phone_in(phone, tmp_path):
    play(box := phone.box)
    phone.sign_in()
    (tmp_path / "key").write_text("secret")
    (box.folder / "lights.json").unlink()
    (box.folder / "lights.json").symlink_to(tmp_path / "key")
    (box.folder / "hopbox.toml").write_text("password = 'secret'")
    data, sign_ins = phone.backup(), (box.folder / "sign-ins.json").read_bytes()
    assert set(contents(data)) == {"backup.json", "hopbox.db"}
    assert phone.restore(zipped(contents(data) | {"sign-ins.json": "[]"})).status_code == 200
    assert (box.folder / "sign-ins.json").read_bytes() == sign_ins


def test_one_that_was_unpacked_and_zipped_again_restores(phone):
    files = {f"hopbox-backup/{name}": x for name, x in contents(FORMAT_1.read_bytes()).items()}
    assert phone.restore(zipped(files | {"__MACOSX/._backup.json": "?"})).json() == {"games": 1}


def test_a_bad_file_is_refused_with_its_reason_and_changes_nothing(phone):
    play(phone.box)
    data = phone.backup()
    files, nonsense = contents(data), Tables()
    save = files["hopbox.db"]
    nonsense.put("past", 1, b"no game")
    cases = [
        ("wrong", b""),
        ("wrong", b"Ana\nBen\n"),
        ("wrong", zipped({"class.xml": "<a/>"})),
        ("wrong", zipped(files, zipfile.ZIP_BZIP2)),
        *(("damaged", data[:end]) for end in (60, len(data) // 2, -1)),
        ("damaged", data[:400] + bytes([data[400] ^ 255]) + data[401:]),
        ("damaged", zipped(files | {"hopbox.db": save[:4096]})),
        ("damaged", zipped(files | {"hopbox.db": b""})),
        (
            "damaged",
            zipped(
                files
                | {"hopbox.db": database.image_of(nonsense, database.Tally(total=nonsense.total))}
            ),
        ),
        ("damaged", zipped(changed(files, files=["say-like.json"]))),
        ("newer", zipped(changed(files, hopbox_backup=2, files=None))),
        ("newer", zipped(files | {"hopbox.db": save[:63] + b"\x63" + save[64:]})),
        ("too-big", bytes(backup.LIMIT_BYTES + 1)),
        ("too-big", zipped(files | {"lights.json": bytes(backup.LIMIT_BYTES)})),
        *(
            ("unknown-part", zipped(changed(files, files=[name]) | {name: "x"}))
            for name in ("sign-ins.json", "../x", "lights.json/../hopbox.db", "/lights.json")
        ),
    ]
    before = on_disk(phone.box)
    assert [phone.restore(bad).json().get("reason") for _, bad in cases] == [r for r, _ in cases]
    assert "cut short" in phone.restore(data[:-1]).json()["error"]
    assert on_disk(phone.box) == before


def test_whichever_write_fails_nothing_changes(phone, monkeypatch):
    box, real, other = phone.box, os.fsync, FORMAT_1.read_bytes()
    box.start_island_hop("rabbit", "owl")
    record, mine = box.record(), phone.backup()
    for failing in itertools.count():
        calls = itertools.count()

        def fsync(descriptor, calls=calls, failing=failing):
            if next(calls) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            real(descriptor)

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fsync)
            answer = phone.restore(other)
        if answer.status_code == 200:
            break
        assert answer.json()["reason"] == "cannot-write"
        assert not list(box.folder.rglob("*.part"))
        assert box.record() == record
        phone.restore(mine).raise_for_status()
    assert failing > 5


def test_a_save_from_a_newer_release_is_neither_backed_up_nor_overwritten(phone):
    def upgrade(folder):
        (folder / "hopbox.db-wal").unlink()
        save = (folder / "hopbox.db").read_bytes()
        (folder / "hopbox.db").write_bytes(save[:63] + b"\x63" + save[64:])

    phone.sign_in()
    phone.box.pull_the_plug(upgrade)
    phone.connect()
    before = on_disk(phone.box)
    assert phone.ask("GET", "/api/backup").json()["reason"] == "unreadable"
    assert phone.restore(FORMAT_1.read_bytes()).json()["reason"] == "cannot-write"
    assert on_disk(phone.box) == before


@pytest.mark.parametrize("headers", [{}, {"Hopbox-Pin": "0" * 32}])
def test_each_of_the_owners_routes_needs_a_sign_in(phone, headers):
    own = [r for r in phone.pages.routes if any(x in r.path for x in ("backup", "report", "sign"))]
    assert len(own) == 7
    for route in own:
        for method in route.methods:
            assert (
                phone.ask(method, route.path_format.format(id=1), None, headers).status_code == 401
            )


def test_a_box_at_its_limits_backs_up_and_restores(tmp_path):
    ids = (f"{n:010}" for n in range(MOST_CHILDREN))
    children = {n: Child(n, "𠮷" * LONGEST_NAME, "Rabbit", (n,), printed=n) for n in ids}
    with closing(three_games(tmp_path)) as player:
        player.prefer(groups={str(n): Group(str(n), "", children) for n in range(MOST_CLASSES)})
        full = backup.gather(player.store)
        _, game = next(history.newest_first(full.tables))
        padding = bytes(int(history.MOST_BYTES * history.DROP_AT))
        history.add(full.tables, replace(game, rows=game.rows + padding))
        backup.pack(full, file := io.BytesIO())
        backup.put_back(player.store, backup.unpack(file))
        assert player.store.load().preferences == player.saved.preferences
        assert len(player.names) == 4 and len(backup.copies(tmp_path)) == 1
