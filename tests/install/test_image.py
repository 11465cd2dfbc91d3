"""What can be shown of the card image with no guest and no root. `make test-image` boots it."""

import hashlib
import json
import lzma
import os
import re
import subprocess

import pytest
from PIL import ImageChops

from hopbox.common.errors import HopboxError
from hopbox.devices.display.settings import Display
from hopbox.devices.display.virtual_oled import VirtualOled
from hopbox.settings import Settings
from hopbox.system.install import card_file
from hopbox.system.settings_file import reader
from image import appliance, card, device_trees, shell, splash


@pytest.fixture(autouse=True)
def system_tools(monkeypatch):
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}:/usr/sbin:/sbin")


@pytest.fixture
def packed(tmp_path):
    for name in ("boot", "system", "data"):
        (tmp_path / name / "folder").mkdir(parents=True)
        (tmp_path / name / "folder/file").write_text(name)
    card.pack(tmp_path / "boot", tmp_path / "system", tmp_path / "data", tmp_path / "card")
    return tmp_path / "card"


def test_the_mbr_has_three_partitions_and_the_last_ends_the_image(packed):
    with packed.open("rb") as file:
        mbr = file.read(512)
    assert [mbr[450 + 16 * slot] for slot in range(4)] == [0x0C, 0x83, 0x83, 0]
    assert mbr[440:444][::-1].hex() == card.DISK
    starts, sizes = zip(*card.partitions(packed), strict=True)
    assert [*starts[1:], packed.stat().st_size] == [
        a + b for a, b in zip(starts, sizes, strict=True)
    ]
    assert not any(start % 2**22 for start in starts)


def test_each_partition_holds_its_folder_and_the_saves_have_a_journal(packed):
    boot, system, data = (start for start, _ in card.partitions(packed))
    assert shell.run("mtype", "-i", f"{packed}@@{boot}", "::folder/file") == "boot"
    for start, name in ((system, "system"), (data, "data")):
        assert shell.run("debugfs", "-R", "cat folder/file", f"{packed}?offset={start}") == name
        shell.run("e2fsck", "-fn", f"{packed}?offset={start}")
    assert "has_journal" in shell.run("dumpe2fs", "-h", f"{packed}?offset={data}")


def test_imager_s_entry_describes_the_file(tmp_path):
    (plain := tmp_path / "hopbox.img").write_bytes(bytes(range(256)) * 99)
    packed = card.publish(plain, 0, None).read_bytes()
    (entry,) = json.loads((tmp_path / "os_list.json").read_text())["os_list"]
    for kind, data in (("extract", lzma.decompress(packed)), ("image_download", packed)):
        assert entry[f"{kind}_size"] == len(data)
        assert entry[f"{kind}_sha256"] == hashlib.sha256(data).hexdigest()
    assert entry["devices"] == ["pi3-64bit", "pi4-64bit", "pi5-64bit"]
    subprocess.run(["sha256sum", "--check", "hopbox.img.xz.sha256"], cwd=tmp_path, check=True)


@pytest.mark.parametrize(("driver", "shift"), [("ssd1306", 0), ("ssd1309", 0), ("sh1106", -2)])
def test_the_splash_lights_any_of_the_oleds_and_has_no_wrong_way_up(driver, shift):
    oled = VirtualOled(Display(driver=driver, address=0x3C), lambda: None)
    for line in splash.as_text().splitlines():
        length, *message = map(int, line.split())
        assert length == len(message)
        oled.write(0x3C, bytes(message))
    picture = splash.picture()
    assert picture.getbbox()
    assert not ImageChops.logical_xor(oled.image(), ImageChops.offset(picture, shift, 0)).getbbox()
    assert not ImageChops.logical_xor(picture, picture.rotate(180)).getbbox()


def test_the_settings_file_sets_nothing_and_shows_each_of_the_card_s_own():
    text = appliance.settings_file().decode().replace("\r\n", "\n")
    shipped = card_file.read(text, "")
    assert (shipped.values, shipped.problems) == ({}, ())
    assert reader.read(shipped.rest, "") == (Settings(), ())
    shown = card_file.read(re.sub(r"(?m)^#(?=\w)", "", text), "")
    assert {*shown.values, *(problem.key for problem in shown.problems)} == set(card_file.KINDS)


def test_the_card_s_units_verify(tmp_path):
    appliance.add_files(tmp_path)
    units = list(tmp_path.glob("etc/systemd/system/*.service"))
    for unit in units:
        unit.write_text(unit.read_text().replace("=/usr/local/", f"={tmp_path}/usr/local/"))
    verify = ["systemd-analyze", "verify", "--recursive-errors=no", *units]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert (len(units), done.returncode, done.stderr) == (2, 0, "")


def device_tree(file, source):
    shell.run("dtc", "-q", "-O", "dtb", "-o", file, given=f"/dts-v1/; / {{ {source} }};")
    return file


def test_the_d0_overlay_changes_the_chip_s_nodes_and_keeps_the_board_s_name(tmp_path):
    first = device_tree(tmp_path / "a", 'compatible = "pi"; soc { pins@1 { size = <48>; }; };')
    d0 = device_tree(
        tmp_path / "b", 'compatible = "pi-d0"; soc { pins@1 { size = <32>; n = "A", "27"; }; };'
    )
    device_trees.write_d0_overlay(first, d0, overlay := tmp_path / "overlays/d0.dtbo")
    shell.run("fdtoverlay", "-i", first, "-o", merged := tmp_path / "merged", overlay)
    asked = ("/", "compatible", "/soc/pins@1", "size", "/soc/pins@1", "n")
    assert shell.run("fdtget", merged, *asked) == "pi\n32\nA 27\n"


def test_a_difference_that_no_overlay_can_make_stops_the_build(tmp_path):
    first = device_tree(tmp_path / "a", "pins { size = <48>; old; };")
    d0 = device_tree(tmp_path / "b", "pins { size = <32>; };")
    with pytest.raises(HopboxError, match="No overlay"):
        device_trees.write_d0_overlay(first, d0, tmp_path / "d0.dtbo")


def test_a_stage_is_made_again_only_if_its_inputs_change_or_it_failed(tmp_path, monkeypatch):
    monkeypatch.setattr(shell, "CACHE", tmp_path)
    made = []
    for version in "aab":
        shell.stage("base", [version], lambda version=version: made.append(version))
    with pytest.raises(HopboxError):
        shell.stage("base", ["c"], lambda: shell.run("false"))
    shell.stage("base", ["b"], lambda: made.append("b"))
    assert made == ["a", "b", "b"]


class Boot:
    """hopbox-card on a file, with the real e2fsck. Mounting takes root, so it is only noted."""

    def __init__(self, root):
        self.root, self.partition = root, root / "partition"
        for folder in ("data/system", "boot/firmware/songs", "opt/hopbox/current/bin", "bin"):
            (root / folder).mkdir(parents=True)
        (root / "boot/firmware/hopbox.txt").write_text("[display]")
        shell.run("mke2fs", "-q", "-t", "ext4", self.partition, "8M")
        sound = f'[ "$2" != ext4 ] || dumpe2fs -h {self.partition} >&2'
        for name, rest in (("bin/mount", sound), ("opt/hopbox/current/bin/python", "")):
            (root / name).write_text(f'#!/bin/sh\necho "$*" >> {root}/done\n{rest}\n')
            (root / name).chmod(0o755)

    def run(self):
        script = shell.HERE / "files/usr/local/sbin/hopbox-card"
        path = f"{self.root}/bin:{os.environ['PATH']}"
        environment = {"PATH": path, "HOPBOX_ROOT": str(self.root)}
        (self.root / "done").write_text("")
        subprocess.run([script, "mount", self.partition], env=environment, check=True)
        return (self.root / "done").read_text().replace(str(self.root), "")


def test_a_boot_starts_python_only_if_the_settings_have_changed(tmp_path):
    boot = Boot(tmp_path)
    assert "hopbox.system.install.card" in boot.run()
    (tmp_path / "data/system/applied").write_text("[display]")
    done = boot.run()
    assert "hopbox.system.install.card" not in done
    assert done.index("/data/hopbox /var/lib/hopbox") < done.index("/var/lib/hopbox/songs")


def test_a_partition_left_unclean_is_mended_before_it_is_mounted(tmp_path):
    boot = Boot(tmp_path)
    for damage in ("ssv state 0", "sif / links_count 9"):
        shell.run("debugfs", "-w", "-R", damage, boot.partition)
    assert "/data/hopbox /var/lib/hopbox" in boot.run()
    shell.run("e2fsck", "-fn", boot.partition)


def test_a_partition_past_mending_is_not_formatted_and_no_save_goes_to_memory(tmp_path):
    boot = Boot(tmp_path)
    boot.partition.write_bytes(wreck := b"\xa5" * 2**20)
    done = boot.run()
    assert "tmpfs" in done and "hopbox.system.install.card" in done
    assert "/data/hopbox /var/lib/hopbox" not in done
    assert boot.partition.read_bytes() == wreck
