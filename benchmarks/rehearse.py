"""Plays a floor entry from its lobby to its end, on the real daemon and a fake clock.

It prints JSON Lines: one for each thing said, and then a summary.
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.children import STEP, Child, Room
from hopbox import voyage
from hopbox.common.errors import HopboxError
from hopbox.daemon import Daemon
from hopbox.devices.device import Device
from hopbox.engine.intents import ChangeClass, Choose, Go, Open, Roster, Tap, TieCard
from hopbox.engine.messages import Press, Scan
from hopbox.engine.scene import Intent, Scene, Value
from hopbox.games import installed
from hopbox.people.groups import GUESTS
from hopbox.render.sound import Sentence
from hopbox.settings import Settings
from hopbox.store import Store
from tests.fake_clock import FakeLoop

NAMES = (
    "Maya", "Theo", "Isla", "Omar", "Lucía", "Ben", "Priya", "Hugo", "Zoe", "Kofi",
    "Nina", "Leo", "Amara", "Sam", "Elena", "Finn", "Yara", "Max", "Rosa", "Ivan",
    "Lily", "Noah", "Aisha", "Oscar", "Mei", "Jack", "Sofía", "Eli",
)  # fmt: skip
LONGEST = 2 * 3600.0
PATIENCE = 2.0  # until the adult gives a press that the box is waiting for


class Ear(Device):
    """Hears each line that is not cut off before it begins."""

    name = "ear"

    def __init__(self) -> None:
        super().__init__()
        self.heard: list[tuple[float, str | None, str]] = []
        self.ends = 0.0

    def say(self, scene: Scene, lines: Sequence[Sentence], done: Callable[[], None]) -> None:
        at, game = scene.moment.at, None if scene.game == voyage.GAME.name else scene.game
        while self.heard and self.heard[-1][0] > at:
            self.heard.pop()
        self.heard += [(at + line.at, game, line.text) for line in lines]
        self.ends = at + (lines[-1].at if lines else 0.0)
        done()


class Rehearsal:
    def __init__(
        self,
        entry: str,
        folder: Path,
        *,
        seed: int = 1,
        children: int = 10,
        cards: bool = True,
        named: bool = True,
        language: str = "en",
        devices: Sequence[Device] = (),
        **options: Value,
    ) -> None:
        self.loop, self.ear, self.presses = FakeLoop(), Ear(), 0
        names = [NAMES[n % len(NAMES)] + " B" * (n // len(NAMES)) for n in range(children)]
        tap = (lambda child: self.box.submit(Scan(f"card of {child.name}"))) if cards else None
        self.room = Room([Child(name, n % 2 == 0) for n, name in enumerate(names)], seed, tap)
        parts, self._ids = [self.ear, *devices], count()
        self.box = Daemon(
            self.loop, Settings(), Store(folder), parts, chance=Random(seed), seed=seed
        )
        self._set_language(language)
        self.ask(Open(entry))
        if named:
            self._fill_lobby(names, cards=cards)
        for name, value in options.items():
            self.ask(Choose(name, value))
        self.loop.advance(10)
        self.ear.heard, self.began = [], self.loop.time()

    def play(self, each_step: Callable[[], None] = lambda: None) -> "Rehearsal":
        for _ in self.steps():
            each_step()
        return self

    def steps(self) -> Iterator[None]:
        self._press()
        while not self._is_over():
            if self.seconds > LONGEST:
                raise HopboxError(f"The game does not end. It is at {self.box.scene.screen}.")
            scene, now = self.box.scene, self.loop.time()
            self.room.step(scene, self.box.report()["moving"], now)
            yield
            if scene.waits and now > max(self.ear.ends, scene.guard_until or 0) + PATIENCE:
                self._press()
            self.loop.advance(STEP)

    @property
    def seconds(self) -> float:
        return self.loop.time() - self.began

    def transcript(self) -> list[dict[str, Any]]:
        return [
            {"at": round(at - self.began, 1), "game": game, "say": text}
            for at, game, text in self.ear.heard
        ]

    def summary(self) -> dict[str, Any]:
        scores = {
            name: each.score
            for each in self.box.scene.standings
            for name in each.player.members or (each.player.name,)
        }
        return {
            "seconds": round(self.seconds, 1),
            "presses": self.presses,
            "still": round(self.room.still, 3),
            "children": [
                {"name": child.name, "knows": child.knows, "score": scores.get(child.name, 0)}
                for child in self.room.children
            ],
        }

    def ask(self, intent: Intent) -> None:
        """As from the phone."""
        tap = Tap(
            f"{self.box.scene.version.boot} {next(self._ids)}", self.box.scene.version, intent
        )
        task = self.loop.create_task(self.box.tap(tap))
        self.loop.advance(0.6)
        if refusal := task.result():
            raise HopboxError(f"The box refused {intent}: {refusal}")

    def close(self) -> None:
        if self.loop.is_closed():
            return
        self.box.close()
        self.loop.advance(0)
        self.loop.close()

    def _fill_lobby(self, names: list[str], *, cards: bool) -> None:
        self.ask(Roster(tuple(names), crayons=not cards))
        first = next(iter(self.box.groups[GUESTS].children))
        self.ask(ChangeClass(GUESTS, birthday=first, birthday_age=5))
        if cards:
            for player in self.box.scene.screen.players:
                self.ask(TieCard(player.id))
                self.box.submit(Scan(f"card of {player.name}"))
                self.loop.advance(0.6)
                self.ask(Go())
            self.box.submit(Scan(f"card of {names[0]}"))

    def _set_language(self, language: str) -> None:
        def press(button: object) -> None:
            self.box.submit(Press(str(button)))
            self.loop.advance(0.6)

        while self.box.scene.language != language:
            items = getattr(self.box.scene.screen, "items", ())
            press(next((item.key for item in items if item.label == "language"), "stop"))
        if self.box.scene.behind:
            press("go")

    def _press(self) -> None:
        self.presses += 1
        self.box.submit(Press("go"))
        self.loop.advance(STEP)

    def _is_over(self) -> bool:
        game = self.box.report()["game"]
        return bool(game) and game["phase"] == "over"


def main() -> int:
    entries = [preset.name for preset, _ in installed().presets]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rehearse", description=__doc__)
    parser.add_argument("entry", choices=entries)
    parser.add_argument("--seed", metavar="S", default="1")
    parser.add_argument("--children", metavar="N", type=int, default=10)
    parser.add_argument("--data-dir", metavar="DIR", type=Path, help="the same box, a week later")
    parser.add_argument("--language", choices=("en", "es"), default="en")
    parser.add_argument("--paper", action="store_true", help="with crayons in place of cards")
    args = parser.parse_args()
    if not 1 <= args.children <= 200:
        parser.error("--children takes 1 to 200")
    with ExitStack() as stack:
        folder = args.data_dir or Path(stack.enter_context(TemporaryDirectory()))
        given = {"children": args.children, "cards": not args.paper, "language": args.language}
        seed = Random(args.seed).getrandbits(32)
        try:
            played = stack.enter_context(closing(Rehearsal(args.entry, folder, seed=seed, **given)))
            lines = [*played.play().transcript(), played.summary()]
        except HopboxError as error:
            print(error, file=sys.stderr)
            return 1
    for line in lines:
        print(json.dumps(line, ensure_ascii=False))
    return 0


if __name__ == "__main__":
    sys.exit(main())
