"""Games of Island Hop on the tests' box, which runs on a fake clock."""

import logging
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hopbox.common.errors import HopboxError
from hopbox.engine.intents import Choose, Go
from hopbox.engine.messages import Press
from hopbox.floor.places import ISLANDS
from hopbox.games.island_hop.scene import Islands
from hopbox.settings import Panel, Settings
from tests.box import Box

FAMILY, CROWD = 4, 500


def in_memory() -> "TemporaryDirectory[str]":
    """For saves whose waits for the disk would hide, or only delay, what is measured."""
    return TemporaryDirectory(dir="/dev/shm", prefix="hopbox-bench-")


def blind_box(folder: Path) -> Box:
    """With no OLED. This box would draw within the press; the real one has a thread for that."""
    logging.getLogger("hopbox.devices.display").setLevel(logging.ERROR)
    return Box(folder, Settings(panel=Panel(double_tap_seconds=0)), oled=False)


def start_game(box: Box, hoppers: int, *, music: bool = True) -> None:
    """The rulebook's game. Everyone joins by card."""
    box.press(1)
    box.scan(*(f"card {number}" for number in range(hoppers)), gap=0)
    for intent in (Choose("music", music), Choose("moves", music), Go()):
        if refusal := box.tap(intent):
            raise HopboxError(f"The box refused {type(intent).__name__}: {refusal}.")
    box.wait(1)


def press(box: Box, button: str) -> None:
    """From the debounced press to the last thing that it sets off at once."""
    box.daemon.submit(Press(button))
    box.wait(0)


def play_to_the_end(box: Box, chance: Random) -> int:
    """Each hopper stands on an island that they lack. Returns the number of presses."""
    presses, standing = 0, {}
    while isinstance(screen := box.screen, Islands):
        if not screen.asking:
            standing = {
                passport.player.key: chance.choice(_lacking(passport.stamps))
                for passport in screen.passports
                if chance.random() > 0.3  # The others are in the airport.
            }
        keys = [key for key, island in standing.items() if island == screen.asking]
        box.press(*keys, "go")
        presses += len(keys) + 1
    return presses


def _lacking(stamps: tuple[int, ...]) -> list[int]:
    """In a tie-break, with a full passport, any island will do."""
    return [island for island in ISLANDS if island not in stamps] or [*ISLANDS]
