"""Saves: held in memory, and written through to one SQLite file with one commit for each input."""

from hopbox.store.files import InUse, export
from hopbox.store.store import Restored, Store

__all__ = ["InUse", "Restored", "Store", "export"]
