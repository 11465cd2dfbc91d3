"""Choosing the lights from the phone."""

import shutil
from ipaddress import IPv4Interface
from itertools import pairwise
from pathlib import Path

import pytest

from hopbox import devices
from hopbox.common.errors import HopboxError
from hopbox.devices.lights import CHOICE_FILE, layout, phone
from hopbox.devices.lights.layout import Controller
from hopbox.devices.lights.network import is_neighbour
from hopbox.floor.places import EVERY_PLACE
from hopbox.render.lights import BLACK, DARK_FRAME, WHITE, paint

SWAPPED = Controller("127.0.0.1", 12, (2, 0, 1), "wled-hall.local")


@pytest.fixture
def do(box):
    actions = phone.actions(box.daemon, box.bench.setup(box.folder))
    return lambda name, *body: box.run(actions[name].run(actions[name].body(*body)))


def test_a_choice_takes_effect_and_is_there_after_a_power_cut(box, attach, receiver, do):
    assert "lights" not in devices.in_use(box.settings, box.folder)
    attach()
    do("choose", (SWAPPED,))
    box.press(1, "rabbit")
    assert receiver.frames()[-1] == (BLACK, BLACK, paint(frozenset((1,)), EVERY_PLACE)[0])
    box.pull_the_plug()
    assert "lights" in devices.in_use(box.settings, box.folder)
    assert attach().layout == (SWAPPED,)


def test_lights_that_are_forgotten_get_black_and_then_nothing(box, attach, receiver, do):
    attach()
    do("choose", (SWAPPED,))
    box.start_island_hop("rabbit")
    do("choose", ())
    assert receiver.frames()[-1] == DARK_FRAME[:3]
    box.wait(5)
    assert receiver.packets() == []
    assert "lights" not in devices.in_use(box.settings, box.folder)


def test_one_light_blinks_at_its_own_pace_and_not_for_ever(box, attach, receiver, do):
    attach()
    for tap in range(41):
        do("blink", Controller("127.0.0.1", 12, (tap % 2, 1 - tap % 2)) if tap % 5 != 1 else None)
        box.wait(0.05)
    frames = receiver.frames()
    assert 0 < sum(one != other for one, other in pairwise(frames)) <= 6
    box.wait(0.5)
    receiver.packets()
    box.wait(2)
    assert set(receiver.frames()) == {(BLACK, WHITE), (BLACK, BLACK)}
    for _ in range(12):
        box.wait(10)
        last = receiver.frames()
    box.wait(5)
    assert (last[-1], receiver.packets()) == ((BLACK, BLACK), [])


def test_what_cannot_be_chosen_is_refused_and_changes_nothing(box, attach, receiver, do):
    lights, elsewhere = attach(), Controller("127.0.0.2", 1, (1,))
    for action, body, reason in [
        ("choose", (elsewhere,), "own network"),
        ("blink", elsewhere, "own network"),
        ("find", elsewhere.host, "own network"),
        ("choose", (SWAPPED, SWAPPED), "twice"),
    ]:
        with pytest.raises(HopboxError, match=reason):
            do(action, body)
    (box.folder / ".lights.json.part").mkdir()
    with pytest.raises(HopboxError, match="could not be saved"):
        do("choose", (SWAPPED,))
    box.wait(2)
    assert (lights.layout, layout.load(box.folder), receiver.packets()) == ((), (), [])


def test_only_an_mdns_name_is_kept(attach, do):
    attach()
    chosen = do("choose", (Controller("127.0.0.1", 1, (1,), "wled.example"),))
    assert chosen.controllers[0].name is None


def test_the_settings_file_wins_over_the_phone(attach, do):
    attach(hosts=("wled.local",))
    with pytest.raises(HopboxError, match="settings file"):
        do("choose", ())


@pytest.mark.parametrize("data", [b"", b"\xff", b'{"format": 2}', b"[" * 100_000], ids=len)
def test_a_damaged_choice_is_a_fault_until_the_lights_are_chosen_again(box, attach, do, data):
    (box.folder / CHOICE_FILE).write_bytes(data)
    attach()
    assert (box.faults(), (box.folder / CHOICE_FILE).read_bytes()) == ({"lights-choice"}, data)
    do("choose", (SWAPPED,))
    box.wait(0)
    assert box.faults() == set()


def test_a_saved_choice_of_format_1_opens(tmp_path):
    shutil.copy(Path(__file__).with_name("format-1.json"), tmp_path / CHOICE_FILE)
    assert layout.load(tmp_path) == (SWAPPED,)


def test_only_another_host_on_a_private_network_of_the_box_is_local():
    own = [*map(IPv4Interface, ["127.0.0.1/8", "192.168.1.5/24", "169.254.3.4/16", "11.0.0.2/24"])]
    tried = ["192.168.1.20", "192.168.1.5", "192.168.1.255", "192.168.1.0", "192.168.2.20"]
    tried += ["127.0.0.2", "169.254.3.5", "11.0.0.3", "wled.local", "::1", "", "192.168.01.20"]
    assert [address for address in tried if is_neighbour(address, own)] == ["192.168.1.20"]
