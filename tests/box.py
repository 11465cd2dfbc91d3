"""A whole box on mock pins and a fake clock, for tests that read like play."""

import itertools
import shutil
from random import Random

from msgspec.structs import replace

from hopbox.daemon import Daemon
from hopbox.engine import record
from hopbox.engine.intents import Tap
from hopbox.engine.messages import Scan
from hopbox.games import installed
from hopbox.panel.scene import Home
from hopbox.people.animals import ANIMALS
from hopbox.settings import Settings
from hopbox.store import Store, export
from tests.bench import Bench
from tests.fake_clock import FakeLoop

ARUBA, BALI, CRETE, FIJI, HAWAII, ICELAND, JAMAICA, MADAGASCAR, TAHITI, ZANZIBAR = range(1, 11)
ISLAND_HOP = 6
KEYS = {animal.lower(): str(key) for key, animal in enumerate(ANIMALS, 1)}
NO_DANCE = dict.fromkeys(("music", "moves", "lucky", "overlap", "catch-up"), False) | {
    "express": True,
    "airport": 3,
}


def face_of(island):
    return (island + 1) // 2


class LoadedDie(Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.faces = []

    def randint(self, low, high):
        return self.faces.pop(0) if self.faces else super().randint(low, high)


class Box:
    def __init__(self, folder, settings=None, *, seed=1, oled=True, devices=(), hold=()):
        self.folder = folder
        self.settings = settings or Settings()
        self.die, self._seed = LoadedDie(seed), seed
        self._oled, self._more_devices = oled, devices
        self._tap_ids = itertools.count()
        self.loop = FakeLoop()
        self._switch_on(hold)

    def _switch_on(self, hold=()):
        self.bench = Bench(self.loop, self.settings, real_time=False)
        self.bench.plug("oled", self._oled)
        for button in hold:
            self.pin(button).pull = "up"
            self.pin(button).drive_low()
            self.pin(button).drive_high = lambda: None
        self.store = Store(self.folder)
        devices = [*self.bench.devices(self.folder), *self._more_devices]
        self.daemon = Daemon(
            self.loop, self.settings, self.store, devices, chance=self.die, seed=self._seed
        )
        self.bench.box = self.daemon
        for button in hold:
            del self.pin(button).drive_high
        self.wait(0)

    def _switch_off(self):
        self.daemon.close()
        self.bench.close()
        self.bench.pins.close()
        self.wait(0)

    def close(self):
        self._switch_off()
        self.loop.close()

    def pull_the_plug(self, damage=None, hold=()):
        """Start again from the files as they are now, with no chance to tidy them."""
        frozen = self.folder.with_name(f"{self.folder.name}-frozen")
        shutil.copytree(self.folder, frozen)
        self._switch_off()
        shutil.rmtree(self.folder)
        frozen.rename(self.folder)
        if damage:
            damage(self.folder)
        self._switch_on(hold)

    def change_settings(self, **sections):
        self.settings = replace(self.settings, **sections)
        self.pull_the_plug()

    def pin(self, button):
        pins = self.settings.pins
        return self.bench.pins.pin({**pins.buttons(), "hourglass": pins.hourglass}[button])

    def wait(self, seconds):
        self.loop.advance(seconds)

    def run(self, coroutine):
        task = self.loop.create_task(coroutine)
        self.wait(0)
        while not task.done():
            self.wait(0.01)
        return task.result()

    def press(self, *buttons, gap=0.6, wait=True):
        """Each key in turn, through its pin, `gap` seconds apart.

        With `wait`, as a patient person does: not before the last result has been shown.
        """
        for button in buttons:
            if wait:
                self.run(self.bench.wait_out_guard(button))
            began = self.loop.time()
            self.run(self.bench.press(KEYS.get(button, str(button))))
            self.wait(max(0, began + gap - self.loop.time()))

    def scan(self, *codes, gap=0.6):
        """Each card in turn, as the reader's driver reports it."""
        for code in codes:
            self.daemon.submit(Scan(code))
            self.wait(gap)

    def tap(self, intent, seen=None, id=None, wait=True):
        """As from a page. Returns the refusal, if any."""
        if wait and intent.answers:
            self.run(self.bench.wait_out_guard("go"))
        tap = Tap(id or str(next(self._tap_ids)), seen or self.scene.version, intent)
        return self.run(self.daemon.tap(tap))

    def choose(self, label):
        """Page through the open menu, and press the key of that line."""
        while isinstance(self.screen, Home):  # The box's menu follows the home screen's last page.
            self.press("stop")
        for _ in range(self.screen.pages):
            for item in self.screen.items:
                if label in (item.label, item.player and item.player.name):
                    return self.press(item.key)
            self.press("stop")
        raise AssertionError(f"no {label!r} in the {self.screen.title} menu")

    def start(self, key, *players, **options):
        self.press(key, *players)
        self.set_options(**options)
        self.press("go")

    def set_options(self, **options):
        for name, value in options.items():
            self.press("stop")
            while next(o.value for o in self.scene.options if o.name == name) != value:
                self.choose(name)
            self.press("go")

    def start_island_hop(self, *players, **options):
        self.start(1, *players, **options)

    def start_hop_to_it(self, *players, **options):
        self.start(2, *players, **options)

    def roll(self, *faces):
        """Press GO for each face, and watch the lights to their end."""
        for face in faces:
            self.die.faces.append(face)
            self.press("go", gap=4)
            assert not self.die.faces, "that GO did not roll the die"

    @property
    def scene(self):
        return self.daemon.scene

    @property
    def screen(self):
        return self.scene.screen

    @property
    def event(self):
        return self.scene.moment.event

    @property
    def state(self):
        return self.daemon.report()

    @property
    def game(self):
        return self.state["game"]

    def player(self, name):
        return next(p for p in self.game["players"] if p["name"].lower() == name.lower())

    def passport(self, name):
        return set(self.player(name)["stamps"])

    def group(self, group_id="party"):
        """Its children, by name."""
        group = self.daemon.groups.get(group_id)
        return {child.name: child for child in group.children.values()} if group else {}

    def lit_islands(self):
        return {n for n, lit in enumerate(self.bench.markers()["islands"], 1) if lit}

    def faults(self):
        return {fault.kind for fault in self.scene.faults}

    def record(self):
        return export(self.folder)

    def replayed(self):
        rules, game = record.replay(self.record(), installed())
        return rules.report(game)
