"""What the keys do around a game: home, lobby, menus, the self-test, Wi-Fi and teaching.

Each has its mode and its screen, with its picture in an `oled.py` and its calls in a `speech.py`.
"""
