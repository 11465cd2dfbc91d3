"""The box, with music at every other moment of any game. With MUTE_CALLS set, it says nothing."""

import os
import runpy

from msgspec.structs import replace

from hopbox.engine import view
from hopbox.render import speech

plain_scene = view.scene


def musical_scene(state, now):
    return replace(plain_scene(state, now), music=state.moment.id % 2 == 0)


view.scene = musical_scene
if os.environ.get("MUTE_CALLS"):
    speech.call = lambda scene: speech.Call()
runpy.run_module("benchmarks.programs.box", run_name="__main__")
