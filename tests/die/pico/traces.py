"""What an accelerometer feels, in g, every 2 ms. They are worked out, not recorded."""

import math

STEP_MS = 2


def knock(g=12, times=4, gap_ms=200):
    """A fist on the table, which rings at 60 Hz and dies away."""
    for at in range(0, times * gap_ms, STEP_MS):
        since = at % gap_ms / 1000
        ring = g * math.exp(-since / 0.03) * math.sin(2 * math.pi * 60 * since)
        yield ring / 4, 0, 1 + ring


def carry(g=0.45, ms=2500):
    """Two steps a second, each with a heel's thump, while the hand turns the die over."""
    for at in range(0, ms, STEP_MS):
        up = 1 + g * math.sin(2 * math.pi * at / 500) + (1 if at % 500 < 20 else 0)
        turn = 2 * math.pi * at / 2500
        yield 0.2 * math.sin(math.pi * at / 500), up * math.sin(turn), up * math.cos(turn)
