"""The spellings that an adult has given for saying names, such as "Shiv-awn" for Siobhán."""

import logging
import threading
from pathlib import Path

import msgspec

from hopbox.common.disk import replacing
from hopbox.common.errors import HopboxError
from hopbox.render.speech import names

FILE = "say-like.json"
MOST_NAMES = 2000  # Past this, the oldest go.
_LARGEST_BYTES = 2**20

log = logging.getLogger(__name__)


class SayLike:
    """`set` and `erase` block until the disk has it."""

    def __init__(self, folder: Path) -> None:
        self.spellings: dict[str, str] = {}  # by name; replaced whole, so any thread may read it
        self._path = folder / FILE
        self._lock = threading.Lock()
        try:
            with self._path.open("rb") as file:
                found = msgspec.json.decode(file.read(_LARGEST_BYTES), type=dict[str, str])
            self.spellings = {name: like for name, like in found.items() if names.sayable(like)}
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError) as error:
            log.warning("%s: %s. Give the spellings again on the phone.", self._path, error)

    def set(self, name: str, like: str) -> None:
        """An empty spelling takes it back."""
        with self._lock:
            others = [each for each in self.spellings.items() if each[0] != name]
            spellings = dict([*others, (name, like)][-MOST_NAMES:] if like else others)
            try:
                with replacing(self._path) as part:
                    part.write_bytes(msgspec.json.encode(spellings))
            except OSError as error:
                raise HopboxError(f"{self._path}: not saved ({error.strerror}).") from None
            self.spellings = spellings

    def erase(self) -> None:
        with self._lock:
            self.spellings = {}
            for path in self._path.parent.glob(f"{FILE}*"):
                path.unlink()
