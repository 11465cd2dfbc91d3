"""The box's own Wi-Fi. Root runs it, and the daemon may only ask for on, off or how it is."""

import os

SOCKET = "HOPBOX_HOTSPOT"  # the variable by which the service's unit names root's socket


def in_use(settings: object, data_folder: object) -> bool:
    return bool(os.environ.get(SOCKET))
