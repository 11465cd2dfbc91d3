"""Turns Raspberry Pi OS Lite into a Hopbox.

It runs before anything is installed, so it may import only the standard library.
"""
