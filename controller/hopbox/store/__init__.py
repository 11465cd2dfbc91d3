"""Saves: one SQLite file, written in one transaction for each input."""

from hopbox.store.outside import export
from hopbox.store.store import Restored, Store

__all__ = ["Restored", "Store", "export"]
