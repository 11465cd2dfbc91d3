"""Makes the tunes, the effects and the owner's songs ready to play.

It runs as a program of its own, so NumPy is never in the box's process, and a file that crashes a
decoder takes nothing else with it.
"""

REFUSED = 3  # its exit status when the fault is in the file that it was given
