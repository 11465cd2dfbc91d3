"""A box's data as one file, and putting such a file back. Every function here blocks."""

from hopbox.store.backup.archive import LIMIT_BYTES, Backup, Refused, pack, unpack
from hopbox.store.backup.folder import copies, gather, put_back, read_copy

__all__ = [
    "LIMIT_BYTES",
    "Backup",
    "Refused",
    "copies",
    "gather",
    "pack",
    "put_back",
    "read_copy",
    "unpack",
]
