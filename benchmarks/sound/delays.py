"""From a scene's lights to the start of its call, and to the end of its music

It uses the phrases that `memory` has left rendered.
"""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks import launch
from benchmarks.program import Program
from benchmarks.report import UNITS, Row, compare
from benchmarks.sound import voices
from benchmarks.sound.ear import BUFFER_SECONDS, Ear
from hopbox.common.errors import HopboxError

CALLS = 30
STOPS = 15
CARD_BUFFERS = 2  # what ALSA still holds when the mixer falls silent


def measure(folder: Path) -> list[Row]:
    return [*_first_sound(folder), _music_stop(folder)]


@contextmanager
def _in_a_lobby(
    folder: Path, name: str, parts: list[str], program: str = "box"
) -> Iterator[tuple[Program, Ear]]:
    for part in parts:
        shutil.copytree(folder / voices.SAVES / part, folder / name / part, symlinks=True)
    ear = Ear(folder / f"{name}.pipe")
    env = {"MUTE_CALLS": "1"} if program == "musical_box" else {}
    with launch.hopbox(folder, "", "", name, ear.path, program, env) as box:
        box.marks("frame")
        time.sleep(3)
        box.press("1", "Opened")
        time.sleep(1)
        yield box, ear


def _first_sound(folder: Path) -> list[Row]:
    """Animals join and leave. Each is greeted at once, with a line in two parts."""
    delays: dict[str, list[float]] = {"natural voice": [], "espeak-ng": []}
    from_the_press: dict[str, list[float]] = {name: [] for name in delays}
    with (
        _in_a_lobby(folder, "ready", ["sound", "voices"]) as natural,
        _in_a_lobby(folder, "plain", ["sound"]) as plain,
    ):
        for number in range(CALLS):
            for _, ear in natural, plain:  # They take turns to begin, and then speak together.
                ear.wait_for_quiet(0.5)
            for name, (box, ear) in zip(delays, (natural, plain), strict=True):
                ear.sounds.clear()
                marks = box.press(str(1 + number % 6), "result")
                heard = ear.first_sound()
                delays[name].append(heard - marks["result"])
                from_the_press[name].append(heard - marks["press"])
                time.sleep(0.2)  # for its OLED to be drawn
    values = {name: median(found) for name, found in delays.items()}
    whole = {name: median(found) for name, found in from_the_press.items()}
    return [
        compare("first_sound", "Scene to a call's first sample", "ms", values, most=1),
        compare("press_to_sound", "Press to a call's first sample", "ms", whole),
    ]


def _music_stop(folder: Path) -> Row:
    delays = []
    with _in_a_lobby(folder, "musical", ["sound"], "musical_box") as (box, ear):
        for number in range(2 * STOPS):
            was_playing = bool(ear.sounds) and ear.sounds[-1] > time.monotonic() - 0.2
            lit = box.press(str(1 + number % 6), "result")["result"]
            time.sleep(1)
            if was_playing:
                delays.append(ear.sounds[-1] + CARD_BUFFERS * BUFFER_SECONDS - lit)
    if len(delays) != STOPS:
        raise HopboxError(f"The music played {len(delays)} times of {STOPS}.")
    values = {"median": median(delays), "slowest": max(delays)}
    label = "Lights to the music's last sample"
    return Row("music_stop", label, "ms", values, max(delays) / UNITS["ms"], 50, "ms")
