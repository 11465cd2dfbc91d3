"""Views of a Scene: the markers, the buzzer, the voice and the OLED.

Each view is a pure function of the Scene and the time, on the clock of `Moment.at`. Only
`render.oled` imports Pillow.
"""
