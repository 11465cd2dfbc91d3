"""What stands where the sound card would."""

import os
import threading
import time
from pathlib import Path

from benchmarks.program import PATIENCE_SECONDS
from hopbox.audio.orders import BUFFER_SAMPLES, RATE
from hopbox.common.errors import HopboxError

BUFFER_SECONDS = BUFFER_SAMPLES / RATE


class Ear(threading.Thread):
    """Reads the mixer's output from a pipe, and notes when each buffer with sound in it came."""

    def __init__(self, path: Path) -> None:
        super().__init__(daemon=True)
        self.sounds: list[float] = []
        self.path = path
        os.mkfifo(path)
        self.start()

    def run(self) -> None:
        size = 2 * BUFFER_SAMPLES
        with self.path.open("rb", buffering=0) as pipe:
            while chunk := pipe.read(2**16):
                now = time.monotonic()
                # The C library hands over several buffers at once, when one more has been mixed.
                for start in range(0, len(chunk), size):
                    if any(chunk[start : start + size]):
                        later = (len(chunk) - start) // size
                        self.sounds.append(now - later * BUFFER_SECONDS)

    def first_sound(self) -> float:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.sounds:
            if time.monotonic() > deadline:
                raise HopboxError("A call was never heard.")
            time.sleep(0.1)
        return self.sounds[0]

    def wait_for_quiet(self, seconds: float) -> None:
        while time.sleep(seconds) or (self.sounds and self.sounds[-1] > time.monotonic() - seconds):
            pass
