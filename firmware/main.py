"""Hopbox die: what the Pico runs when it starts."""

import os

import machine
from die_board import Board

# The watchdog cannot be stopped, and would reset the Pico in the middle of an update. So the die
# leaves this note and restarts; finding it, the next start ends at the prompt, with no watchdog.
NOTE = "hopbox-update"

if NOTE in os.listdir():  # noqa: PTH208 (MicroPython has no pathlib)
    os.remove(NOTE)  # noqa: PTH107
else:
    Board().run()
    open(NOTE, "w").close()  # noqa: PTH123
    machine.reset()
