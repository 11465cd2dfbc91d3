"""SDL's mixer, through pygame-ce, in a program of its own.

There it is out of reach of the box's pauses, a speaker that hangs cannot hold up the game, and
nothing of it is left running while the box sleeps.
"""
