import socket
import threading

import msgspec
import pytest
from PIL import ImageChops

from hopbox.devices.hotspot.driver import Answer, Hotspot, ask_root
from hopbox.engine.events import Refused
from hopbox.panel.scene import Invitation
from hopbox.panel.wifi import WifiCode, WifiStarting
from hopbox.render import speech
from hopbox.render.oled.codes import qr_code

ON = Answer(True, "Hopbox-3f2a", "k7m2x9qwp4hd")
OTHER = Answer(other=True)  # Its own is off, and the owner has given it a network.


class Root:
    """It answers when the test says so."""

    def __init__(self, new_box):
        self.asked = []
        self.box = new_box(devices=[Hotspot(lambda *request: self.asked.append(request))])
        self.box.press("stop", "stop", "stop", 1)

    def answer(self, request, answer):
        ((asked, done),), self.asked[:] = self.asked, []
        assert asked == request
        done(answer)
        self.box.wait(0.1)

    @property
    def lines(self):
        return [(item.label, item.value) for item in self.box.screen.items if item.key != 2]


@pytest.fixture
def root(new_box):
    return Root(new_box)


def test_one_key_starts_the_wifi_and_only_the_oled_has_the_password(root):
    box = root.box
    root.answer("status", OTHER)
    assert root.lines == [("pages", False), ("wifi", False)]
    box.press(3, "go")
    assert (box.screen, box.daemon.pages_on) == (WifiStarting(), True)
    root.answer("on", ON)
    assert box.screen == WifiCode()
    code = box.bench.twin("display").oled.image().convert("1").crop((0, 0, 64, 64))
    wanted = qr_code("WIFI:T:WPA;S:Hopbox-3f2a;P:k7m2x9qwp4hd;;")
    assert not ImageChops.logical_xor(code, wanted).getbbox()
    told = msgspec.json.encode([box.scene, box.state, speech.calls(box.scene)])
    assert b"join my Wi-Fi" in told
    assert ON.password.encode() not in told + b"".join(map(read, box.folder.glob("hopbox*")))
    box.press("go")
    assert box.screen == Invitation()
    box.press("undo", "undo", "undo")
    root.answer("off", OTHER)
    assert root.lines == [("pages", True), ("wifi", False)]


def read(path):
    return path.read_bytes()


def test_a_box_with_no_network_starts_its_own_unasked(root):
    root.answer("status", Answer())
    assert (root.box.screen, root.box.daemon.pages_on) == (WifiStarting(), True)
    root.answer("on", ON)
    assert root.box.screen == WifiCode()
    root.box.press("go")
    assert root.box.screen == Invitation()


def test_its_own_stays_off_once_undone_until_a_phone_is_to_be_connected(root):
    root.answer("status", Answer())
    root.box.press("undo")
    root.answer("on", ON)
    root.answer("off", Answer())
    assert (root.lines[1:], root.asked) == ([("wifi", False)], [])
    root.box.press(2)
    root.answer("on", ON)
    assert root.box.screen == WifiCode()


@pytest.mark.parametrize(
    ("answer", "screen"), [(Answer(), WifiStarting()), (ON, WifiCode()), (OTHER, Invitation())]
)
def test_connect_a_phone_picked_before_the_answer_still_leads_to_a_network(root, answer, screen):
    root.box.press(2)
    root.answer("status", answer)
    assert root.box.screen == screen


def test_nothing_starts_once_the_menu_has_been_left(root):
    root.box.press("go")
    root.answer("status", Answer())
    assert (root.asked, root.box.daemon.pages_on) == ([], False)


def test_undo_while_it_starts_switches_it_off_again(root):
    root.answer("status", OTHER)
    root.box.press(3, "undo")
    root.answer("on", ON)
    assert root.lines[1:] == [("wifi", False)]
    root.answer("off", OTHER)
    assert root.box.event != Refused("no-wifi")


def test_a_wifi_that_will_not_start_says_so(root):
    root.answer("status", OTHER)
    root.box.press(3)
    root.answer("on", Answer(error="failed"))
    assert (root.box.event, root.lines[1:]) == (Refused("no-wifi"), [("wifi", False)])


def test_one_left_on_over_a_restart_shows_its_code_again(root):
    root.answer("status", ON)
    root.box.press(2)
    assert root.box.screen == WifiCode()


def test_connect_a_phone_switches_the_pages_on(root):
    root.box.press(2)
    assert (root.box.screen, root.box.daemon.pages_on) == (Invitation(), True)


def test_it_is_offered_only_where_it_can_work_and_no_line_moves(root, box):
    root.answer("status", Answer(error="no-wifi"))
    assert root.lines == [("pages", False)]
    root.box.press(1, "go", "stop", "stop", "stop")
    box.press("stop", "stop", "stop", 1)
    assert (box.daemon.pages_on, box.screen.items) == (True, root.box.screen.items)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        (b'{"on":true,"ssid":"Hopbox-3f2a","password":"k7m2x9qwp4hd","address":"x"}\n', ON),
        (b'{"on":true,"ssid":"a;b"}\n', Answer(error="no-wifi")),
        (b"", Answer(error="no-wifi")),
    ],
)
def test_roots_answer_is_read_from_its_socket(tmp_path, monkeypatch, line, answer):
    monkeypatch.chdir(tmp_path)
    assert ask_root("root", "on") == Answer(error="no-wifi")
    heard = []
    with socket.create_server("root", family=socket.AF_UNIX) as server:

        def serve():
            with server.accept()[0] as link:
                heard.append(link.recv(99))
                link.sendall(line)

        threading.Thread(target=serve, daemon=True).start()
        assert (ask_root("root", "on"), heard) == (answer, [b"on\n"])
