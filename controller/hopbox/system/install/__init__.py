"""All that runs as root: the installer, the hotspot, and the card image's settings file.

The installer runs before anything is installed, so it may import only the standard library.
"""
