"""The phones that have given the PIN. Each holds a token, and the box only that token's hash."""

import hashlib
import logging
import secrets
import threading
from pathlib import Path

import msgspec

from hopbox.common import disk

FILE = "sign-ins.json"
MOST = 100  # Past this, the one that has been away longest is signed out.
TOKEN_LENGTH = 32
_LARGEST_BYTES = 64 * 1024

log = logging.getLogger(__name__)


class SignIns:
    """With no folder they last until the box stops. `add`, `renew` and `clear` block."""

    def __init__(self, folder: Path | None = None) -> None:
        self._path = folder and folder / FILE
        self._hashes: tuple[str, ...] = ()
        self._changing = threading.Lock()
        if self._path is None:
            return
        try:
            with self._path.open("rb") as file:
                self._hashes = msgspec.json.decode(file.read(_LARGEST_BYTES), type=tuple[str, ...])
        except FileNotFoundError:
            pass
        except (OSError, ValueError, msgspec.DecodeError) as error:
            log.warning("%s: %s. Each phone must give the PIN again.", self._path, error)

    def __contains__(self, token: str) -> bool:
        return _hash(token) in self._hashes

    def add(self) -> str:
        token = secrets.token_hex(TOKEN_LENGTH // 2)
        self._keep(_hash(token))
        return token

    def renew(self, token: str) -> None:
        """A projector that is used every week must outlast a hundred visitors' phones."""
        if _hash(token) in self._hashes[: -MOST // 2]:  # The newer half needs no write yet.
            self._keep(_hash(token), only_if_known=True)

    def _keep(self, newest: str, *, only_if_known: bool = False) -> None:
        with self._changing:
            if only_if_known and newest not in self._hashes:  # All were signed out meanwhile.
                return
            self._hashes = (*(one for one in self._hashes if one != newest), newest)[-MOST:]
            if self._path is not None:
                try:
                    disk.write_whole(self._path, msgspec.json.encode(self._hashes))
                except OSError as error:
                    log.warning("%s: %s. A restart signs this phone out.", self._path, error)

    def clear(self) -> None:
        """An OSError means that they would be signed in again after a restart."""
        with self._changing:
            self._hashes = ()
            if self._path is not None:
                disk.remove(self._path)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
