"""Which port to try next, so that a device that is no die is mostly left in peace."""

import logging

from hopbox.devices.die.ports import Port, Ports

FIRST_PAUSE = 0.5
LONGEST_PAUSE = 16.0

log = logging.getLogger(__name__)


class Search:
    """Used by one thread at a time: `open_next` off the loop, the rest while a port is open."""

    def __init__(self, ports: Ports) -> None:
        self._ports = ports
        self._failed: dict[str, tuple[float, float]] = {}  # name: (try again at, last pause)

    def open_next(self, now: float, retry: bool) -> tuple[str, Port] | None:
        """Blocks. With `retry` false, only a port that has not yet failed is tried."""
        try:
            names = self._ports.names()
        except OSError:
            return None
        self._failed = {name: self._failed[name] for name in names if name in self._failed}
        for name in sorted(names, key=lambda name: self._failed.get(name, (0.0, 0.0))):
            if name in self._failed and not (retry and now >= self._failed[name][0]):
                continue
            try:
                return name, self._ports.open(name)
            except OSError as error:
                self.failed(name, now, error.strerror or str(error))
        return None

    def answered(self, name: str) -> None:
        self._failed.pop(name, None)

    def failed(self, name: str, now: float, why: str) -> None:
        if name in self._failed:
            pause = min(self._failed[name][1] * 2, LONGEST_PAUSE)
        else:
            pause = FIRST_PAUSE
            log.warning("No die on %s: %s. The built-in die rolls instead.", name, why)
        self._failed[name] = (now + pause, pause)
