from contextlib import closing

import pytest

from hopbox.common.places import BOX_SAVES, BOX_SETTINGS
from hopbox.devices.lights.network import Network
from hopbox.devices.lights.virtual_wled import VirtualWled
from hopbox.devices.sound import check as sound
from tests.devices.lights.two_hosts import eventually

SETTINGS = '[pins]\nbackend = "none"\n[lights]\nhosts = ["wled.local"]\n'


@pytest.fixture
def wled(pi, monkeypatch):
    pi.write(BOX_SETTINGS, SETTINGS)
    with closing(VirtualWled(156)) as wled:
        monkeypatch.setattr(Network, "locate", lambda *_, **__: wled.place)
        yield wled


def findings(pi, person=None):
    return [f"{it.verdict} {it.seen} {it.fix}" for it in pi.report(person) if it.part == "Lights"]


def test_a_box_with_no_lights_hears_nothing_of_them(pi):
    assert findings(pi) == []


def test_a_controller_is_asked_and_left_as_it_is(pi, wled):
    assert (findings(pi), wled.on) == (["ok wled.local answers, with 156 LEDs "], True)
    pi.write(BOX_SETTINGS, SETTINGS + "pixels = 16")
    assert "Set the length to 208" in pi.failures()[0]
    wled.close()
    assert "No WLED answers at wled.local" in pi.failures()[0]
    pi.write(BOX_SETTINGS, SETTINGS + 'protocol = "sacn"')
    assert pi.failures() == []
    wled.place = None
    assert "wled.local cannot be found" in pi.failures()[0]


def test_a_damaged_choice_is_named(pi):
    pi.write(f"{BOX_SAVES}/lights.json", "{")
    assert "Choose the lights again" in pi.failures()[0]


def test_hands_on_lights_each_ring_while_it_asks(pi, wled, monkeypatch):
    class Looker:
        def confirms(self, question):
            ring = len(asked)
            asked.append(question)
            lit = eventually(lit_rings, lambda lit: lit == [ring])
            return lit == [ring] and "Crete" not in question

    def lit_rings():
        return [ring for ring, colour in enumerate(wled.pixels()[::12]) if colour != "#000000"]

    asked = []
    monkeypatch.delattr(sound, "hands_on")
    [failure] = pi.failures(Looker())
    assert (len(asked), "island 3 (Crete) is not lit alone" in failure) == (13, True)
