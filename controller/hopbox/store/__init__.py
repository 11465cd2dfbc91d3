"""Saves: held in memory, and written through to one SQLite file with one commit for each input."""

from hopbox.store.outside import export
from hopbox.store.store import Restored, Store

__all__ = ["Restored", "Store", "export"]
