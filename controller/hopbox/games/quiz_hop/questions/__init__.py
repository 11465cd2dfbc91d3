"""The questions. Each is made from a short source, such as "sum:7 + 8" or "own-1f2e3d4c:12".

A game and its notes keep only the sources, so a long list costs a press nothing.
"""
