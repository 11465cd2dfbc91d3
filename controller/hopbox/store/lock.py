"""One box to a data folder. The system lets go of the lock when the process ends."""

import os
import sys
from pathlib import Path

from hopbox.common.errors import HopboxError


class InUse(HopboxError):
    def __init__(self, folder: Path) -> None:
        fix = "stop that one, or give another --data-dir"
        super().__init__(f"{folder}: this data folder is in use by another Hopbox; {fix}")
        self.folder = folder


class Lock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Locking the folder itself needs no room on the disk, but Windows cannot open a folder.
        self._path = folder / "hopbox.lock" if sys.platform == "win32" else folder
        self._descriptor: int | None = None

    @property
    def held(self) -> bool:
        return self._descriptor is not None

    def take(self) -> None:
        """Also makes the folder, and takes the lock anew if the folder has been replaced."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except (FileExistsError, NotADirectoryError):
            fix = "give another --data-dir"
            raise HopboxError(f"{self._folder}: this is not a folder; {fix}") from None
        if self._descriptor is not None:
            if os.path.samestat(os.fstat(self._descriptor), self._path.stat()):
                return
            self.release()
        flags = os.O_RDWR | os.O_CREAT if sys.platform == "win32" else os.O_RDONLY
        self._descriptor = os.open(self._path, flags)
        try:
            _lock(self._descriptor)
        except OSError as error:
            self.release()
            if isinstance(error, PermissionError if sys.platform == "win32" else BlockingIOError):
                raise InUse(self._folder) from None
            raise

    def release(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            os.close(descriptor)


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
