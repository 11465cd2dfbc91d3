import asyncio

import pytest

from hopbox.common.errors import HopboxError
from hopbox.devices.hourglass.switch import Switch
from hopbox.devices.markers.driver import Markers
from hopbox.devices.pins.buttons import Buttons
from hopbox.devices.virtual.pins import HISTORY
from hopbox.settings import Panel, Settings
from tests.bench import Bench, LimitedMarkers
from tests.devices.switches import idle
from tests.fake_clock import FakeLoop


class Rig:
    def __init__(self, loop, **panel):
        settings = Settings(panel=Panel(**panel))
        self.loop, self.heard = loop, []
        self.bench = Bench(loop, settings)
        pins, factory = settings.pins, self.bench.pins
        self.markers = LimitedMarkers(loop, Markers(factory, pins))
        self.parts = (
            Buttons(
                loop, factory, pins, settings.panel, self._press, self._stuck, self.markers.wink
            ),
            Switch(loop, factory, pins.hourglass, settings.panel, self._flip),
        )

    def run(self, coroutine):
        task = self.loop.create_task(coroutine)
        self.loop.advance(60)
        return task.result()

    def _press(self, button, at):
        self.markers.wink()
        self.heard.append(button)

    def _stuck(self, button, stuck):
        self.heard.append((button, stuck))

    def _flip(self, at):
        self.heard.append("hourglass")


@pytest.fixture
def loop():
    loop = FakeLoop()
    yield loop
    loop.close()


@pytest.mark.parametrize("hourglass", ["tilt", "button"])
@pytest.mark.parametrize("debounce", [0.005, 0.025, 0.2])
@pytest.mark.parametrize("hold", [None, 0, 1])
def test_each_press_has_counted_and_its_wink_is_over_on_return(loop, hourglass, debounce, hold):
    rig = Rig(loop, hourglass=hourglass, debounce_seconds=debounce)
    buttons = ["go", "go", "hourglass", "hourglass", "1", "6", "stop", "undo"]

    async def play():
        for count, button in enumerate(buttons, start=1):
            await rig.bench.press(button, hold)
            assert rig.heard == buttons[:count]
            assert rig.bench.markers()["airport"] == [False] * 3

    rig.run(play())


def test_presses_at_once_take_turns_at_41_ms_each(loop):
    rig, start = Rig(loop), loop.time()

    async def play():
        await asyncio.gather(*(rig.bench.press("go") for _ in range(300)))
        return loop.time() - start

    assert rig.run(play()) == pytest.approx(300 * 0.041)
    assert rig.heard == ["go"] * 300
    assert len(rig.bench.pins.pin(20).states) <= HISTORY


def test_a_caller_that_gives_up_leaves_no_key_down(loop):
    rig = Rig(loop)
    task = loop.create_task(rig.bench.press("go"))
    loop.advance(0.001)
    task.cancel()
    rig.run(rig.bench.press("go"))
    assert rig.heard == ["go", "go"]


def test_a_long_hold_is_a_stuck_key(loop):
    rig = Rig(loop)
    rig.run(rig.bench.press("3", 11))
    assert rig.heard == ["3", ("3", True), ("3", False)]


@pytest.mark.parametrize(
    ("button", "hold"), [("7", None), ("GO", None), ("go", -1), ("go", float("nan")), ("go", 1e9)]
)
def test_a_bad_press_is_refused(loop, button, hold):
    rig = Rig(loop)
    with pytest.raises(HopboxError):
        rig.run(rig.bench.press(button, hold))
    assert rig.heard == []


def test_watchers_hear_of_each_batch_of_changes_once(loop):
    rig, told = Rig(loop), []
    unwatch = rig.bench.watch(lambda: told.append(rig.bench.twin("hourglass").view()["hourglass"]))
    rig.markers.show(frozenset({1, 2, 3}))
    loop.advance()
    rig.run(rig.bench.press("hourglass"))
    rig.bench.plug("oled", False)
    loop.advance()
    unwatch()
    rig.markers.show(frozenset())
    loop.advance()
    assert (told, rig.bench.plugged("oled")) == ([False, True, True], False)


def test_watchers_see_the_die_tumble_and_then_the_bench_rests(loop, monkeypatch):
    bench, faces = Bench(loop, Settings()), []
    assert bench.plugged("die")
    bench.plug("die", False)
    monkeypatch.setattr(type(bench.die), "lit_face", None)
    bench.watch(lambda: faces.append(bench.die.lit_face))
    bench.twin("die").shake()
    for face in (2, 5):
        loop.advance(0.5)
        bench.die.lit_face = face
    loop.advance(10)
    assert faces == [None, 2, 5]
    assert idle(loop)
    bench.close()


def test_an_unknown_part_is_refused(loop):
    with pytest.raises(HopboxError, match="die, oled"):
        Bench(loop, Settings()).plug("speaker", False)
