"""Puts the finger and the stopwatch into MPF. It is loaded as the machine's custom code."""

import os

from mpf.core.custom_code import CustomCode
from mpf.platforms.virtual import VirtualLight

from benchmarks.programs import finger

_set_fade = VirtualLight.set_fade


def _note_and_set_fade(*args):
    finger.mark("light")
    _set_fade(*args)


class Probe(CustomCode):
    def on_load(self):
        VirtualLight.set_fade = _note_and_set_fade
        self.machine.events.add_handler("init_done", self._ready)

    def _ready(self, **_):
        switch = self.machine.switches["go"]
        if os.environ.get("BY_HANDLER"):  # past MPF's events and its light player
            switch, light = self.machine.switches["stop"], self.machine.lights["skip_1"]
            switch.add_handler(light.on, state=1)
            switch.add_handler(light.off, state=0)
        call = self.machine.clock.loop.call_soon_threadsafe
        process = self.machine.switch_controller.process_switch_obj
        finger.start(lambda _, down: call(process, switch, down, True))
