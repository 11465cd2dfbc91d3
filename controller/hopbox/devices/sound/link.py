"""The box's end of one run of the mixer."""

import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

import msgspec

from hopbox.audio import orders, programs
from hopbox.devices.sound import cards

_REPORTS = msgspec.json.Decoder(orders.AnyReport)


class Link:
    """Nothing here blocks. `heard` gets each report on another thread, and last why it ended."""

    def __init__(self, card: cards.Card, heard: Callable[[orders.AnyReport | str], None]) -> None:
        self._card = card
        self._heard = heard
        self._orders: SimpleQueue[orders.Order | None] = SimpleQueue()
        self._program: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="mixer", daemon=True)
        self._thread.start()

    def send(self, order: orders.Order) -> None:
        self._orders.put(order)

    def close(self) -> None:
        self._closed = True
        if self._program is not None:
            self._program.kill()

    def wait(self) -> None:
        """After `close`, until nothing of it is left."""
        self._thread.join(timeout=5)

    def _run(self) -> None:
        cards.turn_up(self._card)
        try:
            program = programs.start("mixer", env={"AUDIODEV": self._card.alsa_device})
        except OSError as error:
            self._heard(str(error))
            return
        self._program = program
        threading.Thread(target=self._write, args=(program,), name="orders", daemon=True).start()
        assert program.stdout
        why = ""
        for line in () if self._closed else program.stdout:
            try:
                self._heard(_REPORTS.decode(line))
            except ValueError:
                why = line.decode(errors="replace").strip()
        self._orders.put(None)
        programs.stop(program)
        self._heard(why or "it stopped")

    def _write(self, program: "subprocess.Popen[bytes]") -> None:
        assert program.stdin
        with suppress(OSError, ValueError):  # It has ended, and `_run` says so.
            while (order := self._orders.get()) is not None:
                program.stdin.write(msgspec.json.encode(order) + b"\n")
                program.stdin.flush()
