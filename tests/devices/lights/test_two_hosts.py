"""Over a real network, with a decoder and an mDNS responder that are not ours."""

from hopbox.floor.places import ISLAND_COLOURS
from hopbox.render.lights import BLACK, DARK_FRAME
from tests.devices.lights import two_hosts
from tests.devices.lights.receiver import rings

HOP = (*ISLAND_COLOURS, BLACK, BLACK, BLACK)


def test_olad_shows_each_islands_colour_and_black_once_the_box_has_stopped(tmp_path):
    seen = two_hosts.run("sacn", tmp_path)
    assert rings(seen["hop"], pixels=16) == HOP
    assert rings(seen["stopped"], pixels=16) == DARK_FRAME


def test_a_controller_is_found_by_mdns_chosen_switched_off_and_driven(tmp_path):
    seen = two_hosts.run("mdns", tmp_path)
    assert seen["found"] == {
        "host": two_hosts.CONTROLLER,
        "name": "wled-hall.local",
        "title": "Virtual WLED",
        "leds": 26,
    }
    assert seen["hop"] == {"on": False, "rings": [*reversed(HOP)]}
    assert seen["stopped"] == {"on": False, "rings": [*DARK_FRAME]}
