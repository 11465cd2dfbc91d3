"""A disk that fails on cue, for Python's file operations and for SQLite's own.

SQLite's go through a VFS that stands in front of its usual one (sqlite.org/vfs.html).
"""

import _sqlite3
import ctypes
import errno
import io
import os
from contextlib import contextmanager
from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_int, c_int64, c_void_p

import pytest

# Each trouble as the system reports it, and as SQLite does: FULL, PERM and IOERR.
TROUBLES = {"full": (errno.ENOSPC, 13), "denied": (errno.EACCES, 3), "i/o": (errno.EIO, 10)}
ALWAYS = range(10**9)
_PYTHON = [(io, "open")] + [
    (os, name) for name in ("open", "write", "fsync", "stat", "mkdir", "replace", "unlink", "rmdir")
]


_IN_USE = []  # A database that is closed late still calls these, so they are never freed.


class _File(Structure):
    """`sqlite3_io_methods`, version 3."""

    _fields_ = (
        ("version", c_int),
        ("close", c_void_p),
        ("read", CFUNCTYPE(c_int, c_void_p, c_void_p, c_int, c_int64)),
        ("write", CFUNCTYPE(c_int, c_void_p, c_void_p, c_int, c_int64)),
        ("truncate", CFUNCTYPE(c_int, c_void_p, c_int64)),
        ("sync", CFUNCTYPE(c_int, c_void_p, c_int)),
        ("size", CFUNCTYPE(c_int, c_void_p, c_void_p)),
        ("lock", CFUNCTYPE(c_int, c_void_p, c_int)),
        ("others", c_void_p * 11),
    )


class _Vfs(Structure):
    """`sqlite3_vfs`, version 3."""

    _fields_ = (
        ("sizes", c_int * 3),
        ("next", c_void_p),
        ("name", c_char_p),
        ("data", c_void_p),
        ("open", CFUNCTYPE(c_int, c_void_p, c_void_p, POINTER(POINTER(_File)), c_int, c_void_p)),
        ("delete", CFUNCTYPE(c_int, c_void_p, c_void_p, c_int)),
        ("access", CFUNCTYPE(c_int, c_void_p, c_void_p, c_int, c_void_p)),
        ("others", c_void_p * 13),
    )


class Disk:
    """It counts operations from 0. Syncs can fail, but are not really done, to save time."""

    def __init__(self):
        self.operations = []
        self._failing, self._trouble = range(0), (0, 0)
        self._methods = {}

    def fail(self, operations, trouble="i/o"):
        self.operations = []
        self._failing, self._trouble = operations, TROUBLES[trouble]

    def lift(self):
        self.fail(range(0))

    def _fails(self, name):
        self.operations.append(name)
        return len(self.operations) - 1 in self._failing

    def _for_python(self, name, real):
        def operation(*args, **options):
            if self._fails(f"python {name}"):
                raise OSError(self._trouble[0], os.strerror(self._trouble[0]))
            return None if name == "fsync" else real(*args, **options)

        return operation

    def _for_sqlite(self, name, real):
        def operation(*args):
            if self._fails(f"sqlite {name}"):
                return self._trouble[1]
            code = 0 if name == "sync" else real(*args)
            if name == "open" and args[2][0]:
                args[2][0] = ctypes.pointer(self._file_methods(args[2][0].contents))
            return code

        return type(real)(operation)

    def _in_front_of(self, real):
        copy = type(real).from_buffer_copy(real)
        for name, _ in real._fields_:
            if callable(getattr(real, name)):
                setattr(copy, name, self._for_sqlite(name, getattr(real, name)))
        return copy

    def _file_methods(self, real):
        if ctypes.addressof(real) not in self._methods:
            self._methods[ctypes.addressof(real)] = self._in_front_of(real)
        return self._methods[ctypes.addressof(real)]


@contextmanager
def failing_disk():
    disk, sqlite = Disk(), ctypes.CDLL(getattr(_sqlite3, "__file__", None))
    sqlite.sqlite3_vfs_find.restype = POINTER(_Vfs)
    usual = sqlite.sqlite3_vfs_find(None)
    vfs = disk._in_front_of(usual.contents)
    vfs.name = b"failing"
    _IN_USE.append((disk, vfs))
    sqlite.sqlite3_vfs_register(ctypes.byref(vfs), 1)
    try:
        with pytest.MonkeyPatch.context() as patch:
            for module, name in _PYTHON:
                patch.setattr(module, name, disk._for_python(name, getattr(module, name)))
            yield disk
    finally:
        disk.lift()
        sqlite.sqlite3_vfs_unregister(ctypes.byref(vfs))
        sqlite.sqlite3_vfs_register(usual, 1)
