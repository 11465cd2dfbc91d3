"""Hopbox on an emulated machine with a real kernel and systemd. See docs/image.md."""
