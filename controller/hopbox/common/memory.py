"""Keeps a small Pi within its memory while whole saves are being copied."""

import ctypes
import sys

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def give_back() -> None:
    """Return freed memory to the system, now and from now on.

    Left alone, glibc keeps freed blocks of up to 32 MB for each thread that has used one, and
    gives each thread a heap of its own, whose gaps no other thread can fill.
    """
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.mallopt(_M_MMAP_THRESHOLD, 2**20)
        libc.mallopt(_M_ARENA_MAX, 1)
        libc.malloc_trim(0)
