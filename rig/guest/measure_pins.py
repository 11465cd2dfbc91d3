"""Runs in the guest: one back end's wake-ups at rest, its presses, and the buzzer's clicks.

The buzzer's levels are read from the kernel's own trace of the pin.
"""

import asyncio
import json
import re
import statistics
import sys
from pathlib import Path

from hopbox.devices.markers.driver import Markers
from hopbox.devices.pins.backend import open_pins
from hopbox.devices.pins.buttons import Buttons
from hopbox.devices.sound.buzzer import Buzzer
from hopbox.floor.places import EVERY_PLACE
from hopbox.render.lights import paint
from hopbox.render.sound import Tone
from hopbox.settings import Panel, Pins

TRACE = Path("/sys/kernel/tracing")
REST_SECONDS, PRESSES, CLICKS = 10, 20, 60


def wake_ups():
    """Of every thread of this process and of its children."""
    tasks = list(Path("/proc/self/task").iterdir())
    for child in [pid for task in tasks for pid in (task / "children").read_text().split()]:
        tasks += Path(f"/proc/{child}/task").iterdir()
    pattern = re.compile(r"^voluntary_ctxt_switches:\s+(\d+)", re.MULTILINE)
    return sum(int(pattern.search((task / "status").read_text())[1]) for task in tasks)


async def measure(backend, header):
    loop, pins, presses = asyncio.get_running_loop(), Pins(backend=backend), asyncio.Queue()
    factory = open_pins(pins)
    markers, buzzer = Markers(factory, pins), Buzzer(loop, factory, pins.buzzer)
    keys = Buttons(loop, factory, pins, Panel(), lambda *press: presses.put_nowait(press), print)

    def high(pin):
        return (header / f"sim_gpio{pin}/value").read_text().strip() == "1"

    markers.light(paint(frozenset((1,)), EVERY_PLACE))
    lit = [pin for pin in pins.islands if high(pin)]
    await asyncio.sleep(5)
    before = wake_ups()
    await asyncio.sleep(REST_SECONDS)
    at_rest = (wake_ups() - before) / REST_SECONDS

    delays = []
    for _ in range(PRESSES):
        began = loop.time()
        (header / f"sim_gpio{pins.go}/pull").write_text("pull-down")
        await asyncio.wait_for(presses.get(), 10)
        delays.append(loop.time() - began)
        (header / f"sim_gpio{pins.go}/pull").write_text("pull-up")
        await asyncio.sleep(1)

    (TRACE / "events/gpio/gpio_value/enable").write_text("1")
    lengths, left_high = [], 0
    for _ in range(CLICKS):
        (TRACE / "trace").write_text("")
        buzzer.play([Tone(0, 1000, 0.025)], 5)
        await asyncio.sleep(0.25)
        left_high += high(pins.buzzer)
        times = re.findall(r"([\d.]+): gpio_value: \d+ set", (TRACE / "trace").read_text())
        lengths.append(float(times[-1]) - float(times[0]) if times else 0)
    (TRACE / "events/gpio/gpio_value/enable").write_text("0")
    for part in (keys, markers, buzzer, factory):
        part.close()
    return {
        "wake_ups": at_rest,
        "press_ms": round(statistics.median(delays) * 1000, 1),
        "click_ms": [round(ms * 1000, 1) for ms in statistics.quantiles(lengths, n=4)],
        "left_high": left_high,
        "sound": lit == [pins.islands[0]] and presses.empty() and not high(pins.islands[0]),
    }


print(json.dumps(asyncio.run(measure(sys.argv[1], Path(sys.argv[2])))))
