"""Saves: one SQLite file, written in one transaction for each input."""

from hopbox.store.store import Restored, Store, export

__all__ = ["Restored", "Store", "export"]
