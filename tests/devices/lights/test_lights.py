"""A whole box, and the bytes that reach a socket."""

import threading
from contextlib import closing

import pytest

from hopbox.devices.lights import driver, settings
from hopbox.devices.lights.network import Network
from hopbox.devices.lights.virtual_wled import VirtualWled
from hopbox.devices.setup import DeviceSetup
from hopbox.engine.intents import Go
from hopbox.engine.scene import Fault
from hopbox.floor.places import EVERY_PLACE, ISLAND_COLOURS
from hopbox.render.lights import BLACK, DARK_FRAME, GOLD, ICE, RED, paint
from hopbox.settings import Settings
from hopbox.system import settings_file
from tests.box import CRETE, ISLAND_HOP, face_of
from tests.devices.switches import idle

HOP = (*ISLAND_COLOURS, BLACK, BLACK, BLACK)


@pytest.fixture
def lights(attach):
    return attach(hosts=("wled.local",))


def only(colour, *markers):
    return tuple(colour if marker in markers else BLACK for marker in range(1, 14))


def test_each_part_of_a_game_has_its_own_look_though_the_api_never_answers(box, lights, receiver):
    box.start_island_hop("rabbit")
    assert receiver.frames()[-1] == HOP
    box.roll(1)
    assert only(RED, 1, 2, 11) in receiver.frames()
    box.roll(ISLAND_HOP)
    assert only(ICE, *range(1, 14)) in (frames := receiver.frames())
    assert frames[-1][:10] == DARK_FRAME[:10]
    box.roll(face_of(CRETE))
    assert only(GOLD, 3, 4) in (frames := receiver.frames())
    assert frames[-1] == only(ISLAND_COLOURS[CRETE - 1], CRETE)
    assert box.faults() == set()


def test_drumming_on_the_keys_flashes_no_light_more_than_three_times_a_second(
    box, lights, receiver
):
    box.start_island_hop("rabbit")
    changes, shown = [[] for _ in DARK_FRAME], receiver.frames()[-1]

    def note():
        nonlocal shown
        for frame in receiver.frames():
            for place in (place for place in range(13) if frame[place] != shown[place]):
                changes[place].append(box.loop.time())
            shown = frame
        box.loop.call_later(0.0005, note)

    note()
    for _ in range(25):
        box.press("stop", "go", gap=0)
        box.tap(Go())
    assert min(map(len, changes[:10])) > 6
    assert all(late - early > 1 for at in changes for early, late in zip(at, at[6:], strict=False))


def test_a_frame_is_repeated_well_within_the_controllers_patience(box, lights, receiver):
    box.start_island_hop("rabbit")
    receiver.packets()
    for _ in range(5):
        box.wait(1)
        assert set(receiver.frames()) == {HOP}


def test_a_sleeping_box_sends_black_and_then_nothing(box, lights, receiver):
    box.bench.plug("oled", False)  # Drawing the attract mode is slow.
    while box.scene.mode != "asleep":
        receiver.packets()
        box.wait(7)
    assert receiver.frames()[-3:] == [DARK_FRAME] * 3
    box.wait(600)
    assert (receiver.packets(), idle(box.loop)) == ([], True)
    box.press("go", 1, "rabbit")
    assert receiver.frames()[-1] == paint(frozenset((1,)), EVERY_PLACE)


def test_black_is_the_last_frame_of_a_box_that_stops(box, lights, receiver):
    box.start_island_hop("rabbit")
    box.pull_the_plug()
    box.wait(5)
    assert receiver.frames()[-4:] == [HOP, *[DARK_FRAME] * 3]


def test_after_a_crash_the_lights_can_be_put_out(box, receiver):
    table = settings.Lights(("127.0.0.1",), port=receiver.at.port, pixels=2)
    driver.lights_out(DeviceSetup(box.loop, Settings(of_devices=(table,)), box.folder))
    assert set(receiver.frames(2)) == {DARK_FRAME}


def test_a_lookup_that_hangs_delays_neither_a_press_nor_the_end(box):
    looking, go_on = threading.Event(), threading.Event()

    class Slow(Network):
        def locate(self, controller, *, local_only):
            looking.set()
            go_on.wait(30)
            answered.append(True)

    answered = []
    setup = DeviceSetup(
        box.loop, Settings(of_devices=(settings.Lights(("wled.local",)),)), box.folder
    )
    box.daemon.attach(driver.NetworkLights(setup, Slow(0)))
    assert looking.wait(30)
    box.start_island_hop("rabbit")
    assert box.state["screen"] == "game"
    box.pull_the_plug()
    assert answered == []
    go_on.set()


def look(box, lights, times=1):
    for _ in range(times):
        lights.watchers["wled.local"].look()
    box.wait(0)
    return box.faults()


def test_a_controller_is_switched_off_missed_and_switched_off_again(box, attach, receiver):
    with closing(VirtualWled(156)) as wled:
        receiver.at = wled.place
        lights = attach(hosts=("wled.local",))
        assert (wled.on, box.faults()) == (False, set())
        wled.on = True  # It has restarted between two looks.
        assert (look(box, lights), wled.on) == (set(), False)
    assert [look(box, lights), look(box, lights)] == [set(), {"lights"}]
    with closing(VirtualWled(30)) as wled:
        receiver.at = wled.place
        assert (look(box, lights), wled.on) == ({"lights-short"}, False)
        assert "Set the length to 156" in lights.status.why


@pytest.fixture
def amid_frames(box, lights, receiver):
    """A controller that the box's frames reach, and a way to wait for what it shows."""
    heard = threading.Event()

    def until(done):
        for _ in range(200):
            if done():
                return
            heard.clear()
            box.wait(0.5)
            heard.wait(0.1)  # It is silent about a frame that changes nothing.
        pytest.fail(f"The controller shows {wled.pixels()[::12]}.")

    with closing(VirtualWled(156, heard.set)) as wled:
        lights.watchers["wled.local"].place = receiver.at = wled.place
        until(lambda: wled.live)
        yield wled, until


def test_a_controller_that_is_switched_off_amid_frames_still_shows_them(box, lights, amid_frames):
    wled, until = amid_frames
    box.start_island_hop("rabbit")
    look(box, lights)
    until(lambda: tuple(wled.pixels()[::12]) == HOP)
    assert not wled.on


def test_saving_a_new_length_in_wled_leaves_no_ring_dark(box, lights, amid_frames):
    wled, until = amid_frames
    box.start_island_hop("rabbit")
    look(box, lights)
    until(lambda: tuple(wled.pixels()[::12]) == HOP)
    wled.save_led_settings(168)
    look(box, lights)
    until(lambda: tuple(wled.pixels()[:156:12]) == HOP)
    assert (wled.on, box.faults()) == (False, set())


def test_saving_the_same_settings_is_cured_unseen(box, lights, amid_frames, monkeypatch):
    wled, until = amid_frames
    box.wait(2)  # The sweep at the start is over, and the home screen lights nothing.
    look(box, lights)
    until(lambda: wled.live)
    wled.save_led_settings(156)
    look(box, lights)
    box.start_island_hop("rabbit")
    until(lambda: tuple(wled.pixels()[::12]) == HOP)
    monkeypatch.setattr(wled, "change", (changes := []).append)
    look(box, lights, times=3)
    assert changes == []  # Any change would make the lit rings blink.


def test_a_name_that_is_unknown_is_a_fault_until_the_box_has_slept(box, attach, receiver):
    box.bench.plug("oled", False)  # Drawing the attract mode is slow.
    receiver.at = None
    lights = attach(hosts=("wled.local",))
    look(box, lights)
    assert Fault("lights", "wled.local") in box.scene.faults
    box.wait(box.settings.timings.sleep_seconds + 1)
    box.press("go")
    assert look(box, lights, times=2) == set()


@pytest.mark.parametrize("hosts", ['["a", "b"]', '["http://wled.local"]', '["a:4048"]', '"a"'])
def test_wrong_hosts_leave_the_lights_off_and_name_the_fix(tmp_path, hosts):
    (tmp_path / "f").write_text(f"[lights]\nhosts = {hosts}\n")
    loaded, [problem] = settings_file.load(tmp_path / "f")
    assert loaded == Settings()
    assert "1 or 13 bare names" in str(problem)
