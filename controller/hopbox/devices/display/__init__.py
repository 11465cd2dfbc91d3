"""The OLED. It may be missing or fall off at any time; the picture comes back by itself."""
