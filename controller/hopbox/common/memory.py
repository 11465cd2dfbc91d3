"""Keeps a small Pi within its memory while whole saves are being copied."""

import ctypes
import sys

_M_MMAP_THRESHOLD = -3


def give_back() -> None:
    """Return freed memory to the system, now and from now on.

    Left alone, glibc keeps freed blocks of up to 32 MB for each thread that has used one.
    """
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.mallopt(_M_MMAP_THRESHOLD, 2**20)
        libc.malloc_trim(0)
