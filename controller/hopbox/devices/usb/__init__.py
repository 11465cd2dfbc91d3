"""Keypads, clickers, arcade buttons and card readers: all are input devices to the kernel."""
